// The island on the screen: its size, what lies under a finger, and the marks drawn on it.

import { byId, svg } from "../../page/parts/dom.js";
import { hexShape, on, backdrop } from "../../page/parts/table.js";
import { CROSS, progress } from "./progress.js";

const HEX = 55.4; // from flat side to flat side, in the picture's units
const PIXELS_A_HEX = { tappable: 30, comfortable: 36, most: 110 };
const CROSS_PATH = "M-8-8 8 8M8-8-8 8";
export const island = byId("island");
let scale = 1;

const drawing = () => island.firstElementChild;

function wholeScale() {
  const { width, height } = drawing().viewBox.baseVal;
  return Math.min((island.offsetWidth - 1) / width, (island.offsetHeight - 1) / height, PIXELS_A_HEX.most / HEX);
}

/** Keeps still what lies under the point, or else the middle. */
export function zoomBy(factor, point = null) {
  const frame = island.getBoundingClientRect();
  const { x, y } = point ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  const [before, least, most] = [drawing().getBoundingClientRect(), wholeScale(), PIXELS_A_HEX.most / HEX];
  scale = Math.max(least, Math.min(scale * factor, most));
  for (const layer of island.children) {
    for (const side of ["width", "height"]) layer.setAttribute(side, layer.viewBox.baseVal[side] * scale);
  }
  const after = drawing().getBoundingClientRect();
  island.scrollBy(
    after.x + ((x - before.x) * after.width) / before.width - x,
    after.y + ((y - before.y) * after.height) / before.height - y,
  );
  byId("smaller").disabled = scale === least;
  byId("larger").disabled = scale === most;
}

/** The whole island, unless its hexes would then be too small for a finger. */
export function fitIsland() {
  zoomBy(0);
  if (scale * HEX < PIXELS_A_HEX.tappable) zoomBy(PIXELS_A_HEX.comfortable / HEX / scale);
}

export function spaceAt({ x, y }) {
  const point = new DOMPoint(x, y).matrixTransform(drawing().getScreenCTM().inverse());
  let [nearest, reach] = [null, HEX * 0.58];
  for (const [space, { centre }] of Object.entries(backdrop.spaces)) {
    const distance = Math.hypot(centre[0] - point.x, centre[1] - point.y);
    if (distance < reach) [nearest, reach] = [space, distance];
  }
  return nearest;
}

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

export function drawCursor(space) {
  byId("pointing").replaceChildren(hexShape("cursor", on(space, 0, 0, 1.12)));
  byId("pointing").firstChild.scrollIntoView({ block: "nearest", inline: "nearest" });
}
