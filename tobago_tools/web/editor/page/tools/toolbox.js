// The palette: which terrain, brush or landmark is in hand.

import { all, byId, html, icon, press } from "../../../../render/page/parts/dom.js";
import { keepingFocus } from "../focus.js";
import { drawLayer } from "../map/map.js";
import { draft, edit } from "../server.js";
import { editKind, editTerrain } from "./inventions.js";
import { showRegions } from "./regions.js";

const LANDMARK_KEYS = { hut: "h", palm: "p", statue: "t" };

/** `use` is "terrain", "landmark", "region", "eraser", "amulet", "keep" or "pan". */
export const tool = { use: "terrain", terrain: "jungle", brush: "fine", kind: "hut" };
let listed = "";

const terrainNamed = (name) => draft.terrains.find((terrain) => terrain.name === name);
export const terrainInHand = () => terrainNamed(tool.terrain);
export const kindNamed = (name) => draft.kinds.find((kind) => kind.name === name);

export function choose(change) {
  Object.assign(tool, change);
  showToolbox();
}

export function showToolbox() {
  const names = JSON.stringify([draft.terrains, draft.kinds].map((list) => list.map((item) => item.icon + item.name)));
  if (names !== listed) keepingFocus(buildPalettes);
  listed = names;
  if (!terrainInHand()) tool.terrain = "jungle";
  if (!kindNamed(tool.kind)) tool.kind = "hut";
  all("[data-terrain]").forEach((button, index) => {
    const { name, count } = draft.terrains[index];
    press(button, tool.use === "terrain" && tool.terrain === name);
    button.querySelector("small").textContent = count || "";
  });
  all("[data-kind]").forEach((button, index) => {
    const { name, tally, count, usual } = draft.kinds[index];
    press(button, tool.use === "landmark" && tool.kind === name);
    button.querySelector("small").textContent = tally;
    button.classList.toggle("unusual", usual !== null && count !== usual);
  });
  for (const button of all("[data-brush]")) press(button, button.dataset.brush === tool.brush);
  for (const button of all("[data-use]")) press(button, button.dataset.use === tool.use);
  showRegions();
  byId("leave-open").disabled = draft.kinds.every((kind) => kind.open);
  drawLayer("legal", tool.use === "landmark" ? kindNamed(tool.kind).legal : [], 0.86);
}

function buildPalettes() {
  let own = 0;
  const terrains = draft.terrains.map((terrain) => {
    const key = terrain.standard ? terrain.name[0] : own < 9 ? String(++own) : null;
    const change = terrain.name !== "ocean" && (() => editTerrain(terrainNamed(terrain.name)));
    return entry(terrain, key, change, { "data-terrain": terrain.name, click: () => choose({ use: "terrain", terrain: terrain.name }) });
  });
  const kinds = draft.kinds.map((kind) => {
    const key = Object.hasOwn(LANDMARK_KEYS, kind.name) ? LANDMARK_KEYS[kind.name] : null;
    return entry(kind, key, () => editKind(kindNamed(kind.name)), { "data-kind": kind.name, click: () => choose({ use: "landmark", kind: kind.name }) });
  });
  byId("terrains").replaceChildren(...terrains);
  byId("kinds").replaceChildren(...kinds);
}

function entry({ name, icon: drawing }, key, change, attributes) {
  return html("div", {},
    html("button", { "data-key": key, title: name, ...attributes },
      icon(drawing), html("span", {}, name), html("small"), key && html("kbd", {}, key.toUpperCase())),
    change && html("button", { class: "change", "data-id": name, "aria-label": `Change ${name}`, title: `Change ${name}`, click: change }, "✎"));
}

for (const button of all("[data-brush]")) {
  button.addEventListener("click", () => choose({ use: "terrain", brush: button.dataset.brush }));
}
for (const button of all("[data-use]")) button.addEventListener("click", () => choose({ use: button.dataset.use }));
byId("leave-open").addEventListener("click", () => edit("leave-open"));
