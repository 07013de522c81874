// Tells the reader what has failed, over the top of the page, wherever they have scrolled to.

const board = Object.assign(document.createElement("div"), { className: "rb-notices", role: "alert" });
// By topic. One that the reader has put away stays here, so as not to be said again.
const notices = new Map();

// Every page comes with a line that says that its scripts are not running.
document.querySelector(".rb-inert")?.remove();

export const button = (textContent, onclick) =>
  Object.assign(document.createElement("button"), { type: "button", textContent, onclick });

export function warn(topic, text) {
  if (notices.has(topic)) return;
  const notice = Object.assign(document.createElement("p"), { className: "rb-error" });
  const words = Object.assign(document.createElement("span"), { textContent: text });
  notice.append(words, button("OK", () => takeDown(notice)));
  notices.set(topic, notice);
  board.append(notice);
  document.body.prepend(board);
}

export function withdraw(topic) {
  takeDown(notices.get(topic));
  notices.delete(topic);
}

function takeDown(notice) {
  notice?.remove();
  if (!board.firstChild) board.remove();
}

function engineAdvice() {
  if (document.querySelector(".rb-old")) return "This browser is too old for them.";
  return window.WebAssembly ? "Reload the page to try again." : "They need WebAssembly, which this browser has switched off.";
}

export function warnOfEngine() {
  warn("engine", `The demos could not start, so each shows only its first example. ${engineAdvice()} The text and the look-up still work.`);
}

export function warnOfPictures() {
  document.documentElement.dataset.unplotted = "";
  warn("pictures", "The live pictures could not load, so each stays as its demo starts. Reload the page to try again.");
}
