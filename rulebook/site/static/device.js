// What demos keep on the reader's device: texts by name, which only the engine understands.
import { warn, withdraw } from "./notice.js";

const PREFIX = "rulebook:";
const UNSTORED =
  "This browser’s storage is full or blocked, so games and progress will be lost when this tab is " +
  "closed or reloaded. To keep a game, download it.";
const known = new Map();
// What the engine holds but the browser would not store.
const unstored = new Map();
const changes = new EventTarget();
let lasting;

/** What the engine has not yet been told: at first everything, and later another tab's changes. */
export function news() {
  const changed = {};
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const text = localStorage.getItem(key);
      if (known.get(key) !== text) changed[key.slice(PREFIX.length)] = text;
      known.set(key, text);
    }
  } catch {
    // Storage is blocked, so nothing was kept.
  }
  for (const [name, text] of unstored) changed[name] = text;
  return changed;
}

/** Says whether it could. What it could not is tried again with the next. */
export function store(texts) {
  const names = Object.keys(texts);
  if (!names.length) return true;
  for (const name of names) unstored.set(name, texts[name]);
  for (const [name, text] of unstored) {
    try {
      localStorage.setItem(PREFIX + name, text);
      known.set(PREFIX + name, text);
      unstored.delete(name);
    } catch {
      // A smaller text may still fit.
    }
  }
  if (isAllStored()) withdraw("storage");
  else warn("storage", UNSTORED);
  // Not before there is something to lose, since Firefox asks the reader.
  lasting ??= navigator.storage?.persist?.().catch(() => false);
  for (const name of names) changes.dispatchEvent(new Event(name));
  return !names.some((name) => unstored.has(name));
}

export const isAllStored = () => !unstored.size;

export const holds = (name) => Boolean(stored(name));

/** Listens for a change to one text, made in this tab or another. */
export function watch(name, listener) {
  changes.addEventListener(name, listener);
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

/** A new engine knows nothing yet. */
export const forgetWhatWasTold = () => known.clear();

/** For the little that a page reads for itself. */
export function stored(name) {
  if (unstored.has(name)) return unstored.get(name);
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}
