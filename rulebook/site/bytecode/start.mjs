// Runs the compiler in Pyodide, with this folder as its own.

const PYTHON_FAILED = 70;

try {
  const { loadPyodide } = await import("./given/pyodide/pyodide.js");
  const { default: createPyodideModule } = await import("./given/pyodide/pyodide.asm.js");
  // Nobody reads a traceback's columns in a browser, and they swell the bytecode.
  const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
  const python = await loadPyodide({ createPyodideModule, env });
  python.mountNodeFS("/build", ".");
  python.runPython(`import runpy; runpy.run_path("/build/compiler.py", run_name="__main__")`);
} catch (error) {
  // Left to itself, Node.js would print a megabyte of Pyodide's source around the cause.
  const isPythons = error.name === "PythonError";
  console.error(isPythons ? error.message : `${error} (Node.js ${process.version})`);
  process.exit(isPythons ? PYTHON_FAILED : 1);
}
