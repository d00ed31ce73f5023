// Working on the map with the keyboard alone.

import { byId, say } from "./dom.js";
import { carried, carry, cursor, pointAt, putDown, showCarried, useTool } from "./hand.js";
import { hexNamed, landmarkOn } from "./map.js";
import { draft } from "./server.js";
import { reveal } from "./zoom.js";

export const hexAtCursor = () => hexNamed(cursor);

function goTo(hex) {
  reveal(hex);
  pointAt(hex);
  const { x, y, width } = byId("cursor").getBoundingClientRect();
  showCarried({ clientX: x + width / 2, clientY: y });
}

export function stepCursor(rows, columns) {
  const from = hexAtCursor();
  const to = from ? draft.hexes.find((hex) => hex.row === from.row + rows && hex.column === from.column + columns) : draft.hexes[0];
  goTo(to ?? from);
  byId("map").focus({ focusVisible: true });
}

export function useToolAtCursor() {
  const hex = hexAtCursor();
  if (!hex) return;
  if (!carried) return useTool(hex);
  say("");
  putDown(hex);
}

export function pickUpAtCursor() {
  const landmark = landmarkOn(hexAtCursor());
  if (carried || !landmark) return useToolAtCursor();
  carry(landmark);
  goTo(hexAtCursor());
  say(`Carrying the ${landmark.kind} from ${landmark.space}: the arrows move it, Enter puts it down, Esc puts it back.`);
}

byId("map").addEventListener("focus", () => {
  if (byId("map").matches(":focus-visible") && !hexAtCursor()) goTo(draft.hexes[0]);
});
