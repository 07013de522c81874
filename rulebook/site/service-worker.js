// Keeps one whole build on the device. The build puts BUILD in front: its version, and each
// file's hash. A new build waits, stored but unused, until a page lets it take over.

const { scope } = self.registration;
// Several clubs' books may share one host.
const PREFIX = `rulebook ${scope} `;
const CACHE = PREFIX + BUILD.version;
// A browser has six connections to a host, and the reader needs some of them.
const LANES = 3;
const STAMP = /name="rulebook-build" content="(\w+)"><link rel="manifest" href="(.*?)"/;
// A host may send a file under the wrong type, which would outlast the mending of the host.
const TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  xz: "application/x-xz",
  zip: "application/zip",
};
const IS_ON_THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const pages = new BroadcastChannel(`rulebook ${scope}`);
const addressOf = (file) => scope + file.split("/").map(encodeURIComponent).join("/");

class Unavailable extends Error {}

/** Stores whatever is missing, so a download that was cut off goes on from where it stopped. */
async function store(report) {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const files = Object.keys(BUILD.files);
  const missing = files.filter((file) => !held.has(addressOf(file)));
  let count = files.length - missing.length;
  const lane = async () => {
    while (missing.length) {
      report({ state: "storing", count, total: files.length });
      const file = missing.pop();
      await cache.put(addressOf(file), await obtain(file));
      count += 1;
    }
  };
  const lanes = await Promise.allSettled(Array.from({ length: LANES }, lane));
  promptCollection();
  const failure = lanes.find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

/** As in pages.js. An idle worker would hold its copies of the book for as long as it lives. */
function promptCollection() {
  try {
    new ArrayBuffer(2 ** 27);
  } catch {
    // A browser that refuses has just collected all that it can.
  }
}

/** From an older build or the browser's own cache if it has not changed, and else from the host. */
async function obtain(file) {
  const address = addressOf(file);
  const sources = [
    () => caches.match(address, { ignoreVary: true }),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source().catch(() => null);
    const content = response?.ok && (await response.blob().catch(() => null));
    if (!content || !(await isOfThisBuild(file, content))) continue;
    const type = TYPES[file.split(".").pop()] ?? response.headers.get("Content-Type") ?? "";
    // Made anew: a host may redirect page.html to page, and a browser will not open a stored redirect.
    return new Response(content, { headers: { "Content-Type": type } });
  }
  throw new Unavailable(`${file} is missing, or is from another build`);
}

async function isOfThisBuild(file, content) {
  if (!BUILD.files[file]) {
    const page = await content.text();
    return page.includes(BUILD.version) && page.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return btoa(String.fromCharCode(...digest)) === BUILD.files[file];
}

async function storeAndReport({ isUpdate }) {
  const report = (news) => pages.postMessage({ ...news, version: BUILD.version, isUpdate });
  try {
    await store(report);
  } catch (error) {
    const state = error instanceof Unavailable ? "cut" : error.name === "QuotaExceededError" ? "full" : "blocked";
    report({ state });
    // Half a book must not take the room that a saved game needs.
    if (state === "full") await caches.delete(CACHE);
    throw error;
  }
}

/** A browser, or another site on this host, may have emptied the cache since. */
async function check() {
  await storeAndReport({ isUpdate: false });
  pages.postMessage({ state: "kept", version: BUILD.version });
}

async function takeOver({ isUrgent }) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (isUrgent || tabs.filter(({ url }) => url.startsWith(scope)).length < 2) await self.skipWaiting();
}

const builds = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function dropOlderBuilds() {
  // They are listed oldest first, and a still newer build may be on its way.
  const names = await builds();
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A port on the reader's own machine is only borrowed: another program may be on it by now. */
async function hasLostItsPort() {
  const response = await fetch(location.href, { cache: "no-store", redirect: "manual" }).catch(() => null);
  return response && !(await response.text()).startsWith("const BUILD = ");
}

async function retire() {
  await self.registration.unregister();
  await Promise.all((await builds()).map((name) => caches.delete(name)));
}

/** Many hosts also serve a page without its ending, and some in lower case. */
const tidied = (path) => path.toLowerCase().replace(/(^|\/)index(\.html)?$|\.html$/, "$1");
const BY_TIDY_PATH = new Map(Object.keys(BUILD.files).map((file) => [tidied(file), file]));

async function stored(url) {
  const path = decodeURIComponent(url.slice(scope.length).replace(/[?#].*/, ""));
  const file = Object.hasOwn(BUILD.files, path) ? path : BY_TIDY_PATH.get(tidied(path));
  return file && caches.match(addressOf(file), { cacheName: CACHE });
}

async function answer(request) {
  if (IS_ON_THIS_MACHINE && request.mode === "navigate" && (await hasLostItsPort())) {
    await retire();
    return fetch(request);
  }
  const kept = await stored(request.url).catch(() => null);
  if (kept) return kept;
  const response = await fetch(request).catch(() => null);
  if (request.mode !== "navigate") return response ?? Response.error();
  if (!response) return standIn("There is no signal, and this page is not stored on this device.");
  if (!(await isOfAnotherBuild(response))) return response;
  // It would run with this build's scripts and engine.
  const script = `<script type="module" src="${addressOf("_static/newer.js")}"></script>`;
  return standIn("This page is in a newer version of the book. Fetching that now…", script);
}

async function isOfAnotherBuild(response) {
  if (!response.ok || !response.headers.get("Content-Type")?.startsWith("text/html")) return false;
  const [, version, manifest] = STAMP.exec(await response.clone().text()) ?? [];
  // Another club's book may lie in a folder of this one.
  return version && version !== BUILD.version && new URL(manifest, response.url).href === addressOf("manifest.json");
}

function standIn(text, script = "") {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Not on this device</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <body style="font: 1.2rem system-ui; margin: 2rem"><p role="status">${text}</p>
    <p><a href="${scope}">Go to the book</a></p>${script}</body></html>`;
  return new Response(page, { headers: { "Content-Type": "text/html" } });
}

self.addEventListener("install", (event) =>
  event.waitUntil(storeAndReport({ isUpdate: Boolean(self.registration.active) })),
);
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener("message", (event) =>
  event.waitUntil(event.data.ask === "check" ? check().catch(() => {}) : takeOver(event.data)),
);
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});
