// Keyboard shortcuts. The help dialog in index.html lists them.

import { all, byId } from "./dom.js";
import { lightFinding } from "./findings.js";
import { letGo, removeAtCursor, stepCursor, useToolAtCursor } from "./pointer.js";
import { send } from "./server.js";
import { look, nextOverlay, toggleBench } from "./study.js";
import { choose, tool } from "./toolbox.js";

const toggleBrush = (brush) => choose({ use: "terrain", brush: tool.brush === brush ? "fine" : brush });

const PLAIN = {
  w: () => toggleBrush("wide"),
  f: () => toggleBrush("fill"),
  x: () => choose({ use: "eraser" }),
  g: () => all("[data-job=generate]")[0].click(),
  c: toggleBench,
  v: nextOverlay,
  "?": () => byId("keys").showModal(),
  arrowup: () => stepCursor(-1, 0),
  arrowdown: () => stepCursor(1, 0),
  arrowleft: () => stepCursor(0, -1),
  arrowright: () => stepCursor(0, 1),
  delete: removeAtCursor,
  backspace: removeAtCursor,
  escape: () => {
    letGo();
    lightFinding(null);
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
  const typing = event.target.matches("input");
  if (event.altKey || byId("keys").open) return null;
  if (event.ctrlKey || event.metaKey) return typing && key !== "s" ? null : WITH_CONTROL[key];
  if (typing) return key === "enter" ? () => event.target.blur() : null;
  if (key === " " || key === "enter") return event.target === byId("map") ? useToolAtCursor : null;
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
