"""The fewest cards that, added to a deck, remove its dead ends.

A new card can also open the way into a dead end that no chain reached before, so the question
is asked about the whole enlarged deck, not just about the dead ends that it has today.
"""

from collections.abc import Iterable, Sequence

from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.dead_ends import look_alikes
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.optimum import fewest
from tobago_tools.proofs.solver import Solver
from tobago_tools.proofs.terms import TRUE, Term, all_of, any_of, implies, negation


class CardChoice:
    """For a board whose landmarks are pinned. `proved` tells of the last `choose`."""

    def __init__(
        self, model: IslandModel, deck: Sequence[Clue], offered: Sequence[Clue], steps: int
    ) -> None:
        self.proved = True
        self._solver = solver = Solver(steps)
        self._sites = model.sites([*deck, *offered])
        self._chosen = {clue: solver.variable() for clue in offered}
        self._stuck: list[Term] = []
        self._lost: list[Term] = []
        twins = list(look_alikes(model.spaces, self._sites).values())
        in_deck = {group[0]: {c for c in deck if group[0] in self._sites[c]} for group in twins}
        for group in twins:
            here = group[0]
            rivals = [at for at, cards in in_deck.items() if at != here and in_deck[here] <= cards]
            alone = solver.named(all_of(self._rules_out(here, rival) for rival in rivals))
            # No chain ends here if some rival survives every card true here, and one card more.
            passed_by = any_of(
                all_of(
                    (
                        negation(self._rules_out(here, rival)),
                        TRUE if in_deck[here] < in_deck[rival] else self._rules_out(rival, here),
                    )
                )
                for rival in rivals
            )
            solver.require(implies(negation(alone), passed_by))
            if len(group) > 1:
                self._stuck.append(alone)
            else:
                self._lost.append(negation(alone))

    def require_one_of(self, clues: Iterable[Clue]) -> None:
        self._solver.require(any_of(self._chosen[clue] for clue in clues))

    def choose(self) -> list[Clue]:
        """Leave the fewest dead ends, with the fewest cards, singling out the most spaces."""
        solver, chosen = self._solver, list(self._chosen.values())
        ends = fewest(solver, self._stuck, chosen)
        cards = fewest(solver, chosen, (), ends.bound)
        spaces = fewest(solver, self._lost, chosen, ends.bound, cards.bound)
        self.proved = ends.proved and cards.proved
        return [clue for clue, term in self._chosen.items() if term in spaces.true]

    def _rules_out(self, here: Hex, rival: Hex) -> Term:
        """Some chosen card is true here and false at the rival."""
        sites = self._sites
        return self._solver.named(
            any_of(
                term
                for clue, term in self._chosen.items()
                if here in sites[clue] and rival not in sites[clue]
            )
        )
