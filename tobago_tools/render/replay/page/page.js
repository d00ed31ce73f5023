"use strict";
const byId = (id) => document.getElementById(id);
const game = JSON.parse(byId("game").textContent);
const frames = [];
for (const change of game.changes) frames.push({ ...frames.at(-1), ...change });
const seats = Array.from({ length: game.players }, (_, seat) => seat + 1);
const MARKER_CORNERS = [[-14, -9], [14, -9], [-14, 10], [14, 10]];
const STEP_MILLISECONDS = 900;
let position = 0;
let timer = null;
let litMap = null;

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const turnName = (frame) => (frame.turn ? `Turn ${frame.turn}:` : "Set-up:");

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS(byId("pieces").namespaceURI, tag), attributes, children);
const chip = (kind, text = "") => html("span", { class: `chip ${kind}` }, text);

function on(space, right = 0, down = 0) {
  const [x, y] = game.centres[space];
  return { transform: `translate(${x + right} ${y + down})`, "data-space": space };
}

function markerShape(colour, located, place) {
  const size = located ? 17 : 11;
  const look = `marker ${colour}${located ? " located" : ""}`;
  return svg("rect", { class: look, x: -size / 2, y: -size / 2, width: size, height: size, rx: 2, ...place });
}
const carShape = (seat, place) =>
  svg(
    "g",
    { class: `car player${seat}`, ...place },
    svg("circle", { cx: -7, cy: 9, r: 4 }),
    svg("circle", { cx: 7, cy: 9, r: 4 }),
    svg("rect", { x: -13, y: -9, width: 26, height: 17, rx: 6 }),
    svg("text", { y: 4.5 }, String(seat)),
  );
const amuletShape = (place) => svg("path", { class: "amulet", d: "M0-10 8 0 0 10-8 0Z", ...place });
const hexShape = (look, place) => svg("path", { class: look, d: game.hexPath, ...place });
const routeShape = (seat, points) => svg("polyline", { class: `route player${seat}`, points });

function drawKey() {
  const small = { transform: "scale(0.45)" };
  const entries = [
    [carShape(1, {}), "a player's car"],
    [routeShape(1, "-12,0 14,0"), "the way it just drove"],
    ...game.colours.map((colour) => [markerShape(colour, false, {}), `a site of the ${colour} map`]),
    [markerShape(game.colours[0], true, {}), "a map's last site: the treasure"],
    [hexShape("dug", small), "a treasure being raised"],
    [amuletShape({}), "an amulet"],
    [hexShape("light", small), "a site of the map that you clicked"],
  ];
  const entry = ([shape, words]) => html("li", {}, svg("svg", { viewBox: "-19 -16 38 32" }, shape), words);
  byId("key").replaceChildren(...entries.map(entry));
}

function markers(frame, colour, number) {
  const { sites } = frame[colour];
  if (sites.length > Math.max(game.markerLimit, 1)) return [];
  return sites.map((space) => markerShape(colour, sites.length === 1, on(space, ...MARKER_CORNERS[number])));
}

function car(frame, seat) {
  const space = frame[`player${seat}`].car;
  const parked = seats.filter((other) => frame[`player${other}`].car === space);
  const shift = parked.indexOf(seat) - (parked.length - 1) / 2;
  return carShape(seat, on(space, shift * 14, shift * 12));
}

function drawIsland(frame) {
  const statue = ([space, facing]) =>
    svg("use", { href: `#statue-${(facing + frame.statueTurns) % 6}`, ...on(space, 0, -2) });
  byId("lights").replaceChildren(
    ...(litMap ? frame[litMap].sites.map((space) => hexShape("light", on(space))) : []),
    ...(frame.dug ? [hexShape("dug", on(frame.dug))] : []),
  );
  byId("pieces").replaceChildren(
    ...Object.entries(game.statues).map(statue),
    routeShape(frame.mover, frame.route.map((space) => game.centres[space]).join(" ")),
    ...game.colours.flatMap((colour, number) => markers(frame, colour, number)),
    ...frame.amulets.map((space) => amuletShape(on(space, 0, -18))),
    ...seats.map((seat) => car(frame, seat)),
  );
}

