"""From the files and flags of `tobago render` to the things that it draws."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tobago_tools.checks.difficulty import difficulty_of
from tobago_tools.files.loading import Loaded, load, load_deck, load_if_ours
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.clues import Clue, ClueError, parse_clue
from tobago_tools.model.deck import Deck
from tobago_tools.model.findings import TobagoError, UsageError
from tobago_tools.model.island import Island
from tobago_tools.model.script import Script
from tobago_tools.model.sections import Sections
from tobago_tools.model.table import Puzzle, Table
from tobago_tools.model.words import counted, listed, plural, quoted, suggestion
from tobago_tools.render.board import Drawing
from tobago_tools.render.booklet import sites_of
from tobago_tools.render.exhibits import (
    BoardExhibit,
    DeckExhibit,
    Exhibit,
    PuzzleExhibit,
    SectionsExhibit,
    cards_beyond,
)
from tobago_tools.render.pictograms import Targets

_ISLANDS = (Table, Sections, Script)
# What each flag is for: a flag that would do nothing is a mistake worth telling.
_FLAG_NEEDS_CONTENT = {
    "clues": ("--clue", (*_ISLANDS, Puzzle), "a board"),
    "hex_mm": ("--hex-mm", _ISLANDS, "a board or sections"),
    "card_mm": ("--card-mm", (Deck,), "a deck"),
    "only_new": ("--only-new", (Deck,), "a deck"),
    "board": ("--board", (Deck,), "a deck"),
    "answer": ("--answer", (Puzzle,), "a puzzle"),
}
_FLAG_NEEDS_OUTPUT = {"hex_mm": "pdf", "card_mm": "pdf", "width": "png"}


@dataclass(frozen=True)
class Request:
    """The flags. `kind` is the output's: text, svg, png, pdf or html."""

    kind: str
    clues: tuple[str, ...]
    seed: int | None
    rules: str | None
    answer: bool
    title: str | None
    no_legend: bool
    save_ink: bool
    width: int | None
    paper: str | None
    hex_mm: float | None
    card_mm: tuple[float, float] | None
    only_new: bool
    board: str | None


@dataclass
class Gathered:
    """`notes` are for the user; `replay` is set instead of `exhibits` for a game's page."""

    request: Request
    seed: int | None = None
    exhibits: list[tuple[str, Exhibit]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    replay: Loaded[Script] | None = None

    def use_seed(self) -> int:
        if self.seed is None:
            self.seed = fresh_seed() if self.request.seed is None else self.request.seed
        return self.seed


def gather(names: Sequence[str], request: Request) -> Gathered:
    files = [loaded for name in names for loaded in _load(name, request.rules)]
    _check_flags(files, request)
    gathered = Gathered(request)
    if request.kind == "html" and len(files) == 1 and isinstance(files[0].value, Script):
        gathered.replay = files[0]
    else:
        gathered.exhibits = [(each.source.path, _exhibit(each, gathered)) for each in files]
    return gathered


def _load(name: str, rules: str | None) -> list[Loaded[Any]]:
    """A folder stands for its puzzles, or without any for its boards, sections and decks."""
    folder = Path(name)
    if not name or not folder.is_dir():
        return [load(name, rules=rules)]
    found = [each for path in _yaml_files(folder) if (each := load_if_ours(path, rules=rules))]
    for kinds in (Puzzle, Table | Sections | Deck):
        if chosen := [each for each in found if isinstance(each.value, kinds)]:
            return chosen
    raise UsageError(f"there is no puzzle, board or deck in the folder {name}")


def _yaml_files(folder: Path) -> Iterator[Path]:
    def counting_order(path: Path) -> str:
        return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), path.as_posix())

    for path in sorted(folder.rglob("*"), key=counting_order):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in (".yaml", ".yml") and not hidden and path.is_file():
            yield path


def _check_flags(files: list[Loaded[Any]], request: Request) -> None:
    for name, (flag, kinds, needed) in _FLAG_NEEDS_CONTENT.items():
        if getattr(request, name) and not any(isinstance(each.value, kinds) for each in files):
            raise UsageError(f"{flag} is for {needed}, which {files[0].source.path} is not")
    for name, kind in _FLAG_NEEDS_OUTPUT.items():
        if getattr(request, name) and request.kind != kind:
            raise UsageError(f"--{name.replace('_', '-')} needs -o FILE.{kind}")
    if len(files) > 1 and request.kind in ("svg", "png"):
        raise UsageError(
            f"a .{request.kind} holds one picture, and these are {len(files)}: "
            "name one file, or write a .pdf or .html"
        )


