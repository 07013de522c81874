// Marks the first use of each glossary word in a section, and explains it on a tap.
import { asset, fill, loadData } from "./assets.js";

const LEFT_ALONE = "a, b, strong, code, summary, table, .rb-demo, .rb-credit, .rb-id, .rb-badge, .rb-term";
const MOST_IN_A_PARAGRAPH = 2;
const GAP = 8;

const terms = new WeakMap();
const note = Object.assign(document.createElement("div"), { className: "rb-meaning", hidden: true });
note.setAttribute("role", "status");
document.body.append(note);
addEventListener("click", ({ target }) => explain(target));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") note.hidden = true;
  if (!terms.has(event.target) || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  explain(event.target);
});

/** A page takes the words of the system whose folder it is in, and no other's. */
export async function markTerms() {
  note.hidden = true;
  const article = document.querySelector("article");
  const system = location.href.slice(asset("../").length).split("/")[0];
  const glossary = (await loadData("glossary.json").catch(() => ({})))[system];
  if (!glossary?.length) return;
  const byForm = new Map(glossary.flatMap((term) => term.forms.map((form) => [form.toLowerCase(), term])));
  const forms = [...byForm.keys()].sort((a, b) => b.length - a.length);
  const choices = forms.map((form) => form.replace(/[^\w\s-]/g, "\\$&")).join("|");
  const pattern = new RegExp(`(?<![\\w-])(${choices})s?(?![\\w-])`, "gi");
  const met = new Map();
  for (const paragraph of article.querySelectorAll("section p")) {
    const section = paragraph.closest("section");
    if (!met.has(section)) met.set(section, new Set());
    mark(paragraph, pattern, byForm, met.get(section));
  }
}

function mark(paragraph, pattern, byForm, met) {
  if (paragraph.closest(LEFT_ALONE)) return;
  const marked = [...paragraph.querySelectorAll(".rb-term")];
  marked.forEach((word) => met.add(terms.get(word)));
  for (let text of [...paragraph.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE)) {
    let passed = 0;
    for (const found of text.data.matchAll(pattern)) {
      const term = byForm.get(found[1].toLowerCase());
      if (met.has(term) || marked.length >= MOST_IN_A_PARAGRAPH) continue;
      const word = Object.assign(document.createElement("span"), { className: "rb-term", tabIndex: 0 });
      word.setAttribute("role", "button");
      const letters = text.splitText(found.index - passed);
      text = letters.splitText(found[0].length);
      passed = found.index + found[0].length;
      letters.replaceWith(word);
      word.append(letters);
      terms.set(word, term);
      met.add(term);
      marked.push(word);
    }
  }
}

function explain(word) {
  const term = terms.get(word);
  if (note.contains(word) && !word.closest("a")) return;
  note.hidden = !term;
  if (!term) return;
  fill(note, term.meaning);
  note.prepend(Object.assign(document.createElement("b"), { textContent: term.forms[0] }));
  const { left, top, bottom } = word.getBoundingClientRect();
  const y = bottom > innerHeight / 2 ? top - note.offsetHeight - GAP : bottom + GAP;
  const x = Math.min(left, document.documentElement.clientWidth - note.offsetWidth - GAP);
  Object.assign(note.style, { left: `${Math.max(x, GAP)}px`, top: `${scrollY + y}px` });
}
