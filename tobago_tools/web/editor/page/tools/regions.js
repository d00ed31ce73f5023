// @ts-check
// Regions: their palette, the dialog that names one, and the brush that marks its hexes.

import { byId, html, press } from "../../../../render/page/parts/dom.js";
import { keepingFocus } from "../focus.js";
import { hexNamed, map } from "../map/map.js";
import { ask, draft, send, show } from "../server.js";
import { choose, tool } from "./toolbox.js";

const form = /** @type {HTMLFormElement} */ (byId("region-form"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
const [removing, cancelling] = form.querySelectorAll("button");
/** The region in hand, which has no hexes yet if it is new; and the one in the dialog. */
let inHand = "";
let oldName = "";

/** @param {string} text */
function showFault(text) {
  form.querySelector(".fault").textContent = text;
}

/** @param {string} name */
function take(name) {
  inHand = name;
  choose({ use: "region" });
}

export function showRegions() {
  const names = new Set([...Object.keys(draft.regions), ...(tool.use === "region" ? [inHand] : [])]);
  const entry = (/** @type {string} */ name) => {
    const button = html("button", { "data-id": name, title: "Drag to mark hexes; begin inside to take them out", click: () => take(name) },
      html("span", {}, name), html("small", {}, draft.regions[name]?.length ?? 0));
    press(button, tool.use === "region" && name === inHand);
    return html("div", {}, button, draft.regions[name] && html("button", { class: "change", "aria-label": `Change ${name}`, click: () => open(name) }, "✎"));
  };
  keepingFocus(() => byId("regions").replaceChildren(...[...names].map(entry)));
}

/** A stroke marks hexes, or takes them out if it begins inside the region.
 * @returns {(hexes: { name: string }[]) => void} */
export function regionStroke() {
  const stroke = String(Math.random());
  /** @type {boolean | undefined} */
  let inside;
  return (hexes) => {
    if (!hexes.length) return;
    const spaces = hexes.map(({ name }) => name);
    inside ??= !draft.regions[inHand]?.includes(spaces[0]);
    byId("wet").append(...spaces.map((name) => map.outline(hexNamed(name), { fill: "#fff8" })));
    send("edit", { edit: "region", name: inHand, spaces, inside, stroke });
  };
}

/** @param {string} name */
function open(name) {
  field.value = oldName = name;
  form.querySelector("h2").textContent = name || "A new region";
  removing.hidden = !name;
  /** @type {HTMLElement} */ (form.querySelector(".renaming")).hidden = !name;
  showFault("");
  form.closest("dialog").showModal();
}

/** @param {any} answer @param {() => void} then */
function finish(answer, then) {
  if (!answer) return;
  form.closest("dialog").close();
  show(answer);
  then();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = field.value.trim().toLowerCase().replace(/\s+/g, " ");
  const isRenamed = oldName && name !== oldName;
  const answer = isRenamed ? ask("rename", { old: oldName, new: name }, showFault) : ask("edit", { edit: "new-region", name }, showFault);
  finish(await answer, () => take(name));
});
removing.addEventListener("click", async () => {
  const answer = await ask("edit", { edit: "region", name: oldName, spaces: draft.regions[oldName], inside: false }, showFault);
  finish(answer, () => choose({ use: "terrain" }));
});
cancelling.addEventListener("click", () => form.closest("dialog").close());
byId("new-region").addEventListener("click", () => open(""));
