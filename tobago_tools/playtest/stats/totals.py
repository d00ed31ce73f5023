"""The running totals of one variant. Their size does not grow with the number of games."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from tobago_tools.playtest.run.record import Failure, GameRecord
from tobago_tools.playtest.stats.estimates import CONFIDENCE, Column, Estimate, Sums, estimate
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.oddities import FAILED, Oddity, oddest, oddities_among


class Spread(NamedTuple):
    label: str
    values: Callable[[GameRecord], Iterable[int]]


SPREADS = {
    "turns": Spread("Turns in a game", lambda game: (game.turns,)),
    "score": Spread("Score of a player", lambda game: game.scores),
    "margin": Spread("Winner's margin", lambda game: (game.margin,)),
    "clues_per_treasure": Spread("Clues per treasure", lambda game: game.treasure_clues),
}


@dataclass
class Totals:
    """`endings` counts games by their reason; `spreads` finished games by each value."""

    sums: dict[Figure, Sums]
    endings: Counter[str]
    decisions: int
    spreads: dict[str, Counter[int]]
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
            spreads={
                name: Counter(value for game in finished for value in spread.values(game))
                for name, spread in SPREADS.items()
            },
            oddities=oddities_among(games),
        )

    def add(self, more: "Totals") -> None:
        for figure, sums in more.sums.items():
            self.sums[figure] = self.sums[figure].plus(sums)
        self.endings.update(more.endings)
        self.decisions += more.decisions
        for name, spread in more.spreads.items():
            self.spreads[name].update(spread)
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

    def figures(self, group: Topic, name: str | None = None) -> list[Figure]:
        return [each for each in self.sums if each.group is group and name in (None, each.name)]

    def subjects(self, group: Topic) -> list[str]:
        return list(dict.fromkeys(figure.subject for figure in self.figures(group)))

    def exactly(self, figure: Figure) -> Fraction:
        """The value of a figure that has one."""
        return Fraction(self.sums[figure].amount, self.sums[figure].base)

    def estimate(self, figure: Figure, confidence: float = CONFIDENCE) -> Estimate | None:
        if figure not in self.sums:
            return None
        return estimate(self.sums[figure], figure.measure.is_rate, confidence)

    def measured(
        self, group: Topic, name: str | None = None, confidence: float = CONFIDENCE
    ) -> dict[Figure, Estimate]:
        """The group's figures that have a value."""
        return {
            figure: found
            for figure in self.figures(group, name)
            if (found := self.estimate(figure, confidence))
        }
