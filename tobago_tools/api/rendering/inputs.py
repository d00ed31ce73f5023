"""From the files and flags of `tobago render` to the things that it draws."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tobago_tools.checks.clue_names import typed_clue
from tobago_tools.checks.codes import TIES
from tobago_tools.checks.difficulty import difficulty_of
from tobago_tools.files.discovery import yaml_files
from tobago_tools.files.loading import Loaded, load, load_deck, load_if_ours, load_source
from tobago_tools.files.phrasebooks import load_phrasebook, untranslated_notes
from tobago_tools.game.masks import sites_by_step
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import names_in, targets_of
from tobago_tools.model.content import Deck, Puzzle, Script, Table
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.island import Island
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import Rules
from tobago_tools.model.sections import Sections
from tobago_tools.model.words import counted, listed, plural, quoted
from tobago_tools.render.canvas.palette import unusable_wishes
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.clues.wording import Wording
from tobago_tools.render.exhibits import (
    BoardExhibit,
    DeckExhibit,
    Exhibit,
    PuzzleExhibit,
    SectionsExhibit,
    cards_beyond,
)
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.paper.lessons import sites_of

_ISLANDS = (Table, Sections, Script)
# What each flag is for: a flag that would do nothing is a mistake worth telling.
_FLAG_NEEDS_CONTENT = {
    "clues": ("--clue", (*_ISLANDS, Puzzle), "a board"),
    "hex_mm": ("--hex-mm", _ISLANDS, "a board or sections"),
    "card_mm": ("--card-mm", (Deck,), "a deck"),
    "duplex": ("--duplex", (Deck,), "a deck"),
    "bleed_mm": ("--bleed-mm", (Deck,), "a deck"),
    "only_new": ("--only-new", (Deck,), "a deck"),
    "board": ("--board", (Deck,), "a deck"),
    "answer": ("--answer", (Puzzle,), "a puzzle"),
}
_FLAG_NEEDS_OUTPUT = {
    **dict.fromkeys(("hex_mm", "card_mm", "duplex", "bleed_mm"), "pdf"),
    "width": "png",
}
_SPOILS_AN_ANSWER = {
    "ambiguous",
    "contradiction",
    "no-land",
    "open-landmark",
    *TIES.values(),
    "undecided",
    "unknown-target",
    "wrong-answer",
}
# With these allowed there is still a true answer to print.
_MAY_BE_ALLOWED = {"ambiguous", *TIES.values(), "wrong-answer"}


@dataclass(frozen=True)
class RenderRequest:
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
    duplex: str | None
    bleed_mm: float | None
    only_new: bool
    board: str | None
    lang: str | None


@dataclass
class Gathered:
    """`notes` are for the user; `replay` is set instead of `exhibits` for a game's page.

    `to_solve` says that the puzzles become a page to solve them on, and not pictures.
    """

    request: RenderRequest
    words: Phrasebook
    seed: int | None = None
    exhibits: list[tuple[str, Exhibit]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    replay: Loaded[Script] | None = None
    to_solve: bool = False

    def use_seed(self) -> int:
        if self.seed is None:
            self.seed = fresh_seed() if self.request.seed is None else self.request.seed
        return self.seed


def gather(names: Sequence[str], request: RenderRequest) -> Gathered:
    files = [loaded for name in names for loaded in _load(name, request)]
    _check_flags(files, request)
    puzzles = [each for each in files if isinstance(each.value, Puzzle)]
    is_page = request.kind == "html" and not (request.clues or request.answer or request.save_ink)
    to_solve = is_page and _only_puzzles(files, puzzles, names)
    if to_solve or (puzzles and request.kind == "pdf"):
        _prove(puzzles, request)
    read = [path for each in files for path in each.files]
    gathered = Gathered(request, load_phrasebook(request.lang, read), to_solve=to_solve)
    if is_page and puzzles and not to_solve:
        gathered.notes.append("These are pictures. For a page to solve on, name only puzzles.")
    if (
        request.kind == "html"
        and len(files) == 1
        and isinstance(files[0].value, Script)
        and not request.clues
    ):
        gathered.replay, gathered.seed = files[0], request.seed
    else:
        gathered.exhibits = [(each.source.path, _exhibit(each, files, gathered)) for each in files]
    shown = (name for _, exhibit in gathered.exhibits for name in _names_on(exhibit))
    gathered.notes += untranslated_notes(gathered.words, shown)
    return gathered


def _only_puzzles(
    files: list[Loaded[Any]], puzzles: list[Loaded[Puzzle]], names: Sequence[str]
) -> bool:
    """A folder of puzzles may also hold the board and the deck that they use."""
    used = {Path(path).resolve() for each in puzzles for path in each.files}
    others = [each.source.path for each in files if not isinstance(each.value, Puzzle)]
    return all(path not in names and Path(path).resolve() in used for path in others)


def _names_on(exhibit: Exhibit) -> Sequence[str]:
    if isinstance(exhibit, DeckExhibit):
        return names_in(exhibit.deck.clues)
    board = exhibit.board if isinstance(exhibit, BoardExhibit) else _board_of(exhibit.sections)
    return board.vocabulary.targets


def _load(name: str, request: RenderRequest) -> list[Loaded[Any]]:
    """A folder stands for its boards, sections, decks and puzzles; in one picture, for a puzzle."""
    rules = request.rules
    if not name or not Path(name).is_dir():
        return [load(name, rules=rules)]
    paths = sorted(yaml_files(name), key=_counting_order)
    found = [each for path in paths if (each := load_if_ours(path, rules=rules))]
    islands, decks, puzzles = (
        [each for each in found if isinstance(each.value, kinds)]
        for kinds in (Table | Sections, Deck, Puzzle)
    )
    if puzzles and request.kind in ("svg", "png"):
        return puzzles
    if request.only_new and (
        new := [it for it in decks if cards_beyond(it.value, load_deck().value).cards]
    ):
        decks = new
    if chosen := [*islands, *decks, *puzzles]:
        return chosen
    raise UsageError(f"there is no puzzle, board or deck in the folder {name}")


def _counting_order(path: str) -> str:
    """Puts puzzle-2 before puzzle-10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), path)


