// Puts the page together: what follows a change of the draft, and the buttons around the map.

import { showBench } from "./bench.js";
import { hideChanges } from "./changes.js";
import { showDeck } from "./deck.js";
import { all, byId, say } from "./dom.js";
import { refreshFindings } from "./findings.js";
import { showWhere } from "./hand.js";
import { showHeader } from "./header.js";
import { showJobs } from "./jobs.js";
import { watchKeys } from "./keys.js";
import { showMap, showPicture } from "./map.js";
import { showPlaytest } from "./playtest.js";
import { watchPointer } from "./pointer.js";
import { ask, draft, edit, editsPending, onDraft, show } from "./server.js";
import { look, onStudy } from "./study.js";
import { showToolbox } from "./toolbox.js";
import { showStages } from "./waiting.js";

const WATCH_EVERY_MS = 1500;

/** Notices a change on disk, or an edit in another tab. */
async function watch() {
  const news = await ask("watch", {});
  if (news) showStages(news.doing);
  if (news && news.revision > draft.revision && !editsPending()) {
    say("");
    show(await ask("state"));
  }
  setTimeout(watch, WATCH_EVERY_MS);
}

onDraft((before, path) => {
  showPlaytest();
  if (before?.revision === draft.revision) return showHeader(before);
  if (path !== "save") hideChanges();
  showPicture(draft.picture);
  showMap();
  showHeader(before);
  showJobs();
  showToolbox();
  showWhere();
  refreshFindings();
  look();
});
onStudy(({ bench, deck }) => {
  showBench(bench);
  showDeck(deck);
});

for (const button of all("[data-grow]")) {
  const side = button.dataset.grow;
  button.addEventListener("click", () => edit("grow", { sides: { [side]: side === "top" ? 2 : 1 } }));
}
byId("crop").addEventListener("click", () => edit("crop"));

show(await ask("state"));
if (draft) {
  watchPointer();
  watchKeys();
  watch();
}
