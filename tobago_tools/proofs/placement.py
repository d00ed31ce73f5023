"""The rules for where landmarks stand: which of them pins break, and whether open ones fit."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.clue_formulas import places_near
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.solver import UndecidedError
from tobago_tools.proofs.terms import (
    FALSE,
    Term,
    all_of,
    any_of,
    exactly,
    implies,
    negation,
    none_of,
)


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
    term: Term
    others: tuple[Hex, ...] = ()


@dataclass(frozen=True)
class Shortfall:
    """Only `would_fit` of a kind can stand, with the kinds `beside` it placed too."""

    kind: str
    would_fit: int
    beside: tuple[str, ...] = ()
    proved_most: bool = True


def _demands(model: IslandModel, kinds: list[str]) -> Iterator[Demand]:
    """The rules that bear on these kinds. A shared space counts if either landmark is of them."""
    island = model.board.island
    for kind in kinds:
        stands, habits = model.stands(kind), model.board.kind(kind, model.rules)
        for space, here in stands.items():
            if space not in island.terrain_at:
                yield Demand(PlacementRule.ON_LAND, (kind,), space, negation(here))
            elif not habits.may_stand(island, space):
                yield Demand(PlacementRule.SUITING_GROUND, (kind,), space, negation(here))
            near = places_near(space, habits.spacing - 1, stands)
            if later := tuple(other for other in near if other > space):
                apart = implies(here, none_of(stands[other] for other in later))
                yield Demand(PlacementRule.SPACED_APART, (kind,), space, apart, later)
    for pair in combinations(dict.fromkeys([*kinds, *model.board.pinned]), 2):
        if pair[0] in kinds:
            first, second = map(model.stands, pair)
            for space in first:
                if space in second:
                    alone = negation(all_of((first[space], second[space])))
                    yield Demand(PlacementRule.ONE_A_SPACE, pair, space, alone)


def broken_demands(model: IslandModel) -> list[Demand]:
    """The rules that the pinned landmarks break among themselves."""
    solver = model.solver
    pinned = [kind for kind in model.board.landmark_kinds if kind in model.board.pinned]
    broken = {demand: solver.named(negation(demand.term)) for demand in _demands(model, pinned)}
    if not solver.possible(any_of(broken.values())):
        return []
    true = solver.true_among(broken.values())
    return [demand for demand, term in broken.items() if term in true]


class OpenPlacement:
    """Makes the model's open landmarks obey the rules. Assume `legal` to have them all placed."""

    def __init__(self, model: IslandModel) -> None:
        self.model = model
        for demand in _demands(model, list(model.open_kinds)):
            model.solver.require(demand.term)
        # Counting patches that can hold one landmark each spares z3 a pigeonhole argument.
        spacings = {kind: model.board.kind(kind, model.rules).spacing for kind in model.open_kinds}
        patches = {spacing: _patches(model, spacing - 1) for spacing in set(spacings.values())}
        self._occupied = {
            kind: [
                model.solver.named(any_of(model.stands(kind).get(at, FALSE) for at in patch))
                for patch in patches[spacings[kind]]
            ]
            for kind in model.open_kinds
        }
        self.legal = self._placed(model.open_kinds)

    def example(self) -> Board:
        """The board with its open landmarks where the last yes put them; facings stay open."""
        model = self.model
        places = (term for kind in model.open_kinds for term in model.stands(kind).values())
        return self.board_where(model.solver.true_among(places))

    def board_where(self, true: set[Term]) -> Board:
        """The board with its open landmarks on the places whose terms are `true`."""
        model = self.model
        return model.board.with_landmarks(
            {
                kind: [at for at, term in model.stands(kind).items() if term in true]
                for kind in model.open_kinds
            }
        )

    def shortfalls(self) -> list[Shortfall]:
        """Empty if a legal placement exists; else each kind that cannot fit."""
        wanted = self.model.open_kinds
        if self._fits(wanted):
            return []
        if alone := [kind for kind in wanted if not self._fits({kind: wanted[kind]})]:
            return [self._shortfall(kind, {}) for kind in alone]
        beside: dict[str, int] = {}
        for kind, count in wanted.items():
            if not self._fits({**beside, kind: count}):
                break
            beside[kind] = count
        return [self._shortfall(kind, beside)]

    def _fits(self, counts: dict[str, int]) -> bool:
        # More landmarks than free spaces is plain to count, and very hard for z3 to see.
        pinned = {space for spaces in self.model.board.pinned.values() for space in spaces}
        if sum(counts.values()) > len(set(self.model.spaces) - pinned):
            return False
        return self.model.solver.possible(self._placed(counts))

    def _placed(self, counts: dict[str, int]) -> Term:
        return all_of(exactly(count, self._occupied[kind]) for kind, count in counts.items())

    def _shortfall(self, kind: str, beside: dict[str, int]) -> Shortfall:
        fit = 0
        try:
            while self._fits({**beside, kind: fit + 1}):
                fit += 1
        except UndecidedError:
            return Shortfall(kind, fit, tuple(beside), proved_most=False)
        return Shortfall(kind, fit, tuple(beside))


def _patches(model: IslandModel, reach: int) -> list[list[Hex]]:
    """The land, cut into groups too tight for two landmarks of one kind."""
    left = dict.fromkeys(model.spaces, "")
    patches = []
    while left:
        start = next(iter(left))
        patch = [start]
        for space in sorted(places_near(start, reach, left), key=start.distance):
            if all(space.distance(member) <= reach for member in patch):
                patch.append(space)
        for space in patch:
            del left[space]
        patches.append(patch)
    return patches
