"""Naming hexes, so that clues can speak of them."""

from collections.abc import Iterable
from dataclasses import replace

from tobago_tools.design.edits.edit import Edit, require_on_map
from tobago_tools.files import limits
from tobago_tools.model.board import Board
from tobago_tools.model.clues import plain_name
from tobago_tools.model.clues.vocabulary import name_fault
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Region
from tobago_tools.model.words import counted


def mark_region(board: Board, word: str, hexes: Iterable[Hex], inside: bool = True) -> Edit:
    """Put hexes into a region, or take them out. It begins and ends with its first and last."""
    island, name, marked = board.island, plain_name(word), set(hexes)
    require_on_map(island, marked)
    if name not in island.region_hexes and (fault := name_fault(name, board.vocabulary.spellings)):
        raise UsageError(": ".join(fault))
    before = set(island.region_hexes.get(name, ()))
    after = tuple(sorted(before | marked if inside else before - marked))
    named = sorted({**island.region_hexes, name: after}.items())
    regions = tuple(Region(*each) for each in named if each[1])
    if len(regions) > limits.REGIONS or len(after) > limits.SPACES:
        raise UsageError(
            f"a board has at most {limits.REGIONS} regions, of {limits.SPACES:,} hexes"
        )
    note = f"The {name} has {counted(len(after), 'hex')}. Drag across the map to mark its hexes."
    note = f"Removed the {name}." if before and not after else note
    return Edit(replace(board, island=replace(island, regions=regions)), (note,))
