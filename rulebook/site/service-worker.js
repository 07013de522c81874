// Keeps one whole build on the device. The build puts BUILD, its version and its files, in front.

const { scope } = self.registration;
// Several clubs' books may share one host.
const PREFIX = `rulebook ${scope} `;
const CACHE = PREFIX + BUILD.version;

async function store() {
  const cache = await caches.open(CACHE);
  const address = (file) => scope + file.split("/").map(encodeURIComponent).join("/");
  const fetched = BUILD.files.map(async (file) => {
    const response = await fetch(address(file), { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file} is missing`);
    // A host may redirect page.html to page, and a browser will not open a redirect from a cache.
    await cache.put(address(file), new Response(response.body, { headers: response.headers }));
  });
  const failure = (await Promise.allSettled(fetched)).find(({ reason }) => reason);
  if (!failure) return self.skipWaiting();
  await caches.delete(CACHE);
  throw failure.reason;
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});
