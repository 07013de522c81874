// The games that the reader plays, which come first in every list. See kit/keeping/my_games.py.
import { store, storedData, watch } from "./device.js";

const SHELF = "my-games";
const LISTS = [".rb-volume[data-system]", ".sidebar-tree > [data-system]", ".rb-ways > [data-system]"];

export const myGames = () => [storedData(SHELF).games ?? []].flat();

/** `nameOf` gives an item's system, or any id that starts with it. */
export function mineFirst(items, nameOf) {
  const mine = myGames();
  const isMine = (item) => mine.includes(nameOf(item).split(".")[0]);
  return [...items.filter(isMine), ...items.filter((item) => !isMine(item))];
}

export const watchMyGames = (listener) => watch(SHELF, listener);

export function arrangeLists() {
  for (const list of LISTS) {
    const items = [...document.querySelectorAll(list)];
    items.forEach((item, n) => (item.dataset.place ??= n));
    const asBuilt = [...items].sort((a, b) => a.dataset.place - b.dataset.place);
    const wanted = mineFirst(asBuilt, (item) => item.dataset.system);
    if (wanted.every((item, n) => item === items[n])) continue;
    const mark = new Text();
    items[0].before(mark);
    mark.replaceWith(...wanted);
  }
}

/** `games` are titles by system. It starts folded once the question has been answered. */
export function gamePicker(games) {
  const picker = Object.assign(document.createElement("details"), { className: "rb-fold rb-my-games", open: !myGames().length });
  picker.append(document.createElement("summary"));
  for (const [value, title] of Object.entries(games)) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", value });
    picker.appendChild(document.createElement("label")).append(box, title);
  }
  picker.addEventListener("change", ({ target }) => {
    const others = myGames().filter((game) => game !== target.value);
    store({ [SHELF]: JSON.stringify({ format: 1, games: target.checked ? [...others, target.value].sort() : others }) });
  });
  return picker;
}

export function fillPicker(picker) {
  const boxes = [...picker.querySelectorAll("input")];
  boxes.forEach((box) => (box.checked = myGames().includes(box.value)));
  const titles = boxes.filter((box) => box.checked).map((box) => box.parentElement.textContent);
  picker.firstChild.textContent = titles.length ? `Your games: ${titles.join(", ")}` : "Which games do you play? They will come first.";
}
