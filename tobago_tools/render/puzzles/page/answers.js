// Steps and verdicts, looked up in a puzzle's solution. Nothing here knows what a clue means.

import { backdrop } from "../../page/parts/table.js";
import { phrase } from "../../page/parts/words.js";
import { CROSS } from "./progress.js";

export const solutionOf = (puzzle) => JSON.parse(atob(puzzle.solution));

const holds = (mask, place) => Boolean((BigInt(mask) >> BigInt(place)) & 1n);
const falseAt = (fits, place) => [...fits.keys()].filter((clue) => !holds(fits[clue], place));

function quotedClues(puzzle, numbers) {
  const quoted = numbers.map((number) => phrase("booklet.quoted", { clue: puzzle.clues[number].heading }));
  const last = quoted.pop();
  return quoted.length ? phrase("common.and", { first: quoted.join(phrase("common.comma")), last }) : last;
}

/** The solver's marks, with all that the clues numbered `done` add to them. */
export function marksWith(puzzle, marks, done) {
  const { fits, left } = solutionOf(puzzle);
  const mark = (space, place) => {
    const dots = falseAt(fits, place).filter((clue) => done.includes(clue)).length;
    const isOut = done.length === fits.length ? !holds(left, place) : dots > puzzle.lies;
    return isOut || marks[space] === CROSS ? CROSS : Math.max(dots, marks[space] ?? 0);
  };
  return Object.fromEntries(Object.keys(backdrop.spaces).map((space, place) => [space, mark(space, place)]));
}

/** Why an answer is not right, or nothing if it is. */
export function objection(puzzle, space, accused) {
  if (!space) return phrase("solving.pick_first");
  const { fits, answers } = solutionOf(puzzle);
  const lies = answers[space];
  if (lies) {
    const honest = accused.find((clue) => !lies.includes(clue));
    if (honest !== undefined) return phrase("solving.no_lie", { space, clue: puzzle.clues[honest].heading });
    return accused.length < lies.length ? phrase("solving.name_lies", { space, count: lies.length }) : "";
  }
  const broken = falseAt(fits, Object.keys(backdrop.spaces).indexOf(space));
  if (!puzzle.lies) {
    const { heading, note } = puzzle.clues[broken[0]];
    return phrase("solving.wrong", { space, clue: heading, meaning: note });
  }
  const rule = phrase("booklet.lies", { count: puzzle.lies });
  if (!broken.length) return phrase("solving.all_true", { space, rule });
  return phrase("solving.wrong_count", { space, rule, count: broken.length, clues: quotedClues(puzzle, broken) });
}
