"""The fewest cards that single out a space.

Each other space, a rival, must be ruled out by one of the cards. z3 is asked only about the
rivals that are hardest to rule out: if so few cards cannot remove those, they cannot remove all.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, repeat
from typing import NamedTuple

from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.solver import Solver, UndecidedError
from tobago_tools.proofs.terms import Term, all_of, any_of, at_most

STEPS_A_QUESTION = 3_000_000
_RIVALS_AT_A_TIME = 60
_QUESTIONS_A_SOLVER = 16  # a solver is slow to make, but slows down with each question


class Shortest(NamedTuple):
    """`proved` is false where z3 ran out of steps, so that a shorter chain may exist."""

    chain: tuple[Clue, ...]
    proved: bool


class ChainFinder:
    """Finds chains on one island. Inside, cards and spaces are numbers, and sets are bits."""

    def __init__(self, spaces: Sequence[Hex], sites: Mapping[Clue, frozenset[Hex]]) -> None:
        self._clues = list(sites)
        self._number = {space: number for number, space in enumerate(spaces)}
        self._everywhere = (1 << len(spaces)) - 1
        self._sites = [sum(1 << self._number[at] for at in where) for where in sites.values()]
        self._solvers = _solvers()
        self._true_at = [0] * len(spaces)
        for card, where in enumerate(sites.values()):
            for at in where:
                self._true_at[self._number[at]] |= 1 << card

    def quick(self, goal: Hex) -> tuple[Clue, ...]:
        """A legal chain that narrows toward `goal` as far as any can; not proved shortest."""
        chain, _ = self._narrowing(self._usable(self._number[goal]))
        return tuple(self._clues[card] for card in chain)

    def shortest(self, space: Hex) -> Shortest:
        """For a space that can be singled out. z3 shortens a quick chain until it cannot."""
        goal = self._number[space]
        usable, true_here = self._usable(goal), self._true_at[goal]
        ways_out = [(true_here & ~cards).bit_count() for cards in self._true_at]
        hardest_first = sorted(range(len(ways_out)), key=ways_out.__getitem__)
        hardest_first.remove(goal)
        chain, _ = self._narrowing(usable)
        rivals, left, proved = list[int](), self._everywhere, True
        try:
            while True:
                rivals += islice((at for at in hardest_first if left >> at & 1), _RIVALS_AT_A_TIME)
                cards = self._ruling_out(rivals, usable, len(chain) - 1)
                if cards is None:
                    break
                shorter, left = self._narrowing(cards)
                if left == 1 << goal:
                    chain = shorter
        except UndecidedError:
            proved = False
        return Shortest(tuple(self._clues[card] for card in chain), proved)

    def _ruling_out(self, rivals: list[int], usable: list[int], most: int) -> list[int] | None:
        """At most so many cards that rule out these rivals; None is a proof that there are none."""
        asked = sum(1 << at for at in rivals)
        strongest_last = sorted(usable, key=lambda card: -self._sites[card].bit_count())
        leaving = {self._sites[card] & asked: card for card in strongest_last}
        # A card is no use if another leaves only some of the rivals that it leaves.
        useful = _without_supersets(leaving)
        solver, variables = next(self._solvers)
        variables += (solver.variable() for _ in useful[len(variables) :])
        played = dict(zip(useful, variables, strict=False))
        each_ruled_out = (
            any_of(term for left, term in played.items() if not left >> at & 1) for at in rivals
        )
        question = all_of((*each_ruled_out, at_most(most, played.values())))
        if not solver.possible_within(STEPS_A_QUESTION, question):
            return None
        true = solver.true_among(played.values())
        return sorted(leaving[left] for left, term in played.items() if term in true)

    def _usable(self, goal: int) -> list[int]:
        return [card for card, sites in enumerate(self._sites) if sites >> goal & 1]

    def _narrowing(self, cards: list[int]) -> tuple[list[int], int]:
        """Play the card that leaves the fewest sites until none removes any; also what is left."""
        left, chain = self._everywhere, []
        while cards := [card for card in cards if left & self._sites[card] != left]:
            chain.append(min(cards, key=lambda card: (left & self._sites[card]).bit_count()))
            left &= self._sites[chain[-1]]
        return chain, left


def _solvers() -> Iterator[tuple[Solver, list[Term]]]:
    """One for each question, with the variables that earlier questions have left in it."""
    while True:
        yield from repeat((Solver(), []), _QUESTIONS_A_SOLVER)


def _without_supersets(sets: Iterable[int]) -> list[int]:
    """The bit sets that hold no other one, smallest first."""
    kept: list[int] = []
    for each in sorted(sets, key=int.bit_count):
        for smaller in kept:
            if smaller & each == smaller:
                break
        else:
            kept.append(each)
    return kept