def _exhibit(loaded: Loaded[Any], gathered: Gathered) -> Exhibit:
    request = gathered.request
    match loaded.value:
        case Table() as table:
            return _board(table, gathered)
        case Sections() as sections if request.seed is not None or request.clues:
            return _board(sections.table(sections.island_for(gathered.use_seed())), gathered)
        case Sections() as sections:
            return SectionsExhibit(sections, request.title)
        case Deck() as deck:
            return _deck(deck, loaded.source.path, gathered)
        case Puzzle() as puzzle:
            return _puzzle(puzzle, loaded.source.path, request)
        case Script():
            from tobago_tools.checks.playing import play

            gathered.notes.append("This is the game's island; -o FILE.html replays the game.")
            return _board(play(loaded).table, gathered)
    raise UsageError(f"{loaded.source.path} holds rules, and there is nothing in them to draw")


def _drawing(request: Request) -> Drawing:
    return Drawing(legend=not request.no_legend, title=request.title, for_print=request.save_ink)


def _board(table: Table, gathered: Gathered) -> BoardExhibit:
    board, request = table.board, gathered.request
    clues = [_clue(words, board) for words in request.clues]
    waiting = board.open_landmarks(table.rules)
    if request.seed is not None or any(clue.target in waiting for clue in clues):
        board = place_landmarks(board, table.rules, gathered.use_seed())
    elif waiting and not request.hex_mm:
        pieces = listed(counted(count, kind) for kind, count in waiting.items())
        gathered.notes.append(f"Left for set-up: {pieces}. Add --seed to place them.")
    gathered.notes += _tie_notes(board.island, clues)
    drawing = _drawing(request)
    if clues:
        drawing = replace(drawing, sites=sites_of(board, clues), captions=tuple(map(str, clues)))
    return BoardExhibit(board, drawing)


def _clue(words: str, board: Board) -> Clue:
    vocabulary = board.vocabulary
    try:
        clue = parse_clue(words, vocabulary)
    except ClueError as error:
        raise UsageError(f"{error}; {error.mend}") from None
    if clue.target not in vocabulary.targets:
        mend = suggestion(clue.target, vocabulary.targets)
        raise UsageError(f"this board has no terrain or landmark '{clue.target}': {mend}")
    return clue


def _tie_notes(island: Island, clues: Sequence[Clue]) -> list[str]:
    names = dict.fromkeys(clue.target for clue in clues if clue.largest)
    return [
        f"{count} {plural(name)} tie for largest; all of them count here."
        for name in names
        if (count := len(island.largest_areas(name))) > 1
    ]


def _deck(deck: Deck, path: str, gathered: Gathered) -> DeckExhibit:
    request, board = gathered.request, None
    if request.board:
        value = load(request.board, kinds=("board", "sections")).value
        table = value.table(next(iter(value.assemblies))) if isinstance(value, Sections) else value
        board = table.board
        deck = deck.respelt(board.vocabulary)
    if request.only_new:
        deck = cards_beyond(deck, load_deck().value)
    if not deck.cards:
        lack = "no card that the standard deck lacks" if request.only_new else "no cards"
        raise UsageError(f"{path} has {lack}, so there is nothing to draw")
    known = (board or Board(Island(()))).vocabulary.targets
    unknown = sorted({clue.target for clue in deck.clues}.difference(known))
    if unknown and request.kind != "text":
        mend = f"{request.board} has none" if board else "add --board FILE to match your island"
        gathered.notes.append(f"The look of {quoted(unknown)} is a guess: {mend}.")
    return DeckExhibit(deck, Targets.of(board, deck.clues))


def _puzzle(puzzle: Puzzle, path: str, request: Request) -> PuzzleExhibit:
    board = puzzle.board
    if request.kind == "pdf":
        _refuse_unsound(puzzle, path)
    tried = [_clue(words, board) for words in request.clues]
    shown = [*tried, *(puzzle.clues if request.answer else ())]
    drawing = replace(
        _drawing(request),
        title=(puzzle.name or board.name) if request.title is None else request.title,
        captions=tuple(map(str, dict.fromkeys(shown or puzzle.clues))),
        sites=sites_of(board, shown) if shown else None,
    )
    level = str(difficulty_of(puzzle).level) if request.kind == "pdf" else ""
    return PuzzleExhibit(board, drawing, puzzle, level)


def _refuse_unsound(puzzle: Puzzle, path: str) -> None:
    sites = sites_of(puzzle.board, puzzle.clues)
    if len(sites) != 1:
        fault = f"its clues leave {counted(len(sites), 'site')}, not one"
    elif puzzle.answer not in (None, sites[0]):
        fault = f"its clues lead to {sites[0]}, not to its answer {puzzle.answer}"
    else:
        return
    raise TobagoError(f"{path} cannot go in a booklet: {fault}")
