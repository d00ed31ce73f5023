// Working on the map with the keyboard alone.

import { byId, say } from "../../../../render/page/parts/dom.js";
import { draft } from "../server.js";
import { carried, carry, cursor, pointAt, putDown, showCarried, useTool } from "./hand.js";
import { hexNamed, landmarkOn, map } from "./map.js";

export const hexAtCursor = () => hexNamed(cursor);

function goTo(hex) {
  map.view.reveal(hex);
  pointAt(hex);
  const { x, y, width } = byId("cursor").getBoundingClientRect();
  showCarried({ clientX: x + width / 2, clientY: y });
}

export function stepCursor({ key }) {
  goTo(map.stepCursor(cursor, key));
  byId("map").focus({ focusVisible: true });
}

export function useToolAtCursor() {
  const hex = hexAtCursor();
  if (!hex) return;
  if (!carried) return useTool(hex);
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
