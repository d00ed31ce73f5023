// What the page shows, and what the player is in the middle of choosing. The server has the rules.

export const ui = {
  setting: null,
  screen: null, // the server's last answer
  frame: null, // the table as it is drawn, which lags behind while moves are shown one by one
  caption: "", // the sentence for that frame
  isSettled: false, // whether the screen is up to date and nothing is being sent
  lost: "", // why the host cannot be reached
  tray: "hand", // what a phone shows below the island
  card: null, // chosen, as a place in the hand
  pointedCard: null,
  map: null,
  pointedMap: null,
  space: null,
  pointedSpace: null,
  pointedChoice: null,
  amulet: null, // the kind of action that an amulet is about to buy, or "any" while that is being chosen
  hint: null,
  message: "",
};

const drawers = [];
export const onChange = (drawer) => drawers.push(drawer);

export function change(changes = {}) {
  Object.assign(ui, changes);
  if (ui.frame) for (const drawer of drawers) drawer();
}

const drawnFrom = new Map();

/** Whether a part of the page was last drawn from other values than these. */
export function differs(part, ...values) {
  const before = drawnFrom.get(part);
  drawnFrom.set(part, values);
  return !before || values.some((value, number) => value !== before[number]);
}

export const hasFriends = () => ui.screen.seats.some((it) => it.sitter === "friend");

export const NOTHING_CHOSEN = { card: null, space: null, amulet: null, hint: null, map: null, pointedChoice: null, message: "" };

export const choices = (test = () => true) => (ui.isSettled ? ui.screen.choices.filter(test) : []);

/** The card whose effect is shown. */
export const studiedCard = () => ui.screen.hand[ui.pointedCard ?? ui.card];

/** The way to play a card on a map: with the turn's action if that is possible and wanted. */
export function playOf(card, colour) {
  const plays = choices((it) => it.kind === "clue" && it.card === card.card && it.map === colour);
  return plays.find((it) => it.amulet === Boolean(ui.amulet || ui.hint?.amulet)) ?? plays[0];
}

/** The choices that are made by picking a space. */
export const spaceChoices = () =>
  choices((it) => it.space && (ui.amulet ? it.amulet && it.kind === (ui.amulet === "any" ? "move" : ui.amulet) : !it.amulet));
