// A redraw may take away the control in use. The keyboard must then stay in the same demo.

const NEXT_BEST = ["button.rb-main", "button", "input, select, summary"];

const isUsable = (control) => control.getClientRects().length > 0 && !control.disabled;

export function keepingFocus(form, redraw) {
  const held = document.activeElement;
  const part = held.closest(".rb-demo > *");
  redraw();
  if (!form.contains(part) || isUsable(held)) return;
  const places = [part, form.querySelector(".rb-below")].filter(Boolean);
  const heir = places
    .flatMap((place) => NEXT_BEST.flatMap((kind) => [...place.querySelectorAll(kind)]))
    // A text box would bring up a phone's keyboard.
    .find((control) => isUsable(control) && !control.matches("[aria-disabled], [type=text]"));
  if (!heir) form.tabIndex = -1;
  (heir ?? form).focus({ preventScroll: !(heir && isByKeyboard) });
}

let isByKeyboard = false;
addEventListener("keydown", () => (isByKeyboard = true));
addEventListener("pointerdown", () => (isByKeyboard = false));
