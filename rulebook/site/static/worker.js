// Runs the book's own Python, off the page's thread.

async function start() {
  const archive = fetch("engine.zip");
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const python = await loadPyodide();
  python.unpackArchive(await (await archive).arrayBuffer(), "zip", { extractDir: "/book" });
  return python.runPython(`
import sys
sys.path.insert(0, "/book")
sys.dont_write_bytecode = True
from rulebook.site.bridge import Bridge
Bridge("/book")
`);
}

const lastLine = (error) => String(error.message ?? error).trim().split("\n").at(-1);
const bridge = start();
bridge.catch((error) => postMessage({ error: lastLine(error), isFatal: true }));

// Pyodide only logs a failure to compile itself, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) =>
  instantiateStreaming(...given).catch((error) => postMessage({ error: lastLine(error), isFatal: true }));

onmessage = ({ data }) =>
  bridge.then(
    (engine) => {
      try {
        postMessage({ reply: engine.answer(data) });
      } catch (error) {
        postMessage({ error: lastLine(error) });
      }
    },
    () => {},
  );
