// @ts-check
// The workers for slow work, as `runner.py` asks for them. Python cannot be interrupted, so stopping one ends it.

import { Python } from "./python.js";
import { site } from "./site.js";

const PATIENCE_MS = 4000; // about what it costs to start another

/** @typedef {{ python: Python, doing: string, since: number }} Helper */
/** @type {Map<string, Helper>} */
const busy = new Map();
/** @type {Helper | undefined} */
let idle;

/** @returns {Helper} */
function fresh() {
  const doing = (/** @type {string} */ text) => (helper.doing = text);
  const python = new Python("runner:Helper", [...site.needs.edit, "z3"], { doing }, ["z3", "tobago_tools.checks.table"]);
  const helper = { python, doing: "", since: Infinity };
  python.ready.catch(() => (idle = idle === helper ? undefined : idle));
  return helper;
}

export function warmUp() {
  idle ??= fresh();
}

export const helperServices = {
  /** Nothing, if the worker failed or was stopped. @param {string} lane @param {Uint8Array} task */
  async work(lane, task) {
    const helper = idle ?? fresh();
    idle = undefined;
    busy.set(lane, helper);
    try {
      await helper.python.ready;
      helper.since = performance.now();
      const outcome = await helper.python.run("work", task);
      if (idle) helper.python.end();
      else idle = helper;
      return outcome;
    } catch (error) {
      if (busy.get(lane) === helper) console.error(error);
      helper.python.end();
    } finally {
      helper.since = Infinity;
      if (busy.get(lane) === helper) busy.delete(lane);
    }
  },

  /** @param {string} lane */
  stop(lane) {
    const helper = busy.get(lane);
    if (!busy.delete(lane)) return;
    helper.python.end();
    warmUp();
  },

  /** @param {string} lane */
  glance(lane) {
    const helper = busy.get(lane);
    if (!helper) return undefined;
    const { done, total } = helper.python.progress;
    const starting = done < total ? `Fetching the tools: ${done.toFixed(1)} of ${total.toFixed(1)} MB` : "Starting the tools";
    return { doing: helper.python.isReady ? helper.doing : starting, dragsOn: performance.now() - helper.since > PATIENCE_MS };
  },
};
