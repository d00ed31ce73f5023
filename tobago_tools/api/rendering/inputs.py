"""From the files and flags of `tobago render` to the things that it draws."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tobago_tools.api.rendering.request import ISLANDS, RenderRequest, check_flags
from tobago_tools.api.rendering.sources import (
    load_drawable,
    only_puzzles,
    prove_puzzles,
    puzzle_notes,
    with_todays_credit,
)
from tobago_tools.checks.clue_names import typed_clue
from tobago_tools.checks.difficulty import difficulty_of
from tobago_tools.files.loading import Loaded, load, load_deck, load_source
from tobago_tools.files.phrasebooks import load_phrasebook, untranslated_notes
from tobago_tools.game.masks import sites_by_step
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import names_in, targets_of
from tobago_tools.model.content import Deck, Puzzle, Script, Table
from tobago_tools.model.findings import UsageError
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


@dataclass(frozen=True)
class Inputs:
    """All that is read from files. `stale` are the paths of puzzles that their boards outgrew."""

    names: Sequence[str]
    files: list[Loaded[Any]]
    stale: list[str]
    words: Phrasebook


def read_inputs(names: Sequence[str], request: RenderRequest) -> Inputs:
    files = [loaded for name in names for loaded in load_drawable(name, request)]
    check_flags(files, request)
    words = load_phrasebook(request.lang, [path for each in files for path in each.files])
    return Inputs(names, *with_todays_credit(files), words)


def gather(inputs: Inputs, request: RenderRequest) -> Gathered:
    """For puzzles alone, this opens no file."""
    files = inputs.files
    puzzles = [each for each in files if isinstance(each.value, Puzzle)]
    is_page = request.kind == "html" and not (request.clues or request.answer or request.save_ink)
    to_solve = is_page and only_puzzles(files, puzzles, inputs.names)
    if to_solve or (puzzles and request.kind == "pdf"):
        prove_puzzles(puzzles, request)
    gathered = Gathered(request, inputs.words, to_solve=to_solve)
    gathered.notes += puzzle_notes(puzzles, inputs.stale)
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


def _names_on(exhibit: Exhibit) -> Sequence[str]:
    if isinstance(exhibit, DeckExhibit):
        return names_in(exhibit.deck.clues)
    board = exhibit.board if isinstance(exhibit, BoardExhibit) else _board_of(exhibit.sections)
    return board.vocabulary.targets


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
    clues = _typed_clues(table.board, table.deck, gathered)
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


def _typed_clues(board: Board, deck: Deck, gathered: Gathered) -> list[Clue]:
    request = gathered.request
    if request.lang or any(map(deck.has_title, request.clues)):
        from tobago_tools.api.solving import read_headings

        return read_headings(request.clues, board, gathered.words, deck.titles)
    return [typed_clue(words, board.vocabulary) for words in request.clues]


def _captions(board: Board, clues: Sequence[Clue], gathered: Gathered) -> tuple[str, ...]:
    """As the cards print them; but the terminal, unless asked, spells them as files do."""
    if gathered.request.kind == "text" and not gathered.request.lang:
        return tuple(map(str, clues))
    return tuple(map(Wording.of(board, gathered.words).heading, clues))


def _tie_notes(island: Island, clues: Sequence[Clue]) -> list[str]:
    return [
        f"{len(island.areas_of(name, size))} {plural(name)} tie for {size}; all of them count here."
        for name, size in targets_of(clues)
        if island.is_tied(name, size)
    ]


def _island_beside(
    deck: Loaded[Deck], files: list[Loaded[Any]], request: RenderRequest
) -> Loaded[Any] | None:
    """Whose look the cards take: `--board`, an island drawn here that uses them, or the first."""
    if request.board:
        return load(request.board, kinds=("board", "sections"))
    islands = [each for each in files if isinstance(each.value, (*ISLANDS, Puzzle))]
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
    clues += _typed_clues(puzzle.board, Deck(()), gathered)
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
    exhibit = PuzzleExhibit(board, drawing, replace(puzzle, board=board), "")
    if request.kind != "pdf" and not gathered.to_solve:
        return exhibit
    difficulty = difficulty_of(puzzle)
    return replace(exhibit, level=str(difficulty.level), rank=difficulty.rank)
