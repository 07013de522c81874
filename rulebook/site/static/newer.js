// Runs in place of a page that only a newer build has: fetches that build, and then opens the page.

const workers = navigator.serviceWorker;
const registration = await workers.ready;
workers.addEventListener("controllerchange", () => location.reload());

function giveUp() {
  const readOnline = () => registration.unregister().then(() => location.reload());
  const textContent = "Stop keeping the old version, and read the new one online";
  const line = document.querySelector("p");
  line.textContent = "This page is in a newer version of the book, which could not be stored on this device.";
  line.after(Object.assign(document.createElement("button"), { textContent, onclick: readOnline, style: "font: inherit; padding: 0.6em" }));
}

await registration.update().catch(() => {});
const next = registration.installing ?? registration.waiting;

function follow() {
  if (!next || next.state === "redundant") giveUp();
  else if (next.state === "installed") next.postMessage({ ask: "take over", isUrgent: true });
}

next?.addEventListener("statechange", follow);
follow();
