// Runs the compiler in Pyodide, with this folder as its own.
import { loadPyodide } from "./given/pyodide/pyodide.mjs";

// Nobody reads a traceback's columns in a browser, and they swell the bytecode.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
python.mountNodeFS("/build", ".");
python.runPython(`import runpy; runpy.run_path("/build/compiler.py", run_name="__main__")`);
