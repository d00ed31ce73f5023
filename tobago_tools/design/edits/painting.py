"""Painting terrain."""

from collections.abc import Iterable
from dataclasses import replace

from tobago_tools.design.edits.edit import Edit, landmarks_by_space, require_on_map
from tobago_tools.files import limits
from tobago_tools.model.board import Board
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN, OCEAN_LETTER
from tobago_tools.model.words import counted, listed, suggestion


def paint(board: Board, terrain: str, spaces: Iterable[Hex]) -> Edit:
    """Give hexes a terrain, named by its word or its letter; `ocean` takes the land away."""
    island, spaces = board.island, list(spaces)
    letter, name = _terrain_named(board, terrain)
    require_on_map(island, spaces)
    changed = {space for space in spaces if island.rows[space.row][space.column] != letter}
    standing = landmarks_by_space(board)
    is_no_space = letter == OCEAN_LETTER or island.terrains[letter].blocked
    if is_no_space and (lost := sorted(changed & standing.keys())):
        where = "in the ocean" if letter == OCEAN_LETTER else f"on {name}, which is blocked"
        raise UsageError(
            f"the {standing[lost[0]]} on {lost[0]} would stand {where}: move or remove it first"
        )
    if letter != OCEAN_LETTER and len(changed | island.drawn.keys()) > limits.SPACES:
        raise UsageError(f"an island has at most {limits.SPACES:,} spaces")
    if not changed:
        return Edit(board, (f"That is {name} already.",))
    rows = tuple(
        "".join(letter if Hex(row, column) in changed else old for column, old in enumerate(line))
        for row, line in enumerate(island.rows)
    )
    return Edit(
        replace(board, island=replace(island, rows=rows)),
        (f"Painted {counted(len(changed), 'hex')} as {name}: {listed(sorted(changed), most=8)}.",),
    )


def fill(board: Board, terrain: str, starts: Iterable[Hex]) -> Edit:
    """Paint the whole area, or stretch of ocean, that each hex lies in."""
    island, flooded = board.island, list(starts)
    require_on_map(island, flooded)
    seen = set(flooded)
    for space in flooded:
        for near in space.neighbours():
            alike = island.drawn.get(near) == island.drawn.get(space)
            if alike and near not in seen and island.on_map(near):
                seen.add(near)
                flooded.append(near)
    return paint(board, terrain, flooded)


def _terrain_named(board: Board, word: str) -> tuple[str, str]:
    names = {letter: terrain.name for letter, terrain in board.island.terrains.items()}
    names[OCEAN_LETTER] = OCEAN
    target = OCEAN if word == "~" else board.vocabulary.lookup(word)
    for letter, name in names.items():
        if name == target or letter in (word, word.upper()):
            return letter, name
    if target in board.landmark_kinds:
        raise UsageError(f"a {target} is a landmark, not a terrain: place it instead")
    raise UsageError(f"'{word}' is not a terrain on this board: {suggestion(word, names.values())}")
