// @ts-check
// A web worker with Python in it. It fetches nothing itself: the page hands it every part.

import { connect } from "./calls.js";

const LIBRARIES = "/lib/python3.14/site-packages";
/** @type {any} */
let pyodide;
/** The Python object whose methods the page calls. @type {any} */
let host;

const page = connect(globalThis, { start, run });

/** @param {string} name @param {string} type */
async function part(name, type) {
  const packed = /** @type {Blob} */ (await page.call("part", name));
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}

/** `bundles.py` describes the format. @param {Uint8Array} bundle @param {string} folder */
function unpack(bundle, folder) {
  let offset = bundle.indexOf(10) + 1;
  for (const [path, size] of Object.entries(JSON.parse(new TextDecoder().decode(bundle.subarray(0, offset))))) {
    pyodide.FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${folder}/${path}`, bundle.subarray(offset, (offset += size)), { canOwn: true });
  }
}

/** @param {string} loader */
async function startPyodide(loader) {
  const [wasm, stdlib] = [part("wasm", "application/wasm"), part("stdlib", "application/zip")];
  globalThis.fetch = (address) => (String(address).endsWith(".wasm") ? wasm : stdlib);
  // Pyodide would only log this failure, and wait for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...values) => instantiate(...values).catch((error) => Promise.reject(reject(error)));
  });
  const glue = URL.createObjectURL(await (await part("glue", "text/javascript")).blob());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([import(loader), import(glue)]);
  const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
  const env = { PYDANTIC_DISABLE_PLUGINS: "1" };
  return Promise.race([loadPyodide({ createPyodideModule, lockFileContents, indexURL: "/", env }), failure]);
}

/** @param {any} value */
const toJs = (value) => value?.toJs?.({ dict_converter: Object.fromEntries, create_pyproxies: false }) ?? value;

/** @param {{ loader: string, parts: string[], host: string, imports?: string[] }} plan `host` names a Python class */
async function start(plan) {
  const bundles = plan.parts.map(async (name) => new Uint8Array(await (await part(name, "")).arrayBuffer()));
  pyodide = await startPyodide(plan.loader);
  for (const [number, bundle] of bundles.entries()) unpack(await bundle, plan.parts[number] === "pack" ? "/site" : LIBRARIES);
  const ask = (/** @type {string} */ name, /** @type {any[]} */ ...values) => page.call(name, ...values.map(toJs)).then(pyodide.toPy);
  pyodide.runPython("import gc, importlib; gc.set_threshold(100_000); importlib.invalidate_caches()");
  for (const name of plan.imports ?? []) pyodide.pyimport(name);
  host = pyodide.pyimport("pkgutil").resolve_name(plan.host)(ask);
}

/** @param {string} method @param {unknown[]} values */
async function run(method, ...values) {
  const given = values.map((value) => pyodide.toPy(value));
  const result = await host[method](...given);
  const plain = toJs(result);
  for (const proxy of [result, ...given]) proxy?.destroy?.();
  return plain;
}
