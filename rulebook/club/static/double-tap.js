// The second half of a double tap on a button does nothing, whatever is under the finger by then.

const DOUBLE_MS = 500;
const SAME_SPOT_PX = 30;

let first;

function isSecondHalf({ timeStamp, clientX, clientY }) {
  return timeStamp - first.at < DOUBLE_MS && Math.hypot(clientX - first.x, clientY - first.y) < SAME_SPOT_PX;
}

function watch(event) {
  const path = event.composedPath();
  const within = (selector) => path.find((part) => part.matches?.(selector));
  const widget = within("button")?.getRootNode().host;
  if (first && isSecondHalf(event) && !(widget && widget === first.repeatable)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  // A plan may well hold one card twice running, and nothing is settled until Commit.
  const repeatable = within(".rb-draft") && !within(".rb-main") && widget;
  first = widget && { at: event.timeStamp, x: event.clientX, y: event.clientY, repeatable };
}

addEventListener("click", watch, { capture: true });
// A key's press has no spot.
addEventListener("keydown", ({ key }) => key === "Tab" && (first = null), { capture: true });
