"""All of a board that Tiled cannot draw. It travels as a board's YAML, in a property of the map."""

from dataclasses import replace

from tobago_tools.files.carrying import carried_keys
from tobago_tools.files.loading import Loaded, load_source
from tobago_tools.files.source import Source
from tobago_tools.files.writing import allow_lines, board_lines, file_text
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.island import OCEAN_LETTER
from tobago_tools.model.landmarks import STANDARD_LANDMARKS
from tobago_tools.model.rules import Rules

PROPERTY = "tobago"
_NO_MAP = ("map: |", f"  {OCEAN_LETTER}")


def remainder_text(board: Board, rules: Rules, loaded: Loaded[Table]) -> str:
    """Pinned kinds are written as open, which they become if all their objects are deleted."""
    drawn = {kind: len(spaces) for kind, spaces in board.pinned.items() if spaces}
    own = {kind: count for kind, count in drawn.items() if kind not in STANDARD_LANDMARKS}
    island = board.island
    sea = (OCEAN_LETTER * island.width,) * island.height  # regions need a map to lie on
    bare = replace(
        board,
        island=replace(island, rows=sea if island.regions else (OCEAN_LETTER,)),
        pinned={kind: () for kind in board.pinned if kind not in drawn},
        counts={**board.counts, **own},
        facings={},
    )
    lines = [line for line in board_lines(bare) if island.regions or line not in _NO_MAP]
    keys = carried_keys(loaded.value.deck, rules, None)
    return file_text("board", [*lines, *keys, *allow_lines(loaded.allow)])


def read_remainder(map_path: str, text: str) -> Loaded[Table]:
    """A board without land. With no text, it has the standard terrains, deck and rules."""
    lines = (text, "") if _NO_MAP[0] in text.splitlines() else (text, *_NO_MAP, "")
    source = Source(f"{map_path} (property '{PROPERTY}')", "\n".join(lines))
    return load_source(source, kinds=("board",))
