// Keyboard shortcuts. The help dialog in index.html lists them.

import { all, byId, say } from "../../../render/page/parts/dom.js";
import { shortcutOf } from "../../../render/page/parts/keys.js";
import { hexAtCursor, pickUpAtCursor, stepCursor, useToolAtCursor } from "./map/cursor.js";
import { carried, letGo, removeFrom, turn } from "./map/hand.js";
import { map } from "./map/map.js";
import { chooseFinding } from "./panels/findings.js";
import { look, nextOverlay, togglePanel } from "./panels/study.js";
import { send } from "./server.js";
import { choose, tool } from "./tools/toolbox.js";

const toggleBrush = (brush) => choose({ use: "terrain", brush: tool.brush === brush ? "fine" : brush });

const zoom = (event) => map.zoomForKey(shortcutOf(event));

const ON_THE_MAP = { " ": useToolAtCursor, enter: pickUpAtCursor };

const PLAIN = {
  w: () => toggleBrush("wide"),
  f: () => toggleBrush("fill"),
  x: () => choose({ use: "eraser" }),
  n: () => choose({ use: "pan" }),
  q: () => turn(hexAtCursor(), -1),
  e: () => turn(hexAtCursor(), 1),
  g: () => all("[data-job=generate]")[0].click(),
  c: () => togglePanel("bench"),
  d: () => togglePanel("deck"),
  v: nextOverlay,
  "+": zoom,
  "=": zoom,
  "-": zoom,
  0: zoom,
  "?": () => byId("keys").showModal(),
  arrowup: stepCursor,
  arrowdown: stepCursor,
  arrowleft: stepCursor,
  arrowright: stepCursor,
  delete: () => removeFrom(hexAtCursor()),
  backspace: () => removeFrom(hexAtCursor()),
  escape: () => {
    say("");
    if (carried) return letGo();
    chooseFinding(null);
    look({ overlay: null });
  },
};

const WITH_CONTROL = {
  z: (event) => send(event.shiftKey ? "redo" : "undo"),
  y: () => send("redo"),
  s: (event) => {
    // Leaving the name's field sends the new name ahead of the save.
    if (event.target === byId("name")) event.target.blur();
    send("save");
  },
};

function actionFor(event) {
  const key = shortcutOf(event);
  const typing = event.target.matches("input, select");
  if (event.altKey || all("dialog[open]").length) return null;
  if (event.ctrlKey || event.metaKey) return typing && key !== "s" ? null : WITH_CONTROL[key];
  if (typing) return key === "enter" && !event.target.form ? () => event.target.blur() : null;
  if (Object.hasOwn(ON_THE_MAP, key)) return event.target === byId("map") ? ON_THE_MAP[key] : null;
  const button = all("[data-key]").find((candidate) => candidate.dataset.key === key);
  return button ? () => button.click() : PLAIN[key];
}

export function watchKeys() {
  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action(event);
  });
}
