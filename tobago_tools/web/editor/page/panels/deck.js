// The deck's panel: its cards, and the one on trial, which the island shows.

import { byId, counted, html, press } from "../../../../render/page/parts/dom.js";
import { keepingFocus } from "../focus.js";
import { draft, edit } from "../server.js";
import { cardsByTarget, previewing } from "./cards.js";
import { showComposer } from "./composer.js";
import { look, view } from "./study.js";

const HINT = "Build a card, type one, or click one below: the island shows where it is true.";
let tried = null;

export function tryCard(trial) {
  byId("trial").value = trial;
  look({ trial });
}

export function showDeck(deck) {
  if (!deck) return;
  const { cards, trial } = deck;
  const copies = cards.find(({ clue }) => clue === trial?.clue)?.copies ?? 0;
  tried = trial?.clue;
  showComposer(deck, tryCard);
  if (document.activeElement !== byId("trial")) byId("trial").value = view.trial;
  byId("trial-meaning").textContent = trial ? (trial.refused ?? trial.meaning) : HINT;
  byId("trial-meaning").classList.toggle("refused", Boolean(trial?.refused));
  byId("trial-reach").textContent = tried ? reach(trial.left) : "";
  byId("add-card").disabled = !tried;
  byId("add-card").textContent = copies ? "Add a copy" : "Add to the deck";
  byId("remove-card").disabled = !copies;
  byId("remove-card").textContent = copies > 1 ? `Remove 1 of ${copies}` : "Remove";
  byId("deck-size").textContent = counted(cards.reduce((sum, card) => sum + card.copies, 0), "card");
  byId("deck-home").textContent = draft.cards_go;
  keepingFocus(() => byId("deck-cards").replaceChildren(...cardsByTarget(cards, cardButton)));
}

function reach(left) {
  if (left === 0) return "True nowhere, so it could never be played.";
  if (left === draft.spaces) return "True everywhere, so it could never be played.";
  if (left === 1) return "True on just 1 space, so it would locate a treasure alone.";
  return `True on ${left} of ${draft.spaces} spaces.`;
}

function cardButton(card) {
  const { clue, relation, left, copies } = card;
  const attributes = { "data-id": clue, "data-card": clue, title: `“${clue}”: ${reach(left)}` };
  const button = html("button", { ...attributes, click: () => tryCard(clue) },
    copies > 1 && html("b", {}, `${copies}× `), relation, html("small", {}, left));
  press(button, clue === tried);
  return previewing(card, button);
}

byId("trial").addEventListener("input", () => look({ trial: byId("trial").value }));
byId("trial-form").addEventListener("submit", (event) => {
  event.preventDefault();
  edit("add-card", { clue: byId("trial").value });
});
byId("remove-card").addEventListener("click", () => edit("remove-card", { clue: tried }));
