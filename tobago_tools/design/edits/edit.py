"""What every edit returns, and the spaces that it is given.

An edit that makes no sense raises UsageError. One that only leaves the island unsound is made,
since drafts pass through such states.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tobago_tools.model.board import Board
from tobago_tools.model.findings import Finding, UsageError
from tobago_tools.model.hexes import Hex, block, parse_corners
from tobago_tools.model.island import Island
from tobago_tools.model.texts import Translated, translations
from tobago_tools.model.words import quoted


@dataclass(frozen=True)
class Edit:
    """The board after an edit, and plain sentences on what it did.

    `moves` says which landmark went where, for an edit that moves several. `findings` are
    those of the new board, where the edit has checked it already.
    """

    board: Board
    notes: tuple[str, ...] = ()
    moves: Mapping[Hex, Hex] = field(default_factory=dict, kw_only=True)
    findings: Sequence[Finding] | None = field(default=None, kw_only=True)


def spaces_named(island: Island, words: Iterable[str]) -> list[Hex]:
    """Read names such as `C4`, and blocks such as `D2:F4` as a spreadsheet does."""
    found: list[Hex] = []
    for name in (part for word in words for part in word.replace(",", " ").split()):
        try:
            corners = parse_corners(name)
        except ValueError:
            raise UsageError(
                f"'{name}' is not a space: write one as C4, or a block as D2:F4"
            ) from None
        if len(corners) == 2:
            require_on_map(island, corners)
        found += block(corners)
    return list(dict.fromkeys(found))


def landmarks_by_space(board: Board) -> dict[Hex, str]:
    return {space: kind for kind, spaces in board.pinned.items() for space in spaces}


def rename(board: Board, name: str) -> Edit:
    """Of a name in several languages, only the first changes."""
    name, others = " ".join(name.split()), translations(board.name)
    if not (name and others):
        return Edit(replace(board, name=name))
    first, *rest = others
    note = f"In other languages it is still {quoted([others[it] for it in rest], most=3)}."
    renamed = replace(board, name=Translated({**others, first: name}))
    return Edit(renamed, (f"{note} “Story and rules” changes that.",) if rest else ())


def require_on_map(island: Island, spaces: Iterable[Hex]) -> None:
    for space in spaces:
        if not island.on_map(space):
            last = Hex(island.height - 1, island.width - 1)
            raise UsageError(f"{space} is off the map, which ends at {last}: grow the map first")
