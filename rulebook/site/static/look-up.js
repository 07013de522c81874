// The search box on every page. It answers from an index that the build made, and so needs no engine.
import { asset, fill, loadData } from "./assets.js";
import { store, stored } from "./device.js";
import { ask } from "./engine.js";
import { followWithin } from "./house.js";
import { mineFirst } from "./my-games.js";
import { Ranking } from "./ranking.js";

const SCOPE = "look-up.scope";
const SHELF = "club-scenarios";
const READING = "Reading the scenarios on this device. So far, only the book is searched.";
const UNREAD = "The scenarios on this device could not be read, so only the book is searched.";
const OPENER = `<button type="button" class="rb-opener">Look up a rule</button>`;
const SHEET = `
  <dialog class="rb-look-up" aria-label="Look up a rule">
    <form role="search" autocomplete="off">
      <input type="search" aria-label="Your question" placeholder="Ask as you would at the table"
        enterkeyhint="search" autocapitalize="none" autofocus>
      <button type="button" data-close>Close</button>
      <label>Playing <select><option value="">Anything: search every rule</option></select></label>
    </form>
    <div class="rb-results" tabindex="-1">
      <p class="rb-said" role="status"></p>
      <div class="rb-answers"></div>
      <p class="rb-elsewhere">
        <button type="button" data-widen hidden>Search every rule instead</button>
        <a data-prose hidden>Search the chapters’ text</a>
      </p>
    </div>
  </dialog>`;

let sheet, box, menu, built, book;
// The device's scenarios, as they were when they were last taken in.
let shelf = "";
let meanwhile;
const part = (selector) => sheet.querySelector(selector);
const escaped = (text) => new Option(text).innerHTML;

export function offerLookUp() {
  document.querySelector(".sidebar-search-container").outerHTML = OPENER;
  document.body.insertAdjacentHTML("beforeend", `<div class="rb-dock">${OPENER}</div>${SHEET}`);
  sheet = document.querySelector(".rb-look-up");
  [box, menu] = [part("input"), part("select")];
  box.addEventListener("input", () => answer());
  menu.addEventListener("change", () => {
    store({ [SCOPE]: menu.value });
    answer();
  });
  sheet.addEventListener("submit", (event) => {
    event.preventDefault();
    part(".rb-results").focus(); // This puts a phone's keyboard away.
  });
  sheet.addEventListener("click", ({ target }) => {
    if (target === sheet || target.closest("a[href], [data-close]")) sheet.close();
    else if (target.matches("[data-widen]")) answer({ isWide: true });
  });
  addEventListener("click", ({ target }) => target.closest(".rb-opener") && open());
  addEventListener("popstate", () => sheet.close());
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    open();
  });
  // Fetched now, so that it still answers if the hall's wifi drops.
  load().catch(() => {});
}

async function load() {
  built = await loadData("look-up.json");
  if (!book) offer([]);
}

/** Only the engine can read a scenario that is kept on the device, so these come later. */
async function takeInClubScenarios() {
  const now = stored(SHELF);
  offer(now ? (await ask({ lookUp: true })).systems : []);
  shelf = now;
}

/** The book's rules, and these scenarios'. One of those replaces any of the same title. */
function offer(clubs) {
  const others = built.systems.filter(({ title }) => !clubs.some((club) => club.title === title));
  const data = { ...built, systems: [...others, ...clubs] };
  book = { ...data, ranking: new Ranking(data), scopes: data.systems.flatMap((system) => system.scopes) };
  box.maxLength = book.longest;
  menu.querySelectorAll("optgroup").forEach((group) => group.remove());
  for (const { title, scopes } of mineFirst(book.systems, ({ scopes }) => scopes[0].id)) {
    const group = menu.appendChild(Object.assign(document.createElement("optgroup"), { label: title }));
    group.append(...scopes.map((scope) => new Option(scope.title, scope.id)));
  }
  showScope();
}

/** Tonight's game sets it too. */
const showScope = () => (menu.value = book.scopes.find(({ id }) => id === stored(SCOPE))?.id ?? "");

async function open() {
  if (!sheet.open) sheet.showModal();
  box.focus();
  box.select();
  if (!book) say("Fetching the rules…");
  try {
    await load();
  } catch {
    return say("The rules could not be fetched. Check the connection, then open this again.");
  }
  showScope();
  meanwhile = READING;
  answer();
  if (stored(SHELF) === shelf) return;
  await takeInClubScenarios().catch(() => (meanwhile = UNREAD));
  answer();
}

function answer({ isWide = false } = {}) {
  if (!book) return;
  const question = box.value.trim();
  const scope = isWide ? undefined : book.scopes.find(({ id }) => id === menu.value);
  const systems = mineFirst(book.ranking.search(question, scope), ({ found }) => found[0].id);
  fill(part(".rb-answers"), systems.map((each) => answersOf(each, scope)).join(""));
  followWithin(sheet);
  const others = systems.slice(1).map(({ system }) => system.title);
  if (stored(SHELF) !== shelf) say(meanwhile);
  else if (!question) say("Type a few words, or a rule’s id. Spelling need not be right.");
  else if (others.length) say(`Further down: ${others.join("; ")}.`);
  else if (systems.length) say(isWide ? "From every rule, whatever you are playing." : "");
  else say(`${scope?.title ?? "The book"} has no rule on “${question}”. To make sure, try fewer words.`);
  part("[data-widen]").hidden = !question || !scope;
  const href = asset(`../search.html?${new URLSearchParams({ q: question })}`);
  Object.assign(part("[data-prose]"), { href, hidden: !question });
  part(".rb-results").scrollTop = 0;
}

function answersOf({ system, found }, scope) {
  const answers = found.slice(0, book.most).map(({ id, verdicts }) => {
    const settled = verdicts.map((n) => system.verdicts[n]).join("");
    return `<div class="rb-found">${settled}${system.cards[id]}${scope?.links[id] ?? system.links[id]}</div>`;
  });
  return `<p class="rb-system">${escaped(system.title)}</p>${answers.join("")}`;
}

function say(text) {
  part(".rb-said").textContent = text;
}
