// Makes a page follow the reader's house rules. Until the engine has redrawn it, the page says
// that it shows the book's figures.
import { asset } from "./assets.js";
import { holds, watch } from "./device.js";
import { ask } from "./engine.js";
import { markTerms } from "./glossary.js";
import { morph } from "./morph.js";

const SHELF = "house-rules";
const WAITING = "Fetching your house rules. Whatever is faded still shows the book’s figures.";
const drawn = new Map();

/** `onChange` is called when they change, in this tab or another. */
export function watchHouseRules(onChange) {
  watch(SHELF, () => {
    drawn.clear();
    redraw();
    onChange();
  });
}

export function followHouseRules() {
  document.documentElement.toggleAttribute("data-house", holds(SHELF));
  if (!holds(SHELF)) return;
  say(WAITING);
  redraw();
}

/** For what is put on the page later, and often. If the engine fails, it stays marked as the book's. */
export function followWithin(box) {
  for (const element of holds(SHELF) ? box.querySelectorAll("[data-follows]") : []) {
    const mark = element.dataset.follows;
    if (!drawn.has(mark)) drawn.set(mark, ask({ redraw: [mark] }));
    const show = ({ redrawn: [html] }) => {
      morph(element, html);
      element.dataset.live = "";
    };
    drawn.get(mark).then(show, () => drawn.delete(mark));
  }
}

async function redraw() {
  const article = document.querySelector("article");
  const marked = [...article.querySelectorAll("[data-follows]")];
  try {
    const reply = await ask({ redraw: marked.map((element) => element.dataset.follows) });
    marked.forEach((element, n) => {
      morph(element, reply.redrawn[n]);
      element.dataset.live = "";
    });
    markTerms();
    if (article.isConnected) say(reply.notice, reply.page);
  } catch (error) {
    if (article.isConnected) say(`This page shows the book’s figures, not your house rules. ${error.message}`);
  }
}

function say(text, page) {
  document.documentElement.toggleAttribute("data-house", holds(SHELF));
  document.querySelector(".rb-house")?.remove();
  if (!text) return;
  const notice = Object.assign(document.createElement("p"), { className: "rb-house", role: "status" });
  const link = Object.assign(document.createElement("a"), { href: asset(`../${page}`), text: "See them" });
  notice.append(text, " ", page ? link : "");
  document.querySelector("article").prepend(notice);
}
