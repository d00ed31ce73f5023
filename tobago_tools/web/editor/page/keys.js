// Keyboard shortcuts. The help dialog in index.html lists them.

import { hexAtCursor, pickUpAtCursor, stepCursor, useToolAtCursor } from "./cursor.js";
import { all, byId, say } from "./dom.js";
import { chooseFinding } from "./findings.js";
import { carried, letGo, removeFrom, turn } from "./hand.js";
import { send } from "./server.js";
import { look, nextOverlay, togglePanel } from "./study.js";
import { choose, tool } from "./toolbox.js";
import { showAll, zoomIn, zoomOut } from "./zoom.js";

const toggleBrush = (brush) => choose({ use: "terrain", brush: tool.brush === brush ? "fine" : brush });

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
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
  0: showAll,
  "?": () => byId("keys").showModal(),
  arrowup: () => stepCursor(-1, 0),
  arrowdown: () => stepCursor(1, 0),
  arrowleft: () => stepCursor(0, -1),
  arrowright: () => stepCursor(0, 1),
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
  const key = event.key.toLowerCase();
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
