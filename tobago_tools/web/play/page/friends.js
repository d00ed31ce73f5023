// @ts-check
// Playing with friends: inviting them, taking a seat, giving leave to take back, and the call to one's turn.

import { all, byId, html } from "../../../render/page/parts/dom.js";
import { recall, remember } from "../../../render/page/parts/storage.js";
import { carIcon } from "../../../render/page/parts/table.js";
import { phrase } from "../../../render/page/parts/words.js";
import { sitterChoice } from "./dialogs.js";
import { tell } from "./flow.js";
import { change, differs, hasFriends, ui } from "./state.js";

/** @typedef {{ sitter: string, name: string, title: string, is_free: boolean }} Seat */

const [joining, company] = /** @type {HTMLDialogElement[]} */ ([byId("joining"), byId("company")]);
const typedName = /** @type {HTMLInputElement} */ (byId("own-name"));
/** @returns {Seat[]} */
const seats = () => ui.screen.seats;
const freeSeats = () => seats().flatMap((it, seat) => (it.is_free ? [seat] : []));

/** @param {number} seat */
async function join(seat) {
  if (typedName.reportValidity()) byId("not-joined").textContent = await tell("join", { seat, name: typedName.value });
}

function drawJoining() {
  const free = ui.screen.role === "onlooker" ? freeSeats() : [];
  byId("show-joining").hidden = !free.length;
  if (differs("free seats", free.join(), ui.setting)) {
    const button = (/** @type {number} */ seat) =>
      html("button", { class: "main", type: "button", "data-seat": seat, click: () => join(seat) }, carIcon(seat), phrase("play.take_seat", { player: seat + 1 }));
    byId("free-seats").replaceChildren(...free.map(button));
  }
  if (differs("may join", free.length > 0, ui.setting)) free.length ? joining.showModal() : joining.close();
}

/** @param {Seat} it @param {number} seat */
function seatRow({ sitter, title, is_free }, seat) {
  if (ui.screen.role !== "host") return html("li", {}, carIcon(seat), html("b", {}, title));
  const choice = sitterChoice(sitter, ui.setting.sitters);
  const reseat = async () => (byId("not-reseated").textContent = await tell("reseat", { seat, sitter: choice.value }));
  const button = html("button", { click: reseat });
  choice.onchange = () => {
    const isSame = choice.value === sitter;
    button.textContent = phrase(isSame ? "play.free_seat" : "play.change_seat");
    button.hidden = isSame && (sitter !== "friend" || is_free);
  };
  choice.onchange();
  return html("li", {}, html("label", {}, carIcon(seat), html("b", {}, title), choice), button);
}

/** It opens by itself while a seat waits for a friend. */
function drawCompany() {
  const { invitation } = ui.screen;
  if (differs("seats", JSON.stringify(seats()), ui.setting)) byId("seated").replaceChildren(...seats().map(seatRow));
  if (differs("invitation", invitation?.link)) {
    byId("invitation").hidden = !invitation;
    byId("link").textContent = invitation?.link;
    if (invitation) byId("code").setAttribute("src", invitation.code);
  }
  const invites = Boolean(invitation) && freeSeats().length > 0;
  if (differs("invites", invites, ui.setting)) invites ? company.showModal() : company.close();
}

function drawPlea() {
  const { plea, is_denied } = ui.screen;
  if (differs("denied", is_denied) && is_denied) queueMicrotask(() => change({ message: phrase("play.plea_denied") }));
  byId("plea").hidden = !plea;
  if (!plea) return;
  const names = plea.undecided.map((/** @type {number} */ seat) => seats()[seat].name).join(", ");
  const name = seats()[plea.by]?.name ?? phrase("play.the_host");
  byId("plea-text").textContent = plea.is_asked ? phrase("play.plea", { name }) : phrase("play.plea_waits", { names });
  byId("allow").hidden = !plea.is_asked;
  byId("deny").hidden = !plea.is_asked && !plea.is_own;
  byId("deny").textContent = phrase(plea.is_own ? "play.cancel" : "play.deny");
}

/** A browser lets a page make sound only once it has been touched. @type {AudioContext | undefined} */
let sound;

function chime() {
  navigator.vibrate?.([120, 60, 120]);
  const [tone, loudness] = [new OscillatorNode(sound, { frequency: 880 }), new GainNode(sound, { gain: 0.15 })];
  loudness.gain.setTargetAtTime(0, sound.currentTime, 0.1);
  tone.connect(loudness).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.6);
}

function callToTurn() {
  const isCalled = hasFriends() && ["person", "hand-over"].includes(ui.screen.waiting);
  if (!differs("called", isCalled, ui.setting)) return;
  const name = ui.setting.name || "Tobago";
  document.title = isCalled ? `▶ ${phrase("play.your_turn")} · ${name}` : name;
  if (isCalled && sound) chime();
}

function drawLanguages() {
  if (ui.screen.role === "host" || !differs("languages", ui.setting)) return;
  for (const choice of all("select.language")) {
    const option = (/** @type {string} */ code) => html("option", { value: code }, new Intl.DisplayNames([code], { type: "language" }).of(code));
    choice.replaceChildren(...ui.setting.languages.map(option));
    choice.value = ui.setting.words.language;
    choice.onchange = () => {
      remember("language", choice.value);
      location.replace(`?lang=${choice.value}`);
    };
  }
}

export function drawFriends() {
  const { role } = ui.screen;
  document.body.dataset.role = role;
  document.body.classList.toggle("is-watching", role === "onlooker" || (role === "host" && seats().every((it) => it.sitter !== "you")));
  for (const draw of [drawCompany, drawLanguages, drawJoining, drawPlea, callToTurn]) draw();
}

typedName.value = recall("name") ?? "";
typedName.oninput = () => remember("name", typedName.value);
// With several seats, Enter only puts the keyboard away, so that they can be seen.
typedName.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (freeSeats().length === 1) join(freeSeats()[0]);
  else byId("free-seats").querySelector("button").focus();
};
byId("show-joining").onclick = () => joining.showModal();
byId("show-company").onclick = () => company.showModal();
byId("allow").onclick = () => tell("leave", { agrees: true });
byId("deny").onclick = () => tell("leave", { agrees: false });
document.addEventListener("click", () => ui.screen && hasFriends() && (sound ??= new AudioContext()).resume());
