// Marking the island with a mouse, fingers or keys.

import { all, byId, press } from "../../page/parts/dom.js";
import { backdrop } from "../../page/parts/table.js";
import { phrase } from "../../page/parts/words.js";
import { CROSS, change, progress, undo, undoableChange } from "./progress.js";
import { drawCursor, island, spaceAt, zoomBy } from "./view.js";

const ZOOM_STEP = 1.4;
const TAP_SLIP = 8; // pixels that a finger may move in a tap
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const pointers = new Map();
let marked = null; // the puzzle
let [tool, stroke, cursor, cursorX] = ["cross", null, "", 0];

export function startMarking(puzzle) {
  marked = puzzle;
  [cursor] = Object.keys(backdrop.spaces);
  [cursorX] = backdrop.spaces[cursor].centre;
  island.classList.remove("keyed");
  document.querySelector("button[data-tool=dot]").hidden = !puzzle.lies;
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
  const mark = stroke.using === "dot" ? dotted : crossed;
  if (mark === old) return;
  (stroke.touched.size ? change : undoableChange)({ marks: { ...progress.marks, [space]: mark } });
  stroke.touched.add(space);
}

function pick(space) {
  if (!progress.solved) change({ picked: space });
  byId("answer").scrollIntoView({ block: "nearest" });
}

const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const along = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

island.addEventListener("pointerdown", (event) => {
  const isOnScrollbar = event.target === island && (event.offsetX >= island.clientWidth || event.offsetY >= island.clientHeight);
  if (event.button || isOnScrollbar) return;
  island.setPointerCapture(event.pointerId);
  island.classList.remove("keyed");
  // A second finger shows that the first came to move the island, not to mark it.
  if (pointers.size && stroke?.touched.size) undo();
  const space = pointers.size || tool === "move" ? null : spaceAt(event);
  pointers.set(event.pointerId, { x: event.x, y: event.y });
  stroke = space && tool !== "pick" ? strokeFrom(space, tool) : null;
  if (stroke) touch(space);
  else if (space) pick(space);
});

island.addEventListener("pointermove", (event) => {
  const [from, to] = [pointers.get(event.pointerId), { x: event.x, y: event.y }];
  if (!from || (stroke && apart(from, to) < TAP_SLIP)) return;
  pointers.set(event.pointerId, to);
  if (stroke) {
    const count = Math.ceil(apart(from, to) / TAP_SLIP);
    for (let done = 1; done <= count; done++) touch(spaceAt(along(from, to, done / count)));
    return;
  }
  const other = [...pointers.values()].find((point) => point !== to);
  if (other && apart(from, other)) zoomBy(apart(to, other) / apart(from, other), along(to, other, 0.5));
  island.scrollBy((from.x - to.x) / pointers.size, (from.y - to.y) / pointers.size);
});

for (const ending of ["pointerup", "pointercancel"]) {
  island.addEventListener(ending, (event) => {
    pointers.delete(event.pointerId);
    stroke = null;
  });
}

/** The nearest space along the row, or in the next row that has land. Up and down do not drift. */
function moveCursor([right, down]) {
  const [x, y] = backdrop.spaces[cursor].centre;
  const isAhead = ([, { centre }]) => (down ? (centre[1] - y) * down > 0 : centre[1] === y && (centre[0] - x) * right > 0);
  const cost = ([, { centre }]) => Math.abs(centre[1] - y) * 1000 + Math.abs(centre[0] - (down ? cursorX : x));
  cursor = Object.entries(backdrop.spaces).filter(isAhead).sort((one, other) => cost(one) - cost(other))[0]?.[0] ?? cursor;
  if (right) [cursorX] = backdrop.spaces[cursor].centre;
}

function showCursor() {
  const mark = progress.marks[cursor];
  const standing = Object.keys(marked.landmarks).filter((kind) => marked.landmarks[kind].includes(cursor));
  const names = [backdrop.terrains[cursor], ...standing].map((name) => backdrop.names[name]);
  const marks = mark ? [phrase(mark === CROSS ? "solving.crossed" : "solving.dots", { count: mark })] : [];
  byId("reading").textContent = [cursor, ...names, ...marks].join(phrase("common.comma"));
  island.classList.add("keyed");
  drawCursor(cursor);
}

island.addEventListener("keyup", (event) => event.key === "Tab" && showCursor());
island.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key;
  const using = { " ": tool === "dot" ? "dot" : "cross", x: "cross", ".": marked.lies ? "dot" : null }[key.toLowerCase()];
  if (key in ARROWS) {
    stroke = event.shiftKey ? (stroke ?? strokeFrom(cursor, tool)) : null;
    if (stroke) touch(cursor);
    moveCursor(ARROWS[key]);
    if (stroke) touch(cursor);
  } else if (key === "Enter" || (key === " " && tool === "pick")) {
    pick(cursor);
    byId("dig").focus();
  } else if (using) {
    stroke = strokeFrom(cursor, using);
    touch(cursor);
  } else if (key === "+" || key === "-") zoomBy(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
  else return;
  event.preventDefault();
  showCursor();
});

function takeBack() {
  stroke = null;
  undo();
}

document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z") takeBack();
});
for (const button of all("button[data-tool]")) button.onclick = () => useTool(button.dataset.tool);
byId("undo").onclick = takeBack;
byId("larger").onclick = () => zoomBy(ZOOM_STEP);
byId("smaller").onclick = () => zoomBy(1 / ZOOM_STEP);
