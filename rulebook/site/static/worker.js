// Runs the book's own Python, off the page's thread.

const LULL_MS = 150;
const WASM = "application/wasm";

async function start() {
  const archive = fetch("engine.zip");
  const { loadPyodide } = await import("./pyodide/pyodide.js");
  const createPyodideModule = async (settings) => (await import("./pyodide/pyodide.asm.js")).default(settings);
  const python = await loadPyodide({ createPyodideModule });
  python.unpackArchive(await (await archive).arrayBuffer(), "zip", { extractDir: "/book" });
  python.globals.set("fetch_now", (url) => fetchNow(python, url));
  python.runPython(`
import sys
sys.path.insert(0, "/book")
sys.dont_write_bytecode = True
from rulebook.site import bridge, loading
loading.import_on_demand("/book", fetch_now)
`);
  return {
    bridge: python.runPython(`bridge.Bridge("/book")`),
    warming: python.runPython(`(None for _ in loading.warming_up("/book"))`),
  };
}

/** An import cannot wait for a promise. */
function fetchNow(python, url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    // With no signal, the status stays 0.
  }
  if (request.status !== 200) throw new Error(`${url} did not arrive. Try again when you have a signal.`);
  const path = `/lib/${url.split("/").at(-1)}`;
  python.FS.writeFile(path, new Uint8Array(request.response));
  return path;
}

let nextStep;

/** Only while the reader asks for nothing. */
function warmUp(warming, delay) {
  clearTimeout(nextStep);
  nextStep = setTimeout(() => warming.next().done || warmUp(warming, 0), delay);
}

const lastLine = (error) => String(error.message ?? error).trim().split("\n").at(-1);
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

onmessage = ({ data }) =>
  engine.then(
    ({ bridge, warming }) => {
      try {
        postMessage({ reply: bridge.answer(data) });
      } catch (error) {
        postMessage({ error: lastLine(error) });
      }
      warmUp(warming, LULL_MS);
    },
    () => {},
  );
