// Runs the book's own Python, off the page's thread.

const LULL_MS = 500;
const WASM = "application/wasm";
const XZ_MARK = "7zXZ";
const NO_SIGNAL = "part of the book did not arrive. Try again when you have a signal, or reload the page.";
const OUTDATED = "the book has changed since this page was opened. Reload the page.";

// Each part's address, with how the paths start of the chapters that are sure to want it.
const listed = fetch("parts.json").then((response) => response.json()).catch(() => ({}));
const parts = new Map();
let gathering;
let lastChapter;
let whyMissing;

async function start() {
  // A stale copy would ask for parts that the host no longer has.
  const loader = fetch("engine.zip", { cache: "no-cache" });
  const { loadPyodide } = await import("./pyodide/pyodide.js");
  const createPyodideModule = async (settings) => (await import("./pyodide/pyodide.asm.js")).default(settings);
  const python = await loadPyodide({ createPyodideModule });
  python.unpackArchive(await (await loader).arrayBuffer(), "zip", { extractDir: "/book" });
  python.globals.set("part_at", (address) => parts.get(address) ?? fetchNow(address));
  await gathering;
  python.runPython(`
import sys
sys.path.append("/book")
sys.dont_write_bytecode = True
from rulebook.site import loading
loading.PartFinder("/book", lambda address: part_at(address).to_bytes()).install()
from rulebook.site import bridge
`);
  return {
    bridge: python.runPython(`bridge.Bridge("/book")`),
    warmOne: python.runPython(`lambda: loading.warm_up("/book")`),
  };
}

/** Holds what a chapter is sure to want, and all that is stored, which a blocking request may not reach. */
async function gather(chapter) {
  const hold = async ([address, readers]) => {
    if (parts.has(address)) return;
    const isWanted = readers.some((start) => chapter.startsWith(start));
    const stored = await self.caches?.match(address).catch(() => null);
    const content = await (stored ?? (isWanted ? await fetch(address) : null))?.arrayBuffer();
    if (isPart(content)) parts.set(address, content);
  };
  await Promise.allSettled(Object.entries(await listed).map(hold));
}

/** A hall's wifi answers any request with its own page. */
const isPart = (content) => content && new TextDecoder().decode(content.slice(1, 5)) === XZ_MARK;

/** An import cannot wait for a promise. */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    // With no signal, the status stays 0.
  }
  if (isPart(request.response)) return request.response;
  whyMissing = request.status === 404 ? OUTDATED : NO_SIGNAL;
  throw new Error(whyMissing);
}

let nextStep;

/** Only while the reader asks for nothing. */
function warmUp(warmOne, delay) {
  clearTimeout(nextStep);
  const step = () => {
    try {
      if (warmOne()) warmUp(warmOne, 0);
    } catch {
      // A part did not arrive. The demo that needs it will say so.
    }
  };
  nextStep = setTimeout(step, delay);
}

const lastLine = (error) => whyMissing ?? String(error.message ?? error).trim().split("\n").at(-1);
const engine = start();
engine.catch((error) => postMessage({ error: lastLine(error), isFatal: true }));

/** A browser compiles WebAssembly only under its own type, which an older host does not know. */
async function asWasm(request) {
  const response = await request;
  if (!response.ok || response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

// Pyodide only logs a failure to compile itself, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (request, imports) =>
  instantiateStreaming(asWasm(request), imports).catch((error) => postMessage({ error: lastLine(error), isFatal: true }));

onmessage = async ({ data: { chapter = lastChapter ?? "", request } }) => {
  clearTimeout(nextStep);
  if (chapter !== lastChapter) [gathering, lastChapter] = [gather(chapter), chapter];
  const [started] = await Promise.all([engine.catch(() => null), gathering]);
  if (!started) return;
  whyMissing = null;
  try {
    postMessage({ reply: started.bridge.answer(request) });
  } catch (error) {
    postMessage({ error: lastLine(error) });
  }
  warmUp(started.warmOne, LULL_MS);
};
