// @ts-check
// What the solver has done on each puzzle: kept in the browser where that is allowed, and undone.

import { byId } from "../../page/parts/dom.js";
import * as storage from "../../page/parts/storage.js";

/** A space's mark is this, or its number of dots. */
export const CROSS = -1;
const MOST_UNDONE = 200;

/** @typedef {{ marks: Record<string, number>, ticked: number[], accused: number[], picked: string, hints: number, solved: boolean }} Progress */
/** What one action did: each fact that it changed, with its value before and after.
 * @typedef {Record<string, [unknown, unknown]>} Step */

/** @returns {Progress} */
export const untouched = () => ({ marks: {}, ticked: [], accused: [], picked: "", hints: 0, solved: false });
export let progress = untouched();

let openId = "";

/** @param {string} id */
export const recall = (id) => storage.recall(`tobago-puzzles:${id}`);

/** @param {string} id @param {unknown} value */
export function keep(id, value) {
  if (!storage.remember(`tobago-puzzles:${id}`, value)) byId("unsaved").hidden = false;
}

/** @param {string} id */
export function openProgress(id) {
  openId = id;
  progress = { ...untouched(), ...recall(id) };
}

// All tabs share the progress, but each undoes only what was done in it.
/** @returns {Step[]} */
const history = () => storage.recall(`tobago-undo:${openId}`, "sessionStorage") ?? [];
/** @param {Step[]} steps */
const keepHistory = (steps) => storage.remember(`tobago-undo:${openId}`, steps.slice(-MOST_UNDONE), "sessionStorage");

/** @param {Progress} state @returns {Record<string, any>} */
function factsOf({ marks, ticked, accused, picked, hints, solved }) {
  const listed = [...ticked.map((clue) => `ticked ${clue}`), ...accused.map((clue) => `accused ${clue}`)];
  const marked = Object.entries(marks).map(([space, mark]) => [`marks ${space}`, mark || null]);
  return { picked, hints, solved, ...Object.fromEntries([...marked, ...listed.map((fact) => [fact, true])]) };
}

/** @param {Record<string, any>} facts @returns {Progress} */
function progressOf(facts) {
  /** @param {string} part */
  const under = (part) => Object.keys(facts).filter((fact) => facts[fact] && fact.startsWith(`${part} `)).map((fact) => fact.split(" ")[1]);
  const marks = Object.fromEntries(under("marks").map((space) => [space, facts[`marks ${space}`]]));
  const { picked, hints, solved } = facts;
  return { marks, ticked: under("ticked").map(Number), accused: under("accused").map(Number), picked, hints, solved };
}

/** @param {Partial<Progress>} parts */
export function change(parts) {
  progress = { ...progress, ...parts };
  keep(openId, progress);
  document.dispatchEvent(new Event("progress"));
}

/** A change that `undo` takes back; one that `continues` the last is taken back with that.
 * @param {Partial<Progress>} parts */
export function undoableChange(parts, continues = false) {
  const next = { ...progress, ...parts };
  if (!next.solved && next.marks[next.picked] === CROSS) next.picked = "";
  const [before, after, steps] = [factsOf(progress), factsOf(next), history()];
  const step = (continues && steps.pop()) || {};
  for (const fact of Object.keys({ ...before, ...after })) {
    const [old, now] = [before[fact] ?? null, after[fact] ?? null];
    if (old !== now) step[fact] = [fact in step ? step[fact][0] : old, now];
  }
  keepHistory(Object.keys(step).length ? [...steps, step] : steps);
  change(next);
}

export const canUndo = () => history().length > 0;

/** What has been changed since, as in another tab, stays. */
export function undo() {
  const [steps, facts] = [history(), factsOf(progress)];
  for (const [fact, [old, made]] of Object.entries(steps.pop() ?? {})) {
    if ((facts[fact] ?? null) === made) facts[fact] = old;
  }
  keepHistory(steps);
  change(progressOf(facts));
}
