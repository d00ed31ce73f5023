// The clue bench and the overlays: ways of looking at the draft that do not change it.

import { all, byId, counted, html, press } from "./dom.js";
import { drawMarks, showPicture } from "./map.js";
import { ask, draft, latestOnly } from "./server.js";

const HINT = "Click cards to add them to a treasure map. Point at a grey card to see why it cannot be played.";
const view = { overlay: null, bench: false, chain: [], seed: 1 };
let samples = [];

const fetchStudy = latestOnly(async () => {
  const asked = JSON.stringify(view);
  const study = view.overlay || view.bench ? await ask("study", view) : null;
  if (asked !== JSON.stringify(view) || (study && study.revision < draft.revision)) return;
  showPicture(study?.picture ?? draft.picture);
  drawMarks(study?.marks ?? []);
  samples = study?.samples ?? [];
  byId("caption").textContent = study?.caption ?? "";
  byId("sample").hidden = !study?.sampled;
  byId("study").hidden = !study?.caption && !study?.sampled;
  if (study?.bench) showBench(study.bench);
  byId("overlays").setAttribute("aria-busy", false);
});

export function look(change = {}) {
  Object.assign(view, change);
  for (const button of all("[data-overlay]")) press(button, button.dataset.overlay === view.overlay);
  press(byId("show-bench"), view.bench);
  press(byId("show-findings"), !view.bench);
  byId("bench-panel").hidden = !view.bench;
  byId("findings-panel").hidden = view.bench;
  byId("overlays").setAttribute("aria-busy", true);
  fetchStudy();
}

export const toggleBench = () => look({ bench: !view.bench });
export const isSample = (hex) => samples.includes(hex.name);
export const sampleSeed = () => view.seed;

export function nextOverlay() {
  const names = all("[data-overlay]").map((button) => button.dataset.overlay);
  look({ overlay: names[names.indexOf(view.overlay) + 1] ?? null });
}

function showBench({ steps, cards, verdict }) {
  const focused = document.activeElement?.dataset.clue;
  byId("sites").textContent = verdict;
  byId("chain").replaceChildren(...steps.map(step));
  const targets = [...new Set(cards.map((card) => card.target))];
  byId("cards").replaceChildren(...targets.flatMap((target) => [
    html("h3", {}, target),
    html("div", {}, ...cards.filter((card) => card.target === target).map(cardButton)),
  ]));
  byId("reason").textContent = HINT;
  all("[data-clue]").find((button) => button.dataset.clue === focused)?.focus();
}

function step({ clue, left, reason }) {
  const click = () => look({ chain: view.chain.filter((other) => other !== clue) });
  return html("li", { class: reason ? "illegal" : null },
    html("b", {}, clue),
    html("small", {}, reason ? `skipped: ${reason}` : counted(left, "site")),
    html("button", { class: "link", "aria-label": `Take back ${clue}`, click }, "✕"));
}

function cardButton({ clue, relation, left, reason }) {
  const sentence = reason ? `“${clue}” cannot be played: ${reason}.` : `“${clue}” would leave ${counted(left, "site")}.`;
  const explain = () => (byId("reason").textContent = sentence);
  const click = () => (reason ? explain() : look({ chain: [...new Set([...view.chain, clue])] }));
  const attributes = { "data-clue": clue, "aria-disabled": Boolean(reason), title: sentence };
  return html("button", { ...attributes, pointerenter: explain, focus: explain, click },
    relation, !reason && html("small", {}, left));
}

for (const button of all("[data-overlay]")) {
  const { overlay } = button.dataset;
  button.addEventListener("click", () => look({ overlay: view.overlay === overlay ? null : overlay }));
}
byId("show-bench").addEventListener("click", () => look({ bench: true }));
byId("show-findings").addEventListener("click", () => look({ bench: false }));
byId("another").addEventListener("click", () => look({ seed: view.seed + 1 }));
