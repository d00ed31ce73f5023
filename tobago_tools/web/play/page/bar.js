// The bar that says what to do now, with a button for each plain choice.

import { byId, html } from "../../../render/page/parts/dom.js";
import { inline } from "../../../render/page/parts/markers.js";
import { amuletShape, carIcon, colourName } from "../../../render/page/parts/table.js";
import { phrase } from "../../../render/page/parts/words.js";
import { choose, skip } from "./flow.js";
import { pointing } from "./panels.js";
import { slide } from "./slide.js";
import { NOTHING_CHOSEN, change, choices, differs, playOf, spaceChoices, ui } from "./state.js";

const PLAIN_KINDS = ["seed", "stay", "exchange", "pass", "take", "stop", "end", "raise"];
const MAIN_KINDS = ["seed", "take", "end", "raise"];
const AMULET_KINDS = ["clue", "move", "exchange", "remove"];
const ARROWS = { E: "→", SE: "↘", SW: "↙", W: "←", NW: "↖", NE: "↗" };

function choiceButton(choice, text, isMain) {
  return { id: choice.kind, text, title: choice.text, isMain, choice, act: () => choose(choice) };
}

const spaceButton = (choice) => choiceButton(choice, ARROWS[choice.facing] ?? choice.text, !choice.facing);

function plainButtons() {
  const canRaise = choices((it) => it.kind === "raise").length > 0;
  const plain = PLAIN_KINDS.flatMap((kind) => choices((it) => it.kind === kind && !it.amulet));
  if (ui.screen.roses_to_ask > 1) plain.unshift({ ...plain.find((it) => it.kind === "pass"), kind: "pass_all", always: true });
  return plain.map((choice) => {
    const text = phrase(`play.do_${choice.kind}`, { ...choice, count: ui.screen.roses_to_ask, colour: choice.map && colourName(choice.map) });
    return choiceButton(choice, text, canRaise ? choice.kind === "raise" : MAIN_KINDS.includes(choice.kind));
  });
}

function amuletButtons() {
  return AMULET_KINDS.flatMap((kind) => {
    const [choice] = choices((it) => it.amulet && it.kind === kind);
    const act = kind === "exchange" ? () => choose(choice) : () => change({ amulet: kind, card: null });
    return choice ? [{ id: `amulet-${kind}`, text: phrase(`play.do_${kind}`), costsAmulet: true, act }] : [];
  });
}

/** While the turn's action is unspent, an amulet's uses wait behind one button. */
function usualButtons() {
  if (ui.screen.view.phase === "acted" || !amuletButtons().length) return [...amuletButtons(), ...plainButtons()];
  const spend = { id: "amulet", text: phrase("play.spend"), costsAmulet: true, act: () => change({ amulet: "any" }) };
  return [spend, ...plainButtons()];
}

function personsBar() {
  const cancel = { id: "cancel", text: phrase("play.cancel"), act: () => change(NOTHING_CHOSEN) };
  const card = ui.screen.hand[ui.card];
  if (ui.hint) return [phrase("play.hint_text", { move: ui.hint.text }), [cancel, { ...choiceButton(ui.hint, phrase("play.follow_hint"), true), id: "follow" }]];
  if (ui.space) {
    const here = spaceChoices().filter((it) => it.space === ui.space);
    return [phrase(here[0].facing ? "play.ask_facing" : "play.ask_which"), [...here.map(spaceButton), cancel]];
  }
  if (card && choices((it) => it.kind === "clue").length) {
    const fits = Object.keys(card.maps).some((colour) => playOf(card, colour));
    return [phrase(fits ? "play.ask_map" : "play.ask_other_card"), [cancel]];
  }
  if (ui.amulet) return [phrase(`play.ask_${ui.amulet}`), [...(ui.amulet === "any" ? amuletButtons() : []), cancel]];
  const treasures = Object.values(ui.frame.maps).flatMap(({ sites }) => (sites.length === 1 ? sites : []));
  const near = spaceChoices().find((it) => it.path && treasures.includes(it.space));
  return [`${ui.screen.prompt} ${near ? phrase("play.in_reach", near) : ""}`, usualButtons()];
}

/** The sentence, and the buttons. */
function bar() {
  const { waiting, view } = ui.screen;
  const player = view.player + 1;
  const { name, is_free } = ui.screen.seats[view.player];
  if (ui.lost) return ["", []];
  if (!ui.isSettled) {
    const thinking = waiting === "bot" ? phrase("play.thinking", { name }) : "";
    return [ui.caption || thinking, ui.screen.role === "host" ? [{ id: "skip", text: phrase("play.skip"), act: skip }] : []];
  }
  if (waiting === "friend") return [is_free ? phrase("play.waits_for_friend", { player }) : phrase("play.thinking", { name }), []];
  if (waiting === "hand-over") return [phrase("play.hand_over", { player }), [{ id: "sit" }]];
  if (waiting === "nobody") return [ui.caption, [{ id: "result", text: phrase("play.result"), isMain: true, act: () => byId("ending").showModal() }]];
  return personsBar();
}

// The second click of a double one would land on the button that has taken the first one's place.
const button = ({ id, text, title, isMain, costsAmulet, choice, act }) =>
  html(
    "button",
    { "data-do": id, title, "aria-label": choice?.facing && title, class: isMain ? "main" : null, click: (event) => event.detail < 2 && act(), ...(choice?.facing && pointing("pointedChoice", choice)) },
    costsAmulet && inline(amuletShape({})),
    text,
  );

export function drawBar() {
  const [sentence, buttons] = bar();
  const { waiting, view, revision, can_take_back } = ui.screen;
  const text = [ui.message, sentence].join(" ").trim();
  const seat = ui.isSettled && !ui.lost && waiting !== "nobody" ? view.player : null;
  if (differs("prompt", seat, text)) byId("prompt").replaceChildren(seat === null ? "" : carIcon(seat), html("span", {}, text));
  if (differs("buttons", ui.isSettled && revision, JSON.stringify(buttons))) {
    const hadFocus = byId("buttons").querySelector(":focus-visible");
    byId("buttons").replaceChildren(...buttons.map((it) => (it.id === "sit" ? slide(view.player) : button(it))));
    if (hadFocus && ui.isSettled) byId("buttons").querySelector("button")?.focus();
  }
  byId("bar").classList.toggle("is-asking", seat !== null && waiting !== "friend");
  byId("hint").disabled = byId("tab-hint").disabled = !ui.isSettled || waiting !== "person";
  byId("take-back").disabled = !can_take_back;
  Object.assign(document.body.dataset, { waiting: ui.isSettled ? waiting : "", revision });
}
