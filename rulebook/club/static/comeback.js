// A page that has lost its server waits for it, and then loads afresh. The seat is in a cookie.

window.comeBack = async () => {
  const notice = document.querySelector(".rb-lost");
  if (!notice.hidden) return;
  notice.hidden = false;
  const ask = () => fetch("figure.json", { cache: "no-store", signal: AbortSignal.timeout(3000) });
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (!(await ask().catch(() => null))?.ok);
  location.reload();
};
