// Choosing a puzzle, and all that stands beside its island.

import { all, byId, html, say, svg } from "../../page/parts/dom.js";
import { hexMap, landmarkShape, on, setBackdrop, backdrop } from "../../page/parts/table.js";
import { phrase, speak } from "../../page/parts/words.js";
import { marksWith, objection, solutionOf } from "./answers.js";
import { startMarking } from "./marking.js";
import { CROSS, canUndo, change, keep, openProgress, progress, recall, undoableChange, untouched } from "./progress.js";
import { drawMarks } from "./view.js";

const book = JSON.parse(byId("book").textContent);
const pictures = all("#pictures .picture");
let [current, puzzle] = [0, null];
/** The right space of a puzzle that lies, once it has been dug: only then are the lies asked for. */
let found = null;

function pictureShape(number) {
  const styled = pictures[number].parentNode.cloneNode();
  styled.append(pictures[number].cloneNode(true));
  return styled;
}

const picture = (number) => svg("svg", { viewBox: book.viewBoxes[number].join(" "), "aria-hidden": "true" }, pictureShape(number));
const clueParts = (clue) => [picture(clue.picture), html("span", {}, html("b", {}, clue.heading), html("small", {}, clue.note))];
const openSpaces = () => Object.keys(backdrop.spaces).filter((space) => progress.marks[space] !== CROSS);

/** A checkbox for one clue, in a list of the progress. */
function tickBox(list, number, label = null) {
  const isSingle = list === "accused" && puzzle.lies === 1;
  const others = () => progress[list].filter((it) => it !== number && !isSingle);
  const toggle = ({ target }) => change({ [list]: [...others(), ...(target.checked ? [number] : [])] });
  return html("input", { type: "checkbox", name: list, value: number, title: label, "aria-label": label, change: toggle });
}

function choiceText(number, isSolved) {
  const text = phrase("booklet.numbered", { number: book.puzzles[number].number, text: book.puzzles[number].about });
  return isSolved ? `✓ ${text}` : text;
}

function showIsland() {
  if (backdrop !== book.backdrops[puzzle.backdrop]) setBackdrop(book.backdrops[puzzle.backdrop]);
  hexMap.view.zoomBy(0);
  const standing = ([kind, spaces]) => spaces.map((space) => landmarkShape(kind, puzzle.facings[space], on(space, 0, -5)));
  byId("landmarks").replaceChildren(...Object.entries(puzzle.landmarks).flatMap(standing));
  byId("legend").replaceChildren(puzzle.legend === null ? "" : picture(puzzle.legend));
  const spaces = Object.keys(backdrop.spaces).sort(new Intl.Collator("en", { numeric: true }).compare);
  byId("space").replaceChildren(new Option("?", ""), ...spaces.map((space) => new Option(space)));
}

function showClues() {
  const { clues, lies } = puzzle;
  const done = (clue, number) => tickBox("ticked", number, phrase("solving.done", { clue: clue.heading }));
  const lesson = ([, it]) => html("li", {}, html("div", { class: "clue" }, ...clueParts(it)), picture(it.map));
  byId("about").textContent = puzzle.about;
  const paragraphs = (texts) => texts.map((text) => html("p", {}, text));
  byId("story").replaceChildren(...paragraphs(puzzle.story));
  byId("credit").replaceChildren(...paragraphs(puzzle.credit));
  byId("lies").textContent = lies ? phrase("booklet.lies", { count: lies }) : "";
  byId("goal").textContent = phrase(lies ? "solving.lies_task" : "solving.task");
  byId("clues").replaceChildren(
    ...clues.map((clue, number) => html("li", {}, html("label", { class: "clue" }, ...clueParts(clue), done(clue, number)))),
  );
  byId("invert").hidden = lies > 0;
  byId("accused").replaceChildren(
    html("legend", {}, phrase("solving.which_lies", { count: lies })),
    ...clues.map((clue, number) => html("label", {}, tickBox("accused", number), clue.heading)),
  );
  byId("lessons").replaceChildren(...Object.entries(book.lessons).filter(([it]) => puzzle.lessons.includes(it)).map(lesson));
}