function mapCard(frame, colour) {
  const { clues, sites } = frame[colour];
  const state = ["empty", `located on ${sites[0]}`][sites.length] ?? counted(sites.length, "site");
  const card = html(
    "article",
    { id: colour, class: litMap === colour ? "current" : "", title: "Click to light its sites" },
    html("h2", {}, chip(colour), `${colour}: ${state}`),
    ...clues.map(([seat, clue]) => html("p", {}, chip(`player${seat}`, String(seat)), clue)),
  );
  card.onclick = () => {
    litMap = litMap === colour ? null : colour;
    show(position);
  };
  return card;
}

function playerCard(frame, seat) {
  const { gold, amulets, hand } = frame[`player${seat}`];
  const total = gold.reduce((sum, card) => sum + card, 0);
  const holdings = `Player ${seat}: ${total} gold, ${counted(amulets, "amulet")}`;
  return html(
    "article",
    { id: `player${seat}`, class: frame.mover === seat ? "current" : "" },
    html("h2", {}, chip(`player${seat}`, String(seat)), holdings),
    html("p", {}, ...hand.map((clue) => html("span", { class: "card" }, clue))),
  );
}

function markStory() {
  const story = byId("story");
  const line = story.children[position];
  story.querySelector("[aria-current]")?.removeAttribute("aria-current");
  line.setAttribute("aria-current", "step");
  story.scrollTop = line.offsetTop - story.clientHeight / 2;
}

function show(wanted) {
  position = Math.max(0, Math.min(wanted, frames.length - 1));
  const frame = frames[position];
  const atEnd = position === frames.length - 1;
  byId("position").value = position;
  byId("turn").textContent = turnName(frame);
  byId("sentence").textContent = frame.text;
  byId("treasure-left").textContent = `${counted(frame.treasureLeft, "treasure card")} left`;
  byId("maps").replaceChildren(...game.colours.map((colour) => mapCard(frame, colour)));
  byId("players").replaceChildren(...seats.map((seat) => playerCard(frame, seat)));
  for (const id of ["first", "turn-back", "back"]) byId(id).ariaDisabled = position === 0;
  for (const id of ["next", "turn-next", "last"]) byId(id).ariaDisabled = atEnd;
  drawIsland(frame);
  markStory();
  if (atEnd) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (timer) return pause();
  if (position === frames.length - 1) show(0);
  timer = setInterval(() => show(position + 1), STEP_MILLISECONDS);
  byId("play").textContent = "Pause";
}

function jump(wanted) {
  pause();
  show(wanted);
}

function startOfTurn(turn) {
  const found = frames.findIndex((frame) => frame.turn >= turn);
  return found < 0 ? frames.length - 1 : found;
}

const controls = [
  ["first", "Home", () => jump(0)],
  ["turn-back", "PageUp", () => jump(startOfTurn(frames[Math.max(position - 1, 0)].turn))],
  ["back", "ArrowLeft", () => jump(position - 1)],
  ["play", " ", playOrPause],
  ["next", "ArrowRight", () => jump(position + 1)],
  ["turn-next", "PageDown", () => jump(startOfTurn(frames[position].turn + 1))],
  ["last", "End", () => jump(frames.length - 1)],
];
for (const [id, , act] of controls) byId(id).onclick = act;
document.onkeydown = (event) => {
  const control = controls.find(([, key]) => key === event.key);
  if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  control[2]();
};
// Firefox presses the focused button when Space comes up again.
document.onkeyup = (event) => void (event.key === " " && event.preventDefault());
byId("position").max = frames.length - 1;
byId("position").oninput = (event) => jump(Number(event.target.value));
frames.forEach((frame, number) => {
  const heading = frames[number - 1]?.turn === frame.turn ? "" : `${turnName(frame)} `;
  const line = html("li", {}, html("b", {}, heading), frame.text);
  line.onclick = () => jump(number);
  byId("story").append(line);
});
drawKey();
show(0);
