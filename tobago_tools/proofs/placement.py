"""Proves which rules the pinned landmarks break, and whether the open ones fit."""

from collections.abc import Iterator
from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Hex, places_near
from tobago_tools.model.placement_rules import Demand, demands, pinned_kinds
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


@dataclass(frozen=True)
class Shortfall:
    """Only `would_fit` of a kind can stand, with the kinds `beside` it placed too."""

    kind: str
    would_fit: int
    beside: tuple[str, ...] = ()
    proved_most: bool = True


def _demands(model: IslandModel, kinds: list[str]) -> Iterator[tuple[Demand, Term]]:
    """Each rule that bears on these kinds, with the term that says it is kept."""
    for demand in demands(model.board, model.rules, kinds, model.stands):
        here = all_of(model.stands(kind)[demand.space] for kind in demand.kinds)
        if demand.others:
            stands = model.stands(demand.kinds[0])
            yield demand, implies(here, none_of(stands[other] for other in demand.others))
        else:
            yield demand, negation(here)


def broken_demands(model: IslandModel) -> list[Demand]:
    """The rules that the pinned landmarks break among themselves."""
    solver = model.solver
    kept = _demands(model, pinned_kinds(model.board))
    broken = {demand: solver.named(negation(term)) for demand, term in kept}
    if not solver.possible(any_of(broken.values())):
        return []
    true = solver.true_among(broken.values())
    return [demand for demand, term in broken.items() if term in true]


class OpenPlacement:
    """Makes the model's open landmarks obey the rules. Assume `legal` to have them all placed."""

    def __init__(self, model: IslandModel) -> None:
        self.model = model
        for _, kept in _demands(model, list(model.open_kinds)):
            model.solver.require(kept)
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
