// @ts-check
// Starting Python in a worker, from parts that are fetched once however many workers need them.

import { connect } from "./calls.js";
import { site } from "./site.js";

/** @import { Services } from "./calls.js" */

/** @type {Map<string, Promise<Blob>>} */
const fetched = new Map();
/** @type {Record<string, number>} */
const arrived = {};

/** @param {string} name */
async function download(name) {
  const response = await fetch(site.root + site.parts[name].path);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  arrived[name] = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    arrived[name] += piece.value.length;
  }
  return new Blob(pieces);
}

/** One that failed is tried again by the next worker. @param {string} name */
function part(name) {
  if (!fetched.has(name)) fetched.set(name, download(name));
  fetched.get(name).catch(() => fetched.delete(name));
  return fetched.get(name);
}

export class Python {
  isReady = false;

  /** @param {string} host a class in `web/browser/` @param {string[]} parts @param {Services} services @param {string[]} [imports] */
  constructor(host, parts, services, imports) {
    this.needed = ["glue", "wasm", "stdlib", ...parts];
    this.fetched = Promise.all(this.needed.map(part));
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.line = connect(this.worker, { ...services, part });
    this.worker.onerror = ({ message }) => this.end(new Error(message ?? "the worker could not be loaded"));
    this.fetched.catch((error) => this.end(error));
    const plan = { loader: site.root + site.loader, parts, host: `tobago_tools.web.browser.${host}`, imports };
    this.ready = this.line.call("start", plan).then(() => (this.isReady = true));
  }

  /** How many megabytes of its parts are here, and how many there are. */
  get progress() {
    const megabytes = (/** @type {(name: string) => number} */ size) => this.needed.reduce((sum, name) => sum + size(name), 0) / 1e6;
    return { done: megabytes((name) => arrived[name] ?? 0), total: megabytes((name) => site.parts[name].size) };
  }

  /** @param {string} method @param {unknown[]} values */
  async run(method, ...values) {
    await this.ready;
    return this.line.call("run", method, ...values);
  }

  end(reason = new Error("ended")) {
    this.ready.catch(() => {});
    this.worker.terminate();
    this.line.hangUp(reason);
  }
}
