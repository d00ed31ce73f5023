// @ts-check
// The editor's hex map, and what it draws over the island.

import { HexMap } from "../../../../render/page/hexmap/hexmap.js";
import { byId, svg } from "../../../../render/page/parts/dom.js";
import { draft } from "../server.js";

export const map = new HexMap(byId("map"), ["wet", "marks", "markers", "preview", "legal", "kept", "changed", "clashes", "lit"]);

/** @param {string} name */
export const hexNamed = (name) => map.grid.named.get(name);

/** @param {{ name: string } | undefined} hex */
export const landmarkOn = (hex) => draft.landmarks.find((/** @type {{ space: string }} */ it) => it.space === hex?.name);

export const drawLayer = map.drawLayer.bind(map);
export const showPicture = map.showPicture.bind(map);

export function showMap() {
  map.setHexes(draft.hexes, draft.corners);
  byId("welcome").hidden = draft.spaces > 0;
}

/** Light some hexes in a layer, and bring the first of them into view. @param {string[]} names */
export function light(names, layer = "lit") {
  drawLayer(layer, names, 0.92);
  const first = hexNamed(names[0]);
  if (first) map.view.reveal(first);
}

/** An overlay's groups of spaces, each tinted and perhaps labelled.
 * @param {{ path: string, tone: string, labels: Record<string, string> }[]} marks */
export function drawMarks(marks) {
  const shapes = marks.map(({ path, tone }) => svg("path", { d: path, class: tone }));
  const labels = marks.flatMap((mark) => Object.entries(mark.labels)).flatMap(([name, text]) => {
    const hex = hexNamed(name);
    return hex ? [svg("text", { x: hex.x, y: hex.y, "font-size": map.grid.radius * (text.length > 3 ? 0.45 : 0.7) }, text)] : [];
  });
  byId("marks").replaceChildren(...shapes, ...labels);
}
