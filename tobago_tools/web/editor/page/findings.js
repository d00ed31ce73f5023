// The findings panel. It asks again whenever the draft changes, and painting never waits for it.

import { all, byId, counted, html, press } from "./dom.js";
import { drawLayer } from "./map.js";
import { ask, draft, latestOnly } from "./server.js";

let chosen = null;
const keyOf = (finding) => `${finding.code} ${finding.message}`;

const fetchFindings = latestOnly(async () => {
  const report = await ask("findings");
  if (!report) return;
  showFindings(report);
  byId("findings-panel").setAttribute("aria-busy", report.revision < draft.revision);
});

export function refreshFindings() {
  byId("findings-panel").setAttribute("aria-busy", true);
  fetchFindings();
}

export function lightFinding(finding) {
  chosen = finding && keyOf(finding);
  drawLayer("lit", finding?.spaces ?? [], 0.92);
  for (const button of all(".finding")) press(button, button.dataset.finding === chosen);
}

function showFindings({ findings, facts }) {
  const count = (severity) => findings.filter((finding) => finding.severity === severity).length;
  const faults = ["error", "warning"].filter(count);
  const mood = draft.spaces ? (faults[0] ?? "sound") : "note";
  const words = faults.map((severity) => counted(count(severity), severity)).join(", ");
  byId("verdict").textContent = draft.spaces ? words || "Ready to play" : "No land yet";
  byId("tally").textContent = draft.spaces ? count("error") + count("warning") || "✓" : "";
  byId("verdict").className = byId("tally").className = mood;
  byId("steps").hidden = draft.spaces > 0;
  byId("findings").replaceChildren(...(draft.spaces ? findings.map(card) : []));
  byId("facts").replaceChildren(...Object.entries(facts).filter(([, lines]) => lines.length).flatMap(([how, lines]) => [
    html("h2", {}, how),
    html("ul", {}, ...lines.map((line) => html("li", { class: "sentence" }, line))),
  ]));
  lightFinding(findings.find((finding) => keyOf(finding) === chosen));
}

const withCommands = (text) => text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));

function card(finding) {
  const click = () => lightFinding(chosen === keyOf(finding) ? null : finding);
  return html("button", { class: `finding ${finding.severity}`, "data-finding": keyOf(finding), click },
    html("small", {}, html("b", {}, finding.severity), finding.code),
    html("span", { class: "sentence" }, finding.message),
    finding.paste && html("code", {}, finding.paste),
    finding.mend && html("span", { class: "mend" }, "Help: ", ...withCommands(finding.mend)));
}
