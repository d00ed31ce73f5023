// Draws the table from a frame, for the replay page and the play page. It knows no rules.

import { HexMap } from "../hexmap/hexmap.js";
import { byId, html, icon, svg } from "./dom.js";
import { MARKERS, inline, markerIcon, markerShape } from "./markers.js";
import { phrase } from "./words.js";

export let backdrop = null;
export const hexMap = new HexMap(byId("island"), ["lights", "landmarks", "pieces", "cars", "previews"]);

const ROSE = "M0-12 3-6.5 8.5-8.5 6.5-3 12 0 6.5 3 8.5 8.5 3 6.5 0 12-3 6.5-8.5 8.5-6.5 3-12 0-6.5-3-8.5-8.5-3-6.5Z";
const AMULET = "M0-11 3.2-4 10.5-3.4 5 1.8 6.5 9 0 5.2-6.5 9-5 1.8-10.5-3.4-3.2-4Z";

export function setBackdrop(given) {
  backdrop = given;
  hexMap.showPicture(backdrop.island);
  hexMap.setHexes(Object.entries(backdrop.spaces).map(([name, { centre: [x, y] }]) => ({ name, x, y })), backdrop.corners);
}

export const colourName = (colour) => phrase(`story.${colour}`);

export function on(space, right = 0, down = 0, scale = 1) {
  const { centre: [x, y] } = backdrop.spaces[space];
  return { transform: `translate(${x + right} ${y + down}) scale(${scale})`, "data-space": space };
}

export const hexShape = (look, place) => svg("path", { class: look, d: backdrop.hexPath, ...place });
export const amuletShape = (place) => svg("path", { class: "amulet", d: AMULET, ...place });
export function markerOn(colour, space, look = "") {
  const [right, down] = MARKERS[colour].corner;
  return markerShape(colour, look === "located" ? on(space, right * 0.7, down * 0.7 - 3, 1.9) : on(space, right, down, 1.15), look);
}
export const landmarkShape = (kind, facing, place) =>
  svg("use", { href: `#landmark-${backdrop.kinds.indexOf(kind)}${facing ?? ""}`, ...place });

const carShape = (seat, place) =>
  svg(
    "g",
    { class: `car player${seat + 1}`, ...place },
    svg("path", { d: "M-16 7V0q0-3 3-3.5l3-6.5q1-2 3-2H5q2 0 3 2l3.5 6.5Q16-3 16 1V7Z" }),
    svg("circle", { cx: -9.5, cy: 8, r: 4.2 }),
    svg("circle", { cx: 9.5, cy: 8, r: 4.2 }),
    svg("text", { y: 3, x: -0.5 }, String(seat + 1)),
  );
const roseShape = (seat) =>
  svg("g", { class: `rose player${seat + 1}` }, svg("path", { d: ROSE }), svg("text", { y: 3.8 }, String(seat + 1)));

export function routeShape(seat, spaces) {
  const points = spaces.map((space) => backdrop.spaces[space].centre).join(" ");
  return svg("polyline", { class: `route player${seat + 1}`, points });
}

export const carIcon = (seat) => inline(carShape(seat, {}), 17);
export const roseIcon = (seat) => inline(roseShape(seat), 13);

/** Cars stay in the page from frame to frame, so that they glide. */
function parkCars(players) {
  const cars = byId("cars");
  if (cars.children.length !== players.length) cars.replaceChildren(...players.map((_, seat) => carShape(seat, {})));
  players.forEach(({ car }, seat) => {
    const shape = cars.children[seat];
    shape.style.display = car ? "" : "none";
    shape.dataset.space = car ?? "";
    if (!car) return;
    const parked = players.flatMap((other, number) => (other.car === car ? [number] : []));
    const shift = parked.indexOf(seat) - (parked.length - 1) / 2;
    const [x, y] = backdrop.spaces[car].centre;
    const step = shift * Math.min(1, 4 / parked.length); // five or six stay within their hex
    shape.style.transform = `translate(${x + step * 12}px, ${y + step * 15}px)`;
  });
}

/** A dotted line between each two stops, unless so many would hide the map. */
function ferryWays(stops = []) {
  if (stops.length < 2 || stops.length > backdrop.mostStopsJoined) return [];
  const centres = stops.map((space) => backdrop.spaces[space].centre);
  const d = centres.flatMap((from, number) => centres.slice(number + 1).map((to) => `M${from}L${to}`)).join("");
  return [svg("path", { class: "ferry edge", d }), svg("path", { class: "ferry", d })];
}

