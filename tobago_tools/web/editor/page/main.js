// Puts the page together: what follows a change of the draft, and the buttons around the map.

import { all, byId, say } from "../../../render/page/parts/dom.js";
import { showHeader } from "./header.js";
import { watchKeys } from "./keys.js";
import { hideChanges } from "./map/changes.js";
import { showWhere } from "./map/hand.js";
import { showMap, showPicture } from "./map/map.js";
import { watchPointer } from "./map/pointer.js";
import { showBench } from "./panels/bench.js";
import { showDeck } from "./panels/deck.js";
import { refreshFindings } from "./panels/findings.js";
import { rejoinPlaytest, showPlaytest } from "./panels/playtest.js";
import { look, onStudy } from "./panels/study.js";
import { ask, draft, edit, editsPending, onDraft, show } from "./server.js";
import "./sheets/details.js";
import "./sheets/share.js";
import { rejoinJob, showJobs } from "./tools/jobs.js";
import { showKept } from "./tools/keep.js";
import { showToolbox } from "./tools/toolbox.js";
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
  showKept();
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
  rejoinJob();
  rejoinPlaytest();
  watch();
}
