"""The rules for where landmarks stand, each applied to one space."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Hex, places_near
from tobago_tools.model.rules import Rules


class PlacementRule(Enum):
    ON_LAND = auto()
    SUITING_GROUND = auto()
    SPACED_APART = auto()
    ONE_A_SPACE = auto()


@dataclass(frozen=True)
class Demand:
    """One rule, applied to these kinds at this space; `others` are those it must keep away from."""

    rule: PlacementRule
    kinds: tuple[str, ...]
    space: Hex
    others: tuple[Hex, ...] = ()


def demands(
    board: Board, rules: Rules, kinds: list[str], places: Callable[[str], Collection[Hex]]
) -> Iterator[Demand]:
    """The rules that these kinds would break if each stood on all its `places`.

    A shared space counts if either landmark is of them.
    """
    for kind in kinds:
        stands, habits = places(kind), board.kind(kind, rules)
        for space in stands:
            if space not in board.island.terrain_at:
                yield Demand(PlacementRule.ON_LAND, (kind,), space)
            elif not habits.may_stand(board.island, space):
                yield Demand(PlacementRule.SUITING_GROUND, (kind,), space)
            near = places_near(space, habits.spacing - 1, stands)
            if later := tuple(other for other in near if other > space):
                yield Demand(PlacementRule.SPACED_APART, (kind,), space, later)
    for pair in combinations(dict.fromkeys([*kinds, *board.pinned]), 2):
        if pair[0] in kinds:
            first, second = map(places, pair)
            yield from (Demand(PlacementRule.ONE_A_SPACE, pair, at) for at in first if at in second)


def pinned_kinds(board: Board) -> list[str]:
    return [kind for kind in board.landmark_kinds if kind in board.pinned]
