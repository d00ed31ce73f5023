"""Follows clues on a board, or analyses a deck there, placing open landmarks as needed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tobago_tools.api import DEFAULT_SEED
from tobago_tools.checks import clue_names, land, landmarks, roads
from tobago_tools.checks.puzzle import (
    chain_findings,
    check_clues_have_meaning,
    ending_findings,
    lying_findings,
)
from tobago_tools.checks.report import Report
from tobago_tools.files.loading import Loaded, Name, as_loaded, as_table
from tobago_tools.files.phrasebooks import load_phrasebook
from tobago_tools.game.masks import lies_at
from tobago_tools.game.placement import NoRoomError, place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, ClueError
from tobago_tools.model.clues.forms import StruckMarker
from tobago_tools.model.content import Puzzle, Table
from tobago_tools.model.findings import ContentError, Finding, UsageError
from tobago_tools.model.hexes import Hex, parse_space
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.progress import stage
from tobago_tools.proofs.analysis import Analysis, analyse
from tobago_tools.proofs.chains import ChainStep, Verdict, follow_chain
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.lies import count_lies
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.render.clues.reading import HeadingReader
from tobago_tools.render.clues.wording import Wording


@dataclass(frozen=True)
class Solution:
    """`steps` end at the first that does not narrow. `seed` is set if it placed any landmarks."""

    board: Board
    seed: int | None
    steps: tuple[ChainStep, ...]
    findings: tuple[Finding, ...]
    lies: tuple[Clue, ...] = ()
    """Of a solved puzzle, the clues that are false where the treasure lies."""

    @property
    def ok(self) -> bool:
        return not self.findings

    @property
    def sites(self) -> tuple[Hex, ...]:
        return self.steps[-1].sites if self.steps else self.board.island.spaces

    @property
    def conflict(self) -> tuple[Clue, ...]:
        return self.steps[-1].conflict if self.steps else ()


@stage("Following the clues")
def solve(
    source: Name | Loaded[Any],
    clues: Sequence[Clue | str] = (),
    *,
    seed: int | None = None,
    rules: Name | None = None,
    lang: str | None = None,
) -> Solution:
    """Follow clues on a board, or a puzzle's own. `seed` places open landmarks that they name.

    `not C4` strikes out one site, as an amulet does.
    With `lang`, a language's code or a phrasebook's path, clues are read as its cards print them.

    >>> print(*solve("pelican", ["in the largest lake", "next to a river"]).sites)
    D4
    """
    seed = DEFAULT_SEED if seed is None else seed
    loaded = as_loaded(source, None, rules, ("board", "puzzle", "sections"))
    if not isinstance(loaded.value, Puzzle):
        table = as_table(loaded, seed)
        clues = [_struck_marker(given, table.value.board) or given for given in clues]
        if lang or any(isinstance(it, str) and table.value.deck.has_title(it) for it in clues):
            words = load_phrasebook(lang, loaded.files)
            clues = read_headings(clues, table.value.board, words, table.value.deck.titles)
        return _solve_chain(table, clues, seed)
    if clues:
        raise UsageError(f"{loaded.source.path} is a puzzle, and has its own clues")
    return _solve_puzzle(loaded)


def analyze(
    source: Name | Loaded[Any],
    *,
    deck: Name | None = None,
    rules: Name | None = None,
    seed: int | None = None,
) -> Analysis:
    """Find what a deck can and cannot do on a board. `seed` places the open landmarks.

    >>> len(analyze("pelican", seed=7).shortest)
    100
    """
    seed = DEFAULT_SEED if seed is None else seed
    loaded = as_table(as_loaded(source, deck, rules, ("board", "sections")), seed)
    clues = loaded.value.deck.clues
    model, _ = _pinned_model(loaded, clues, seed)
    return analyse(model, clues)


def read_headings(
    typed: Sequence[Clue | str], board: Board, words: Phrasebook, titles: Mapping[Clue, str]
) -> list[Clue]:
    """Clues from the headings or titles of cards in this language, or from English."""
    reader = HeadingReader(Wording.of(board, words), board.vocabulary)
    reader.learn_titles(titles)
    try:
        return [reader.read(text) if isinstance(text, str) else text for text in typed]
    except ClueError as error:
        raise UsageError(f"{error}; {error.mend}") from None


def _struck_marker(given: Clue | str, board: Board) -> StruckMarker | None:
    words = re.fullmatch(
        r"\s*not\s+(?:(?:on|at|in)\s+)?([a-z]{1,2}[0-9]{1,6})\s*", str(given), re.I
    )
    if not words or board.vocabulary.lookup(words[1]) or not int(re.sub(r"\D", "", words[1])):
        return None
    if (space := parse_space(words[1])) not in board.island.letters:
        raise UsageError(f"{space} is {board.island.describe(space)}, so it never has a marker")
    return StruckMarker(space=space)


def _solve_chain(loaded: Loaded[Table], wordings: Sequence[Clue | str], seed: int) -> Solution:
    clues = [clue_names.typed_clue(wording, loaded.value.board.vocabulary) for wording in wordings]
    model, placed = _pinned_model(loaded, clues, seed)
    steps = _up_to_a_fault(model, clues)
    return Solution(model.board, seed if placed else None, steps, tuple(chain_findings(steps)))


def _solve_puzzle(loaded: Loaded[Puzzle]) -> Solution:
    puzzle = loaded.value
    model = IslandModel(puzzle.board, puzzle.rules)
    _refuse(loaded, model, puzzle.clues, check_clues_have_meaning(model, puzzle))
    if puzzle.lies:
        return _solve_with_lies(loaded, model)
    steps = _up_to_a_fault(model, puzzle.clues)
    findings = chain_findings(steps) or ending_findings(puzzle, steps)
    return Solution(puzzle.board, None, steps, tuple(map(loaded.located, findings)))


def _solve_with_lies(loaded: Loaded[Puzzle], model: IslandModel) -> Solution:
    puzzle = loaded.value
    steps = tuple(count_lies(model, puzzle.clues, puzzle.lies))
    findings = tuple(map(loaded.located, lying_findings(model, puzzle, steps)))
    lies = () if findings else lies_at(puzzle, steps[-1].sites[0])
    return Solution(puzzle.board, None, steps, findings, tuple(puzzle.clues[it] for it in lies))


def board_cautions(loaded: Loaded[Any]) -> list[Finding]:
    """Errors that leave every clue its meaning, so that `solve` and `analyze` only mention them."""
    if not isinstance(loaded.value, Table | Puzzle):
        return []
    model = IslandModel(loaded.value.board, loaded.value.rules)
    report = Report()
    with report.deciding("whether the board is sound"):
        report.add(
            [*roads.check_connected(model.board, model.rules), *landmarks.check_pinned(model)]
        )
    return loaded.placed(report.findings)


def _pinned_model(
    loaded: Loaded[Table], clues: Sequence[Clue], seed: int
) -> tuple[IslandModel, bool]:
    board, rules = loaded.value.board, loaded.value.rules
    model = IslandModel(board, rules)
    _refuse(loaded, model, clues, clue_names.check_words(board.vocabulary, clues))
    if all(map(model.is_settled, clues)):
        return model, False
    try:
        return IslandModel(place_landmarks(board, rules, seed), rules), True
    except NoRoomError:
        if faults := landmarks.check_room(OpenPlacement(model)):
            raise ContentError(map(loaded.located, faults)) from None
        raise


def _refuse(
    loaded: Loaded[Any], model: IslandModel, clues: Sequence[Clue], faults: list[Finding]
) -> None:
    """Stop where a clue's meaning is in doubt. Of those doubts, `allow:` can settle only a tie."""
    faults = faults if model.spaces else [land.NO_LAND]
    ties = land.check_ties(model.board.island, model.rules, clues)
    if faults := [*map(loaded.located, faults), *loaded.placed(ties)]:
        raise ContentError(faults)


def _up_to_a_fault(model: IslandModel, clues: Sequence[Clue]) -> tuple[ChainStep, ...]:
    steps = []
    for step in follow_chain(model, clues):
        steps.append(step)
        if step.verdict is not Verdict.NARROWS:
            break
    return tuple(steps)
