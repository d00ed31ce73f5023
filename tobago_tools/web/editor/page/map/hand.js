// What the tool in hand does on a hex, whether a mouse, a finger or a key chose it.

import { byId, icon, say } from "../../../../render/page/parts/dom.js";
import { strike } from "../panels/bench.js";
import { draft, edit } from "../server.js";
import { keepStroke } from "../tools/keep.js";
import { regionStroke } from "../tools/regions.js";
import { kindNamed, showToolbox, terrainInHand, tool } from "../tools/toolbox.js";
import { drawLayer, hexNamed, landmarkOn, map } from "./map.js";

/** The name of the hex that is pointed at, and the landmark on its way to another. */
export let cursor = null;
export let carried = null;

const brushed = (hex) => (tool.use === "terrain" && tool.brush === "wide" ? map.grid.withNeighbours(hex) : [hex]);

export function pointAt(hex, grabbing = false) {
  cursor = hex?.name;
  drawLayer("cursor", hex ? (grabbing || carried ? [hex] : brushed(hex)).map(({ name }) => name) : []);
  byId("map").classList.toggle("grabbing", grabbing);
  showWhere();
}

export function showWhere() {
  const hex = hexNamed(cursor);
  const landmark = landmarkOn(hex);
  const standing = landmark ? `, ${landmark.kind}${landmark.facing ? ` facing ${landmark.facing}` : ""}` : "";
  byId("where").textContent = hex ? `${hex.name}: ${hex.terrain}${standing}` : `${draft.spaces} spaces`;
}

export const newStroke = () => ({ id: String(Math.random()), done: new Set() });

export function paint(hexes, { id, done }) {
  const { name: terrain, colour, holds_landmarks } = terrainInHand();
  const fresh = [...new Set(hexes.flatMap(brushed))].filter((hex) => !done.has(hex.name) && hex.terrain !== terrain);
  const kept = holds_landmarks ? [] : fresh.filter(landmarkOn);
  const spaces = fresh.filter((hex) => !kept.includes(hex)).map(({ name }) => name);
  for (const { name } of fresh) done.add(name);
  // Wet paint shows at once; the finished picture follows from the server.
  byId("wet").append(...spaces.map((name) => map.outline(hexNamed(name), { fill: colour })));
  if (spaces.length) edit("paint", { terrain, spaces, stroke: id });
  for (const hex of kept) say(`${hex.name} cannot be ${terrain} under its ${landmarkOn(hex).kind}: move or remove that first.`, "refused");
}

export function useTool(hex, backwards = false) {
  const spaces = [hex.name];
  if (tool.use === "eraser") edit("remove", { spaces });
  else if (tool.use === "landmark" && landmarkOn(hex)?.kind === "statue") turn(hex, backwards ? -1 : 1);
  else if (tool.use === "landmark") edit("place", { kind: tool.kind, spaces });
  else if (tool.use === "amulet") strike(hex.name);
  else if (tool.use === "region") regionStroke()([hex]);
  else if (tool.use === "keep") keepStroke()([hex]);
  else if (tool.use === "pan") return;
  else if (tool.brush === "fill") edit("fill", { terrain: tool.terrain, spaces });
  else paint([hex], newStroke());
}

export const turn = (hex, sixths) => hex && edit("turn", { spaces: [hex.name], sixths });
export const removeFrom = (hex) => landmarkOn(hex) && edit("remove", { spaces: [hex.name] });

/** Pick up a landmark of the map, or a new one, which has no `space`. */
export function carry(landmark) {
  carried = landmark;
  byId("carried").replaceChildren(icon(kindNamed(landmark.kind).icon));
  drawLayer("legal", landmark.legal, 0.86);
}

export function showCarried({ clientX, clientY }) {
  byId("carried").hidden = !carried;
  byId("carried").style.translate = `${clientX}px ${clientY}px`;
}

export function putDown(hex) {
  const { kind, space } = carried;
  letGo();
  if (!space) edit("place", { kind, spaces: [hex.name] });
  else if (space !== hex.name) edit("move", { spaces: [space, hex.name] });
}

export function letGo() {
  if (carried) say(""); // the status may still say that it is carried
  carried = null;
  byId("carried").hidden = true;
  showToolbox();
}