export function drawPieces(frame) {
  const markers = ([colour, { sites, has_markers }]) =>
    has_markers ? sites.map((space) => markerOn(colour, space, sites.length === 1 ? "located" : "")) : [];
  const standing = ([kind, spaces]) => spaces.map((space) => landmarkShape(kind, frame.facings[space], on(space, 0, -3, 0.92)));
  byId("landmarks").replaceChildren(
    ...(frame.treasure ? [hexShape("dug", on(frame.treasure.space))] : []),
    ...backdrop.openFerries.flatMap((kind) => ferryWays(frame.landmarks[kind])),
    ...Object.entries(frame.landmarks).flatMap(standing),
  );
  byId("pieces").replaceChildren(
    routeShape(frame.mover, frame.route ?? []),
    ...Object.entries(frame.maps).flatMap(markers),
    ...frame.amulets.map((space) => amuletShape(on(space, 0, -15))),
  );
  parkCars(frame.players);
}

export const lightSites = (sites) => sites.map((space) => hexShape("light", on(space)));

/** The island in small, with a dot on each site and a cross on each that would go. */
function thumbnail(sites, left) {
  const kept = new Set(left ?? sites);
  const at = (space) => `M${backdrop.spaces[space].centre.join(" ")}`;
  const gone = sites.filter((space) => !kept.has(space));
  return svg(
    "svg",
    { class: "thumbnail", viewBox: backdrop.landBox, "aria-hidden": "true" },
    svg("path", { class: "land", d: backdrop.landPath }),
    svg("path", { class: "gone", d: gone.map((space) => `${at(space)}m-11-11l22 22m0-22l-22 22`).join("") }),
    svg("path", { class: "kept", d: [...kept].map((space) => `${at(space)}h0.1`).join("") }),
  );
}

/** What a map's panel holds. `left` are the sites that a card would leave. */
export function mapContents(frame, colour, left = null) {
  const { clues, sites } = frame.maps[colour];
  const title = phrase("table.map", { colour: colourName(colour), count: sites.length, space: sites[0] });
  const clue = ({ clue, seat }) => html("li", {}, roseIcon(seat), clue);
  return [
    thumbnail(sites, left),
    html("h2", {}, markerIcon(colour), html("span", {}, title)),
    html("ol", {}, ...clues.map(clue)),
  ];
}

export function playerPanel(frame, seat, name, ...more) {
  const { score, amulets, roses } = frame.players[seat];
  const holding = (key, count) => html("span", { class: key }, phrase(`table.${key}`, { count }));
  return html(
    "article",
    { id: `player${seat + 1}`, class: "player", "aria-current": frame.mover === seat ? "true" : null },
    html("h2", {}, carIcon(seat), name),
    html("p", {}, holding("gold", score), " ", holding("amulets", amulets), " ", holding("roses", roses)),
    ...more,
  );
}

export function treasureCard(card, name) {
  if (card === "curse") return html("span", { class: "treasure-card curse" }, "☠", html("small", {}, phrase("table.curse")));
  if (!name) return html("span", { class: `treasure-card ${card === undefined ? "unturned" : ""}` }, String(card ?? "?"));
  const { title, picture } = backdrop.treasures[name];
  return html("span", { class: "treasure-card named" }, picture && icon(picture), String(card), html("small", {}, title));
}

/** The treasure that is being shared: its cards, and the roses in the order of asking. */
export function drawTreasure({ treasure }, isOffering = false) {
  byId("treasure").hidden = !treasure;
  if (!treasure) return;
  // It lies on the half of the island where the treasure does not.
  const [, top, , height] = backdrop.landBox.split(" ").map(Number);
  byId("treasure").classList.toggle("on-top", backdrop.spaces[treasure.space].centre[1] > top + height / 2);
  const cards = Array.from({ length: treasure.size }, (_, number) => treasureCard(treasure.turned[number], treasure.turned_names?.[number]));
  cards[treasure.turned.length - 1]?.classList.add("newest");
  const rose = (seat, number) => html("li", { "aria-current": isOffering && number === treasure.asked ? "true" : null }, roseIcon(seat));
  byId("treasure").replaceChildren(
    html("h2", {}, markerIcon(treasure.map), phrase("table.treasure", { colour: colourName(treasure.map) })),
    html("p", { class: "cards" }, ...cards),
    html("div", {}, phrase("table.order"), html("ol", {}, ...treasure.roses.map(rose).reverse())),
  );
}

/** The items of a list that explains every mark. */
export function keyItems() {
  const small = { transform: "scale(0.45)" };
  const entries = [
    [carShape(0, {}), phrase("table.key_car")],
    [svg("polyline", { class: "route player1", points: "-12,0 14,0" }), phrase("table.key_route")],
    ...Object.keys(MARKERS).map((colour) => [markerShape(colour, {}), phrase("table.key_site", { colour: colourName(colour) })]),
    [markerShape("white", { transform: "scale(1.75)" }, "located"), phrase("table.key_located")],
    [hexShape("dug", small), phrase("table.key_dug")],
    [amuletShape({}), phrase("table.key_amulet")],
    [roseShape(0), phrase("table.key_rose")],
    [hexShape("light", small), phrase("table.key_light")],
  ];
  return entries.map(([shape, words]) => html("li", {}, svg("svg", { viewBox: "-19 -16 38 32" }, shape), words));
}
