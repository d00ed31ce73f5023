// Puts the page together: the header, the buttons, and what follows a change of the draft.

import { all, byId, say } from "./dom.js";
import { refreshFindings } from "./findings.js";
import { watchKeys } from "./keys.js";
import { showMap, showPicture } from "./map.js";
import { showWhere, watchPointer } from "./pointer.js";
import { ask, draft, edit, editsPending, onDraft, send, show } from "./server.js";
import { look, sampleSeed } from "./study.js";
import { showToolbox } from "./toolbox.js";

const WATCH_EVERY_MS = 1500;
const WORKING = {
  generate: "Raising an island…",
  best: "Looking for the best placement…",
  fix: "Looking for a small fix…",
  scatter: "Placing the landmarks…",
};
let working = false;

function showHeader() {
  if (document.activeElement !== byId("name")) byId("name").value = draft.name;
  document.title = `${draft.unsaved ? "• " : ""}${draft.name || draft.file} – Tobago island editor`;
  byId("file").textContent = `${draft.file} · ${draft.unsaved ? "not saved yet" : "saved"}`;
  byId("file").classList.toggle("unsaved", draft.unsaved);
  byId("undo").disabled = !draft.can_undo;
  byId("redo").disabled = !draft.can_redo;
  byId("conflict").hidden = !draft.conflict;
  byId("conflict-text").textContent = draft.conflict;
}

function showJobs() {
  for (const button of all("[data-job]")) button.disabled = working || (!draft.spaces && button.dataset.job !== "generate");
}

async function runJob(job, seed) {
  if (working) return;
  working = true;
  showJobs();
  say(WORKING[job], "working");
  const spaces = job === "generate" ? Math.round(Number(byId("size").value)) : undefined;
  show(await ask("job", { job, spaces, seed }));
  working = false;
  showJobs();
}

/** Notices a change on disk, or an edit in another tab. */
async function watch() {
  const news = await ask("watch", {});
  if (news && news.revision !== draft.revision && !editsPending()) show(await ask("state"));
  setTimeout(watch, WATCH_EVERY_MS);
}

onDraft(() => {
  showPicture(draft.picture);
  showMap();
  showHeader();
  showJobs();
  showToolbox();
  showWhere();
  refreshFindings();
  look();
});

for (const id of ["undo", "redo", "save", "load"]) byId(id).addEventListener("click", () => send(id));
for (const button of all("[data-job]")) button.addEventListener("click", () => runJob(button.dataset.job));
for (const button of all("[data-grow]")) {
  const side = button.dataset.grow;
  button.addEventListener("click", () => edit("grow", { sides: { [side]: side === "top" ? 2 : 1 } }));
}
byId("keep").addEventListener("click", () => runJob("scatter", sampleSeed()));
byId("crop").addEventListener("click", () => edit("crop"));
byId("leave-open").addEventListener("click", () => edit("leave-open"));
byId("name").addEventListener("change", () => edit("rename", { name: byId("name").value }));
byId("help").addEventListener("click", () => byId("keys").showModal());

show(await ask("state"));
if (draft) {
  watchPointer();
  watchKeys();
  watch();
}
