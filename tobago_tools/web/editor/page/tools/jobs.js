// The buttons under "Do it for me", Balance and Play.

import { all, byId, say } from "../../../../render/page/parts/dom.js";
import { showChanges } from "../map/changes.js";
import { players } from "../panels/playtest.js";
import { draft, settled, show } from "../server.js";
import { askSlowly } from "../waiting.js";
import { kept } from "./keep.js";

const JOBS = {
  generate: { doing: "Raising an island", settings: () => ({ spaces: Math.round(Number(byId("size").value)) }) },
  best: { doing: "Looking for the best placement", title: "Best placement" },
  fix: { doing: "Looking for a small fix", title: "Fix errors" },
  balance: {
    doing: "Balancing",
    title: "Balance",
    settings: () => ({
      goals: all("#goals :checked").map((box) => box.value),
      changes: Math.round(Number(byId("most-changes").value)),
      games: Number(byId("effort").value),
      players: players(),
      keep: [...kept],
    }),
  },
};
let working = false;

export function showJobs() {
  for (const button of all("[data-job]")) button.disabled = working || (!draft.spaces && button.dataset.job !== "generate");
  byId("balance").disabled ||= !all("#goals :checked").length;
  byId("play").disabled = working || !draft.spaces;
}

function showOutcome({ job, notes, changed, figures }) {
  if (JOBS[job].title) showChanges(JOBS[job].title, notes, changed, figures);
}

/** After a reload, or a game: wait on for a job that still runs, or show what the last one did. */
export function rejoinJob() {
  if (draft.underway.job) runJob(draft.underway.job, true);
  else if (draft.last_job) showOutcome(draft.last_job);
}

/** `chosen` stands in for what the form says. */
export async function runJob(job, isUnderway = false, chosen = {}) {
  if (working) return;
  const { doing, title, settings } = JOBS[job];
  working = true;
  showJobs();
  say("");
  await settled();
  const answer = await askSlowly("job", isUnderway ? null : { job, ...settings?.(), ...chosen }, { doing, quietMs: 0 });
  working = false;
  show(answer && title ? { ...answer, notes: answer.notes.slice(-1) } : answer);
  if (answer) showOutcome(answer);
  showJobs();
}

async function play() {
  working = true;
  showJobs();
  say("");
  await settled();
  const game = await askSlowly("begin", {}, { doing: "Setting up the game", abandoned: true });
  working = false;
  showJobs();
  // A host that would lose the draft by leaving this page shows the game in another way.
  if (game && document.dispatchEvent(new CustomEvent("game", { detail: game.address, cancelable: true }))) location.assign(game.address);
}

byId("goals").addEventListener("change", showJobs);
byId("play").addEventListener("click", play);
for (const button of all("[data-job]")) button.addEventListener("click", () => runJob(button.dataset.job));
