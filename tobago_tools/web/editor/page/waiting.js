// Work that takes a while: it shows above the map, with its time and a button that cancels it.

import { all, byId, html } from "../../../render/page/parts/dom.js";
import { ask } from "./server.js";

const TICK_MS = 250;

export const cancel = (work) => ask("cancel", { work });
export const isShownWaiting = (work) => all(`[data-work=${work}]`).length > 0;

/** What each kind of work says that it is busy with. */
export function showStages(stages) {
  for (const row of all("[data-work]")) row.querySelector("i").textContent = stages[row.dataset.work] ?? "";
}

/** Like `ask`. `work` is the address, and `quietMs` how long it may take without showing.
    With null for a `body`, it waits for what an earlier page began.
    Work that the server cannot stop is `abandoned` by Cancel: nobody waits for it any longer. */
export async function askSlowly(work, body, { doing, quietMs = 1000, refused, abandoned = false }) {
  let giveUp;
  const givenUp = new Promise((resolve) => (giveUp = resolve));
  const began = performance.now();
  const time = html("small");
  const row = html("p", { "data-work": work },
    html("progress", { "aria-label": doing }), html("span", {}, doing, html("i")), time,
    html("button", { click: () => (abandoned ? giveUp(null) : cancel(work)) }, "Cancel"));
  const tick = () => {
    const spent = performance.now() - began;
    time.textContent = spent < 2000 ? "" : `${Math.floor(spent / 1000)} s`;
    if (spent >= quietMs && !row.isConnected) byId("waiting").append(row);
  };
  const timer = setInterval(tick, TICK_MS);
  tick();
  const answer = await Promise.race([body !== null ? ask(work, body, refused) : ask("rejoin", { work }, refused), givenUp]);
  clearInterval(timer);
  row.remove();
  return answer;
}