def _check_flags(files: list[Loaded[Any]], request: RenderRequest) -> None:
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


def _exhibit(loaded: Loaded[Any], files: list[Loaded[Any]], gathered: Gathered) -> Exhibit:
    request = gathered.request
    match loaded.value:
        case Table() as table:
            return _board(table, gathered)
        case Sections() as sections if request.seed is not None or request.clues:
            return _board(sections.table(sections.island_for(gathered.use_seed())), gathered)
        case Sections() as sections:
            return SectionsExhibit(sections, request.title, gathered.words)
        case Deck():
            return _deck(loaded, _island_beside(loaded, files, request), gathered)
        case Puzzle() as puzzle:
            return _puzzle(puzzle, gathered)
        case Script():
            from tobago_tools.api.playing import play

            gathered.notes.append("This is the game's island; -o FILE.html replays the game.")
            return _board(play(loaded, seed=request.seed).table, gathered)
    kind = "words" if isinstance(loaded.value, Phrasebook) else "rules"
    raise UsageError(f"{loaded.source.path} holds {kind}, and there is nothing in them to draw")


def _board(table: Table, gathered: Gathered) -> BoardExhibit:
    request = gathered.request
    clues = _typed_clues(table.board, gathered)
    board, drawing = _with_sites(table.board, table.rules, clues, gathered)
    if (waiting := board.open_landmarks(table.rules)) and not request.hex_mm:
        pieces = listed(counted(count, kind) for kind, count in waiting.items())
        gathered.notes.append(f"Left for set-up: {pieces}. Add --seed to place them.")
    return BoardExhibit(board, drawing)


def _with_sites(
    board: Board, rules: Rules, clues: Sequence[Clue], gathered: Gathered
) -> tuple[Board, Drawing]:
    """Open landmarks are placed if a seed is given, or if a clue means nothing without them."""
    request, waiting = gathered.request, board.open_landmarks(rules)
    if request.seed is not None or any(clue.names_any(waiting) for clue in clues):
        board = place_landmarks(board, rules, gathered.use_seed())
    gathered.notes += [*unusable_wishes(board.island.legend), *_tie_notes(board.island, clues)]
    return board, Drawing(
        sites=sites_of(board, clues) if clues else None,
        legend=not request.no_legend,
        title=request.title,
        captions=_captions(board, tuple(dict.fromkeys(clues)), gathered),
        for_print=request.save_ink,
        words=gathered.words,
    )


def _typed_clues(board: Board, gathered: Gathered) -> list[Clue]:
    request = gathered.request
    if request.lang:
        from tobago_tools.api.solving import read_headings

        return read_headings(request.clues, board, gathered.words)
    return [typed_clue(words, board.vocabulary) for words in request.clues]


