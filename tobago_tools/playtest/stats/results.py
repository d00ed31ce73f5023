"""The running totals of a playtest. Their size does not grow with the number of games."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from tobago_tools.model.clues import Clue
from tobago_tools.playtest.run.plan import Plan, Role
from tobago_tools.playtest.run.record import Failure, GameRecord
from tobago_tools.playtest.stats.columns import Tabulator
from tobago_tools.playtest.stats.estimates import (
    CONFIDENCE,
    Column,
    Estimate,
    Products,
    Sums,
    correlation,
    difference,
    estimate,
)
from tobago_tools.playtest.stats.measures import SPREAD, TREASURES, Figure, Topic
from tobago_tools.playtest.stats.oddities import FAILED, Oddity, oddest, oddities_among
from tobago_tools.playtest.stats.spread import estimate_spread
from tobago_tools.playtest.stats.verdicts import SeatVerdict, seat_verdict

DISTRIBUTIONS: dict[str, Callable[[GameRecord], Iterable[int]]] = {
    "turns": lambda game: (game.turns,),
    "score": lambda game: game.scores,
    "margin": lambda game: (game.margin,),
    "clues_per_treasure": lambda game: game.treasure_clues,
}
"""The measures of which each value is counted, for a histogram."""


@dataclass
class Totals:
    """One variant's totals. `endings` counts games by reason, `distributions` by value."""

    sums: dict[Figure, Sums]
    endings: Counter[str]
    decisions: int
    distributions: dict[str, Counter[int]]
    oddities: list[Oddity]

    @classmethod
    def of(
        cls, games: Sequence[GameRecord | Failure], columns: Mapping[Figure, Column]
    ) -> "Totals":
        ended = [game for game in games if isinstance(game, GameRecord)]
        finished = [game for game in ended if game.finished]
        return cls(
            sums={figure: Sums.of(column) for figure, column in columns.items()},
            endings=Counter(FAILED if isinstance(game, Failure) else game.reason for game in games),
            decisions=sum(game.decisions for game in ended),
            distributions={
                name: Counter(value for game in finished for value in values(game))
                for name, values in DISTRIBUTIONS.items()
            },
            oddities=oddest(oddities_among(games)),
        )

    def add(self, more: "Totals") -> None:
        for figure, sums in more.sums.items():
            self.sums[figure] = self.sums[figure].plus(sums)
        self.endings.update(more.endings)
        self.decisions += more.decisions
        for name, each in more.distributions.items():
            self.distributions[name].update(each)
        self.oddities = oddest([*self.oddities, *more.oddities])

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def failed(self) -> int:
        return self.endings[FAILED]

    @property
    def unfinished(self) -> int:
        return self.sums[Figure(Topic.GAME, "unfinished")].amount

    @property
    def finished(self) -> int:
        return self.games - self.unfinished - self.failed

    @property
    def wins(self) -> list[Sums]:
        """The sums of each seat's wins."""
        return [self.sums[seat] for seat in self.figures(Topic.SEAT, "win_rate")]

    @property
    def even_share(self) -> float:
        """The share of the treasures that a space would get, were they spread evenly."""
        chances = sum(self.sums[figure].base for figure in self.figures(Topic.SPACE))
        return self.sums[TREASURES].amount / max(1, chances)

    def figures(self, topic: Topic | None = None, name: str | None = None) -> list[Figure]:
        figures = (*self.sums, SPREAD)
        return [
            each for each in figures if topic in (None, each.topic) and name in (None, each.name)
        ]

    def subjects(self, topic: Topic) -> list[str]:
        return list(dict.fromkeys(figure.subject for figure in self.figures(topic)))

    def exactly(self, figure: Figure) -> Fraction:
        """A figure's value as an exact fraction. Some game must have counted towards it."""
        if figure == SPREAD and (spread := self.estimate(SPREAD)):
            return Fraction(spread.value)
        return Fraction(self.sums[figure].amount, self.sums[figure].base)

    def estimate(self, figure: Figure, confidence: float = CONFIDENCE) -> Estimate | None:
        if figure == SPREAD:
            spaces = [self.sums[space] for space in self.figures(Topic.SPACE)]
            return estimate_spread(spaces, self.sums[TREASURES], confidence)
        if figure not in self.sums:
            return None
        return estimate(self.sums[figure], figure.measure.is_rate, confidence)

    def measured(
        self, topic: Topic, name: str | None = None, confidence: float = CONFIDENCE
    ) -> dict[Figure, Estimate]:
        """The topic's figures that have a value."""
        return {
            figure: found
            for figure in self.figures(topic, name)
            if (found := self.estimate(figure, confidence))
        }


@dataclass
class Batch:
    """The totals of some consecutive games. `paired` ties the tested variant to `--against`."""

    totals: dict[Role, Totals]
    paired: dict[Figure, Products]
    rows: str
    seconds: float


class Recheck(NamedTuple):
    """The figures that seemed to differ, and the `fresh` games that were played to check them."""

    figures: list[Figure]
    fresh: "Results"


@dataclass
class Results:
    """The totals of a plan's games: all, unless `interrupted` or the workers were `lost`.

    `card_worth` has, for each card, the games without it set against those with the whole deck.
    """

    plan: Plan
    totals: dict[Role, Totals]
    paired: dict[Figure, Products] = field(default_factory=dict)
    rechecks: dict[Role, Recheck] = field(default_factory=dict)
    skill: "Results | None" = None
    card_worth: "dict[Clue, Results] | None" = None
    interrupted: bool = False
    held_up_by: str = ""  # names the bot that an interrupted run was waiting for
    lost: str = ""

    @classmethod
    def before_any_game(cls, plan: Plan) -> "Results":
        totals = {
            role: Totals.of([], Tabulator(variant.content, plan.bots).columns([]))
            for role, variant in plan.variants.items()
        }
        return cls(plan, totals)

    @property
    def tested(self) -> Totals:
        return self.totals[Role.TESTED]

    @property
    def verdict(self) -> SeatVerdict:
        return seat_verdict(self.tested.wins, self.plan.looks)

    @property
    def stopped(self) -> bool:
        return self.interrupted or bool(self.lost)

    @property
    def bots_failed(self) -> bool:
        return any(totals.failed for totals in self.totals.values())

    @property
    def yardstick(self) -> Role | None:
        """The variant that the tested figures are compared with, if any."""
        return next((role for role in (Role.AGAINST, Role.BASELINE) if role in self.totals), None)

    def add(self, batch: Batch) -> None:
        for role, totals in batch.totals.items():
            self.totals[role].add(totals)
        for figure, products in batch.paired.items():
            self.paired[figure] = self.paired.get(figure, Products()).plus(products)

    def difference(
        self, figure: Figure, role: Role, confidence: float = CONFIDENCE
    ) -> Estimate | None:
        """The tested figure minus that of the other variant, or None if either lacks it."""
        other = self.totals[role]
        ours, theirs = self.tested.estimate(figure, confidence), other.estimate(figure, confidence)
        if not ours or not theirs:
            return None
        if role is Role.BASELINE or figure not in self.paired:
            return difference(ours, theirs)
        sums = self.tested.sums[figure], other.sums[figure]
        return difference(
            ours, theirs, correlation(*sums, self.paired[figure], figure.measure.is_rate)
        )
