// What demos keep on the reader's device: texts by name, which only the engine understands.

const PREFIX = "rulebook:";
const known = new Map();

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
    return false;
  }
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
