// The island's picture, and the layers of hexes that lie over it.

import { byId, svg } from "./dom.js";
import { draft } from "./server.js";
import { framePicture, reveal } from "./zoom.js";

let hexes = new Map();
let shown = "";

export const hexNamed = (name) => hexes.get(name);
export const landmarkOn = (hex) => draft.landmarks.find((landmark) => landmark.space === hex?.name);
const radius = () => Math.hypot(...draft.corners[0]);
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export function showPicture(drawing) {
  if (drawing === shown) return;
  shown = drawing;
  const picture = new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
  byId("picture").replaceChildren(picture);
  framePicture(picture.viewBox.baseVal);
}

export function showMap() {
  const resized = hexes.size !== draft.hexes.length || !hexes.has(draft.hexes.at(-1).name);
  hexes = new Map(draft.hexes.map((hex) => [hex.name, hex]));
  if (resized) drawLayer("hexes", [...hexes.keys()]);
  byId("welcome").hidden = draft.spaces > 0;
}

export function outline(name, attributes = {}, scale = 1) {
  const { x, y } = hexes.get(name);
  const points = draft.corners.map(([dx, dy]) => `${x + dx * scale},${y + dy * scale}`).join(" ");
  return svg("polygon", { points, "data-space": name, ...attributes });
}

export function drawLayer(id, names, scale = 1) {
  const known = names.filter((name) => hexes.has(name));
  byId(id).replaceChildren(...known.map((name) => outline(name, {}, scale)));
}

/** Light some hexes, and bring the first of them into view. */
export function light(names) {
  drawLayer("lit", names, 0.92);
  if (hexes.has(names[0])) reveal(hexes.get(names[0]));
}

/** An overlay's groups of spaces, each tinted and perhaps labelled. */
export function drawMarks(marks) {
  const shapes = marks.map(({ path, tone }) => svg("path", { d: path, class: tone }));
  const labels = marks.flatMap(({ labels }) =>
    Object.entries(labels).filter(([name]) => hexNamed(name)).map(([name, text]) => {
      const { x, y } = hexes.get(name);
      return svg("text", { x, y, "font-size": radius() * (text.length > 3 ? 0.45 : 0.7) }, text);
    }));
  byId("marks").replaceChildren(...shapes, ...labels);
}

export function hexAt(point) {
  const nearest = draft.hexes.reduce((best, hex) => (apart(hex, point) < apart(best, point) ? hex : best));
  return apart(nearest, point) <= radius() ? nearest : null;
}

/** Near a hex's rim the brush paints under a landmark; near its middle the landmark is grabbed. */
export const nearMiddle = (hex, point) => apart(hex, point) < radius() * 0.62;

export const withNeighbours = (middle) => draft.hexes.filter((hex) => apart(hex, middle) < radius() * 2);

/** Every hex on the way, since a quick drag reports only a few points. */
export function hexesBetween(from, to) {
  const steps = Math.ceil(apart(from, to) / (radius() / 2)) || 1;
  return Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    return hexAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }).filter(Boolean);
}
