// @ts-check
// The tab "Own cards": named treasures, and titles for clue cards.

import { html, icon } from "../../../../render/page/parts/dom.js";
import { smallCopy } from "../tools/picture.js";

/** @typedef {{bound: Function, inLanguage: Function, redraw: () => void, showFault: (text: string) => void}} Sheet */

/** @param {string} label @param {Node} field */
const cell = (label, field) => html("label", {}, label, field);

/** @param {any} card @param {any} details @param {Sheet} sheet */
function pictureCell(card, details, { redraw, showFault }) {
  const kept = card.picture === undefined && details.treasure_pictures[card.was];
  const shown = card.picture ? html("img", { src: `data:image;base64,${card.picture}`, alt: "" }) : kept && icon(kept);
  const use = (/** @type {string} */ picture) => {
    card.picture = picture;
    redraw();
  };
  if (shown) return html("div", { class: "own-picture" }, shown, html("button", { type: "button", class: "link", click: () => use("") }, "No picture"));
  const change = async () => {
    const copy = await smallCopy(file.files[0]).catch(() => "");
    showFault(copy ? "" : "That cannot be read as a picture: choose a PNG or a JPEG.");
    if (copy) use(copy.split(",")[1]);
  };
  const file = html("input", { type: "file", accept: "image/png, image/jpeg", change });
  return cell("Picture", file);
}

/** @param {any} card @param {any} details @param {Sheet} sheet */
function treasureRow(card, details, sheet) {
  const { bound, inLanguage, redraw } = sheet;
  const number = (/** @type {string} */ key, /** @type {number} */ min) => bound("input", card, key, { type: "number", name: key, min });
  const safe = html("input", { type: "checkbox", name: "safe", checked: card.safe ? "" : null, change: () => (card.safe = safe.checked) });
  const remove = () => details.treasures.splice(details.treasures.indexOf(card), 1) && redraw();
  return html("fieldset", {},
    cell("Name", bound("input", card, "name", { name: "treasure", maxlength: 40, placeholder: "such as crown" })),
    cell("On the card, if not its name", inLanguage("input", card.title, { maxlength: 80 })),
    cell("Gold", number("gold", 0)), cell("Copies", number("copies", 1)), cell("Amulets for its taker", number("amulets", 0)),
    cell("Safe from curses", safe), pictureCell(card, details, sheet),
    html("button", { type: "button", class: "link", click: remove }, "Remove"));
}

/** @param {any} details @param {Sheet} sheet */
export function ownCards(details, sheet) {
  const { treasures, titles, clues } = details;
  const add = () => treasures.push({ name: "", gold: 7, copies: 1, amulets: 0, safe: false, title: {} }) && sheet.redraw();
  const entitle = () => {
    titles[untitled.value] = {};
    sheet.redraw();
  };
  const untitled = html("select", { "aria-label": "Give a clue card a title", change: entitle }, html("option", {}, "Give a clue card a title…"),
    ...clues.filter((/** @type {string} */ clue) => !titles[clue]).map((/** @type {string} */ clue) => html("option", {}, clue)));
  return [
    html("p", {}, "Treasure cards of your own are shuffled in with the gold."),
    ...treasures.map((/** @type {any} */ card) => treasureRow(card, details, sheet)),
    html("button", { type: "button", click: add }, "Add a treasure card"),
    html("p", {}, "A title is a clue card's heading. Its exact meaning is still printed below. Empty one to take it out."),
    ...Object.entries(titles).map(([clue, texts]) => html("label", { class: "field" }, html("span", {}, clue), sheet.inLanguage("input", texts, { maxlength: 80 }))),
    untitled,
  ];
}
