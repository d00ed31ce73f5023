// The players, the four maps, the hand, and the note beside it.

import { byId, html, icon, press, svg } from "../../../render/page/parts/dom.js";
import { inline, markerIcon } from "../../../render/page/parts/markers.js";
import { amuletShape, mapContents, playerPanel, roseIcon, treasureCard } from "../../../render/page/parts/table.js";
import { phrase } from "../../../render/page/parts/words.js";
import { choose } from "./flow.js";
import { ask } from "./line.js";
import { change, differs, playOf, studiedCard, ui } from "./state.js";

const faces = new Map();
const meanings = new Map();
let heldCards = null;

export function forgetCards() {
  faces.clear();
  meanings.clear();
  heldCards = null;
}

/** Pointing with a mouse, and reaching with the keyboard, both show what a click would do. */
export const pointing = (field, value) => ({
  pointerenter: (event) => event.pointerType === "mouse" && change({ [field]: value }),
  pointerleave: () => ui[field] !== null && change({ [field]: null }),
  focus: (event) => event.target.matches(":focus-visible") && change({ [field]: value }),
  blur: () => ui[field] === value && queueMicrotask(() => ui[field] === value && change({ [field]: null })),
});

function pickMap(colour) {
  const card = ui.screen.hand[ui.card];
  const play = card && playOf(card, colour);
  if (!play) return change({ map: ui.map === colour ? null : colour, message: card?.maps[colour].verdict ?? "" });
  choose(play);
  // A map that kept the focus would go on veiling the island, and take the next Enter.
  if (byId(colour).matches(":focus-visible")) byId("island").focus();
  else byId(colour).blur();
}

/** A map in a few signs, for a phone: where it stands, and where the card would bring it. */
function briefMap(colour, left) {
  const { sites } = ui.frame.maps[colour];
  const signs = (some) => (some.length === 1 ? `${some[0]}!` : String(some.length || "–"));
  const now = sites.length > 1 && !left ? phrase("play.sites", { count: sites.length }) : signs(sites);
  return html("p", { class: "brief" }, markerIcon(colour), left ? `${sites.length || ""} → ${signs(left)}` : now);
}

function drawMaps() {
  const card = studiedCard();
  for (const colour of Object.keys(ui.frame.maps)) {
    const watchers = { ...pointing("pointedMap", colour), click: (event) => event.detail < 2 && pickMap(colour) };
    const panel = byId(colour) ?? byId("maps").appendChild(html("div", { id: colour, class: "map", role: "button", tabindex: 0, ...watchers }));
    const outcome = card?.maps[colour];
    const play = card && card === ui.screen.hand[ui.card] && playOf(card, colour);
    panel.replaceChildren(
      ...mapContents(ui.frame, colour, outcome?.sites),
      briefMap(colour, outcome?.sites),
      html(
        "p",
        { class: `verdict ${outcome?.sites ? "" : "is-refused"}` },
        outcome?.verdict,
        play && html("b", {}, phrase(play.amulet ? "play.play_here_by_amulet" : "play.play_here")),
      ),
    );
    panel.classList.toggle("is-open", Boolean(play));
    press(panel, ui.map === colour || ui.hint?.map === colour);
  }
}

export function pickCard(place) {
  if (!ui.screen.hand[place]) return;
  const amulet = ui.amulet && "clue";
  change({ card: ui.card === place ? null : place, pointedCard: null, space: null, map: null, hint: null, message: "", amulet });
}

/** After a key, the first map that takes the card is only an Enter away. */
export const focusOpenMap = () => byId("maps").querySelector(".is-open")?.focus();

function cardButton({ card, clue }, place) {
  const click = (event) => {
    pickCard(place);
    if (event.detail === 0) focusOpenMap();
  };
  const button = html("button", { "aria-label": clue, click, ...pointing("pointedCard", place) }, html("span", { class: "full" }, clue), html("span", { class: "words" }, clue), html("span", { class: "fits" }));
  if (!faces.has(card)) faces.set(card, ask("card", { card }));
  faces.get(card).then((face) => {
    if (!face?.picture) return faces.delete(card);
    meanings.set(card, face.meaning);
    button.firstChild.replaceWith(icon(face.picture));
  });
  return button;
}

function drawHand() {
  const { hand } = ui.screen;
  const held = hand.map((it) => it.card).join();
  if (held !== heldCards) {
    heldCards = held;
    ui.pointedCard = null;
    byId("hand").replaceChildren(...hand.map(cardButton));
  }
  hand.forEach((card, place) => {
    const button = byId("hand").children[place];
    const fits = Object.keys(card.maps).filter((colour) => card.maps[colour].sites);
    press(button, ui.card === place);
    button.classList.toggle("is-idle", !fits.length);
    button.lastChild.replaceChildren(...(fits.length ? fits.map(markerIcon) : ["–"]));
  });
}

/** The note's subject, which says when it must be made anew, and how to make it. */
function note() {
  const [card, { view }] = [studiedCard(), ui.screen];
  const seen = ui.frame.treasure?.seen[view.seat];
  if (card) return [`card ${card.card} ${meanings.has(card.card)}`, () => [html("p", {}, html("b", {}, card.clue), meanings.get(card.card))]];
  if (seen?.length) return [`seen ${seen}`, () => [html("p", {}, phrase("play.you_saw")), html("p", { class: "seen" }, ...seen.map((gold, place) => treasureCard(gold, ui.frame.treasure.seen_names?.[view.seat][place])))]];
  const section = ([heading, sentences]) => html("div", {}, html("b", {}, heading), ...sentences.map((it) => html("p", {}, it)));
  if (!view.turn) return ["welcome", () => ui.setting.welcome.map(section)];
  return ["", () => []];
}

function drawNote() {
  const [subject, make] = note();
  byId("note").dataset.about = subject.split(" ")[0];
  if (differs("note", subject, ui.setting)) byId("note").replaceChildren(...make());
}

function seatPanel({ name, title }, seat) {
  const { score, amulets, roses } = ui.frame.players[seat];
  const holding = (picture, count) => html("span", {}, picture, String(count));
  const coin = inline(svg("circle", { class: "coin", r: 10 }));
  const brief = html("p", { class: "brief" }, holding(coin, score), holding(inline(amuletShape({})), amulets), holding(roseIcon(seat), roses));
  const named = html("span", {}, html("span", { class: "full" }, title), html("span", { class: "brief" }, name));
  return playerPanel(ui.frame, seat, named, brief);
}

export function drawPanels() {
  const { frame, screen } = ui;
  byId("treasure-left").textContent = frame.treasure_cards_left || frame.turn ? phrase("table.treasure_left", { count: frame.treasure_cards_left }) : "";
  if (differs("players", frame, screen)) byId("players").replaceChildren(...screen.seats.map(seatPanel));
  if (differs("maps", frame, ui.isSettled, studiedCard(), ui.card, ui.amulet, ui.map, ui.hint)) drawMaps();
  if (differs("hand", ui.screen, ui.card)) drawHand();
  byId("latest").textContent = ui.isSettled && screen.waiting !== "nobody" ? ui.caption : "";
  drawNote();
}
