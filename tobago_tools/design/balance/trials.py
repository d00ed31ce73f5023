"""The three ways to try a change, cheapest first: the screen, the checks, and whole games."""

import pickle
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple, TypeVar

from tobago_tools.bots.registry import DEFAULT_BOT
from tobago_tools.checks.table import check_table
from tobago_tools.design.balance.screening import Screening
from tobago_tools.design.balance.tweaks import Tweaks
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Severity
from tobago_tools.model.hexes import Hex
from tobago_tools.model.progress import tracked
from tobago_tools.playtest.run.plan import Plan, Role, Variant
from tobago_tools.playtest.run.workers import Workers

T = TypeVar("T")
SEARCH_SEEDS = 0
"""The `seed_set` of the games that the search plays. The gain is measured on later ones."""
_HEATS = ((0.25, 80), (1.25, 16), (5, 16))
"""For each heat: its maps for each game of `--games`, and how many changes go on from it."""
_MAPS_PER_TASK = 50_000
_MAPS_PER_PAINTING = 2000  # working out the cards of a repainted island takes as long


class Screened(NamedTuple):
    """A change, with the screen's score `after` and `before` it."""

    tweaks: Tweaks
    after: float
    before: float


@dataclass(frozen=True)
class Trials:
    """What all of a search shares. `games` sets how hard it works.

    `allowed` are the silenced codes, and `keep` the hexes that are never repainted.
    """

    original: Table
    players: int
    seed: int
    games: int
    workers: Workers
    allowed: Collection[str] = ()
    keep: Collection[Hex] = ()

    def ranked(self, table: Table, options: Sequence[Tweaks]) -> list[Screened]:
        """The most promising changes to a table, best first.

        All are screened briefly, and the best again at length, each time with new luck.
        """
        pickled, letters = pickle.dumps(table), "".join(table.board.island.rows)
        for heat, (effort, places) in enumerate(_HEATS):
            luck, maps = Stream(self.seed, heat, letters).below(10**9), int(effort * self.games)
            entrants, size = [Tweaks(), *options], 1 + _MAPS_PER_TASK // (maps + _MAPS_PER_PAINTING)
            tasks = [
                partial(_scores, pickled, luck, maps, entrants[first : first + size])
                for first in range(0, len(entrants), size)
            ]
            before, *scores = self.gathered(tasks, "Screening changes")
            ranking = [*map(Screened, options, scores, [before] * len(scores))]
            ranking = sorted(ranking, key=lambda each: -each.after)[:places]
            options = [each.tweaks for each in ranking]
        return ranking

    def is_sound(self, table: Table) -> bool:
        """Whether `validate` finds no error or warning in it that the original lacks."""
        return self._faults(table) <= self._original_faults

    def plan(self, games: int, seed_set: int, table: Table, against: Table | None = None) -> Plan:
        tables = {Role.TESTED: table, Role.AGAINST: against}
        variants = {role: Variant(each) for role, each in tables.items() if each}
        return Plan(variants, (DEFAULT_BOT,) * self.players, max(games, 1), self.seed, seed_set)

    def gathered(self, tasks: Sequence[Callable[[], list[T]]], doing: str) -> list[T]:
        """All that the tasks return, in their order, whichever workers ran them."""
        under_way = [self.workers.start(task) for task in tasks]
        return [each for result in tracked(under_way, doing) for each in result()]

    @cached_property
    def _original_faults(self) -> Counter[tuple[object, ...]]:
        return self._faults(self.original)

    def _faults(self, table: Table) -> Counter[tuple[object, ...]]:
        # A dead end's cards are only an example of how to reach it.
        return Counter(
            (finding.code, card)
            for finding in check_table(table, self.allowed).findings
            if finding.severity is not Severity.NOTE
            for card in (finding.clues if finding.code != "large-dead-end" else ()) or [None]
        )


def _scores(pickled: bytes, luck: int, maps: int, options: Sequence[Tweaks]) -> list[float]:
    table, screen = _screen(pickled, luck, maps)
    return [screen.score(option.applied(table)) for option in options]


@lru_cache(maxsize=2)
def _screen(pickled: bytes, luck: int, maps: int) -> tuple[Table, Screening]:
    table: Table = pickle.loads(pickled)
    return table, Screening(table, luck, maps)
