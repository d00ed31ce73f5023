// What the mouse, a finger or the arrow keys do on the map.

import { byId, icon, say } from "./dom.js";
import { drawLayer, hexAt, hexNamed, hexesBetween, landmarkOn, nearMiddle, outline, pointOf, withNeighbours } from "./map.js";
import { draft, edit } from "./server.js";
import { isSample } from "./study.js";
import { choose, kindNamed, showToolbox, terrainInHand, tool } from "./toolbox.js";

let cursor = null;
let stroke = null;
let carried = null;

const brushed = (hex) => (tool.use === "terrain" && tool.brush === "wide" ? withNeighbours(hex) : [hex]);

function pointAt(hex, grabbing = false) {
  cursor = hex?.name;
  drawLayer("cursor", hex ? (grabbing ? [hex] : brushed(hex)).map(({ name }) => name) : []);
  byId("map").classList.toggle("grabbing", grabbing);
  showWhere();
}

export function showWhere() {
  const hex = hexNamed(cursor);
  const landmark = landmarkOn(hex);
  const standing = landmark ? `, ${landmark.kind}${landmark.facing ? ` facing ${landmark.facing}` : ""}` : "";
  byId("where").textContent = hex ? `${hex.name}: ${hex.terrain}${standing}` : `${draft.spaces} spaces`;
}

const newStroke = () => ({ id: crypto.randomUUID(), done: new Set() });

function paint(hexes, { id, done }) {
  const { name: terrain, colour } = terrainInHand();
  const spaces = [];
  for (const hex of hexes.flatMap(brushed)) {
    if (done.has(hex.name) || hex.terrain === terrain) continue;
    done.add(hex.name);
    if (terrain === "ocean" && landmarkOn(hex)) {
      say(`The ${landmarkOn(hex).kind} keeps ${hex.name} dry: move or remove it first.`, "refused");
    } else {
      spaces.push(hex.name);
      // Wet paint shows at once; the finished picture follows from the server.
      byId("wet").append(outline(hex.name, { fill: colour }));
    }
  }
  if (spaces.length) edit("paint", { terrain, spaces, stroke: id });
}

function useTool(hex) {
  const spaces = [hex.name];
  if (tool.use === "eraser") edit("remove", { spaces });
  else if (tool.use === "landmark") edit("place", { kind: tool.kind, spaces });
  else if (tool.brush === "fill") edit("fill", { terrain: tool.terrain, spaces });
  else paint([hex], stroke ?? newStroke());
}

function grabbed(hex, point) {
  const reaches = hex && (tool.use === "landmark" || (tool.use === "terrain" && nearMiddle(hex, point)));
  return reaches ? landmarkOn(hex) : undefined;
}

function carry(landmark) {
  carried = landmark;
  byId("carried").replaceChildren(icon(kindNamed(landmark.kind).icon));
  drawLayer("legal", landmark.legal, 0.86);
}

export function letGo() {
  stroke = carried = null;
  byId("carried").hidden = true;
  showToolbox();
}

function drop(hex, event) {
  const { kind, space } = carried;
  if (!space) edit("place", { kind, spaces: [hex.name] });
  else if (space !== hex.name) edit("move", { spaces: [space, hex.name] });
  else if (kind === "statue") edit("turn", { spaces: [space], sixths: event.shiftKey ? -1 : 1 });
}

export function stepCursor(rows, columns) {
  const from = hexNamed(cursor);
  const to = from ? draft.hexes.find((hex) => hex.row === from.row + rows && hex.column === from.column + columns) : draft.hexes[0];
  pointAt(to ?? from);
  byId("map").focus();
}

export function useToolAtCursor() {
  const hex = hexNamed(cursor);
  if (tool.use === "landmark" && landmarkOn(hex)?.kind === "statue") edit("turn", { spaces: [cursor] });
  else if (hex) useTool(hex);
}

export function removeAtCursor() {
  if (landmarkOn(hexNamed(cursor))) edit("remove", { spaces: [cursor] });
}

export function watchPointer() {
  byId("map").addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    const hex = hexAt(point);
    if (event.button !== 0) return;
    const landmark = grabbed(hex, point);
    if (landmark) return carry(landmark);
    if (hex && isSample(hex) && nearMiddle(hex, point) && tool.use !== "landmark") {
      return say("That landmark is only an example. Choose “Keep these” to make it yours.", "refused");
    }
    say("");
    if (tool.use === "terrain" && tool.brush !== "fill") stroke = { ...newStroke(), point };
    if (hex) useTool(hex);
  });
  byId("kinds").addEventListener("pointerdown", (event) => {
    const kind = event.target.closest("[data-kind]")?.dataset.kind;
    if (!kind || event.button !== 0) return;
    choose({ use: "landmark", kind });
    carry({ kind, legal: kindNamed(kind).legal });
  });
  document.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    const hex = hexAt(point);
    pointAt(hex, Boolean(carried || (!stroke && grabbed(hex, point))));
    if (stroke) {
      paint(hexesBetween(stroke.point, point), stroke);
      stroke.point = point;
    } else if (carried) {
      byId("carried").hidden = false;
      byId("carried").style.translate = `${event.clientX}px ${event.clientY}px`;
    }
  });
  document.addEventListener("pointerup", (event) => {
    const hex = hexAt(pointOf(event));
    if (carried && hex) drop(hex, event);
    if (carried || stroke) letGo();
  });
  document.addEventListener("pointercancel", letGo);
  document.addEventListener("settled", () => byId("wet").replaceChildren());
  byId("map").addEventListener("contextmenu", (event) => {
    event.preventDefault();
    removeAtCursor();
  });
}
