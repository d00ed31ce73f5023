// Starts the play page, and wires up its header and keys.

import { isArrow } from "../../../render/page/hexmap/grid.js";
import { byId } from "../../../render/page/parts/dom.js";
import { shortcutOf } from "../../../render/page/parts/keys.js";
import { recall, remember } from "../../../render/page/parts/storage.js";
import { hexMap } from "../../../render/page/parts/table.js";
import { drawBar } from "./bar.js";
import { chosenSeats, drawEnding } from "./dialogs.js";
import { hint, load, newGame, skip, takeBack } from "./flow.js";
import { drawIsland, pickAtCursor, stepCursor, watchIsland } from "./island.js";
import { drawPanels, focusOpenMap, pickCard } from "./panels.js";
import { NOTHING_CHOSEN, change, differs, onChange, ui } from "./state.js";

const pressInBar = (...ids) => () => ids.map((id) => document.querySelector(`[data-do=${id}]`)).find(Boolean)?.click();
const KEYS = {
  t: pressInBar("take"),
  p: pressInBar("pass"),
  r: pressInBar("raise"),
  e: pressInBar("end", "stop"),
  h: hint,
  u: takeBack,
  s: skip,
  "?": () => byId("rules").showModal(),
  escape: () => change(NOTHING_CHOSEN),
};

function pressEnter(target) {
  if (target.matches(".map")) target.click();
  else if (target === byId("island") && ui.screen.waiting === "person" && !ui.hint) pickAtCursor();
  else pressInBar("follow", "sit", "seed")();
}

function onKey(event) {
  const { key, target } = event;
  const shortcut = shortcutOf(event);
  if (!ui.frame || event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog, select")) return;
  const confirms = (key === "Enter" || key === " ") && !target.closest("button, a");
  if (isArrow(key) && target !== byId("log")) stepCursor(key);
  else if (event.repeat && key !== "Tab") return event.preventDefault();
  else if (confirms) pressEnter(target);
  else if (/^[1-9]$/.test(shortcut)) {
    pickCard(shortcut - 1);
    focusOpenMap();
  } else if (shortcut in KEYS) KEYS[shortcut]();
  else if (!hexMap.zoomForKey(shortcut)) return;
  event.preventDefault();
}

function followLog() {
  if (differs("log", byId("log").lastChild)) byId("log").scrollTop = byId("log").scrollHeight;
}

for (const drawer of [drawIsland, drawPanels, drawBar, drawEnding, followLog]) onChange(drawer);
watchIsland();
document.addEventListener("keydown", onKey);
byId("hint").onclick = hint;
byId("take-back").onclick = (event) => event.detail < 2 && takeBack();
byId("retry").onclick = load;
byId("dismiss").onclick = () => (byId("trouble").hidden = true);
byId("show-rules").onclick = KEYS["?"];
byId("show-new").onclick = byId("again").onclick = () => setTimeout(() => byId("new").showModal());
byId("start").onclick = () => newGame(chosenSeats());
byId("new").onclose = () => byId("show-new").blur();
byId("pace").value = recall("pace") ?? byId("pace").value;
byId("pace").onchange = () => remember("pace", byId("pace").value);
load();
