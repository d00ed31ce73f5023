import { byId, html } from "../../page/parts/dom.js";
import { drawPieces, drawTreasure, hexMap, keyItems, lightSites, mapContents, playerPanel, setBackdrop } from "../../page/parts/table.js";
import { shortcutOf } from "../../page/parts/keys.js";
import { phrase, speak } from "../../page/parts/words.js";

const STEP_MILLISECONDS = 900;
const game = JSON.parse(byId("game").textContent);
const frames = [];
for (const change of game.changes) frames.push(changed(frames.at(-1), change));
let position = 0;
let timer = null;
let litMap = null;

const turnName = (frame) => `${phrase("table.turn", { count: frame.turn })}:`;

function changed(old, change) {
  if (!old || !change || typeof change !== "object" || Array.isArray(change)) return change;
  const value = Array.isArray(old) ? [...old] : { ...old };
  for (const key of Object.keys(change)) value[key] = changed(old[key], change[key]);
  return value;
}

function mapPanel(frame, colour) {
  const click = () => {
    litMap = litMap === colour ? null : colour;
    show(position);
  };
  return html("article", { id: colour, class: "map", "aria-pressed": litMap === colour, click }, ...mapContents(frame, colour));
}

function panelWithHand(frame, seat) {
  const hand = frame.players[seat].hand.map((clue) => html("span", { class: "card" }, clue));
  return playerPanel(frame, seat, phrase("table.player", { player: seat + 1 }), html("div", {}, ...hand));
}

function markStory() {
  const story = byId("story");
  const line = story.children[position];
  story.querySelector("[aria-current]")?.removeAttribute("aria-current");
  line.setAttribute("aria-current", "step");
  story.scrollTop = line.offsetTop - story.clientHeight / 2;
}

function show(wanted) {
  position = Math.max(0, Math.min(wanted, frames.length - 1));
  const frame = frames[position];
  const atEnd = position === frames.length - 1;
  byId("position").value = position;
  byId("turn").textContent = turnName(frame);
  byId("sentence").textContent = frame.text;
  byId("treasure-left").textContent = phrase("table.treasure_left", { count: frame.treasure_cards_left });
  byId("maps").replaceChildren(...Object.keys(frame.maps).map((colour) => mapPanel(frame, colour)));
  byId("players").replaceChildren(...frame.players.map((_, seat) => panelWithHand(frame, seat)));
  for (const id of ["first", "turn-back", "back"]) byId(id).ariaDisabled = position === 0;
  for (const id of ["next", "turn-next", "last"]) byId(id).ariaDisabled = atEnd;
  byId("lights").replaceChildren(...lightSites(litMap ? frame.maps[litMap].sites : []));
  drawPieces(frame);
  drawTreasure(frame);
  markStory();
  if (atEnd) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = phrase("replay.play");
}

function playOrPause() {
  if (timer) return pause();
  if (position === frames.length - 1) show(0);
  timer = setInterval(() => show(position + 1), STEP_MILLISECONDS);
  byId("play").textContent = phrase("replay.pause");
}

function jump(wanted) {
  pause();
  show(wanted);
}

function startOfTurn(turn) {
  const found = frames.findIndex((frame) => frame.turn >= turn);
  return found < 0 ? frames.length - 1 : found;
}

speak(game.words);
setBackdrop(game.backdrop);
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
document.onkeydown = (event) => {
  const control = controls.find(([, key]) => key === event.key);
  if (event.altKey || event.ctrlKey || event.metaKey || hexMap.zoomForKey(shortcutOf(event)) || !control) return;
  event.preventDefault();
  control[2]();
};
// Firefox presses the focused button when Space comes up again.
document.onkeyup = (event) => void (event.key === " " && event.preventDefault());
byId("position").max = frames.length - 1;
byId("position").oninput = (event) => jump(Number(event.target.value));
frames.forEach((frame, number) => {
  const heading = frames[number - 1]?.turn === frame.turn ? "" : `${turnName(frame)} `;
  const line = html("li", {}, html("b", {}, heading), frame.text);
  line.onclick = () => jump(number);
  byId("story").append(line);
});
byId("key").replaceChildren(...keyItems());
show(0);
