// The clue bench: the four treasure maps of a game at the real table, or of one imagined.

import { byId, counted, html, press, say } from "../../../../render/page/parts/dom.js";
import { MARKERS, markerIcon, markerShape } from "../../../../render/page/parts/markers.js";
import { keepingFocus } from "../focus.js";
import { hexNamed } from "../map/map.js";
import { choose, tool } from "../tools/toolbox.js";
import { cardsByTarget, previewing } from "./cards.js";
import { look, view } from "./study.js";

const HINT = "Click cards to add them to this map. Point at a grey card to see why it cannot be played.";
let markers = [];

const steps = () => view.maps[view.map] ?? [];
const setSteps = (list) => look({ maps: { ...view.maps, [view.map]: [...new Set(list)] } });

/** Take a marker off the chosen map, as an amulet does. */
export function strike(space) {
  if (!markers.includes(space)) return say(`The ${view.map} map has no marker on ${space}.`, "refused");
  if (markers.length === 1) return say("A map's last marker stays.", "refused");
  say("");
  setSteps([...steps(), `not ${space}`]);
}

export function showBench(bench) {
  byId("markers").replaceChildren(...(bench?.maps.flatMap(markersOf) ?? []));
  const chosen = bench?.maps.find(({ colour }) => colour === view.map);
  markers = chosen?.markers ?? [];
  if (tool.use === "amulet" && markers.length < 2) {
    say("");
    choose({ use: "pan" });
  }
  if (!bench) return;
  keepingFocus(() => {
    byId("maps").replaceChildren(...bench.maps.map(tab));
    byId("chain").replaceChildren(...chosen.steps.map(step));
    byId("cards").replaceChildren(...cardsByTarget(bench.cards, cardButton));
  });
  byId("sites").textContent = chosen.verdict;
  byId("amulet").disabled = markers.length < 2;
  byId("empty-map").disabled = !chosen.steps.length;
  byId("reason").textContent = HINT;
}

function markersOf({ colour, markers }) {
  const [right, down] = MARKERS[colour].corner;
  return markers.filter(hexNamed).map((space) => {
    const { x, y } = hexNamed(space);
    return markerShape(colour, { "data-space": space, transform: `translate(${x + right} ${y + down}) scale(1.15)` });
  });
}

function tab({ colour, left, markers }) {
  const button = html("button", { "data-id": colour, "data-map": colour, click: () => look({ map: colour }) },
    markerIcon(colour), colour,
    html("small", {}, left === 1 ? `on ${markers[0]}` : left ? counted(left, "site") : "empty"));
  press(button, colour === view.map);
  return button;
}

function step({ step, left, reason }) {
  const click = () => setSteps(steps().filter((other) => other !== step));
  return html("li", { class: reason ? "illegal" : null },
    html("b", {}, step),
    html("small", {}, reason ? `skipped: ${reason}` : counted(left, "site")),
    html("button", { class: "link", "aria-label": `Take back ${step}`, click }, "✕"));
}

function cardButton(card) {
  const { clue, relation, left, reason } = card;
  const sentence = reason ? `“${clue}” cannot be played: ${reason}.` : `“${clue}” would leave ${counted(left, "site")}.`;
  const explain = () => (byId("reason").textContent = sentence);
  const click = () => (reason ? explain() : setSteps([...steps(), clue]));
  const attributes = { "data-id": clue, "data-clue": clue, "aria-disabled": Boolean(reason), title: sentence };
  const button = html("button", { ...attributes, pointerenter: explain, focus: explain, click },
    relation, !reason && html("small", {}, left));
  return reason ? button : previewing(card, button);
}

byId("amulet").addEventListener("click", () => say("Click a marker of the chosen map to strike it out."));
byId("empty-map").addEventListener("click", () => setSteps([]));
