"""The fewest cards that, between them, do every one of some jobs."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import NamedTuple

from tobago_tools.proofs.optimum import fewest
from tobago_tools.proofs.solver import Solver, UndecidedError
from tobago_tools.proofs.terms import Term, all_of, any_of, at_most, implies

_STEPS_PER_QUESTION = 2_000_000


class Cover(NamedTuple):
    cards: list[int]
    proved_fewest: bool


def fewest_covering(cards: Collection[int], jobs: int) -> Cover:
    """Each card is a bit mask of the jobs that it does, and some card must do each of `jobs`."""
    solver, chosen = _problem(cards, jobs)
    start, left = [], jobs
    while left:  # a greedy choice, for z3 to improve on
        start.append(max(chosen, key=lambda card: (card & left).bit_count()))
        left &= ~start[-1]
    terms = list(chosen.values())
    best = fewest(
        solver, terms, (), start=[at_most(len(start), terms), *(chosen[it] for it in start)]
    )
    return Cover([card for card, term in chosen.items() if term in best.true], best.proved)


def covering(cards: Collection[int], jobs: int, most: int) -> list[int] | None:
    """At most so many cards that do all the jobs, if z3 soon finds them."""
    if jobs & ~reduce(or_, cards, 0):
        return None
    solver, chosen = _problem(cards, jobs)
    with suppress(UndecidedError):
        if solver.possible(at_most(most, chosen.values())):
            true = solver.true_among(chosen.values())
            return [card for card, term in chosen.items() if term in true]
    return None


def _problem(cards: Collection[int], jobs: int) -> tuple[Solver, dict[int, Term]]:
    """A card is left out if another does all its jobs too."""
    solver, chosen = Solver(_STEPS_PER_QUESTION), dict[int, Term]()
    for card in sorted(cards, key=lambda card: -(card & jobs).bit_count()):
        if all(card & jobs & ~other for other in chosen):
            chosen[card] = solver.variable()
    for job in range(jobs.bit_length()):
        if jobs >> job & 1:
            solver.require(any_of(term for card, term in chosen.items() if card >> job & 1))
    return solver, chosen


class Selection:
    """Cards to choose from, where choosing some can make another necessary."""

    def __init__(self, cards: Iterable[int]) -> None:
        self._solver = Solver(_STEPS_PER_QUESTION)
        self._chosen = {card: self._solver.variable() for card in cards}

    def require(self, one_of: Iterable[int], if_all: Iterable[int]) -> None:
        given = all_of(self._chosen[card] for card in if_all)
        self._solver.require(implies(given, any_of(self._chosen[card] for card in one_of)))

    def within(self, most: int) -> list[int] | None:
        """A choice of at most so many cards. None is a proof. Raises UndecidedError."""
        terms = self._chosen.values()
        if not self._solver.possible(at_most(most, terms)):
            return None
        true = self._solver.true_among(terms)
        return [card for card, term in self._chosen.items() if term in true]
