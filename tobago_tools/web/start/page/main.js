// @ts-check
// The start page: the folder's islands, a new one, or a copy of a bundled one.

import { byId, html, icon, say } from "../../../render/page/parts/dom.js";
import { request } from "../../page/transport.js";

/** @typedef {{file?: string, model?: string, name?: string, spaces?: number, picture?: string, fault?: string}} Island */

const NO_ANSWER = "The editor is not answering. If you stopped it, start it again.";
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
let opening = false;

/** A second click must not start a second island. @param {{file?: string, model?: string}} which */
async function open({ file, model }) {
  if (opening) return;
  opening = true;
  const { answer } = await request("open", { file, model, name: nameField.value });
  if (answer?.address) return location.assign(answer.address);
  opening = false;
  say(answer?.refused ?? NO_ANSWER);
}

/** @param {Island} island */
const card = (island) =>
  html("button", { click: () => open(island), disabled: island.fault ? "" : null },
    island.picture ? icon(island.picture) : html("span", { class: "sea" }),
    html("b", {}, island.fault ? "Cannot be read" : island.name || "No name yet"),
    html("small", {}, island.fault ?? [`${island.spaces} spaces`, island.file].filter(Boolean).join(" · ")));

async function showIslands() {
  opening = false;
  const { answer } = await request("islands");
  if (!answer?.own) return say(answer?.refused ?? NO_ANSWER);
  byId("own").hidden = !answer.own.length;
  for (const list of ["own", "bundled"]) byId(list).lastElementChild.replaceChildren(...answer[list].map(card));
}

byId("new").addEventListener("submit", (event) => {
  event.preventDefault();
  open({});
});
window.addEventListener("pageshow", (event) => event.persisted && showIslands());
showIslands();