function showProgress() {
  const { solved, picked, ticked } = progress;
  const { hints } = solutionOf(puzzle);
  drawMarks(puzzle.landmarks, pictureShape(book.chest));
  for (const box of all("aside input")) box.checked = progress[box.name].includes(Number(box.value));
  byId("choice").options[current].text = choiceText(current, solved);
  byId("left").textContent = phrase("solving.left", { count: openSpaces().length });
  byId("space").value = picked;
  // Hints that stand already are left alone, so that a screen reader says only the new one.
  all("#hints li").slice(progress.hints).forEach((line) => line.remove());
  byId("hints").append(...hints.slice(byId("hints").children.length, progress.hints).map((hint) => html("li", {}, hint)));
  byId("stepped").textContent = "";
  byId("hint").disabled = progress.hints >= hints.length;
  byId("step").disabled = ticked.length >= puzzle.clues.length;
  byId("undo").disabled = !canUndo();
  for (const id of ["space", "dig", "accused"]) byId(id).disabled = solved;
  const isNamingLies = !solved && picked === found;
  byId("accused").hidden = !isNamingLies && !(solved && puzzle.lies);
  byId("dig").textContent = isNamingLies ? phrase("solving.accuse", { count: puzzle.lies }) : phrase("solving.dig");
  byId("onward").hidden = !solved || nextUnsolved() === undefined;
  say(solved ? phrase("solving.solved", { space: picked }) : "", solved ? "solved" : "");
}

function nextUnsolved() {
  const unsolved = [...book.puzzles.keys()].filter((number) => !recall(book.puzzles[number].id)?.solved);
  return unsolved.find((number) => number > current) ?? unsolved[0];
}

function celebrate() {
  const hints = book.puzzles.reduce((sum, { id }) => sum + (recall(id)?.hints ?? 0), 0);
  byId("hoard").replaceChildren(...book.puzzles.slice(0, 24).map(() => picture(book.chest)));
  byId("all-found").textContent = phrase("solving.all_found", { count: book.puzzles.length });
  byId("hints-taken").textContent = phrase("solving.hints_taken", { count: hints });
  byId("finale").showModal();
}

function choose(number) {
  [current, puzzle, found] = [number, book.puzzles[number], null];
  keep(book.id, number);
  openProgress(puzzle.id);
  byId("choice").selectedIndex = number;
  byId("previous").disabled = number === 0;
  byId("following").disabled = number === book.puzzles.length - 1;
  byId("hints").replaceChildren();
  showIsland();
  showClues();
  startMarking(puzzle);
  showProgress();
  document.querySelector("aside").scrollTo(0, 0);
}

const reveal = (id) => byId(id).scrollIntoView({ block: "nearest" });

byId("answer").onsubmit = (event) => {
  event.preventDefault();
  const open = openSpaces();
  if (!progress.picked && open.length === 1) change({ picked: open[0] });
  const isCrossedOut = progress.marks[progress.picked] === CROSS;
  const fault = isCrossedOut ? phrase("solving.crossed_out", { space: progress.picked }) : objection(puzzle, progress.picked, progress.accused);
  if (!isCrossedOut && progress.picked in solutionOf(puzzle).answers) found = progress.picked;
  change({ solved: !fault });
  if (fault) say(fault);
  reveal("answer");
  if (!fault && book.puzzles.length > 1 && nextUnsolved() === undefined) celebrate();
};

byId("hint").onclick = () => {
  change({ hints: progress.hints + 1 });
  reveal("hints");
};

byId("step").onclick = () => {
  const next = puzzle.clues.findIndex((_, number) => !progress.ticked.includes(number));
  const ticked = [...progress.ticked, next];
  undoableChange({ marks: marksWith(puzzle, progress.marks, ticked), ticked });
  byId("stepped").textContent = phrase("solving.stepped", { clue: puzzle.clues[next].heading, count: openSpaces().length });
  reveal("stepped");
};

byId("invert").onclick = () => undoableChange({ marks: Object.fromEntries(openSpaces().map((space) => [space, CROSS])) });
byId("restart").onclick = () => {
  found = null;
  undoableChange(untouched());
};
byId("space").onchange = ({ target }) => change({ picked: target.value });
byId("choice").onchange = ({ target }) => choose(target.selectedIndex);
byId("previous").onclick = () => choose(current - 1);
byId("following").onclick = () => choose(current + 1);
byId("onward").onclick = () => choose(nextUnsolved());
document.addEventListener("progress", showProgress);
// Another tab may have this puzzle open too.
addEventListener("storage", () => {
  openProgress(puzzle.id);
  showProgress();
});

speak(book.words);
byId("chest").append(picture(book.chest));
byId("choice").append(...book.puzzles.map(({ id }, number) => new Option(choiceText(number, recall(id)?.solved))));
choose(recall(book.id) in book.puzzles ? recall(book.id) : 0);
