// While the demo in use is on screen and its ruling is not, the look-up's bar repeats the ruling.
// That bar has room of its own, so nothing is covered. On a wide screen, the menu does it.

// With less of it than this on screen, the reader has left the demo.
const LEAST_PX = 64;
let demo;

export function echoRulings() {
  const changes = new MutationObserver(echo);
  const follow = ({ target }) => {
    const answer = target.closest?.(".rb-demo")?.querySelector(".rb-answer");
    if (!answer) return;
    demo = answer.closest(".rb-demo");
    changes.disconnect();
    changes.observe(answer, { childList: true, characterData: true, subtree: true });
    echo();
  };
  for (const kind of ["pointerdown", "focusin"]) addEventListener(kind, follow, { capture: true });
  addEventListener("scroll", echo, { passive: true });
}

function echo() {
  const dock = document.querySelector(".rb-dock");
  const floor = innerHeight - dock.offsetHeight;
  const said = demo?.querySelector(".rb-answer p");
  const isWanted = said?.offsetHeight && said.getBoundingClientRect().bottom > floor && demo.getBoundingClientRect().top < floor - LEAST_PX;
  document.querySelector(".rb-echo")?.remove();
  if (!isWanted) return;
  const copy = Object.assign(document.createElement("p"), { className: "rb-echo", ariaHidden: "true" });
  copy.dataset.said = said.textContent;
  copy.style.setProperty("--hue", getComputedStyle(said).getPropertyValue("--hue"));
  (dock.offsetHeight ? dock : document.querySelector(".sidebar-sticky")).append(copy);
}
