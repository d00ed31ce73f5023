"""Where each clue is true, as a bit mask: bit i is `board.island.spaces[i]`."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tobago_tools.game.clue_masks import clue_mask
from tobago_tools.game.geometry import bits, geometry_of
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex


class Masks:
    """The clues of one board. A kind of landmark that is not pinned counts as absent.

    The island's geometry and its terrain clues are cached, so `Masks` of the same island
    with other landmarks is cheap. Areas that tie for largest all count.
    """

    def __init__(self, board: Board) -> None:
        self.geometry = geometry_of(board.island)
        self.all = self.geometry.all
        self.landmarks: Mapping[str, int] = {
            kind: self.geometry.mask(places) for kind, places in board.pinned.items()
        }

    def of_clue(self, clue: Clue) -> int:
        return clue_mask(self.geometry, clue, self.landmarks)

    def endings(self, clues: Iterable[Clue]) -> "Endings":
        return single_out(map(self.of_clue, clues), self.all)

    def of_spaces(self, spaces: Iterable[Hex]) -> int:
        return self.geometry.mask(spaces)

    def spaces(self, mask: int) -> tuple[Hex, ...]:
        """The spaces of a mask, by row and then column."""
        return self.geometry.spaces(mask)


def narrows(card: int, sites: int) -> bool:
    """Whether a clue removes at least one of the sites and leaves at least one."""
    return (card & sites) not in (0, sites)


class Endings(NamedTuple):
    """Where chains of clues end: `possible` is the mask of spaces that one can single out."""

    possible: int
    dead_ends: list[int]


def single_out(cards: Iterable[int], everywhere: int) -> Endings:
    """The spaces that these cards can single out, and their dead ends, first space first."""
    # Split the island into groups that no card tells apart. A chain can end on a group
    # only if the cards that are true there, all together, leave nothing else.
    groups = [(everywhere, everywhere)]
    for card in cards:
        split = []
        for group, left in groups:
            if inside := group & card:
                split.append((inside, left & card))
            if inside != group:
                split.append((group ^ inside, left))
        groups = split
    ends = [group for group, left in groups if group == left != everywhere]
    return Endings(
        possible=sum(end for end in ends if end.bit_count() == 1),
        dead_ends=sorted((end for end in ends if end.bit_count() > 1), key=bits),
    )
