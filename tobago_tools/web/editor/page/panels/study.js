// The overlays and the side panels: ways of looking at the draft that do not change it.

import { all, byId, press, say } from "../../../../render/page/parts/dom.js";
import { recall, remember } from "../../../../render/page/parts/storage.js";
import { drawMarks, showPicture } from "../map/map.js";
import { draft, edit, latestOnly } from "../server.js";
import { askSlowly, cancel, isShownWaiting } from "../waiting.js";

// The address differs from island to island, so no other island's view is taken up.
const KEPT_AS = "tobago-editor-view";
const kept = recall(KEPT_AS);

/** `placement` is a finding's own, in place of the one that `seed` draws. */
export const view = {
  panel: "findings", overlay: null, maps: {}, map: "white", trial: "", seed: 1,
  ...(kept?.address === location.href && kept.view),
  placement: null,
};
const watchers = [];
let cancelling = null;
let example = null;

export const onStudy = (watcher) => watchers.push(watcher);

const fetchStudy = latestOnly(async () => {
  // Or that cancel might end this request in place of the last one.
  await cancelling;
  const asked = JSON.stringify(view);
  const isCurrent = () => asked === JSON.stringify(view);
  const refused = (reason) => {
    if (!isCurrent()) return;
    say(reason, "refused");
    if (view.overlay) look({ overlay: null });
  };
  const needed = view.overlay || view.placement || ["bench", "deck"].includes(view.panel);
  const study = needed ? await askSlowly("study", view, { doing: view.overlay ? "Working out the overlay" : "Trying the cards", refused }) : null;
  if (isCurrent() && !(study && study.revision < draft.revision)) showStudy(study ?? {});
});

function showStudy(study) {
  showPicture(study.picture ?? draft.picture);
  drawMarks(study.marks ?? []);
  example = study.example;
  byId("caption").textContent = study.caption ?? "";
  byId("sample").hidden = !example;
  byId("sample-text").textContent = view.placement
    ? "The dotted landmarks stand as the finding has them."
    : "The landmarks are open, so this is one way they might stand (dotted).";
  byId("study").hidden = !study.caption && !example;
  for (const watcher of watchers) watcher(study);
  byId("overlays").setAttribute("aria-busy", false);
}

export function look(change = {}) {
  const overlay = view.overlay;
  Object.assign(view, change);
  remember(KEPT_AS, { address: location.href, view });
  for (const button of all("[data-overlay]")) press(button, button.dataset.overlay === view.overlay);
  for (const button of all("[data-panel]")) {
    press(button, button.dataset.panel === view.panel);
    byId(`${button.dataset.panel}-panel`).hidden = button.dataset.panel !== view.panel;
  }
  byId("overlays").setAttribute("aria-busy", true);
  if (overlay && overlay !== view.overlay && isShownWaiting("study")) cancelling = cancel("study");
  fetchStudy();
}

export const togglePanel = (panel) => look({ panel: view.panel === panel ? "findings" : panel });

export function nextOverlay() {
  const names = all("[data-overlay]:not([hidden])").map((button) => button.dataset.overlay);
  look({ overlay: names[names.indexOf(view.overlay) + 1] ?? null });
}

for (const button of all("[data-overlay]")) {
  const { overlay } = button.dataset;
  button.addEventListener("click", () => look({ overlay: view.overlay === overlay ? null : overlay }));
}
for (const button of all("[data-panel]")) button.addEventListener("click", () => look({ panel: button.dataset.panel }));
byId("keep").addEventListener("click", () => edit("pin", { placement: example }));
