// @ts-check
// Sending the player's choices, and showing the host's screens at a pace that can be followed.

import { byId, html } from "../../../render/page/parts/dom.js";
import { phrase } from "../../../render/page/parts/words.js";
import { setUp } from "./dialogs.js";
import { ask } from "./line.js";
import { NOTHING_CHOSEN, change, hasFriends, ui } from "./state.js";

/** @typedef {{ text: string, turn: number, event: number, frame?: object }} Line */

const PATIENCE_MILLISECONDS = 200;
// Among friends the game does not wait for a page, so a page must not fall behind.
const AMONG_FRIENDS = { milliseconds: 700, lines: 4 };
let run = 0; // a newer run makes every older one give up
/** @type {Line[]} */
let untold = [];
let isSkipping = false;
let shownAt = 0;
let sentOn = 0;
let wake = () => {};
/** @type {number | null} */
let lastTurn = null;

/** @param {Line[]} lines */
function log(lines) {
  for (const { text, turn } of lines) {
    byId("log").append(html("li", {}, turn !== lastTurn && html("b", {}, phrase("table.turn", { count: turn })), text));
    [lastTurn, ui.caption] = [turn, text];
  }
}

const pace = () => (isSkipping ? 0 : Math.min(ui.screen.pace, hasFriends() ? AMONG_FRIENDS.milliseconds : Infinity));

/** Lets the last thing shown stand for as long as the pace says. */
function pause() {
  const left = shownAt + pace() - performance.now();
  return new Promise((resolve) => setTimeout((wake = () => resolve(null)), left));
}

export function skip() {
  if (ui.isSettled) return;
  isSkipping = true;
  wake();
  if (ui.screen.role === "host" && ui.screen.waiting === "bot") tell("hurry");
}

/** Shows the table as it stands now. @param {string[]} route */
function catchUp(route = []) {
  run++;
  log(untold.splice(0));
  const isSettled = ui.screen.waiting !== "bot";
  if (isSettled) isSkipping = false;
  change({ frame: { ...ui.screen.view, route }, isSettled });
}

/** Each line with its frame: the first at once, and the rest at the pace. @param {Line[]} lines @param {boolean} isOwnMove */
async function play(lines, isOwnMove) {
  const mine = ++run;
  log(untold);
  untold = [...lines];
  const isHurried = () => !pace() || (hasFriends() && lines.length > AMONG_FRIENDS.lines);
  const lingers = !hasFriends() && (!isOwnMove || lines.length > 1);
  const waitsForBot = ui.screen.waiting === "bot";
  for (const line of lines) {
    if (isHurried() || (untold.length === 1 && !lingers && !waitsForBot)) break;
    log([untold.shift()]);
    if (!line.frame) continue;
    shownAt = performance.now();
    change({ frame: line.frame });
    if (!untold.length && waitsForBot) return;
    await pause();
    if (mine !== run) return;
  }
  catchUp(/** @type {any} */ (lines.at(-1)?.frame)?.route);
}

/** Whether the page is now as new as this screen. @param {any} screen */
export async function receive(screen) {
  const isNews = () => screen.version > (ui.screen?.version ?? 0);
  if (isNews() && screen.begun !== ui.setting?.begun) {
    const setting = await ask("setting");
    if (setting?.begun !== screen.begun) return false;
    if (isNews() && screen.begun !== ui.setting?.begun) setUp(setting);
  }
  if (!isNews()) return true;
  const before = ui.screen;
  ui.screen = screen;
  if (screen.revision === before?.revision && !screen.is_whole) {
    change();
    return true;
  }
  // A card that is being studied stays so while others move.
  const handOf = (/** @type {any} */ it) => JSON.stringify(it?.view.players[it.view.seat]?.hand);
  const kept = handOf(screen) === handOf(before) && screen.waiting !== "person" ? { card: ui.card, map: ui.map } : {};
  if (screen.revision !== before?.revision) Object.assign(ui, NOTHING_CHOSEN, kept, { isSettled: false });
  if (matchMedia("(hover: none)").matches) ui.pointedSpace = null; // no finger leaves a space, as a mouse does
  if (screen.is_whole) {
    byId("log").replaceChildren();
    [lastTurn, ui.caption, untold] = [null, "", screen.lines];
    catchUp();
    return true;
  }
  // Two answers that were under way together both begin where the page then stood.
  const framed = screen.lines.map((/** @type {Line} */ line, /** @type {number} */ number) => ({ ...line, frame: screen.frames.at(number - screen.lines.length) }));
  play(framed.filter((/** @type {Line} */ line) => line.event >= before.events), before.revision === sentOn);
  return true;
}

/** A request that leaves what is being chosen alone. Gives the reason, if it is refused. @param {string} path */
export async function tell(path, details = {}) {
  const answer = await ask(path, { revision: ui.screen?.revision, ...details });
  const screen = answer?.refused ? await ask("screen") : answer;
  if (screen?.version) await receive(screen);
  return answer?.refused ?? "";
}

/** A request that moves the game on. Nothing else can be chosen meanwhile. @param {string} path */
async function send(path, details = {}) {
  const revision = (sentOn = ui.screen.revision);
  // The answer is usually here at once, and drawing twice would only make the page flicker.
  Object.assign(ui, NOTHING_CHOSEN, { isSettled: false, tray: "hand" });
  document.body.dataset.waiting = "";
  const drawMeanwhile = setTimeout(change, PATIENCE_MILLISECONDS);
  const message = await tell(path, details);
  clearTimeout(drawMeanwhile);
  if (ui.screen.revision === revision) catchUp();
  if (message) change({ message });
}

/** @param {{ action: number, always?: boolean }} choice */
export const choose = ({ action, always }) => ui.isSettled && send("move", { action, always });
export const sit = () => ui.isSettled && ui.screen.waiting === "hand-over" && send("sit");
export const takeBack = () => ui.screen.can_take_back && send("take-back");
/** @param {string[]} seats */
export const newGame = (seats) => send("new", { seats });

export async function hint() {
  if (!ui.isSettled || ui.screen.waiting !== "person") return;
  const { revision } = ui.screen;
  const message = phrase("play.hint_thinking");
  change({ ...NOTHING_CHOSEN, message, tray: "hand" });
  const choice = await ask("hint", { revision });
  if (revision !== ui.screen.revision || ui.message !== message) return; // the player has gone on without it
  if (!choice || choice.refused) return change({ message: choice?.refused ?? "" });
  const card = ui.screen.hand.findIndex((/** @type {any} */ it) => it.card === choice.card);
  change({ hint: choice, message: "", card: card < 0 ? null : card });
  /** @type {HTMLElement} */ (document.activeElement).blur(); // or Enter would press what had the focus, and not follow the hint
}
