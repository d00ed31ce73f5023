"""Loads the files and folders that `tobago render` is given, and proves their puzzles."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from tobago_tools.api.rendering.request import RenderRequest
from tobago_tools.checks.codes import TIES
from tobago_tools.checks.staleness import origin_of, why_stale
from tobago_tools.design.starter.pack import sample_puzzle
from tobago_tools.files.discovery import yaml_files
from tobago_tools.files.loading import Loaded, load, load_deck, load_if_ours
from tobago_tools.model.content import Deck, Puzzle, Table
from tobago_tools.model.findings import ContentError, TobagoError, UsageError
from tobago_tools.model.sections import Sections
from tobago_tools.model.words import counted, listed
from tobago_tools.render.exhibits import (
    cards_beyond,
)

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


def load_drawable(name: str, request: RenderRequest) -> list[Loaded[Any]]:
    """A folder stands for its boards, sections, decks and puzzles; in one picture, for a puzzle.

    A pack's sample puzzle is left out, once there are others.
    """
    rules = request.rules
    if not name or not Path(name).is_dir():
        return [load(name, rules=rules)]
    paths = sorted(yaml_files(name), key=_counting_order)
    found = [each for path in paths if (each := load_if_ours(path, rules=rules))]
    islands, decks, puzzles = (
        [each for each in found if isinstance(each.value, kinds)]
        for kinds in (Table | Sections, Deck, Puzzle)
    )
    puzzles = [each for each in puzzles if each.value != sample_puzzle()] or puzzles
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


def only_puzzles(
    files: list[Loaded[Any]], puzzles: list[Loaded[Puzzle]], names: Sequence[str]
) -> bool:
    """A folder of puzzles may also hold the board and the deck that they use."""
    used = {Path(path).resolve() for each in puzzles for path in each.files}
    others = [each.source.path for each in files if not isinstance(each.value, Puzzle)]
    return all(path not in names and Path(path).resolve() in used for path in others)


def with_todays_credit(files: list[Loaded[Any]]) -> tuple[list[Loaded[Any]], list[str]]:
    """A puzzle that still fits its board is of that board's edition. The others are named."""
    origin = cache(origin_of)
    current, stale = [], []
    for each in files:
        if isinstance(puzzle := each.value, Puzzle) and puzzle.made_from:
            with suppress(TobagoError):
                table = origin(puzzle.made_from).value
                if why_stale(puzzle, table):
                    stale.append(each.source.path)
                else:
                    board = replace(puzzle.board, name=table.board.name, credit=table.board.credit)
                    each = replace(each, value=replace(puzzle, board=board))
        current.append(each)
    return current, stale


def puzzle_notes(puzzles: Sequence[Loaded[Puzzle]], stale: Sequence[str]) -> Iterator[str]:
    """What would disappoint at the table, without giving any answer away."""
    if stale:
        yield (
            f"The island or its deck has changed since {listed(stale, most=2)} came from it: "
            "`tobago puzzle renew .` makes such puzzles afresh."
        )
    alike = defaultdict(list)
    for each in puzzles:
        if each.value.answer:
            alike[each.value.board.island.rows, each.value.answer].append(each.source.path)
    if twins := [paths for paths in alike.values() if paths[1:]]:
        more = f", and so do {counted(len(twins) - 1, 'more group')}" if twins[1:] else ""
        yield f"{listed(twins[0], most=3)} have the same answer{more}."


def prove_puzzles(puzzles: list[Loaded[Puzzle]], request: RenderRequest) -> None:
    """An answer that is handed out has to be right, so every puzzle is proved first."""
    from tobago_tools.checks.content import check_content

    if request.clues or request.answer:
        raise UsageError("a booklet has its answers at the back: leave out --clue and --answer")
    findings = []
    for each in puzzles:
        allow = {code: place for code, place in each.allow.items() if code in _MAY_BE_ALLOWED}
        alone = replace(each.value, made_from=None)  # a stale puzzle still has its answer
        findings += check_content(replace(each, value=alone, allow=allow)).findings
    if faults := [finding for finding in findings if finding.code in _SPOILS_AN_ANSWER]:
        raise ContentError(faults)
