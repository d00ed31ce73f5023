"""What each form of clue means to z3: for each space, a term that says whether it is true there."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

from tobago_tools.model.clues import Clue, Form, Target
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.solver import Solver
from tobago_tools.proofs.terms import FALSE, TRUE, Term, all_of, any_of, negation

Terms = dict[Hex, Term]

_WIDEST_DISC = 6
_disc = lru_cache(maxsize=8192)(Hex.within)


def places_near(space: Hex, reach: int, among: Collection[Hex]) -> list[Hex]:
    """Those of `among` at distance 1 to `reach`."""
    if reach > _WIDEST_DISC:
        return [place for place in among if 0 < space.distance(place) <= reach]
    return [place for place in _disc(space, reach) if place in among]


class ClueFormulas:
    """`hexes_of` tells, for each hex that might belong to a target, whether it does."""

    def __init__(self, spaces: Sequence[Hex], solver: Solver, hexes_of: Callable[[Target], Terms]):
        self.spaces, self.solver, self.hexes_of = spaces, solver, hexes_of
        self._nearest: dict[Target, dict[Hex, int]] = {}

    def of(self, clue: Clue) -> Terms:
        """For a clue without `not`."""
        return FORMULAS[clue.form](self, *clue.targets, *clue.numbers)

    def on(self, target: Target) -> Terms:
        hexes = self.hexes_of(target)
        return {space: hexes.get(space, FALSE) for space in self.spaces}

    def up_to(self, target: Target, reach: int) -> Terms:
        """Not on the target, and at most `reach` steps from it."""
        hexes = self.hexes_of(target)
        if reach > _WIDEST_DISC and TRUE in hexes.values():
            if target not in self._nearest:
                self._nearest[target] = {at: min(map(at.distance, hexes)) for at in self.spaces}
            return {
                at: TRUE if 0 < d <= reach else FALSE for at, d in self._nearest[target].items()
            }
        terms = {}
        for space in self.spaces:
            close = any_of(hexes[place] for place in places_near(space, reach, hexes))
            terms[space] = self.solver.named(all_of((negation(hexes.get(space, FALSE)), close)))
        return terms


FORMULAS: dict[Form, Callable[..., Terms]] = {
    Form.IN: ClueFormulas.on,
    Form.NEXT_TO: lambda model, x: model.up_to(x, 1),
    Form.IN_SIGHT_OF: lambda model, x: model.up_to(x, 2),
    Form.WITHIN: ClueFormulas.up_to,
}
