"""How hard a puzzle is: the work of solving it by hand, taking the clues in the best order.

The solver marks the spaces that the first clue leaves, then tests every marked space against
each further clue. docs/puzzles.md gives the reasons for the weights.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from tobago_tools.game.masks import Masks, by_lies
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Form
from tobago_tools.model.clues.forms import COMPASS, CONNECTIVES
from tobago_tools.model.content import Puzzle

MEDIUM_FROM = 80
HARD_FROM = 160
FARTHEST_COUNTED = 5
ORDER_SEARCH_STEPS = 13 * 2**13
"""Enough to try every order of 13 clues."""
_MOST_ORDERED_WITH_LIES = 13

EFFORTS: dict[Form, Callable[..., int]] = {
    Form.IN: lambda: 1,
    Form.NEXT_TO: lambda: 2,
    Form.IN_SIGHT_OF: lambda: 3,
    Form.WITHIN: lambda n: 1 + min(n, FARTHEST_COUNTED),
    Form.EXACTLY: lambda n: 1 + min(n, FARTHEST_COUNTED),
    Form.BETWEEN: lambda _, m: 1 + min(m, FARTHEST_COUNTED),
    Form.AT_LEAST: lambda n: 2 + min(n - 1, FARTHEST_COUNTED),
    **dict.fromkeys(COMPASS, lambda: 1),
    Form.IN_LINE: lambda: 4,
    Form.CLOSER: lambda: 1 + FARTHEST_COUNTED,
    Form.NEXT_TO_SEVERAL: lambda _: 3,
    Form.FLANKED: lambda: 7,
    Form.BETWEEN_TWO: lambda: 7,
    Form.IN_CLEAR_LINE: lambda: 5,
    Form.MEETING: lambda _: 3,
    **dict.fromkeys((Form.LARGE_AREA, Form.SMALL_AREA), lambda _: 3),
    **dict.fromkeys(CONNECTIVES, lambda *parts: sum(map(effort_of, parts))),
}
"""The work of testing one space: one for the space, and one for each ring or line to look at."""


def effort_of(clue: Clue) -> int:
    return EFFORTS[clue.form](*(clue.parts or clue.numbers)) + clue.negated


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @classmethod
    def of(cls, work: int) -> "Level":
        return cls.EASY if work < MEDIUM_FROM else cls.MEDIUM if work < HARD_FROM else cls.HARD


@dataclass(frozen=True)
class Difficulty:
    """`order` leaves out clues that the best way never needs.

    Without `exact` there were too many orders to try, and `work` is that of a good one.
    """

    work: int
    order: tuple[Clue, ...]
    exact: bool = True
    lies: int = 0

    @property
    def level(self) -> Level:
        """Finding a lie takes an inference, and so is never easy."""
        return Level.of(max(self.work, MEDIUM_FROM) if self.lies else self.work)

    @property
    def rank(self) -> tuple[int, int, int]:
        """To sort by, easiest first."""
        return list(Level).index(self.level), self.lies, self.work

    def __str__(self) -> str:
        return f"{self.level} (work {'' if self.exact else 'at most '}{self.work:,})"


class WeighedClue(NamedTuple):
    """A clue on one board: where it is true, the work per space tested, and the work up front."""

    clue: Clue
    sites: int
    effort: int
    counting: int

    def work(self, left: int, everywhere: int) -> int:
        tested = self.sites if left == everywhere else left
        return self.counting + self.effort * tested.bit_count()


def difficulty_of(puzzle: Puzzle) -> Difficulty:
    cards, everywhere = weighed(puzzle.board, puzzle.clues), Masks(puzzle.board).all
    if puzzle.lies:
        return best_order_with_lies(cards, everywhere, puzzle.lies)
    return best_order(cards, everywhere)


def weighed(board: Board, clues: Iterable[Clue]) -> list[WeighedClue]:
    masks = Masks(board)
    return [
        WeighedClue(
            clue,
            masks.of_clue(clue),
            effort=effort_of(clue),
            counting=sum(len(board.island.hexes_of(name)) for name, size in clue.targets if size),
        )
        for clue in dict.fromkeys(clues)
    ]


def best_order(cards: Sequence[WeighedClue], everywhere: int) -> Difficulty:
    return _best_below(cards, everywhere, inf) or _good_order(cards, everywhere)


def best_order_with_lies(cards: Sequence[WeighedClue], everywhere: int, lies: int) -> Difficulty:
    """The order of least work, where a space stays in until over `lies` clues are false there."""
    exact = len(cards) <= _MOST_ORDERED_WITH_LIES
    best: dict[frozenset[int], tuple[int, tuple[int, ...]]] = {frozenset(): (0, ())}
    for _ in cards:
        longer: dict[frozenset[int], tuple[int, tuple[int, ...]]] = {}
        for done, (work, order) in best.items():
            left = sum(by_lies((cards[number].sites for number in done), everywhere, lies))
            for number in set(range(len(cards))) - done if exact else [len(done)]:
                way = (work + cards[number].work(left, everywhere), (*order, number))
                longer[done | {number}] = min(way, longer.get(done | {number}, way))
        best = longer
    ((work, order),) = best.values()
    return Difficulty(work, tuple(cards[number].clue for number in order), exact, lies)


def has_level(cards: Sequence[WeighedClue], everywhere: int, level: Level) -> bool:
    """Quicker than `best_order` for the many chains that are far too hard."""
    if level is not Level.HARD:
        limit = MEDIUM_FROM if level is Level.EASY else HARD_FROM
        if not _best_below(cards, everywhere, limit):
            return False
    return best_order(cards, everywhere).level is level


def _best_below(cards: Sequence[WeighedClue], everywhere: int, limit: float) -> Difficulty | None:
    """A shortest path from all spaces to the sites that all the cards leave."""
    end = everywhere
    for card in cards:
        end &= card.sites
    queue: list[tuple[int, tuple[int, ...], int]] = [(0, (), everywhere)]
    least = {everywhere: 0}
    steps = 0
    while queue and steps <= ORDER_SEARCH_STEPS:
        work, order, left = heappop(queue)
        if left == end:
            return Difficulty(work, tuple(cards[number].clue for number in order))
        if work > least[left]:
            continue
        steps += len(cards)
        for number, card in enumerate(cards):
            if (fewer := left & card.sites) != left:
                more = work + card.work(left, everywhere)
                if more < least.get(fewer, limit):
                    least[fewer] = more
                    heappush(queue, (more, (*order, number), fewer))
    return None


def _good_order(cards: Sequence[WeighedClue], everywhere: int) -> Difficulty:
    """Always the clue that rules out most for its work: quick, and never less than the best."""
    left, work, order = everywhere, 0, []
    while cards := [card for card in cards if left & ~card.sites]:
        card = min(cards, key=lambda it: it.work(left, everywhere) / (left & ~it.sites).bit_count())
        work += card.work(left, everywhere)
        left &= card.sites
        order.append(card.clue)
    return Difficulty(work, tuple(order), exact=False)
