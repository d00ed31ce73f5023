// What the mouse and fingers do on the map.

import { byId } from "./dom.js";
import { carried, carry, letGo, newStroke, paint, pointAt, putDown, removeFrom, showCarried, useTool } from "./hand.js";
import { hexAt, hexesBetween, landmarkOn, nearMiddle } from "./map.js";
import { choose, kindNamed, tool } from "./toolbox.js";
import { isOverMap, moveView, pointOf } from "./zoom.js";

// A finger paints only once it is clear that no second one follows for a pinch.
const SECOND_FINGER_MS = 250;
const TREMBLE_PX = 8;

/** The pointers that are down on the map, each with its latest event. */
const down = new Map();
/** What they are doing: it has `move` and `end`, which take an event. */
let gesture = null;

const hexUnder = (event) => (isOverMap(event) ? hexAt(pointOf(event)) : null);
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

function grabbed(event) {
  const hex = hexUnder(event);
  const reaches = hex && (tool.use === "landmark" || (tool.use === "terrain" && nearMiddle(hex, pointOf(event))));
  return reaches ? landmarkOn(hex) : undefined;
}

function painting(start) {
  const stroke = newStroke();
  let last = pointOf(start);
  let path = [hexAt(last)].filter(Boolean);
  let begun = start.pointerType !== "touch";
  const flush = () => paint(path.splice(0), stroke);
  if (begun) flush();
  return {
    move(event) {
      const point = pointOf(event);
      if (isOverMap(event)) path = [...path, ...hexesBetween(last, point)];
      last = point;
      begun ||= event.timeStamp - start.timeStamp > SECOND_FINGER_MS && apart(event, start) > TREMBLE_PX;
      if (begun) flush();
    },
    end: flush,
  };
}

/** A landmark that never left its hex was only clicked, and the tool in hand acts there. */
function carrying(landmark) {
  let left = false;
  carry(landmark);
  return {
    move(event) {
      left ||= hexUnder(event)?.name !== landmark.space;
      showCarried(event);
    },
    end(event) {
      const hex = hexUnder(event);
      if (!carried || !hex) return letGo();
      putDown(hex);
      if (!left && hex.name === landmark.space) useTool(hex, event.shiftKey);
    },
  };
}

function clicking(start) {
  const hex = hexUnder(start);
  return { end: (event) => hex && hex.name === hexUnder(event)?.name && useTool(hex, event.shiftKey) };
}

/** One pointer drags the map along; two also zoom it. */
function movingTheView() {
  const grip = () => {
    const [one, other = one] = down.values();
    return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2, span: apart(one, other), count: down.size };
  };
  let last = grip();
  return {
    move() {
      const now = grip();
      if (now.count === last.count) moveView(last, now, now.span / last.span || 1);
      last = now;
    },
  };
}

function begin(event) {
  if (event.button > 1) return;
  down.set(event.pointerId, event);
  letGo();
  const landmark = grabbed(event);
  if (down.size > 1 || event.button === 1 || tool.use === "pan") gesture = movingTheView();
  else if (landmark) gesture = carrying(landmark);
  else if (tool.use === "terrain" && tool.brush !== "fill") gesture = painting(event);
  else gesture = clicking(event);
}

function finish(event) {
  if (!down.delete(event.pointerId) || down.size) return;
  if (event.type === "pointerup") gesture?.end?.(event);
  else letGo();
  gesture = null;
}

export function watchPointer() {
  byId("map").addEventListener("pointerdown", begin);
  byId("kinds").addEventListener("pointerdown", (event) => {
    const kind = event.target.closest("[data-kind]")?.dataset.kind;
    if (!kind || event.button !== 0) return;
    choose({ use: "landmark", kind });
    down.set(event.pointerId, event);
    gesture = carrying({ kind, legal: kindNamed(kind).legal });
  });
  document.addEventListener("pointermove", (event) => {
    if (document.querySelector("dialog[open]")) return;
    if (down.has(event.pointerId)) {
      down.set(event.pointerId, event);
      gesture?.move?.(event);
    }
    pointAt(hexUnder(event), tool.use === "pan" || Boolean(carried || (!gesture && grabbed(event))));
  });
  document.addEventListener("pointerup", finish);
  document.addEventListener("pointercancel", finish);
  document.addEventListener("settled", () => byId("wet").replaceChildren());
  byId("map").addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A resting finger asks for this menu too, and may be about to drag the landmark.
    if (event.pointerType !== "touch" && !down.size) removeFrom(hexUnder(event));
  });
}
