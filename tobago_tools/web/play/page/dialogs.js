// What is filled in once a game: the island, the rules, the end screen, and the seats of a new game.

import { all, byId, html, icon, svg } from "../../../render/page/parts/dom.js";
import { carIcon, hexShape, keyItems, setBackdrop } from "../../../render/page/parts/table.js";
import { phrase, speak } from "../../../render/page/parts/words.js";
import { forgetCards } from "./panels.js";
import { differs, ui } from "./state.js";

const FEWEST_SEATS = 2;

function fillRules({ rules, legend }) {
  const section = ([heading, sentences]) => [html("h2", {}, heading), html("ul", {}, ...sentences.map((it) => html("li", {}, it)))];
  const open = svg("svg", { viewBox: "-19 -16 38 32" }, hexShape("open", { transform: "scale(0.45)" }));
  byId("rules-text").replaceChildren(...rules.flatMap(section));
  byId("legend").replaceChildren(...legend.map(([picture, name]) => html("li", {}, icon(picture), name)));
  byId("key").replaceChildren(...keyItems(), html("li", {}, open, phrase("play.key_open")));
}

export function sitterChoice(chosen, names) {
  const option = (name) => {
    const key = `play.sitter_${name || "nobody"}`;
    return html("option", { value: name, selected: name === chosen ? "" : null }, key in ui.setting.words.sentences ? phrase(key) : name);
  };
  return html("select", {}, ...names.map(option));
}

export function offerNewGame() {
  const [{ seats }, { sitters }] = [ui.screen, ui.setting];
  const row = (_, seat) => {
    const names = seat < FEWEST_SEATS ? sitters : [...sitters, ""];
    return html("label", {}, carIcon(seat), phrase("table.player", { player: seat + 1 }), sitterChoice(seats[seat]?.sitter ?? "", names));
  };
  byId("seats").replaceChildren(...Array.from({ length: ui.setting.most_seats }, row));
  byId("new").showModal();
}

export const chosenSeats = () => all("#seats select").map((it) => it.value).filter(Boolean);

export function setUp(setting) {
  Object.assign(ui, { setting, frame: null });
  for (const dialog of all("dialog")) dialog.close();
  speak(setting.words);
  setBackdrop(setting.backdrop);
  byId("island").style.background = setting.sea;
  document.title = byId("name").textContent = setting.name || "Tobago";
  byId("back").hidden = !setting.back;
  byId("back").href = setting.back ?? "";
  Object.assign(ui, { pointedSpace: null, pointedMap: null });
  forgetCards();
  fillRules(setting);
}

/** What a score is made of: any starting gold, and then the cards. */
const terms = (score, cards) => [cards.reduce((left, card) => left - card, score), ...cards].filter(Boolean);

/** Opens the end screen, once for each ending. */
export function drawEnding() {
  const { winners, seed, seats, view, revision } = ui.screen;
  if (!winners) byId("ending").close();
  if (!winners || !ui.isSettled || !differs("ending", revision)) return;
  const row = ({ seat, score, gold }) =>
    html(
      "tr",
      { class: winners.includes(seat) ? "has-won" : null },
      html("th", { scope: "row" }, carIcon(seat), " ", seats[seat].title),
      html("td", {}, html("small", {}, terms(score, gold).join(" + "))),
      html("td", {}, phrase("table.gold", { count: score }), winners.includes(seat) && html("p", {}, `★ ${phrase("play.winner")}`)),
    );
  const ranked = view.players.map((player, seat) => ({ ...player, seat })).sort((a, b) => b.score - a.score);
  byId("verdict").textContent = ui.caption;
  byId("ranking").replaceChildren(...ranked.map(row));
  byId("seed").textContent = seed ? phrase("play.seed", { seed }) : "";
  byId("ending").showModal();
}
