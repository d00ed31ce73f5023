"""Whether a made puzzle still shows the board that it was made from."""

import os
from collections.abc import Iterator

from tobago_tools.files.loading import Loaded, load_table
from tobago_tools.files.ownership import read_if_ours
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Puzzle, Recipe, Table
from tobago_tools.model.findings import CannotOpenError, Finding, Severity, TobagoError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island
from tobago_tools.model.words import plural, quoted

STALE = "stale-puzzle"


def origin_of(recipe: Recipe) -> Loaded[Table]:
    """The board as it is today. A file that is not ours is not quoted, whoever named it."""
    for name in filter(None, (recipe.board, recipe.deck, recipe.rules)):
        if os.path.isfile(name) and not read_if_ours(name, linked=True):
            raise CannotOpenError(f"{name} is not a Tobago file")
    return load_table(recipe.board, recipe.deck, recipe.rules, recipe.seed)


def check_fresh(puzzle: Puzzle) -> list[Finding]:
    """A puzzle that has been parted from its board is as good as ever, so that is only a note."""
    if not (recipe := puzzle.made_from):
        return []
    about = (("made_from",),)
    try:
        table = origin_of(recipe).value
    except TobagoError:
        message = f"{recipe.board} cannot be read, so nobody can tell whether this puzzle is stale"
        mend = "mend that board, correct 'made_from', or take the key out"
        return [Finding(STALE, message, mend, Severity.NOTE, about=about)]
    if not (reason := why_stale(puzzle, table)):
        return []
    message = f"this puzzle no longer fits {recipe.board}: {reason}"
    mend = "`tobago puzzle renew .` makes it afresh; to keep it as it is, take out 'made_from'"
    return [Finding(STALE, message, mend, Severity.WARNING, about=about)]


def why_stale(puzzle: Puzzle, table: Table) -> str:
    """Empty if it fits. Looks, credit and further cards make no difference."""
    is_part = bool(puzzle.made_from and puzzle.made_from.spaces)
    ways = list(_ways_to_lay(puzzle.board, table.board, is_part))
    if not ways:
        return "the island has changed"
    moved = [list(_moved_kinds(puzzle.board, table, way, is_part)) for way in ways]
    if all(moved):
        return f"the {plural(moved[0][0])} have changed"
    cards = set(map(_in_any_order, table.deck.clues))
    if gone := [clue for clue in puzzle.clues if _in_any_order(clue) not in cards]:
        return f"its deck has no card {quoted(gone, 'or', most=3)}"
    return ""


def _ways_to_lay(shown: Board, board: Board, is_part: bool) -> Iterator[dict[Hex, Hex]]:
    """Where on the board each hex of the puzzle may lie. A part's spaces have other names."""
    own, whole = _ground(shown.island), _ground(board.island)
    if not (is_part and own):
        if own == whole:
            yield {at: at for at in own}
        return
    first_q, first_r = min(own).axial
    for q, r in (start.axial for start in whole):
        way = {}
        for at, terrain in own.items():
            way[at] = Hex.from_axial(at.axial[0] + q - first_q, at.axial[1] + r - first_r)
            if whole.get(way[at]) != terrain:
                break
        else:
            yield way


def _ground(island: Island) -> dict[Hex, object]:
    """All that a clue can tell of each hex, apart from landmarks."""
    regions: dict[Hex, list[str]] = {at: [] for at in island.extent}
    for region in island.regions:
        for at in region.hexes:
            regions[at].append(region.name)
    return {at: (island.describe(at), at in island.view_blockers, regions[at]) for at in regions}


def _moved_kinds(shown: Board, table: Table, way: dict[Hex, Hex], is_part: bool) -> Iterator[str]:
    """The kinds that no set-up of the board would place as the puzzle has them."""
    board, rules = table.board, table.rules
    for kind in dict.fromkeys((*shown.landmark_kinds, *board.landmark_kinds)):
        places = {way.get(at, at): shown.facings.get(at) for at in shown.pinned.get(kind, ())}
        count, habits = board.landmark_count(kind, rules), board.kind(kind, rules)
        if kind in board.pinned:
            may_stand = places.keys() <= set(board.pinned[kind]) and all(
                board.facings.get(at, facing) == facing for at, facing in places.items()
            )
        else:
            may_stand = all(habits.may_stand(board.island, at) for at in places)
        if not may_stand or len(places) > count or (len(places) < count and not is_part):
            yield kind


def _in_any_order(clue: Clue) -> object:
    return (clue.form, frozenset(clue.parts)) if clue.parts else clue
