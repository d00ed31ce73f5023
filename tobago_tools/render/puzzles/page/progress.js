// What the solver has done on each puzzle: kept in the browser where that is allowed, and undone.

import { byId } from "../../page/parts/dom.js";
import * as storage from "../../page/parts/storage.js";

/** A space's mark is this, or its number of dots. */
export const CROSS = -1;
export const untouched = () => ({ marks: {}, ticked: [], accused: [], picked: "", steps: 0, hints: 0, solved: false });
export let progress = untouched();

const histories = new Map();
let openId = "";

export const recall = (id) => storage.recall(`tobago-puzzles:${id}`);

export function keep(id, value) {
  if (!storage.remember(`tobago-puzzles:${id}`, value)) byId("unsaved").hidden = false;
}

export function openProgress(id) {
  openId = id;
  progress = { ...untouched(), ...recall(id) };
  if (!histories.has(id)) histories.set(id, []);
}

export function change(parts) {
  progress = { ...progress, ...parts };
  keep(openId, progress);
  document.dispatchEvent(new Event("progress"));
}

/** A change that `undo` takes back. */
export function undoableChange(parts) {
  histories.get(openId).push(Object.fromEntries(Object.keys(parts).map((key) => [key, progress[key]])));
  change(parts);
}

export const canUndo = () => histories.get(openId).length > 0;

export function undo() {
  if (canUndo()) change(histories.get(openId).pop());
}
