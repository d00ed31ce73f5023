// The findings panel. It asks again whenever the draft changes, and painting never waits for it.

import { all, byId, counted, html, press } from "../../../../render/page/parts/dom.js";
import { light } from "../map/map.js";
import { draft, latestOnly } from "../server.js";
import { askSlowly } from "../waiting.js";
import { look, view } from "./study.js";

let chosen = null;
let answered = -1;
const keyOf = (finding) => `${finding.code} ${finding.message}`;

const fetchFindings = latestOnly(async () => {
  // The server checks the latest draft, so an answer may cover edits made since the question.
  if (answered >= draft.revision) return showBusy(false);
  const report = await askSlowly("findings", undefined, { doing: "Looking for faults", quietMs: 2000, refused: showUnchecked });
  if (!report) return;
  answered = report.revision;
  showFindings(report);
  showBusy(answered < draft.revision);
});

function showBusy(busy) {
  for (const id of ["findings-panel", "tally"]) byId(id).setAttribute("aria-busy", busy);
}

export function refreshFindings() {
  showBusy(true);
  // A placement belongs to the island that it was found on.
  view.placement = null;
  fetchFindings();
}

/** Light a finding's hexes, with the landmarks placed as it has them. */
export function chooseFinding(finding) {
  chosen = finding && keyOf(finding);
  light(finding?.spaces ?? []);
  for (const button of all(".finding")) press(button, button.dataset.finding === chosen);
  if (view.placement || finding?.placement) look({ placement: finding?.placement ?? null });
}

function showUnchecked(reason) {
  const again = () => {
    answered = -1;
    refreshFindings();
  };
  answered = draft.revision;
  showFindings({ findings: [], facts: {} });
  showBusy(false);
  byId("verdict").textContent = "Not checked";
  byId("tally").textContent = "?";
  byId("verdict").className = byId("tally").className = "note";
  byId("findings").replaceChildren(html("p", {}, reason), html("button", { click: again }, "Check again"));
}

function showFindings({ findings, facts, stand_in }) {
  byId("stand-in").hidden = !stand_in;
  const count = (severity) => findings.filter((finding) => finding.severity === severity).length;
  const faults = ["error", "warning"].filter(count);
  const mood = draft.spaces ? (faults[0] ?? "sound") : "note";
  const words = faults.map((severity) => counted(count(severity), severity)).join(", ");
  byId("verdict").textContent = draft.spaces ? words || "Ready to play" : "No land yet";
  byId("tally").textContent = draft.spaces ? count("error") + count("warning") || "✓" : "";
  byId("verdict").className = byId("tally").className = mood;
  byId("steps").hidden = draft.spaces > 0;
  byId("findings").replaceChildren(...findings.filter((finding) => draft.spaces || finding.place).map(card));
  byId("facts").replaceChildren(...Object.entries(facts).filter(([, lines]) => lines.length).flatMap(([how, lines]) => [
    html("h2", {}, how),
    html("ul", {}, ...lines.map((line) => html("li", { class: "sentence" }, line))),
  ]));
  chooseFinding(findings.find((finding) => keyOf(finding) === chosen));
}

const withCommands = (text) => text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));

function card(finding) {
  const click = () => chooseFinding(chosen === keyOf(finding) ? null : finding);
  return html("button", { class: `finding ${finding.severity}`, "data-finding": keyOf(finding), click },
    html("small", {}, html("b", {}, finding.severity), finding.code, finding.place && ` in ${finding.place}`),
    html("span", { class: "sentence" }, finding.message),
    finding.placement && html("u", {}, "Show this placement"),
    finding.mend && html("span", { class: "mend" }, "Help: ", ...withCommands(finding.mend)));
}

byId("another").addEventListener("click", () => {
  chooseFinding(null);
  look({ seed: view.seed + 1 });
});
