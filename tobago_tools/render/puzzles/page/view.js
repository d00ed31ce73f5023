// The marks drawn on the island.

import { byId, svg } from "../../page/parts/dom.js";
import { hexShape, on, backdrop } from "../../page/parts/table.js";
import { CROSS, progress } from "./progress.js";

const CROSS_PATH = "M-8-8 8 8M8-8-8 8";
export const island = byId("island");

/** Beside a landmark and not over it, since later clues may still count from there. */
function markShape(space, mark, hasLandmark) {
  const cross = () => ["cross-edge", "cross"].map((look) => svg("path", { class: look, d: CROSS_PATH }));
  const dot = (_, number) => svg("circle", { class: "dot", r: 6.5, cx: (number - (mark - 1) / 2) * Math.min(14, 42 / mark) });
  const place = hasLandmark ? on(space, 15, -15, 0.8) : on(space, 0, -5);
  return svg("g", place, ...(mark === CROSS ? cross() : Array.from({ length: mark }, dot)));
}

export function drawMarks(landmarks, chest) {
  const { picked, solved } = progress;
  const marks = Object.entries(progress.marks).filter(([space, mark]) => mark && space in backdrop.spaces);
  const taken = new Set(Object.values(landmarks).flat());
  const shapes = marks.map(([space, mark]) => markShape(space, mark, taken.has(space)));
  if (picked) shapes.push(hexShape("picked", on(picked, 0, 0, 1.12)));
  if (picked && solved) shapes.push(svg("g", on(picked, 0, -5, 1.4), chest));
  byId("lights").replaceChildren(...marks.filter(([, mark]) => mark === CROSS).map(([space]) => hexShape("veil", on(space))));
  byId("pieces").replaceChildren(...shapes);
}
