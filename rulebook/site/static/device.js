// What demos keep on the reader's device: texts by name, which only the engine understands.

const PREFIX = "rulebook:";
const known = new Map();
// What the engine holds but the browser would not store.
const unstored = new Map();
const changes = new EventTarget();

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
  return changed;
}

/** Says whether it could. */
export function store(texts) {
  try {
    for (const [name, text] of Object.entries(texts)) {
      localStorage.setItem(PREFIX + name, text);
      known.set(PREFIX + name, text);
    }
    return true;
  } catch {
    for (const [name, text] of Object.entries(texts)) unstored.set(name, text);
    return false;
  } finally {
    for (const name of Object.keys(texts)) changes.dispatchEvent(new Event(name));
  }
}

export function holds(name) {
  if (unstored.get(name)) return true;
  try {
    return Boolean(localStorage.getItem(PREFIX + name));
  } catch {
    return false;
  }
}

/** Listens for a change to one text, made in this tab or another. */
export function watch(name, listener) {
  changes.addEventListener(name, listener);
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

/** A new engine knows nothing yet. */
export const forgetWhatWasTold = () => known.clear();

/** For the little that a page reads for itself. */
export function stored(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}
