// @ts-check
// The editor's gestures: painting, carrying a landmark, and clicking with any other tool.

import { apart } from "../../../../render/page/hexmap/grid.js";
import { hasMoved } from "../../../../render/page/hexmap/pointers.js";
import { byId } from "../../../../render/page/parts/dom.js";
import { keepStroke } from "../tools/keep.js";
import { regionStroke } from "../tools/regions.js";
import { choose, kindNamed, tool } from "../tools/toolbox.js";
import { carried, carry, letGo, newStroke, paint, pointAt, putDown, removeFrom, showCarried, useTool } from "./hand.js";
import { landmarkOn, map } from "./map.js";

/** @import { Hex } from "../../../../render/page/hexmap/grid.js" */
/** @import { Gesture } from "../../../../render/page/hexmap/pointers.js" */

// A finger paints only once it is clear that no second one follows for a pinch.
const SECOND_FINGER_MS = 250;
// Near a hex's rim the brush paints under a landmark; within this share of its radius it grabs it.
const GRAB_SHARE = 0.62;

/** @param {PointerEvent} event */
function grabbed(event) {
  const hex = map.hexUnder(event);
  const isNearMiddle = hex && apart(hex, map.view.pointOf(event)) < map.grid.radius * GRAB_SHARE;
  return tool.use === "landmark" || (tool.use === "terrain" && isNearMiddle) ? landmarkOn(hex) : undefined;
}

/** @param {PointerEvent} start @param {(hexes: Hex[]) => void} brush @returns {Gesture} */
function painting(start, brush) {
  let last = map.view.pointOf(start);
  const path = map.grid.between(last, last);
  let begun = start.pointerType !== "touch";
  const flush = () => brush(path.splice(0));
  if (begun) flush();
  return {
    move(event) {
      const point = map.view.pointOf(event);
      if (map.view.covers(event)) path.push(...map.grid.between(last, point));
      last = point;
      begun ||= event.timeStamp - start.timeStamp > SECOND_FINGER_MS && hasMoved(start, event);
      if (begun) flush();
    },
    end: flush,
  };
}

/** A landmark that never left its hex was only clicked, and the tool in hand acts there.
 * @param {{ kind: string, legal: string[], space?: string }} landmark @returns {Gesture} */
function carrying(landmark) {
  let left = false;
  carry(landmark);
  return {
    move(event) {
      left ||= map.hexUnder(event)?.name !== landmark.space;
      showCarried(event);
    },
    end(event) {
      const hex = map.hexUnder(event);
      if (!carried || !hex) return letGo();
      putDown(hex);
      if (!left && hex.name === landmark.space) useTool(hex, event.shiftKey);
    },
    cancel: letGo,
  };
}

/** @param {PointerEvent} start @returns {Gesture | undefined} */
function gestureFor(start) {
  if (tool.use === "pan") return undefined;
  letGo();
  const [hex, landmark] = [map.hexUnder(start), grabbed(start)];
  if (landmark) return carrying(landmark);
  if (tool.use === "region") return painting(start, regionStroke());
  if (tool.use === "keep") return painting(start, keepStroke());
  const stroke = newStroke();
  if (tool.use === "terrain" && tool.brush !== "fill") return painting(start, (hexes) => paint(hexes, stroke));
  return { end: (event) => hex && hex.name === map.hexUnder(event)?.name && useTool(hex, event.shiftKey) };
}

export function watchPointer() {
  map.gestureFor = gestureFor;
  byId("kinds").addEventListener("pointerdown", (event) => {
    const kind = /** @type {Element} */ (event.target).closest("[data-kind]")?.getAttribute("data-kind");
    if (!kind || event.button !== 0) return;
    choose({ use: "landmark", kind });
    map.pointers.begin(event, carrying({ kind, legal: kindNamed(kind).legal }));
  });
  document.addEventListener("pointermove", (event) => {
    if (document.querySelector("dialog[open]")) return;
    pointAt(map.hexUnder(event), tool.use === "pan" || Boolean(carried || (!map.pointers.isDown && grabbed(event))));
  });
  document.addEventListener("settled", () => byId("wet").replaceChildren());
  byId("map").addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A resting finger asks for this menu too, and may be about to drag the landmark.
    if (event.pointerType !== "touch" && !map.pointers.isDown) removeFrom(map.hexUnder(event));
  });
}
