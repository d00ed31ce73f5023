// @ts-check
// The editor on a static site: which draft it opens, and opening, downloading and sharing.

import { byId, html, say } from "../../../render/page/parts/dom.js";
import { ask, draft, editsPending, settled, show } from "../../editor/page/server.js";
import { helperServices, warmUp } from "./helpers.js";
import { cannotKeep, notify, showFailure, showOver, showWhileStarting, startHost } from "./host.js";
import * as shelf from "./shelf.js";
import { asked, island, language, site } from "./site.js";

/** @import { Python } from "./python.js" */
/** @import { Island } from "./site.js" */

const LONG_LINK = 2000;
const MOST_BYTES = 50 * 2 ** 20;
/** @type {Python} */
let python;
let openKey = "";
let openBoard = "";

const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));
const ofTheSite = (/** @type {Island} */ it) => ({ island: it.path, alone: site.isWorkbench });
const storedDrafts = () => shelf.drafts().catch(() => /** @type {shelf.Label[]} */ ([]));

/** The address follows what is open, so that a reload comes back to it. @param {string} key */
function nameInAddress(key, query = `?${new URLSearchParams({ draft: key.replace("draft ", ""), board: openBoard })}`) {
  openKey = key;
  history.replaceState(null, "", location.pathname + query);
}

async function openAtFirst() {
  if (location.hash.length > 1) return { link: location.hash.slice(1) };
  if (asked.has("draft")) return { draft: `draft ${asked.get("draft")}`, board: asked.get("board") ?? "" };
  if (asked.has("new")) return {};
  const [latest] = asked.has("island") ? [] : await storedDrafts();
  if (latest) return { draft: latest.key };
  return asked.has("own") ? {} : ofTheSite(island);
}

/** @param {object} where @param {string} query the address for as long as nothing is stored */
async function openAnother(where, query = "") {
  if (cannotKeep && draft.can_undo && !confirm("This browser has not kept your work here. Open another island all the same?")) return;
  await settled();
  const { refused, draft: key, board } = await python.run("open", { ...where, build: site.build });
  byId("open-fault").textContent = refused ?? "";
  if (refused) return;
  openBoard = board;
  nameInAddress(key, key ? undefined : query);
  dialog("opening").close();
  say("");
  show(await ask("state"));
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (file?.size > MOST_BYTES) byId("open-fault").textContent = `${file.name} is larger than 50 MiB: leave out large files`;
  else if (file) await openAnother({ file: file.name, data: new Uint8Array(await file.arrayBuffer()) });
}

async function showOpening() {
  const row = (/** @type {string} */ text, /** @type {() => void} */ click, /** @type {any[]} */ ...more) => html("li", {}, html("button", { click }, text), ...more);
  const discard = (/** @type {shelf.Label} */ it) => confirm(`Delete “${it.name || it.board}” for good?`) && shelf.discard(it.key).then(showOpening);
  const stored = (await storedDrafts()).map((it) =>
    row(it.name || it.board, () => openAnother({ draft: it.key }),
      html("small", {}, new Date(it.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })),
      it.key === openKey ? html("small", {}, "open now") : html("button", { class: "link", click: () => discard(it) }, "Delete")));
  const others = openKey ? ((await ask("boards"))?.others ?? []) : [];
  byId("open-drafts").replaceChildren(...stored);
  byId("open-others").replaceChildren(...others.map((/** @type {string} */ board) => row(board, () => openAnother({ draft: openKey, board }))));
  byId("open-islands").replaceChildren(
    row("An empty sea", () => openAnother({}, "?new")),
    ...site.islands.map((it) => row(it.names[language], () => openAnother(ofTheSite(it), `?island=${it.id}`))),
  );
  byId("open-fault").textContent = "";
  if (!dialog("opening").open) dialog("opening").showModal();
}

async function showSending() {
  const field = /** @type {HTMLInputElement} */ (byId("link"));
  field.value = "";
  await settled();
  const answer = await ask("link", undefined, (/** @type {string} */ reason) => (byId("link-state").textContent = reason));
  if (answer) field.value = `${site.root}play/index.html#${answer.link}`;
  if (answer) byId("link-state").textContent = field.value.length > LONG_LINK ? "It is long, and some chat programs would cut it short: a file is safer." : "";
  byId("one-file-lacks").hidden = !(await ask("boards"))?.names_files;
}

/** The old way, since `navigator.clipboard` is refused on plain http and in a frame such as itch.io's. */
function copyLink() {
  /** @type {HTMLInputElement} */ (byId("link")).select();
  byId("link-state").textContent = document.execCommand("copy") ? "Copied." : "It is selected: copy it as you would any text.";
}

const forked = () => notify("Another tab changed this draft at the same moment, so your work here goes on as a copy. Open lists both.");
const atFirst = openAtFirst();
atFirst.then((where) => "island" in where && showWhileStarting(island));
startHost("editing:EditHost", site.needs.edit, { ...helperServices, forked }, async (started) => {
  python = started;
  python.fetched.then(warmUp, () => {}); // z3 must not hold up the brush on a slow line
  const { refused, draft: key, board } = await python.run("open", { ...(await atFirst), build: site.build });
  if (refused) showFailure(refused);
  openBoard = board;
  if (key) nameInAddress(key);
  return !refused;
});

byId("undo").before(html("button", { id: "open", click: showOpening }, "Open"));
byId("share").querySelector("[data-tab]").before(html("button", { type: "button", "data-tab": "link" }, "Link and download"));
byId("made").before(byId("sending"));
byId("open-share").addEventListener("click", showSending);
byId("copy-link").onclick = copyLink;
byId("open-file").onchange = async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  await openFile(input.files[0]);
  input.value = "";
};
document.addEventListener("kept", (event) => nameInAddress(/** @type {CustomEvent} */ (event).detail));
document.addEventListener("game", (event) => {
  const address = /** @type {CustomEvent} */ (event).detail;
  if (!cannotKeep) return;
  event.preventDefault();
  showOver({ src: address.replace("#", "?framed#") });
});
addEventListener("beforeunload", (event) => {
  if (editsPending() || (cannotKeep && draft?.can_undo)) event.preventDefault();
});
