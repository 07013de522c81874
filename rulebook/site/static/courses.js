// The way on through a course, on the front page and on each step. It needs no engine.
import { asset, loadData } from "./assets.js";
import { store, stored, storedData, watch } from "./device.js";
import { markLayout } from "./layout.js";
import { arrangeLists, fillPicker, gamePicker, mineFirst, myGames, watchMyGames } from "./my-games.js";

const [TICKS, PROGRESS] = ["course-steps", "progress"];

let book;

const address = (page) => asset(`../${page}`);
const pathOf = (url) => new URL(url).pathname.replace(/\.html$/, "");
const isHere = ({ page }) => pathOf(address(page)) === pathOf(location);
const ticks = () => storedData(TICKS).ticks ?? {};
const isTicked = ({ id }) => id in ticks();
const isPassed = (course) => isTicked(course.steps.at(-1));
const lastWorked = (course) => [course, ...course.steps].map(({ id }) => ticks()[id] ?? "").sort().at(-1);
const placeOf = (course, step) => `Step ${course.steps.indexOf(step) + 1} of ${course.steps.length}`;

function make(name, className, ...children) {
  const element = Object.assign(document.createElement(name), { className });
  element.append(...children);
  return element;
}

const link = (page, className, ...children) => Object.assign(make("a", className, ...children), { href: address(page) });
const card = (page, title, note, className = "") => link(page, `rb-go ${className}`, make("b", "", title), " ", make("span", "", note));

/** A list that cannot be read, as from a newer Rulebook, is left as it is. */
function tick(step) {
  if (isTicked(step) || (stored(TICKS) && storedData(TICKS).format !== 1)) return;
  store({ [TICKS]: JSON.stringify({ format: 1, ticks: { ...ticks(), [step.id]: new Date().toISOString() } }) });
}

/** Call it for each page. */
export async function showCourses() {
  arrangeLists();
  book ??= await loadData("courses.json").catch(() => undefined);
  draw();
}

function draw() {
  if (!book) return;
  for (const mark of document.querySelectorAll("[data-step].rb-tick")) {
    if (isTicked({ id: mark.dataset.step })) Object.assign(mark, { textContent: "✓" }).dataset.done = "";
  }
  const doors = document.querySelector(".rb-doors");
  const shown = book.courses.find(isHere);
  if (doors) drawFrontPage(doors);
  else if (shown && !isPassed(shown)) place("rb-continue", document.querySelector(".rb-island")).replaceChildren(wayOn(shown));
  else document.querySelector(".rb-continue")?.replaceChildren();
  const course = book.courses.find((each) => lastWorked(each) && !isPassed(each) && each.steps.slice(0, -1).some(isHere));
  if (course && !document.querySelector(".rb-step-foot")) drawStep(course, course.steps.find(isHere));
}

/** The box of this class, which is first made in front of `element`. */
function place(className, element) {
  return document.querySelector(`.${className}`) ?? element.insertAdjacentElement("beforebegin", make("div", className));
}

async function drawFrontPage(doors) {
  const box = place("rb-continue", doors);
  const course = courseInHand();
  box.replaceChildren(course ? wayOn(course) : "");
  if (Object.keys(book.games).length > 1) {
    fillPicker(document.querySelector(".rb-my-games") ?? doors.insertAdjacentElement("afterend", gamePicker(book.games)));
  }
  const due = await dueToday();
  box.querySelector(".rb-due")?.remove();
  if (due) box.append(card(book.review, "Another go", `${due} ${due > 1 ? "rules" : "rule"} that you missed, due today`, "rb-due"));
}

/** The one last worked on; or else one of the reader's games; or else the book's first. */
function courseInHand() {
  const latest = book.courses.filter(lastWorked).sort((a, b) => lastWorked(b).localeCompare(lastWorked(a)));
  const inOrder = mineFirst(book.courses, ({ id }) => id);
  const mine = inOrder.slice(0, myGames().length);
  return [...latest, ...mine].find((course) => !isPassed(course)) ?? latest[0] ?? inOrder[0];
}

function wayOn(course) {
  if (isPassed(course)) return card(course.page, "✓ Ready for the table", course.title, "rb-passed");
  const left = course.steps.filter((step) => !isTicked(step));
  const minutes = left.reduce((sum, step) => sum + step.minutes, 0);
  const way = lastWorked(course)
    ? card(left[0].page, `Continue: ${left[0].title}`, `${course.title}, ${placeOf(course, left[0]).toLowerCase()}. ${minutes} min to go`)
    : card(left[0].page, "Start the course", `${course.title}, in about ${minutes} minutes`);
  way.dataset.step = course.id;
  return way;
}

async function dueToday() {
  const today = new Date().toLocaleDateString("sv"); // As 2027-01-31.
  // The first release stored no day.
  const isBack = (record) => (record?.back_on === undefined ? record?.is_due : record.back_on && record.back_on <= today);
  const due = Object.entries(storedData(PROGRESS).progress ?? {}).filter(([, record]) => isBack(record));
  if (!due.length || !book.review) return 0;
  const homes = await loadData("homes.json").catch(() => ({}));
  return due.filter(([rule]) => Object.hasOwn(homes, rule)).length;
}

function drawStep(course, step) {
  const next = course.steps.slice(course.steps.indexOf(step) + 1).find((later) => !isTicked(later));
  const where = (more = "") => link(course.page, "", make("b", "", `${placeOf(course, step)} · ${step.minutes} min${more}`), " ", step.task);
  const onward = card(next.page, "Done", `Next: ${next.title}`);
  onward.addEventListener("click", () => tick(step));
  const leaf = document.querySelector(".rb-leaf");
  leaf.querySelector("h1").after(make("p", "rb-step-head", where(leaf.querySelector(".rb-bare") ? "" : " · then Done, at the foot")));
  leaf.append(make("div", "rb-step-foot", where(), onward));
  // The chapter's own way on would be a second, and a different one.
  [...leaf.querySelectorAll("section > p")].findLast((line) => line.textContent.startsWith("Next:"))?.remove();
  leaf.querySelector(".rb-leave")?.setAttribute("href", address(course.page));
  markLayout();
}

// Opening any step from the course's own links begins it.
addEventListener("click", ({ target }) => {
  const way = target.closest("a[href]");
  const id = (way?.querySelector("[data-step]") ?? way)?.dataset.step;
  const course = id && book?.courses.find((each) => [each, ...each.steps].some((step) => step.id === id));
  // Once the link has been followed, since a tick draws it again.
  if (course) setTimeout(tick, 0, course);
});
for (const shelf of [TICKS, PROGRESS]) watch(shelf, draw);
watchMyGames(() => {
  arrangeLists();
  draw();
});
