// The name, the state of the file, and the banners that ask about it.

import { all, byId, say } from "../../../render/page/parts/dom.js";
import { showChanges } from "./map/changes.js";
import { drawLayer } from "./map/map.js";
import { draft, edit, send } from "./server.js";

function showSaved() {
  const typing = document.activeElement === byId("name") && byId("name").value.trim() !== draft.name;
  const unsaved = draft.unsaved || typing;
  document.title = `${unsaved ? "• " : ""}${draft.name || draft.file} – Tobago island editor`;
  byId("file-name").textContent = draft.file;
  byId("file-state").textContent = unsaved ? "not saved yet" : draft.conflict ? "changed on disk" : "saved";
  byId("file").classList.toggle("unsaved", unsaved || Boolean(draft.conflict));
}

export function showHeader(before) {
  if (document.activeElement !== byId("name")) byId("name").value = draft.name;
  showSaved();
  Object.assign(byId("back"), { hidden: !draft.back, href: draft.back });
  byId("undo").disabled = !draft.can_undo;
  byId("redo").disabled = !draft.can_redo;
  byId("conflict").hidden = !draft.conflict;
  byId("conflict-text").textContent = draft.conflict;
  for (const button of all("#conflict button")) button.hidden = !draft.clashes;
  drawLayer("clashes", draft.clashes ?? [], 0.92);
  byId("recovery").hidden = !draft.recovery;
  byId("recovery-text").textContent = draft.recovery;
  byId("unprotected").hidden = !draft.no_recovery_copy;
  byId("unprotected").textContent = `Save often, since no recovery copy can be kept: ${draft.no_recovery_copy}`;
  if (before && draft.followed.count > before.followed.count) {
    if (!draft.notes.length) say(draft.followed.note);
    showChanges("Changed elsewhere", [draft.followed.note], draft.followed.spaces);
  }
}

for (const id of ["undo", "redo", "save", "keep-mine", "take-theirs", "recover", "discard"]) {
  byId(id).addEventListener("click", () => send(id));
}
byId("name").addEventListener("input", () => {
  say("");
  showSaved();
});
byId("name").addEventListener("change", () => edit("rename", { name: byId("name").value }));
byId("help").addEventListener("click", () => byId("keys").showModal());
