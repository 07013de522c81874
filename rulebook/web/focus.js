// A redraw may take away the control in use. The keyboard must then stay in the same demo.

const CONTROLS = "button, input, select, summary";

let isByKeyboard = false;
addEventListener("keydown", () => (isByKeyboard = true), true);
addEventListener("pointerdown", () => (isByKeyboard = false), true);

/** In page order, and through shadow roots, where Panel keeps each of its widgets. */
export function elementsIn(place) {
  return [...(place.shadowRoot ?? place).children].flatMap((child) => [child, ...elementsIn(child)]);
}

export const isUsable = (control) => control.getClientRects().length > 0 && !control.disabled;

/** Moves the focus on from a lost control, within the first of `places` that has an heir to it. */
export function handOn(lost, places) {
  for (const [depth, place] of places.entries()) {
    const all = elementsIn(place);
    const start = all.findIndex((element) => element === lost || element === places[depth - 1]) + 1;
    const open = [...all.slice(start), ...all.slice(0, start)].filter(isOpen);
    const heir =
      open.find((control) => control.matches("button") && control.textContent === lost.textContent) ??
      open.find((control) => (control.getRootNode().host ?? control).matches(".rb-main")) ??
      open.find((control) => control.matches("button")) ??
      open[0];
    heir?.focus({ preventScroll: !isByKeyboard });
    if (heir) return true;
  }
  return false;
}

export function keepingFocus(form, redraw) {
  const held = document.activeElement;
  const part = held.closest(".rb-demo > *");
  redraw();
  if (!form.contains(part) || isUsable(held)) return;
  if (handOn(held, [part, form.querySelector(".rb-below")].filter(Boolean))) return;
  form.tabIndex = -1;
  form.focus({ preventScroll: true });
}

// Not a text box, which would bring up a phone's keyboard.
const isOpen = (element) =>
  element.matches(CONTROLS) && !element.matches("[aria-disabled], [type=text]") && isUsable(element);
