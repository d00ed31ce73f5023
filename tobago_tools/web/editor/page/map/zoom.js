// Which part of the map is shown: zooming and panning.

import { all, byId } from "./dom.js";

const LARGEST_HEX_PX = 150;
const HEX_WIDTH = 55;
const STEP = 1.5;

/** The whole picture, and the point of it that is shown in the middle, in the picture's units. */
let whole = { x: 0, y: 0, width: 1, height: 1 };
let middle = { x: 0, y: 0 };
let zoom = 1;

const frame = () => byId("map").getBoundingClientRect();
const fitted = () => Math.min(frame().width / whole.width, frame().height / whole.height) || 1;
const pixelsPerUnit = () => fitted() * zoom;
const mostZoom = () => Math.max(LARGEST_HEX_PX / HEX_WIDTH / fitted(), 1);
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
const within = (value, start, length, shown) =>
  shown >= length ? start + length / 2 : clamp(value, start + shown / 2, start + length - shown / 2);

function draw() {
  zoom = clamp(zoom, 1, mostZoom());
  const width = frame().width / pixelsPerUnit();
  const height = frame().height / pixelsPerUnit();
  middle = { x: within(middle.x, whole.x, whole.width, width), y: within(middle.y, whole.y, whole.height, height) };
  const box = [middle.x - width / 2, middle.y - height / 2, width, height].join(" ");
  for (const layer of all("#picture > svg, #layers")) layer.setAttribute("viewBox", box);
  byId("zoom-out").disabled = byId("zoom-fit").disabled = zoom === 1;
  byId("zoom-in").disabled = zoom === mostZoom();
}

/** Show a new picture, whose `viewBox` this is, as closely as the last one. */
export function framePicture({ x, y, width, height }) {
  whole = { x, y, width, height };
  draw();
}

/** Where a point of the screen lies in the picture. */
export function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = frame();
  return { x: middle.x + (clientX - left - width / 2) / pixelsPerUnit(), y: middle.y + (clientY - top - height / 2) / pixelsPerUnit() };
}

export function isOverMap({ clientX, clientY }) {
  const { left, right, top, bottom } = frame();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

/** Zoom by `factor`, and bring what lay under the screen's point `from` under `to`. */
export function moveView(from, to, factor = 1) {
  const held = pointOf(from);
  zoom = clamp(zoom * factor, 1, mostZoom());
  const now = pointOf(to);
  middle = { x: middle.x + held.x - now.x, y: middle.y + held.y - now.y };
  draw();
}

/** Pan just far enough to show a point of the picture. */
export function reveal({ x, y }) {
  const reach = (pixels) => Math.max(pixels / pixelsPerUnit() / 2 - HEX_WIDTH, 0);
  const [across, down] = [reach(frame().width), reach(frame().height)];
  middle = { x: clamp(middle.x, x - across, x + across), y: clamp(middle.y, y - down, y + down) };
  draw();
}

function zoomBy(factor) {
  zoom *= factor;
  draw();
}

export const zoomIn = () => zoomBy(STEP);
export const zoomOut = () => zoomBy(1 / STEP);
export const showAll = () => zoomBy(0);

byId("zoom-in").addEventListener("click", zoomIn);
byId("zoom-out").addEventListener("click", zoomOut);
byId("zoom-fit").addEventListener("click", showAll);
byId("map").addEventListener("wheel", (event) => {
  event.preventDefault();
  // A touchpad's pinch arrives as small steps of the wheel, with Ctrl.
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
  moveView(event, event, Math.exp(-clamp(pixels, -150, 150) / 450));
}, { passive: false });
new ResizeObserver(draw).observe(byId("map"));
