// What is filled in once a game: the island, the rules, the end screen, and the seats of a new game.

import { all, byId, html, icon, svg } from "../../../render/page/parts/dom.js";
import { carIcon, hexShape, keyItems, setBackdrop } from "../../../render/page/parts/table.js";
import { phrase, speak } from "../../../render/page/parts/words.js";
import { forgetCards } from "./panels.js";
import { differs, ui } from "./state.js";

const MOST_SEATS = 4;
const FEWEST_SEATS = 2;

function fillRules({ rules, legend }) {
  const section = ([heading, sentences]) => [html("h2", {}, heading), html("ul", {}, ...sentences.map((it) => html("li", {}, it)))];
  const open = svg("svg", { viewBox: "-19 -16 38 32" }, hexShape("open", { transform: "scale(0.45)" }));
  byId("rules-text").replaceChildren(...rules.flatMap(section));
  byId("legend").replaceChildren(...legend.map(([picture, name]) => html("li", {}, icon(picture), name)));
  byId("key").replaceChildren(...keyItems(), html("li", {}, open, phrase("play.key_open")));
}

function fillSeats({ seats, sitters, words }) {
  const row = (_, seat) => {
    const option = (name) => {
      const key = `play.sitter_${name || "nobody"}`;
      return html("option", { value: name, selected: name === (seats[seat] ?? "") ? "" : null }, key in words.sentences ? phrase(key) : name);
    };
    const names = seat < FEWEST_SEATS ? sitters : [...sitters, ""];
    return html("label", {}, carIcon(seat), phrase("table.player", { player: seat + 1 }), html("select", {}, ...names.map(option)));
  };
  byId("seats").replaceChildren(...Array.from({ length: MOST_SEATS }, row));
}

export const chosenSeats = () => all("#seats select").map((it) => it.value).filter(Boolean);

export function setUp(setting) {
  ui.setting = setting;
  speak(setting.words);
  setBackdrop(setting.backdrop);
  byId("island").style.background = setting.sea;
  document.title = byId("name").textContent = setting.name || "Tobago";
  byId("back").hidden = !setting.back;
  byId("back").href = setting.back;
  Object.assign(ui, { pointedSpace: null, pointedMap: null });
  forgetCards();
  fillRules(setting);
  fillSeats(setting);
}

/** What a score is made of: any starting gold, and then the cards. */
const terms = (score, cards) => [cards.reduce((left, card) => left - card, score), ...cards].filter(Boolean);

/** Opens the end screen, once for each ending. */
export function drawEnding() {
  const { ending, view, revision } = ui.screen;
  if (!ending || !ui.isSettled || !differs("ending", revision)) return;
  const row = ({ seat, score, gold }) =>
    html(
      "tr",
      { class: ending.winners.includes(seat) ? "has-won" : null },
      html("th", { scope: "row" }, carIcon(seat), " ", ui.setting.names[seat]),
      html("td", {}, phrase("table.gold", { count: score })),
      html("td", {}, html("small", {}, terms(score, gold).join(" + "))),
      html("td", {}, ending.winners.includes(seat) && `★ ${phrase("play.winner")}`),
    );
  const ranked = view.players.map((player, seat) => ({ ...player, seat })).sort((a, b) => b.score - a.score);
  byId("verdict").textContent = ui.caption;
  byId("ranking").replaceChildren(...ranked.map(row));
  byId("seed").textContent = phrase("play.seed", ending);
  byId("ending").showModal();
}
