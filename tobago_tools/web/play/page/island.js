// The island: lighting what can be chosen, previewing it, and picking a space.

import { byId, svg } from "../../../render/page/parts/dom.js";
import { drawPieces, drawTreasure, hexMap, hexShape, landmarkShape, lightSites, markerOn, on, routeShape, backdrop } from "../../../render/page/parts/table.js";
import { phrase } from "../../../render/page/parts/words.js";
import { choose } from "./flow.js";
import { change, differs, spaceChoices, studiedCard, ui } from "./state.js";

const choicesOn = (space) => (ui.card === null ? spaceChoices().filter((it) => it.space === space) : []);

function veilAllBut(spaces, look = "") {
  const clear = new Set(spaces);
  const others = Object.keys(backdrop.spaces).filter((space) => !clear.has(space));
  return svg("g", { class: `veil ${look}` }, ...others.map((space) => hexShape("", on(space, 0, 0, 1.085))));
}

/** On each map that the card can go on, a stroke through every marker that would go. */
function struckMarkers(card, colours) {
  return colours.flatMap((colour) => {
    const [{ sites, has_markers }, left] = [ui.frame.maps[colour], card.maps[colour].sites];
    if (!left || !has_markers) return [];
    const strike = (space) => {
      const transform = markerOn(colour, space).getAttribute("transform");
      return svg("path", { class: "struck", d: "M-7-7 7 7M7-7-7 7", transform });
    };
    return sites.filter((space) => !left.includes(space)).map(strike);
  });
}

function lights(card, colour) {
  if (card) return [veilAllBut(card.true_on), ...lightSites(card.maps[colour]?.sites ?? [])];
  const sites = ui.frame.maps[colour]?.sites ?? [];
  if (sites.length) return [veilAllBut(sites), ...lightSites(sites)];
  const open = [...new Set(spaceChoices().map((it) => it.space))];
  if (!open.length || open.length === Object.keys(backdrop.spaces).length) return [];
  return [veilAllBut([...open, ui.frame.players[ui.screen.view.player].car], "thin"), ...open.map((space) => hexShape("open", on(space))), ...costs()];
}

/** Where ferries or slow ground make it hard to count, each goal shows the legs that it takes. */
function costs() {
  const drives = ui.setting.has_own_roads ? spaceChoices().filter((it) => it.path) : [];
  return drives.map(({ space, legs }) => svg("text", { class: "legs", ...on(space, 17, -8) }, String(legs)));
}

function preview(choice, space) {
  const { player, players } = ui.screen.view;
  if (choice?.path) return [routeShape(player, [players[player].car, ...choice.path])];
  if (choice?.landmark) return [landmarkShape(choice.landmark, ui.pointedChoice?.facing ?? ui.hint?.facing, on(space, 0, -3, 0.92))];
  return [];
}

function whereText(space, choice) {
  const kinds = Object.keys(ui.frame.landmarks).filter((kind) => ui.frame.landmarks[kind].includes(space));
  const legs = choice?.path ? [phrase("play.legs", { count: choice.legs })] : [];
  return [space, ui.setting.ground[space], ...kinds.map((kind) => ui.setting.kinds[kind]), ...legs].join(" · ");
}

export function drawIsland() {
  const card = studiedCard();
  const colour = ui.pointedMap ?? ui.hint?.map ?? ui.map;
  const space = ui.space ?? (ui.hint ? ui.hint.space : ui.pointedSpace);
  const choice = ui.hint ?? choicesOn(space)[0];
  if (differs("pieces", ui.frame)) drawPieces(ui.frame);
  if (differs("treasure", ui.frame, ui.isSettled)) drawTreasure(ui.frame, ui.isSettled);
  if (differs("lights", card, colour, ui.amulet, ui.isSettled, ui.frame)) byId("lights").replaceChildren(...lights(card, colour));
  byId("previews").replaceChildren(
    ...(card ? struckMarkers(card, colour ? [colour] : Object.keys(card.maps)) : []),
    ...(ui.hint?.space ? [hexShape("hinted", on(ui.hint.space))] : []),
    ...preview(choice, space),
  );
  hexMap.drawLayer("cursor", [space], 0.92);
  byId("island").classList.toggle("is-open", choicesOn(ui.pointedSpace).length > 0);
  byId("where").textContent = space ? whereText(space, choice) : "";
}

/** A finger cannot point first, so its first tap only shows what a second would do. */
function pick(space, isSure) {
  if (space && space === ui.hint?.space) return choose(ui.hint);
  const here = spaceChoices().filter((it) => it.space === space);
  if (ui.card !== null && isSure) return change({ card: null, hint: null });
  if (here.length === 1 && (isSure || ui.space === space)) return choose(here[0]);
  // No finger leaves a space as a mouse does, so one that it picks does not also stay pointed at.
  const pointedSpace = here.length && !isSure ? null : space;
  change({ card: null, map: null, hint: null, message: ui.screen.forbidden[space] ?? "", pointedSpace, space: here.length ? space : null });
  if (here.length > 1 && isSure) byId("buttons").querySelector("button").focus();
}

export function stepCursor(key) {
  const spaces = Object.keys(backdrop.spaces);
  const start = ui.pointedSpace ?? ui.frame.players[ui.screen.view.player].car ?? spaces[spaces.length >> 1];
  const next = hexMap.stepCursor(start, key).name;
  byId("island").focus();
  change({ pointedSpace: next, space: null, card: null, hint: null, message: "" });
}

export const pickAtCursor = () => ui.pointedSpace && pick(ui.pointedSpace, true);

export function watchIsland() {
  const island = byId("island");
  let isFinger = false;
  island.addEventListener("pointerdown", (event) => (isFinger = event.pointerType !== "mouse"));
  island.addEventListener("pointerover", ({ pointerType, target }) => {
    if (pointerType === "mouse") change({ pointedSpace: target.dataset.space ?? null });
  });
  island.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && change({ pointedSpace: null }));
  hexMap.onTap = (hex, { detail }) => {
    if (isFinger || detail < 2) pick(hex?.name ?? null, !isFinger);
  };
}
