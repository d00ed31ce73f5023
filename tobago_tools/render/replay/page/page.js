// @ts-check
// Steps through a game's frames, by buttons, keys or the lines of its story.

import { byId, html, press } from "../../page/parts/dom.js";
import { drawPieces, drawTreasure, hexMap, keyItems, lightSites, mapContents, playerPanel, setBackdrop } from "../../page/parts/table.js";
import { shortcutOf } from "../../page/parts/keys.js";
import { phrase, speak } from "../../page/parts/words.js";

const STEP_MILLISECONDS = 900;
const game = JSON.parse(byId("game").textContent);
/** @typedef {{ treasure: any } & Record<string, any>} Frame */
/** @type {Frame[]} */
const frames = [];
for (const change of game.changes) frames.push(changed(frames.at(-1), change));
const slider = /** @type {HTMLInputElement} */ (byId("position"));
let position = 0;
let timer = 0;
let litMap = "";
/** The hex that the arrow keys have come to, on an island that is zoomed in. */
let cursor = "";
/** Space presses a button that was reached by Tab. After a click, it goes on playing and pausing. */
let cameByTab = false;

/** @param {Frame} frame */
const turnName = (frame) => `${phrase("table.turn", { count: frame.turn })}:`;

/** @param {any} old @param {any} change @returns {any} */
function changed(old, change) {
  if (!old || !change || typeof change !== "object" || Array.isArray(change)) return change;
  const value = Array.isArray(old) ? [...old] : { ...old };
  for (const key of Object.keys(change)) value[key] = changed(old[key], change[key]);
  return value;
}

/** A map's panel stays through every step, so that it keeps the focus. @param {string} colour */
function mapPanel(colour) {
  const click = () => {
    litMap = litMap === colour ? "" : colour;
    show(position);
  };
  return html("article", { id: colour, class: "map", role: "button", tabindex: 0, click });
}

/** @param {Frame} frame @param {number} seat */
function panelWithHand(frame, seat) {
  const hand = frame.players[seat].hand.map((/** @type {string} */ clue) => html("span", { class: "card" }, clue));
  const panel = playerPanel(frame, seat, phrase("table.player", { player: seat + 1 }), html("div", {}, ...hand));
  if (frame.winners.includes(seat)) {
    panel.classList.add("has-won");
    panel.querySelector("h2").append(html("span", { class: "winner" }, `★ ${phrase("replay.winner")}`));
  }
  return panel;
}

function markStory() {
  const story = byId("story");
  const line = /** @type {HTMLElement} */ (story.children[position]);
  story.querySelector("[aria-current]")?.removeAttribute("aria-current");
  line.setAttribute("aria-current", "step");
  story.scrollTop = line.offsetTop - story.clientHeight / 2;
}

/** @param {number} wanted */
function show(wanted) {
  position = Math.max(0, Math.min(wanted, frames.length - 1));
  const frame = frames[position];
  const atEnd = position === frames.length - 1;
  slider.value = String(position);
  slider.ariaValueText = turnName(frame);
  byId("turn").textContent = turnName(frame);
  byId("sentence").textContent = frame.text;
  byId("treasure-left").textContent = phrase("table.treasure_left", { count: frame.treasure_cards_left });
  for (const colour of Object.keys(frame.maps)) {
    byId(colour).replaceChildren(...mapContents(frame, colour));
    press(byId(colour), litMap === colour);
  }
  byId("players").replaceChildren(...[...frame.players.keys()].map((seat) => panelWithHand(frame, seat)));
  for (const id of ["first", "turn-back", "back"]) byId(id).ariaDisabled = String(position === 0);
  for (const id of ["next", "turn-next", "last"]) byId(id).ariaDisabled = String(atEnd);
  byId("lights").replaceChildren(...lightSites(litMap ? frame.maps[litMap].sites : []));
  drawPieces(frame);
  drawTreasure(frame);
  markStory();
  if (atEnd) pause();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = phrase("replay.play");
}

function playOrPause() {
  if (timer) return pause();
  if (position === frames.length - 1) show(0);
  timer = setInterval(() => show(position + 1), STEP_MILLISECONDS);
  byId("play").textContent = phrase("replay.pause");
}

/** @param {number} wanted */
function jump(wanted) {
  pause();
  show(wanted);
}

/** @param {number} turn */
function startOfTurn(turn) {
  const found = frames.findIndex((frame) => frame.turn >= turn);
  return found < 0 ? frames.length - 1 : found;
}

speak(game.words);
setBackdrop(game.backdrop);
/** @type {[string, string, () => void][]} */
const controls = [
  ["first", "Home", () => jump(0)],
  ["turn-back", "PageUp", () => jump(startOfTurn(frames[Math.max(position - 1, 0)].turn))],
  ["back", "ArrowLeft", () => jump(position - 1)],
  ["play", " ", playOrPause],
  ["next", "ArrowRight", () => jump(position + 1)],
  ["turn-next", "PageDown", () => jump(startOfTurn(frames[position].turn + 1))],
  ["last", "End", () => jump(frames.length - 1)],
];
for (const [id, , act] of controls) byId(id).onclick = act;

/** What a key does on the part of the page that has the focus, if anything. @param {KeyboardEvent} event */
function actionAtFocus({ key, target }) {
  const part = /** @type {HTMLElement} */ (target);
  const presses = key === "Enter" || (key === " " && cameByTab);
  if (presses && part.matches("button, .map")) return () => part.click();
  if (part.id === "story" && key === "ArrowUp") return () => jump(position - 1);
  if (part.id === "story" && key === "ArrowDown") return () => jump(position + 1);
  if (part.id !== "island" || !key.startsWith("Arrow") || hexMap.view.zoom === 1) return undefined;
  return () => (cursor = hexMap.stepCursor(cursor, key).name);
}

document.onkeydown = (event) => {
  cameByTab ||= event.key === "Tab";
  if (event.altKey || event.ctrlKey || event.metaKey || hexMap.zoomForKey(shortcutOf(event))) return;
  const act = actionAtFocus(event) ?? controls.find(([, key]) => key === event.key)?.[2];
  if (!act) return;
  event.preventDefault();
  act();
};
document.addEventListener("pointerdown", () => (cameByTab = false));
// Firefox presses the focused button when Space comes up again.
document.onkeyup = (event) => void (event.key === " " && event.preventDefault());
byId("island").onblur = () => hexMap.drawLayer("cursor", []);
slider.max = String(frames.length - 1);
slider.oninput = () => jump(slider.valueAsNumber);
byId("maps").append(...Object.keys(frames[0].maps).map(mapPanel));
frames.forEach((frame, number) => {
  const heading = frames[number - 1]?.turn === frame.turn ? "" : `${turnName(frame)} `;
  const line = html("li", {}, html("b", {}, heading), frame.text);
  line.onclick = () => jump(number);
  byId("story").append(line);
});
byId("key").replaceChildren(...keyItems());
show(0);
