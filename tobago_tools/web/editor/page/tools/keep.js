// @ts-check
// The keep brush: hexes that Balance must not repaint. They belong to this tab, and not to the file.

import { byId, counted, say } from "../../../../render/page/parts/dom.js";
import { recall, remember } from "../../../../render/page/parts/storage.js";
import { drawLayer } from "../map/map.js";
import { draft } from "../server.js";

const KEPT_AS = `tobago-editor-keep ${location.href}`;
const earlier = recall(KEPT_AS, "sessionStorage");

/** @type {Set<string>} */
export const kept = new Set(earlier?.spaces);
/** The map's last hex, which tells its size. @type {string | undefined} */
let corner = earlier?.corner;

export function showKept() {
  if (corner !== draft.hexes.at(-1).name && kept.size) {
    kept.clear();
    say("The map has another size, so mark the hexes to keep again.");
  }
  corner = draft.hexes.at(-1).name;
  remember(KEPT_AS, { spaces: [...kept], corner }, "sessionStorage");
  drawLayer("kept", [...kept], 0.72);
  byId("kept-count").textContent = kept.size ? `${counted(kept.size, "space")} kept.` : "";
  byId("keep-none").hidden = !kept.size;
}

/** A stroke keeps hexes, or frees them if it begins on a kept one.
 * @returns {(hexes: { name: string, terrain?: string }[]) => void} */
export function keepStroke() {
  /** @type {boolean | undefined} */
  let frees;
  return (hexes) => {
    for (const { name } of hexes.filter(({ terrain }) => terrain !== "ocean")) {
      frees ??= kept.has(name);
      if (frees) kept.delete(name);
      else kept.add(name);
    }
    showKept();
  };
}

byId("keep-none").addEventListener("click", () => {
  kept.clear();
  showKept();
});
