// The keyboard's way to tap a picture: the arrow keys move a cross, and Enter taps under it.

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// As shares of the picture's width.
const STRIDE = 1 / 25;
const NUDGE = 1 / 200;
const HINT = "Arrows move the cross, Shift for less. Enter taps.";

/** Call it whenever the picture may have become tappable, or ceased to be. */
export function offerCrosshair(box, isTappable) {
  if (isTappable === box.hasAttribute("tabindex")) return;
  if (!isTappable) return ["tabindex", "aria-description"].forEach((name) => box.removeAttribute(name));
  Object.assign(box, { tabIndex: 0, ariaDescription: HINT, onkeydown: work });
  box.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would take these keys.
  // After a click, the same keys must still scroll the page or turn a lesson's steps.
  box.onfocus = () => box.matches(":focus-visible") || box.blur();
}

function work(event) {
  const { currentTarget: box, key } = event;
  if (event.target !== box) return;
  if (!(WAYS[key] || key === "Enter" || key === " ") || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const { left, top, width, height } = box.getBoundingClientRect();
  const [across, down] = ["--across", "--down"].map((name) => Number(box.style.getPropertyValue(name) || 0.5));
  if (!WAYS[key]) {
    const at = { clientX: left + across * width, clientY: top + down * height };
    // A real click would round these down to whole pixels, which is most of a nudge.
    return box.dispatchEvent(Object.assign(new Event("click"), at));
  }
  const [x, y] = WAYS[key].map((way) => way * (event.shiftKey ? NUDGE : STRIDE));
  const inside = (share) => Math.min(Math.max(share, 0), 1);
  box.style.setProperty("--across", inside(across + x));
  box.style.setProperty("--down", inside(down + (y * width) / height));
}
