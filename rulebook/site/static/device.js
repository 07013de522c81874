// What demos keep on the reader's device: texts by name, most of which only the engine understands.
import { asset } from "./assets.js";
import { warn, withdraw } from "./notice.js";

// The books on one host share its storage, so each key names the book's folder.
const PREFIX = `rulebook ${new URL(asset("../")).pathname} `;
// The first release did not. Its texts stay where they are, since they may be another book's too.
const SHARED = "rulebook:";
const CARRIED_OVER = PREFIX.trim();
const SET_ASIDE = "wiped.";
const UNSTORED =
  "This browser’s storage is full or blocked, so games and progress will be lost when this tab is " +
  "closed or reloaded. To keep them, download a backup.";
const told = new Map();
// What the browser would not store: each `text`, and what it was to be written `over`.
const unstored = new Map();
const changes = new EventTarget();
let lasting;

/** Blocked storage holds nothing. */
function orNull(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const item = (key) => orNull(() => localStorage.getItem(key));
const namesAfter = (prefix) =>
  (orNull(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
// If there is no room for copies, the shared texts are read where they are.
const uncarried = () => (item(CARRIED_OVER) ? [] : namesAfter(SHARED));
const inStorage = (name) => item(PREFIX + name) ?? (item(CARRIED_OVER) ? null : item(SHARED + name));

/** All of them or none, so that work is never replaced unless its copy is stored too. */
function write(texts) {
  const growth = ([name, text]) => text.length - (item(PREFIX + name)?.length ?? 0);
  const undo = [];
  try {
    for (const [name, text] of texts.sort((a, b) => growth(a) - growth(b))) {
      const before = item(PREFIX + name);
      localStorage.setItem(PREFIX + name, text);
      undo.unshift([PREFIX + name, before]);
    }
    return true;
  } catch {
    for (const [key, text] of undo) text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text);
    return false;
  }
}

if (write(uncarried().map((name) => [name, inStorage(name)]))) orNull(() => localStorage.setItem(CARRIED_OVER, "yes"));

/** Nothing is an empty text. */
export function stored(name) {
  const text = inStorage(name);
  // What another tab has stored since is newer.
  if (text !== null && text !== unstored.get(name)?.over) unstored.delete(name);
  return unstored.get(name)?.text ?? text ?? "";
}

/** For the few texts that a page reads with no engine. One that is not JSON holds nothing. */
export const storedData = (name) => orNull(() => JSON.parse(stored(name))) ?? {};

export const holds = (name) => Boolean(stored(name));

const isNews = (name) => stored(name) !== (told.get(name) ?? "");
const untold = () => [...namesAfter(PREFIX), ...uncarried(), ...unstored.keys(), ...told.keys()].filter(isNews);

/** What the engine has not yet been told: at first everything, and later another tab's changes. */
export function news() {
  const changed = untold().map((name) => [name, stored(name)]);
  for (const [name, text] of changed) told.set(name, text);
  return Object.fromEntries(changed);
}

/** A new engine knows nothing yet. */
export const forgetWhatWasTold = () => told.clear();

/** Stores the engine's texts, unless another tab changed one of them while it worked. Says which. */
export function storeUnlessOvertaken(texts) {
  const isOvertaken = Object.keys(texts).some(isNews);
  for (const [name, text] of Object.entries(texts)) told.set(name, text);
  if (!isOvertaken) store(texts);
  return !isOvertaken;
}

/** What cannot be stored is tried again with the next. */
export function store(texts) {
  const names = Object.keys(texts);
  if (!names.length) return;
  [...unstored.keys()].forEach(stored);
  for (const name of names) unstored.set(name, { text: texts[name], over: inStorage(name) });
  const waiting = [...unstored].map(([name, { text }]) => [name, text]);
  // Work in hand matters more than what earlier wipes set aside.
  const spare = namesAfter(PREFIX).filter((name) => name.startsWith(SET_ASIDE) && !unstored.has(name));
  if (write(waiting) || write([...waiting, ...spare.map((name) => [name, ""])])) unstored.clear();
  if (isAllStored()) withdraw("storage");
  else warn("storage", UNSTORED);
  // Not before there is something to lose, since Firefox asks the reader.
  lasting ??= navigator.storage?.persist?.().catch(() => false);
  for (const name of names) changes.dispatchEvent(new Event(name));
}

export const isAllStored = () => !unstored.size;

/** Listens for a change to one text, made in this tab or another. */
export function watch(name, listener) {
  changes.addEventListener(name, listener);
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

/** Listens for work done in other tabs. A tab that is out of sight hears when it comes back. */
export function watchOtherTabs(listener) {
  const look = () => !document.hidden && untold().length && listener();
  for (const kind of ["storage", "pageshow", "visibilitychange"]) addEventListener(kind, look);
}
