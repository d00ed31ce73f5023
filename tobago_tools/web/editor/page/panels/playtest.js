// @ts-check
// The Playtest panel: what games by bots show of the draft.

import { byId, html, say } from "../../../../render/page/parts/dom.js";
import { draft, settled, show } from "../server.js";
import { runJob } from "../tools/jobs.js";
import { askSlowly } from "../waiting.js";
import { look } from "./study.js";

/** @typedef {{ advice: string, action: string, settings: object }} Step */
/** @typedef {{ topic: string, verdict: string, sentence: string, cause: string, step: Step | null }} Answer */
/** @typedef {{ low: number, high: number, text: string }} Seat */

/** @type {Record<string, string>} */
const TONES = { problem: "error", undecided: "note", good: "sound" };
/** What stands here for each command that a playtest may advise. @type {Record<string, (settings: object) => void>} */
const ACTIONS = {
  balance: (settings) => runJob("balance", false, settings),
  playtest: runPlaytest,
  analyze: () => look({ overlay: "dead-ends" }),
  findings: () => look({ panel: "findings" }),
};
let running = false;
let answersShown = "";

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

export const players = () => Number(control("players").value);

export function showPlaytest() {
  const { playtest } = draft;
  showPlayerCounts();
  control("run-playtest").disabled = running || !draft.spaces;
  byId("swaps-go").textContent = draft.cards_go.replace(/^./, (/** @type {string} */ first) => first.toLowerCase());
  byId("playtest-result").hidden = byId("treasure-chip").hidden = !playtest;
  if (!playtest) return;
  const { outdated, answers, seats, introduction, has_heat } = playtest;
  byId("outdated").hidden = !outdated;
  // Drawn only when they change, so that a button keeps the focus and a reader says them once.
  if (answersShown !== JSON.stringify(answers)) byId("answers").replaceChildren(...answers.map(answerItem));
  answersShown = JSON.stringify(answers);
  control("steps-on").disabled = outdated || running;
  byId("seats").replaceChildren(...seats.flatMap(seatRow));
  control("show-treasure").disabled = outdated || !has_heat;
  byId("introduction").textContent = introduction;
}

function showPlayerCounts() {
  const [select, counts] = [control("players"), draft.player_counts];
  if (select.childElementCount === counts.length) return;
  const chosen = Math.min(players(), counts.at(-1));
  select.replaceChildren(...counts.map((/** @type {number} */ count) => html("option", {}, count)));
  select.value = String(chosen);
}

/** @param {Answer} answer */
function answerItem({ topic, verdict, sentence, cause, step }) {
  return html(
    "li",
    { class: TONES[verdict], "data-topic": topic },
    html("p", {}, html("b", {}, verdict), " ", sentence),
    cause && html("p", { class: "mend" }, cause),
    step && stepItem(step),
  );
}

/** @param {Step} step */
function stepItem({ advice, action, settings }) {
  if (!action) return html("p", {}, advice);
  const click = () => ACTIONS[action]({ players: draft.playtest.players, ...settings });
  return html("button", { click }, advice);
}

/** A bar for the interval, and a line at the fair share. @param {Seat} seat @param {number} index @param {Seat[]} seats */
function seatRow({ low, high, text }, index, seats) {
  const longest = Math.max(1.6 / seats.length, ...seats.map((seat) => seat.high));
  const bar = html("span", { class: "interval", "aria-hidden": "true" });
  const shares = { "--low": low, "--high": high, "--fair": 1 / seats.length };
  for (const [name, share] of Object.entries(shares)) bar.style.setProperty(name, `${(100 * share) / longest}%`);
  return [html("span", {}, `Seat ${index + 1} wins`), bar, html("span", {}, text)];
}

byId("show-treasure").addEventListener("click", () => look({ overlay: "treasure" }));
byId("playtest-form").addEventListener("submit", (/** @type {Event} */ event) => {
  event.preventDefault();
  runPlaytest({ players: players(), games: control("games").valueAsNumber, until_sure: control("until-sure").checked });
});

export function rejoinPlaytest() {
  if (draft.player_counts.includes(draft.playtest?.players)) control("players").value = draft.playtest.players;
  if (draft.underway.playtest) runPlaytest(null);
}

/** @param {object | null} request */
async function runPlaytest(request) {
  running = true;
  showPlaytest();
  say("");
  await settled();
  const answer = await askSlowly("playtest", request, { doing: "The bots are playing", quietMs: 0, refused: undefined });
  running = false;
  show(answer);
  showPlaytest();
  if (answer) look();
}
