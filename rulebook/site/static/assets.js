// The heavy files, each fetched once and only when a page needs it.

export const asset = (name) => new URL(name, import.meta.url).href;

const scripts = new Map();

export function loadScript(url) {
  const load = (onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src: url, onload, onerror }));
  if (!scripts.has(url)) scripts.set(url, new Promise(load));
  return scripts.get(url);
}

const FINEST_CANVAS = 2;
let figure;

/** Loads BokehJS, and gives the blank figure. */
export function loadFigure() {
  // Bokeh has no setting for it. A finer canvas looks much the same, at twice the memory and time.
  if (devicePixelRatio > FINEST_CANVAS) window.devicePixelRatio = FINEST_CANVAS;
  figure ??= Promise.all([
    fetch(asset("figure.json")).then((response) => response.json()),
    loadScript(asset("bokeh.min.js")),
  ]).then(([blank]) => (window.Bokeh ? blank : Promise.reject(new Error("BokehJS is damaged."))));
  return figure;
}

const files = new Map();

/** A fetch that failed is tried again the next time. */
export function loadData(name) {
  if (!files.has(name)) {
    files.set(name, fetch(asset(name)).then((response) => response.json()));
    files.get(name).catch(() => files.delete(name));
  }
  return files.get(name);
}

/** Puts HTML from a data file, whose links start at the site's root, into an element. */
export function fill(element, html) {
  element.innerHTML = html;
  for (const link of element.querySelectorAll("a[href]")) link.href = asset(`../${link.getAttribute("href")}`);
}
