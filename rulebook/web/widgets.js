// What the site's HTML has and the widgets of Jupyter and Panel lack: names and states for a
// screen reader, and a focus that outlives a redraw.
import { elementsIn, handOn, isUsable } from "./focus.js";

const SETTLING_MS = 60;
const INPUTS = "select, textarea, input, [role=slider]";
const SEGMENTS = ".widget-toggle-buttons button, .bk-btn-group > button";

/** Looks after every widget inside `root`, until `signal` is aborted. */
export function tend(root, signal) {
  let held = [];
  let timer;
  const changes = new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(settle, SETTLING_MS);
  });

  function settle() {
    const elements = elementsIn(root);
    for (const tree of [root, ...elements.map((element) => element.shadowRoot).filter(Boolean)]) {
      changes.observe(tree, { childList: true, subtree: true, attributeFilter: ["class", "disabled", "style"] });
    }
    elements.forEach(announce);
    const [control, ...places] = held;
    if (control && !isUsable(control) && handOn(control, places)) remember();
  }

  /** The focused control and all that holds it, since a removed one has no parents to ask. */
  function remember() {
    let focused = document.activeElement;
    while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (focused.contains(root) && held.length && !isUsable(held[0])) return;
    const line = lineOf(focused);
    held = line.slice(0, line.indexOf(root) + 1);
  }

  for (const kind of ["focusin", "keyup", "click"]) addEventListener(kind, remember, { capture: true, signal });
  addEventListener("pointerdown", () => (held = []), { capture: true, signal });
  signal?.addEventListener("abort", () => changes.disconnect());
  settle();
}

function lineOf(element) {
  const parent = element.parentElement ?? element.getRootNode().host;
  return [element, ...(parent ? lineOf(parent) : [])];
}

function announce(element) {
  if (element.matches(".rb-answer, .rb-prompt, .rb-told")) element.ariaLive = "polite";
  if (element.matches("button")) {
    const isBarred = (element.getRootNode().host ?? element).matches(".rb-barred");
    element.ariaDisabled = isBarred ? "true" : null;
  }
  if (element.matches(".jupyter-widget-Collapse-header")) makeButtonOf(element);
  if (!element.matches(".rb-field, .rb-box")) return;
  const parts = elementsIn(element);
  const name = parts.find((part) => part.matches(".rb-label, .bk-label"))?.textContent;
  const hasSegments = element.matches(".rb-segments, .rb-box-segments");
  for (const part of parts) {
    if (name && part.matches(INPUTS)) part.ariaLabel = name;
    if (hasSegments && part.matches(SEGMENTS)) part.ariaPressed = String(part.matches(".mod-active, .bk-active"));
  }
  if (name && element.matches(".rb-segments, .rb-buttons, .rb-box-segments, .rb-box-buttons")) {
    Object.assign(element, { role: "group", ariaLabel: name });
  }
}

/** ipywidgets opens a fold only for a pointer. */
function makeButtonOf(header) {
  const isOpen = header.parentElement.matches(".jupyter-widget-Collapse-open");
  Object.assign(header, { role: "button", tabIndex: 0, ariaExpanded: String(isOpen) });
  header.dataset.lmSuppressShortcuts = "true";
  header.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    header.click();
  };
}
