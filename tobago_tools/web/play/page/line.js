// @ts-check
// The line to the host: a request always waits there for news, and is made again whatever breaks it.

import { byId } from "../../../render/page/parts/dom.js";
import { recall } from "../../../render/page/parts/storage.js";
import { phrase } from "../../../render/page/parts/words.js";
import { request } from "../../page/transport.js";
import { change, ui } from "./state.js";

const PATIENCE_MILLISECONDS = 15_000; // the host answers within ten seconds, if only to say nothing
const SETTING_MILLISECONDS = 60_000;
const RETRY_MILLISECONDS = 1000;
const chosen = new URLSearchParams(location.search).get("lang") ?? recall("language");
const languages = [chosen, ...navigator.languages].filter(Boolean).slice(0, 8);
let interrupt = () => {};

/** @param {string} path @param {object} details */
async function exchange(path, details, call = new AbortController()) {
  const timer = setTimeout(() => call.abort(), path === "setting" ? SETTING_MILLISECONDS : PATIENCE_MILLISECONDS);
  const { version, events } = ui.screen ?? {};
  const reply = await request(path, { languages, version, events, ...details }, call.signal);
  clearTimeout(timer);
  return reply;
}

/** The host's answer, which may be `{refused}`; or null, and then the line is tested at once.
 * @param {string} path */
export async function ask(path, details = {}) {
  const { status, answer } = await exchange(path, details);
  if (!answer) interrupt();
  return answer ?? (status === 500 ? { refused: troubleOf(status) } : null);
}

/** @param {number} status */
function troubleOf(status) {
  if (!ui.screen) return "";
  const { role, resume } = ui.screen;
  if (status === 500) return phrase("play.fault");
  if (status === 429) return phrase("play.crowded");
  const isGone = status === 403 || status === 404;
  if (role !== "host") return phrase(isGone ? "play.closed" : "play.reconnecting");
  if (isGone) return phrase("play.restarted");
  return [phrase("play.offline"), resume && phrase("play.resume_with", { command: resume })].filter(Boolean).join(" ");
}

/** Never returns. `receive` says whether it could use a screen. @param {(screen: any) => Promise<boolean>} receive */
export async function listen(receive) {
  for (let failures = 0; ; ) {
    const call = new AbortController();
    interrupt = () => call.abort();
    // After a failure nothing waits, so that the page learns at once that the line is back.
    const { status, answer } = await exchange(failures || !ui.screen ? "screen" : "news", {}, call);
    const isWell = status === 200 && answer && (await receive(answer));
    failures = isWell ? 0 : failures + 1;
    const lost = failures > 1 ? troubleOf(status) : "";
    if (lost !== ui.lost) change({ lost });
    if (failures > 1) await new Promise((resolve) => setTimeout((interrupt = () => resolve(null)), RETRY_MILLISECONDS));
  }
}

// A phone that slept, or changed its network, may still wait on a connection that is long dead.
document.addEventListener("visibilitychange", () => document.hidden || interrupt());
window.addEventListener("online", () => interrupt());
byId("retry").addEventListener("click", () => interrupt());
