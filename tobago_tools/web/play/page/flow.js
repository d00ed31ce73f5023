// Talking to the host, and showing its answers at a pace that can be followed.

import { byId, html } from "../../../render/page/parts/dom.js";
import { phrase } from "../../../render/page/parts/words.js";
import { request } from "../../page/transport.js";
import { setUp } from "./dialogs.js";
import { NOTHING_CHOSEN, change, differs, ui } from "./state.js";

const PATIENCE_MILLISECONDS = 200;
let run = 0; // a newer run makes every older one give up
let isSkipping = false;
let shownAt = 0;
let wake = () => {};
let lastTurn = null;

function showTrouble(text, canRetry) {
  byId("trouble").hidden = !text;
  byId("trouble-text").textContent = text;
  byId("retry").hidden = !canRetry;
  byId("dismiss").hidden = canRetry;
  if (ui.isStuck !== canRetry) change({ isStuck: canRetry });
}

/** The host's answer, which may be `{refused}`; or null, once the page has said why there is none. */
export async function ask(path, body) {
  const { status, answer } = await request(path, body);
  if (!answer && ui.setting) {
    const command = ui.screen?.resume;
    const advice = command ? ` ${phrase("play.resume_with", { command })}` : "";
    showTrouble(status >= 500 ? phrase("play.fault") : phrase("play.offline") + advice, true);
  }
  return answer;
}

function log(lines) {
  for (const { text, turn } of lines) {
    byId("log").append(html("li", {}, turn !== lastTurn && html("b", {}, phrase("table.turn", { count: turn })), text));
    lastTurn = turn;
  }
}

/** Lets the last thing shown stand for as long as the pace says. */
function pause() {
  const left = isSkipping ? 0 : shownAt + Number(byId("pace").value) - performance.now();
  return new Promise((resolve) => {
    wake = resolve;
    if (left > 0) setTimeout(resolve, left);
    else resolve();
  });
}

export function skip() {
  isSkipping = !ui.isSettled;
  wake();
}

async function show(screen, mine, isOwnMove) {
  if (screen.begun !== ui.setting?.begun) {
    const setting = await ask("setting");
    if (!setting || mine !== run) return;
    ui.frame = null;
    setUp(setting);
  }
  ui.screen = screen;
  if (differs("trouble", screen.trouble) || !byId("retry").hidden) showTrouble(screen.trouble, false);
  if (screen.is_whole) {
    byId("log").replaceChildren();
    lastTurn = null;
    ui.caption = screen.lines.at(-1)?.text ?? "";
  }
  const unwatched = screen.lines.length - screen.frames.length;
  log(screen.lines.slice(0, unwatched));
  for (const [number, frame] of screen.frames.entries()) {
    if (number || !isOwnMove) await pause();
    if (mine !== run) return;
    const line = screen.lines[unwatched + number];
    log([line]);
    shownAt = performance.now();
    const isLast = number === screen.frames.length - 1;
    if (isLast || !isHurried()) change({ frame, caption: line.text });
  }
  const needsReading = !isOwnMove || screen.frames.length > 1;
  if (!screen.is_whole && screen.waiting !== "bot" && needsReading) await pause();
  if (mine !== run) return;
  const isSettled = screen.waiting !== "bot";
  if (isSettled) isSkipping = false;
  const route = screen.is_whole ? [] : ui.frame.route;
  const isUntold = screen.is_whole || !screen.view.turn || (isOwnMove && !screen.frames.length);
  if (isSettled || isUntold) change({ frame: { ...screen.view, route }, isSettled });
}

const isHurried = () => isSkipping || byId("pace").value === "0";

/** Sends one request, and then lets the bots play until a person is needed. */
async function follow(path, body) {
  const mine = ++run;
  wake();
  // The answer is usually here at once, and drawing twice would only make the page flicker.
  Object.assign(ui, { ...NOTHING_CHOSEN, isSettled: false, caption: "" });
  document.body.dataset.waiting = "";
  const drawMeanwhile = setTimeout(change, PATIENCE_MILLISECONDS);
  let screen = await ask(path, body);
  if (screen) clearTimeout(drawMeanwhile);
  for (let isOwnMove = true; screen && mine === run; isOwnMove = false) {
    if (screen.refused) {
      const { refused } = screen;
      screen = await ask("screen");
      if (!screen || screen.refused || mine !== run) return;
      // Nothing has moved on, so asking again would only fail again.
      if (!isOwnMove && screen.revision === ui.screen.revision) return showTrouble(refused, true);
      if (isOwnMove) ui.message = refused;
    }
    await show(screen, mine, isOwnMove);
    if (screen.waiting !== "bot" || mine !== run) return;
    screen = await ask("bot", { revision: screen.revision, skip: isHurried() });
  }
}

const send = (path, details = {}) => follow(path, { revision: ui.screen.revision, ...details });

export const load = () => follow("screen");
export const choose = (choice) => ui.isSettled && send("move", { action: choice.action });
export const sit = () => ui.isSettled && send("sit");
export const takeBack = () => ui.screen.can_take_back && send("take-back");
export const newGame = (seats) => send("new", { seats });

export async function hint() {
  if (!ui.isSettled || ui.screen.waiting !== "person") return;
  const mine = run;
  change({ ...NOTHING_CHOSEN, message: phrase("play.hint_thinking") });
  const choice = await ask("hint", { revision: ui.screen.revision });
  if (mine !== run) return;
  if (choice?.refused) return load();
  const card = ui.screen.hand.findIndex((it) => it.card === choice?.card);
  change({ hint: choice, message: "", card: card < 0 ? null : card });
  document.activeElement.blur(); // or Enter would press what had the focus, and not follow the hint
}
