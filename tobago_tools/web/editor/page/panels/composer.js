// Building a card from lists: up to three clues, joined by `or` or `and`.

import { byId, html } from "../../../../render/page/parts/dom.js";
import { keepingFocus } from "../focus.js";

const MOST_PARTS = 3;
const newPart = () => ({ not: "", form: "next to {X}", X: "jungle", Y: "hut", N: 2, M: 3 });
const parts = [newPart()];
const card = { joint: "or" };
let language = null;
let composed = null;

/** `onComposed` is given the card's words whenever they change. */
export function showComposer({ forms, targets }, onComposed) {
  if (JSON.stringify({ forms, targets }) === JSON.stringify(language)) return;
  language = { forms, targets };
  composed = onComposed;
  const known = Object.values(targets).flat();
  for (const part of parts) for (const slot of "XY") if (!known.includes(part[slot])) part[slot] = known[0];
  draw();
}

function words() {
  // After `or`, a `not` can only mean the clue that follows it.
  const ordered = card.joint === "or" ? parts.toSorted((one, other) => one.not.length - other.not.length) : parts;
  return ordered.map((part) => part.not + part.form.replace(/{(.)}/g, (_, slot) => part[slot])).join(` ${card.joint} `);
}

function changed() {
  draw();
  composed(words());
}

function draw() {
  const more = () => parts.push(newPart()) && changed();
  keepingFocus(() => byId("composer").replaceChildren(
    ...parts.map(row),
    html("button", { type: "button", class: "link", "data-id": "more", hidden: parts.length < MOST_PARTS ? null : "", click: more }, "Join another clue with “or” or “and”"),
  ));
}

const option = (value, text = value) => html("option", { value }, text);

function field(holder, key, label, tag, attributes, ...options) {
  const change = () => {
    holder[key] = node.value;
    // A number changes as the focus leaves it, and drawing anew would drop that focus.
    if (tag === "select") changed();
    else composed(words());
  };
  const node = html(tag, { ...attributes, "aria-label": label, name: key, change }, ...options);
  node.value = holder[key];
  return node;
}

function row(part, index) {
  const id = (key) => ({ "data-id": `${key} ${index}` });
  const list = (holder, key, label, options) => field(holder, key, label, "select", id(key), ...options);
  const targets = () => Object.entries(language.targets).map(([label, names]) => html("optgroup", { label }, ...names.map((name) => option(name))));
  const slots = [...part.form.matchAll(/{(.)}/g)].map(([, slot]) => ("XY".includes(slot)
    ? list(part, slot, slot === "X" ? "What it speaks of" : "What it is compared with", targets())
    : field(part, slot, slot === "N" ? "Number" : "Second number", "input", { ...id(slot), type: "number", min: 1 })));
  const forms = language.forms.map((form) => option(form, form.replace(/{[XY]}/g, "…").replace(/[{}]/g, "")));
  const drop = () => parts.splice(index, 1) && changed();
  return html("div", {},
    index > 0 && list(card, "joint", "Either or both", [option("or"), option("and")]),
    list(part, "not", "Is or is not", [option("", "is"), option("not ", "is not")]),
    list(part, "form", "Form of clue", forms),
    ...slots,
    index > 0 && html("button", { type: "button", class: "link", "aria-label": "Drop this clue", click: drop }, "✕"));
}
