// What the clue bench and the deck's panel share: cards in rows, and lighting where one is true.

import { html } from "../../../../render/page/parts/dom.js";
import { drawLayer } from "../map/map.js";
import { draft } from "../server.js";

export function cardsByTarget(cards, button) {
  drawLayer("preview", []);
  const targets = [...new Set(cards.map((card) => card.target))].sort((one, other) => !one - !other);
  return targets.flatMap((target) => [
    html("h3", {}, target || "mixed"),
    html("div", {}, ...cards.filter((card) => card.target === target).map(button)),
  ]);
}

/** Light a card's spaces while its button is pointed at. `where` has a bit for each space. */
export function previewing({ where }, button) {
  const light = () => {
    const bits = [...BigInt(where).toString(2)].reverse();
    const spaces = draft.hexes.filter((hex) => hex.is_space).filter((_, index) => bits[index] === "1");
    drawLayer("preview", spaces.map(({ name }) => name), 0.8);
  };
  button.addEventListener("pointerenter", light);
  button.addEventListener("focus", () => button.matches(":focus-visible") && light());
  for (const event of ["pointerleave", "blur"]) button.addEventListener(event, () => drawLayer("preview", []));
  return button;
}
