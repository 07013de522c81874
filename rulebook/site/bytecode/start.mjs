// Runs the compiler in Pyodide, with this folder as its own.
import { loadPyodide } from "./given/pyodide/pyodide.js";
import createPyodideModule from "./given/pyodide/pyodide.asm.js";

// Nobody reads a traceback's columns in a browser, and they swell the bytecode.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const python = await loadPyodide({ createPyodideModule, env });
python.mountNodeFS("/build", ".");
python.runPython(`import runpy; runpy.run_path("/build/compiler.py", run_name="__main__")`);
