// Marking the island with a mouse, fingers or keys.

import { isArrow } from "../../page/hexmap/grid.js";
import { hasMoved } from "../../page/hexmap/pointers.js";
import { all, byId, press } from "../../page/parts/dom.js";
import { shortcutOf } from "../../page/parts/keys.js";
import { backdrop, hexMap } from "../../page/parts/table.js";
import { phrase } from "../../page/parts/words.js";
import { CROSS, change, progress, undo, undoableChange } from "./progress.js";
import { island } from "./view.js";

let marked = null; // the puzzle
let [tool, stroke, cursor] = ["cross", null, ""];

export function startMarking(puzzle) {
  marked = puzzle;
  [cursor] = Object.keys(backdrop.spaces);
  island.classList.remove("keyed");
  for (const button of all("button[data-tool=dot], button[data-tool=rub]")) button.hidden = !puzzle.lies;
  useTool(puzzle.lies ? "dot" : "cross");
}

function useTool(chosen) {
  tool = island.dataset.tool = chosen;
  stroke = null;
  for (const button of all("button[data-tool]")) press(button, button.dataset.tool === tool);
}

/** A stroke touches each space once, and is undone as one. Its first space says whether it rubs out. */
const strokeFrom = (space, using) => ({ using, rubs: progress.marks[space] === CROSS, touched: new Set() });

function touch(space) {
  if (!space || stroke.touched.has(space)) return;
  const old = progress.marks[space] ?? 0;
  const dotted = old === CROSS || old >= marked.lies ? CROSS : old + 1;
  const crossed = stroke.rubs ? Math.max(old, 0) : CROSS;
  const rubbed = old === CROSS ? marked.lies : Math.max(old - 1, 0);
  const mark = { dot: dotted, rub: rubbed }[stroke.using] ?? crossed;
  if (mark === old) return;
  undoableChange({ marks: { ...progress.marks, [space]: mark } }, stroke.touched.size > 0);
  stroke.touched.add(space);
}

function pick(space) {
  if (!progress.solved) change({ picked: space });
  byId("answer").scrollIntoView({ block: "nearest" });
}

hexMap.gestureFor = (start) => {
  island.classList.remove("keyed");
  const space = hexMap.hexUnder(start)?.name;
  if (!space || tool === "move" || tool === "pick") return undefined;
  let last = start;
  stroke = strokeFrom(space, tool);
  touch(space);
  return {
    move(event) {
      if (!stroke || !hasMoved(last, event)) return;
      for (const hex of hexMap.grid.between(hexMap.view.pointOf(last), hexMap.view.pointOf(event))) touch(hex.name);
      last = event;
    },
    end: () => (stroke = null),
    cancel: () => stroke?.touched.size && takeBack(),
  };
};
hexMap.onTap = (hex) => hex && tool === "pick" && pick(hex.name);

function showCursor() {
  const mark = progress.marks[cursor];
  const standing = Object.keys(marked.landmarks).filter((kind) => marked.landmarks[kind].includes(cursor));
  const names = [backdrop.terrains[cursor], ...standing].map((name) => backdrop.names[name]);
  const marks = mark ? [phrase(mark === CROSS ? "solving.crossed" : "solving.dots", { count: mark })] : [];
  byId("reading").textContent = [cursor, ...names, ...marks].join(phrase("common.comma"));
  island.classList.add("keyed");
  hexMap.drawLayer("cursor", [cursor]);
}

island.addEventListener("keyup", (event) => event.key === "Tab" && showCursor());
island.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key;
  const using = { " ": tool, x: "cross", ".": marked.lies ? "dot" : null, delete: "rub", backspace: "rub" }[shortcutOf(event)];
  if (isArrow(key)) {
    stroke = event.shiftKey ? (stroke ?? strokeFrom(cursor, tool)) : null;
    if (stroke) touch(cursor);
    cursor = hexMap.stepCursor(cursor, key).name;
    if (stroke) touch(cursor);
  } else if (key === "Enter" || (key === " " && tool === "pick")) {
    pick(cursor);
    byId("dig").focus();
  } else if (using) {
    stroke = strokeFrom(cursor, using);
    touch(cursor);
  } else if (!hexMap.zoomForKey(shortcutOf(event))) return;
  event.preventDefault();
  showCursor();
});

function takeBack() {
  stroke = null;
  undo();
}

document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && shortcutOf(event) === "z") takeBack();
});
for (const button of all("button[data-tool]")) button.onclick = () => useTool(button.dataset.tool);
byId("undo").onclick = takeBack;