def _captions(board: Board, clues: Sequence[Clue], gathered: Gathered) -> tuple[str, ...]:
    """As the cards print them; but the terminal, unless asked, spells them as files do."""
    if gathered.request.kind == "text" and not gathered.request.lang:
        return tuple(map(str, clues))
    return tuple(map(Wording.of(board, gathered.words).heading, clues))


def _tie_notes(island: Island, clues: Sequence[Clue]) -> list[str]:
    return [
        f"{count} {plural(name)} tie for {size}; all of them count here."
        for name, size in targets_of(clues)
        if size and (count := len(island.areas_of(name, size))) > 1
    ]


def _island_beside(
    deck: Loaded[Deck], files: list[Loaded[Any]], request: RenderRequest
) -> Loaded[Any] | None:
    """Whose look the cards take: `--board`, an island drawn here that uses them, or the first."""
    if request.board:
        return load(request.board, kinds=("board", "sections"))
    islands = [each for each in files if isinstance(each.value, (*_ISLANDS, Puzzle))]
    using = [each for each in islands if deck.files[0] in each.files]
    return next(iter([*using, *islands]), None)


def _board_of(content: Table | Sections | Script | Puzzle) -> Board:
    if isinstance(content, Sections):
        return content.table(next(iter(content.assemblies))).board
    return content.table.board if isinstance(content, Script) else content.board


def _deck(loaded: Loaded[Deck], island: Loaded[Any] | None, gathered: Gathered) -> DeckExhibit:
    request, board = gathered.request, _board_of(island.value) if island else None
    deck, path = loaded.value, loaded.source.path
    if board:
        deck = load_source(loaded.source, kinds=("deck",), vocabulary=board.vocabulary).value
    if request.only_new:
        deck = cards_beyond(deck, load_deck().value)
    if not deck.cards:
        lack = "no card that the standard deck lacks" if request.only_new else "no cards"
        raise UsageError(f"{path} has {lack}, so there is nothing to draw")
    known = (board or Board(Island(()))).vocabulary.targets
    unknown = sorted(set(names_in(deck.clues)).difference(known))
    if unknown and request.kind != "text":
        mend = (
            f"{island.source.path} has none" if island else "add --board FILE to match your island"
        )
        gathered.notes.append(f"The look of {quoted(unknown)} is a guess: {mend}.")
    return DeckExhibit(deck, ClueStyle.of(board, deck.clues, gathered.words))


def _puzzle(puzzle: Puzzle, gathered: Gathered) -> PuzzleExhibit:
    request = gathered.request
    own = puzzle.clues if request.answer else ()
    clues = [typed_clue(clue, puzzle.board.vocabulary) for clue in own]
    clues += _typed_clues(puzzle.board, gathered)
    board, drawing = _with_sites(puzzle.board, puzzle.rules, clues, gathered)
    drawing = replace(
        drawing,
        title=(puzzle.name or board.name) if request.title is None else request.title,
        captions=drawing.captions or _captions(board, puzzle.clues, gathered),
    )
    if puzzle.lies:
        warning = drawing.words.say("booklet.lies", count=puzzle.lies)
        drawing = replace(drawing, captions=(warning, *drawing.captions))
    if puzzle.lies and request.answer:
        fits = set(sites_by_step(replace(puzzle, board=board))[-1])
        drawing = replace(
            drawing, sites=[it for it in sites_of(board, clues[len(own) :]) if it in fits]
        )
    level = str(difficulty_of(puzzle).level) if request.kind == "pdf" or gathered.to_solve else ""
    return PuzzleExhibit(board, drawing, replace(puzzle, board=board), level)


def _prove(puzzles: list[Loaded[Puzzle]], request: RenderRequest) -> None:
    """An answer that is handed out has to be right, so every puzzle is proved first."""
    from tobago_tools.checks.content import check_content

    if request.clues or request.answer:
        raise UsageError("a booklet has its answers at the back: leave out --clue and --answer")
    findings = []
    for each in puzzles:
        allow = {code: place for code, place in each.allow.items() if code in _MAY_BE_ALLOWED}
        findings += check_content(replace(each, allow=allow)).findings
    if faults := [finding for finding in findings if finding.code in _SPOILS_AN_ANSWER]:
        raise ContentError(faults)
