// The Playtest panel: what games by bots show of the draft.

import { byId, html, say } from "../../../../render/page/parts/dom.js";
import { draft, settled, show } from "../server.js";
import { askSlowly } from "../waiting.js";
import { withCommands } from "./findings.js";
import { look } from "./study.js";

const VERDICTS = {
  fair: ["The seats are fair", "sound"],
  unfair: ["The seats are unfair", "warning"],
  undecided: ["Too few games to judge the seats", "note"],
};
let running = false;

export const players = () => Number(byId("players").value);

export function showPlaytest() {
  const { playtest } = draft;
  byId("run-playtest").disabled = running || !draft.spaces;
  byId("swaps-go").textContent = draft.cards_go.replace(/^./, (first) => first.toLowerCase());
  byId("playtest-result").hidden = byId("treasure-chip").hidden = !playtest;
  if (!playtest) return;
  const { outdated, verdict, seats, spread, remarks, introduction, has_heat } = playtest;
  [byId("seat-verdict").textContent, byId("seat-verdict").className] = VERDICTS[verdict];
  byId("outdated").hidden = !outdated;
  byId("seats").replaceChildren(...seats.flatMap((seat, index) => seatRow(seat, index, seats)));
  byId("spread").hidden = !spread;
  byId("spread-figure").textContent = spread;
  byId("show-treasure").disabled = outdated || !has_heat;
  byId("remarks").replaceChildren(...remarks.map((remark) => html("li", {}, ...withCommands(remark))));
  byId("introduction").textContent = introduction;
}

/** A bar for the interval, and a line at the fair share. */
function seatRow({ low, high, text }, index, seats) {
  const longest = Math.max(1.6 / seats.length, ...seats.map((seat) => seat.high));
  const bar = html("span", { class: "interval", "aria-hidden": "true" });
  const shares = { "--low": low, "--high": high, "--fair": 1 / seats.length };
  for (const [name, share] of Object.entries(shares)) bar.style.setProperty(name, `${(100 * share) / longest}%`);
  return [html("span", {}, `Seat ${index + 1} wins`), bar, html("span", {}, text)];
}

byId("show-treasure").addEventListener("click", () => look({ overlay: "treasure" }));
byId("playtest-form").addEventListener("submit", (event) => {
  event.preventDefault();
  runPlaytest({ players: players(), games: byId("games").valueAsNumber, until_sure: byId("until-sure").checked });
});

export const rejoinPlaytest = () => draft.underway.playtest && runPlaytest(null);

async function runPlaytest(request) {
  running = true;
  showPlaytest();
  say("");
  await settled();
  const answer = await askSlowly("playtest", request, { doing: "The bots are playing", quietMs: 0 });
  running = false;
  show(answer);
  showPlaytest();
  if (answer) look();
}
