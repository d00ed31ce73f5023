// Starts the play page, and wires up its header and keys.

import { isArrow } from "../../../render/page/hexmap/grid.js";
import { all, byId, press } from "../../../render/page/parts/dom.js";
import { shortcutOf } from "../../../render/page/parts/keys.js";
import { recall, remember } from "../../../render/page/parts/storage.js";
import { hexMap } from "../../../render/page/parts/table.js";
import { drawBar } from "./bar.js";
import { chosenSeats, drawEnding, offerNewGame } from "./dialogs.js";
import { hint, newGame, receive, sit, skip, takeBack, tell } from "./flow.js";
import { drawFriends } from "./friends.js";
import { drawIsland, pickAtCursor, stepCursor, watchIsland } from "./island.js";
import { listen } from "./line.js";
import { drawPanels, focusOpenMap, pickCard } from "./panels.js";
import { NOTHING_CHOSEN, change, differs, onChange, ui } from "./state.js";

const pressInBar = (...ids) => () => ids.map((id) => document.querySelector(`[data-do=${id}]`)).find(Boolean)?.click();
const KEYS = {
  t: pressInBar("take"),
  p: pressInBar("pass"),
  a: pressInBar("pass_all", "pass"),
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
  else pressInBar("follow", "seed")();
}

function onKey(event) {
  const { key, target } = event;
  const shortcut = shortcutOf(event);
  if (!ui.frame || event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog, select")) return;
  const confirms = (key === "Enter" || key === " ") && !target.closest("button, a");
  if (isArrow(key) && target !== byId("log")) stepCursor(key);
  else if (event.repeat && key !== "Tab") return event.preventDefault();
  else if (key === "Enter" && event.shiftKey) sit(); // and nothing else, or a second one would uncover a hand
  else if (confirms) pressEnter(target);
  else if (/^[1-9]$/.test(shortcut)) {
    pickCard(shortcut - 1);
    focusOpenMap();
  } else if (shortcut in KEYS) KEYS[shortcut]();
  else if (!hexMap.zoomForKey(shortcut)) return;
  event.preventDefault();
}

function followLog() {
  if (differs("log", byId("log").lastChild, ui.tray)) byId("log").scrollTop = byId("log").scrollHeight;
}

function drawTray() {
  document.body.dataset.tray = ui.tray;
  for (const tab of all("[data-tab]")) press(tab, tab.dataset.tab === ui.tray);
}

function drawTrouble() {
  const { fault = "", trouble = "" } = ui.screen;
  const text = ui.lost || fault || trouble;
  if (!differs("trouble", text)) return;
  byId("trouble").hidden = !text;
  byId("trouble-text").textContent = text;
  byId("dismiss").hidden = Boolean(ui.lost || fault);
  byId("retry").hidden = !byId("dismiss").hidden;
}

/** The pace is the host's to choose, whenever a game or its program begins. */
const sendPace = () => tell("pace", { pace: Number(byId("pace").value) });
const keepPace = () => ui.screen.role === "host" && differs("pace", ui.setting) && ui.screen.pace !== Number(byId("pace").value) && sendPace();

for (const drawer of [drawTray, drawIsland, drawPanels, drawBar, drawEnding, drawFriends, drawTrouble, followLog, keepPace]) onChange(drawer);
watchIsland();
document.addEventListener("keydown", onKey);
for (const tab of all("[data-tab]")) tab.onclick = () => change({ tray: tab.dataset.tab });
byId("hint").onclick = byId("tab-hint").onclick = hint;
byId("take-back").onclick = (event) => event.detail < 2 && takeBack();
byId("retry").onclick = () => ui.screen.fault && tell("retry");
byId("dismiss").onclick = () => (byId("trouble").hidden = true);
byId("show-rules").onclick = KEYS["?"];
byId("show-new").onclick = byId("again").onclick = () => setTimeout(offerNewGame);
byId("start").onclick = () => newGame(chosenSeats());
byId("new").onclose = () => byId("show-new").blur();
byId("pace").value = recall("pace") ?? byId("pace").value;
byId("pace").onchange = () => {
  remember("pace", byId("pace").value);
  sendPace();
};
listen(receive);
