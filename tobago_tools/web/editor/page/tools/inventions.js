// The dialogs that add or change a terrain or a kind of landmark.

import { all, byId, html, icon } from "../../../../render/page/parts/dom.js";
import { ask, draft, show } from "../server.js";
import { smallCopy } from "./picture.js";
import { choose } from "./toolbox.js";

const NEW_TERRAIN = { name: "", colour: "#c98f6b", own_colour: false, blocked: false, legs: 1, blocks_view: false };

/** What each dialog's fields say, in the words of the request. */
const READERS = {
  terrain: ({ colour, usual_colour, blocked, legs, blocks_view }) => ({
    colour: usual_colour.checked ? "" : colour.value,
    blocked: blocked.checked,
    legs: legs.valueAsNumber,
    blocks_view: blocks_view.checked,
  }),
  kind: ({ count, coast, spacing, ferry }) => ({
    ferry: ferry.checked,
    count: count.valueAsNumber,
    terrains: all("#kind-terrains :checked").map((box) => box.value),
    coast: coast.value,
    spacing: spacing.valueAsNumber,
  }),
};

/** The open dialog's fields as they began, and its new picture: "" for none, undefined to keep it. */
let atFirst = {};
let picture;
let oldName = "";

const formOf = (what) => byId(`${what}-form`);

export function editTerrain(terrain = NEW_TERRAIN) {
  const { colour, usual_colour, blocked, legs, blocks_view } = formOf("terrain").elements;
  colour.value = terrain.colour;
  usual_colour.checked = !terrain.own_colour;
  blocked.checked = terrain.blocked;
  legs.value = terrain.legs;
  blocks_view.checked = terrain.blocks_view;
  open("terrain", terrain, "A new terrain");
}

export function editKind(kind = { name: "", open: true, count: 2, terrains: [], coast: "any", spacing: draft.spacing }) {
  const { count, coast, spacing, ferry } = formOf("kind").elements;
  ferry.checked = Boolean(kind.ferry);
  count.value = kind.count;
  coast.value = kind.coast;
  spacing.value = kind.spacing;
  const usual = kind.usual == null ? "" : `The rules have ${kind.usual}. `;
  byId("kind-count-hint").textContent = usual + (kind.open ? "The players place them at set-up." : "Another number unpins them.");
  byId("kind-terrains").replaceChildren(...draft.terrains.filter((terrain) => terrain.holds_landmarks).map(({ name }) =>
    html("label", {}, html("input", { type: "checkbox", value: name, checked: kind.terrains.includes(name) ? "" : null }), name)));
  open("kind", kind, "A new kind of landmark");
}

function open(what, item, titleIfNew) {
  const form = formOf(what);
  const { name, remove } = form.elements;
  form.querySelector("h2").textContent = item.name || titleIfNew;
  name.value = oldName = item.name;
  name.closest("label").hidden = name.disabled = Boolean(item.name) && !item.removable;
  form.querySelector(".renaming").hidden = form.querySelector(".named-by").hidden = true;
  remove.hidden = !item.removable;
  showFault(form, "");
  showPicture(form, item.has_picture && icon(item.icon));
  picture = undefined;
  atFirst = READERS[what](form.elements);
  form.closest("dialog").showModal();
}

const showFault = (form, text) => (form.querySelector(".fault").textContent = text);

function showPicture(form, image) {
  form.querySelector(".own-picture").replaceChildren(image || "");
  form.elements.no_picture.hidden = !image;
  form.elements.file.value = "";
}

/** The pack's files are renamed first, so that a refusal changes nothing. */
async function renamed(form) {
  const name = form.elements.name.value.trim().toLowerCase();
  if (!oldName || name === oldName) return true;
  const answer = await ask("rename", { old: oldName, new: name }, (reason) => showFault(form, reason));
  if (answer) oldName = name;
  show(answer);
  return Boolean(answer);
}

async function submit(what, removing, with_cards) {
  const form = formOf(what);
  const before = oldName;
  if (!removing && !(await renamed(form))) return;
  const action = removing ? "remove" : oldName ? "change" : "add";
  const differs = ([key, value]) => JSON.stringify(value) !== JSON.stringify(atFirst[key]);
  const changed = Object.fromEntries(Object.entries(READERS[what](form.elements)).filter(differs));
  const list = `${what}s`;
  const known = draft[list].map((item) => item.name);
  const onlyRenamed = before !== oldName && picture === undefined && !Object.keys(changed).length;
  if (onlyRenamed) return form.closest("dialog").close();
  const request = { name: oldName || form.elements.name.value, action, ...(removing ? { with_cards } : { picture, ...changed }) };
  const answer = await ask(what, request, (reason) => showFault(form, reason));
  if (!answer) return;
  if (answer.named_by) {
    form.querySelector(".named-by ul").replaceChildren(...answer.named_by.map((card) => html("li", {}, card)));
    form.querySelector(".named-by").hidden = false;
    return;
  }
  form.closest("dialog").close();
  show(answer);
  const added = answer[list].find((item) => !known.includes(item.name))?.name;
  if (added) choose(what === "kind" ? { use: "landmark", kind: added } : { use: "terrain", terrain: added });
}

for (const what of Object.keys(READERS)) {
  const form = formOf(what);
  form.append(byId("invention-end").content.cloneNode(true));
  const { file, no_picture, remove, cancel } = form.elements;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(what, false);
  });
  remove.addEventListener("click", () => submit(what, true));
  form.elements.with_cards.addEventListener("click", () => submit(what, true, true));
  form.elements.without_cards.addEventListener("click", () => submit(what, true, false));
  form.elements.name.addEventListener("input", () => (form.querySelector(".renaming").hidden = !oldName));
  cancel.addEventListener("click", () => form.closest("dialog").close());
  no_picture.addEventListener("click", () => {
    picture = "";
    showPicture(form, null);
  });
  file.addEventListener("change", async () => {
    const [chosen] = file.files;
    const copy = await smallCopy(chosen).catch(() => null);
    showFault(form, copy ? "" : `${chosen.name} cannot be read as a picture: choose a PNG or a JPEG.`);
    if (!copy) return (file.value = "");
    picture = copy.split(",")[1];
    showPicture(form, html("img", { src: copy, alt: chosen.name }));
  });
}
formOf("terrain").elements.colour.addEventListener("input", () => (formOf("terrain").elements.usual_colour.checked = false));
byId("new-terrain").addEventListener("click", () => editTerrain());
byId("new-kind").addEventListener("click", () => editKind());
