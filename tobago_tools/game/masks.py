"""Where each clue is true, as a bit mask: bit i is `board.island.spaces[i]`."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tobago_tools.game.clue_masks import clue_mask
from tobago_tools.game.geometry import bits, geometry_of
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Puzzle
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
        cards: tuple[list[int], list[int]] = [], []
        for clue in clues:
            cards[clue.names_any(self.landmarks)].append(self.of_clue(clue))
        return single_out(cards[True], self.all, fixed=tuple(cards[False]))

    def of_spaces(self, spaces: Iterable[Hex]) -> int:
        return self.geometry.mask(spaces)

    def spaces(self, mask: int) -> tuple[Hex, ...]:
        """The spaces of a mask, by row and then column."""
        return self.geometry.spaces(mask)


def narrows(card: int, sites: int) -> bool:
    """Whether a clue removes at least one of the sites and leaves at least one."""
    return (card & sites) not in (0, sites)


def by_lies(cards: Iterable[int], everywhere: int, most: int) -> list[int]:
    """The spaces where none of the cards is false, then exactly one, and so on up to `most`."""
    exactly = [everywhere] + [0] * most
    for card in cards:
        exactly = [now & card | fewer & ~card for fewer, now in pairwise([0, *exactly])]
    return exactly


def sites_by_step(puzzle: Puzzle) -> list[tuple[Hex, ...]]:
    """All spaces, then those that may still hold the treasure after each clue."""
    masks = Masks(puzzle.board)
    cards = [masks.of_clue(clue) for clue in puzzle.clues]
    steps = []
    for done in range(len(cards) + 1):
        # The clues still to come may all be false.
        fewest = max(puzzle.lies - (len(cards) - done), 0)
        steps.append(masks.spaces(sum(by_lies(cards[:done], masks.all, puzzle.lies)[fewest:])))
    return steps


def lies_at(puzzle: Puzzle, space: Hex) -> list[int]:
    """The positions of the clues that are false at a space."""
    masks = Masks(puzzle.board)
    here = masks.of_spaces([space])
    return [place for place, clue in enumerate(puzzle.clues) if not masks.of_clue(clue) & here]


class Endings(NamedTuple):
    """Where chains of clues end: `possible` is the mask of spaces that one can single out."""

    possible: int
    dead_ends: list[int]


def single_out(cards: Iterable[int], everywhere: int, fixed: tuple[int, ...] = ()) -> Endings:
    """The spaces that these cards can single out, and their dead ends, first space first.

    `fixed` are further cards, whose work is remembered for the next call that has them.
    """
    found, groups = _split_by_fixed(fixed, everywhere)
    groups = _split(groups, cards)
    ends = [group for group, left in groups if group == left != everywhere]
    return Endings(
        possible=found + sum(end for end in ends if end.bit_count() == 1),
        dead_ends=sorted((end for end in ends if end.bit_count() > 1), key=bits),
    )


def _split(groups: list[tuple[int, int]], cards: Iterable[int]) -> list[tuple[int, int]]:
    """Groups of spaces that no card tells apart, each with what the cards true there leave.

    A chain can end on a group only if that is nothing else.
    """
    for card in cards:
        split = []
        for group, left in groups:
            if inside := group & card:
                split.append((inside, left & card))
            if inside != group:
                split.append((group ^ inside, left))
        groups = split
    return groups


@lru_cache(maxsize=16)
def _split_by_fixed(cards: tuple[int, ...], everywhere: int) -> tuple[int, list[tuple[int, int]]]:
    """The spaces that are singled out already, and the other groups."""
    groups = _split([(everywhere, everywhere)], cards)
    found = sum(left for _, left in groups if left.bit_count() == 1 and left != everywhere)
    return found, [(group, left) for group, left in groups if not group & found]
