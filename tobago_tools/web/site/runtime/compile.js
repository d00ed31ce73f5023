// @ts-check
// Run by Node.js in a folder that `bundles.py` has laid out: only Pyodide's own Python can compile for it.

const folder = /** @type {any} */ (globalThis).process.cwd();
const { loadPyodide } = await import(new URL("pyodide/pyodide.mjs", import.meta.url).href);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // no columns in tracebacks
pyodide.mountNodeFS("/build", folder);
pyodide.runPython("import runpy; runpy.run_path('/build/compiling.py', run_name='__main__')");

export {};
