"""Figures and their intervals, from exact sums, and their text.

Every figure is a ratio of two totals: gold lost per game, clues per treasure, blocked turns per
turn. Games are independent of each other but the turns and treasures of one game are not, so the
variance is always measured between games. The sums are integers: they come out the same however
the games were dealt to workers.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import add, mul
from statistics import NormalDist
from typing import NamedTuple

from tobago_tools.model.phrasebook import Phrasebook, english

CONFIDENCE = 0.95
FEWEST_GAMES = 20
"""With fewer, the intervals are too rough to support any verdict or remark."""
NOTHING = "-"
_RARE = 25
"""A figure that rests on fewer events than this is too skewed for the usual intervals."""


class Column(NamedTuple):
    """One entry a game: how much was counted, and out of how much (0 leaves the game out)."""

    amounts: Sequence[int]
    bases: Sequence[int]


class Products(NamedTuple):
    """The sums of products of two columns over the same games."""

    amount_amount: int = 0
    amount_base: int = 0
    base_amount: int = 0
    base_base: int = 0

    @classmethod
    def of(cls, one: Column, other: Column) -> "Products":
        return cls(*[sum(map(mul, left, right)) for left in one for right in other])

    def plus(self, more: "Products") -> "Products":
        return Products(*map(add, self, more))


class Sums(NamedTuple):
    """The sums of a column, which are all that its estimate needs."""

    games: int = 0
    amount: int = 0
    base: int = 0
    amount_squares: int = 0
    amount_base: int = 0
    base_squares: int = 0

    @classmethod
    def of(cls, column: Column) -> "Sums":
        amounts, bases = column
        return cls(
            len(bases) - bases.count(0),
            sum(amounts),
            sum(bases),
            sum(map(mul, amounts, amounts)),
            sum(map(mul, amounts, bases)),
            sum(map(mul, bases, bases)),
        )

    def plus(self, more: "Sums") -> "Sums":
        return Sums(*map(add, self, more))

    @property
    def variance(self) -> float:
        """The variance of the figure, `amount / base`; 0 until two games can show it."""
        if self.games < 2:
            return 0.0
        return self.residual_squares / self.base**4 * self.games / (self.games - 1)

    @property
    def residual_squares(self) -> int:
        mixed = self.amount_base
        return _residuals(
            self, self, Products(self.amount_squares, mixed, mixed, self.base_squares)
        )


@dataclass(frozen=True)
class Estimate:
    """A measured value and its interval. The mean of a single game has infinite ends."""

    value: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def estimate(sums: Sums, is_rate: bool, confidence: float = CONFIDENCE) -> Estimate | None:
    """The figure with its interval, or None where no game had anything to count."""
    if not sums.base:
        return None
    value = sums.amount / sums.base
    if sums.games < 2:
        return Estimate(value, 0.0, 1.0) if is_rate else Estimate(value, -math.inf, math.inf)
    variance = sums.variance
    quantile = student_quantile((1 + confidence) / 2, sums.games - 1)
    if is_rate or not sums.amount:
        # As many independent trials as would give this variance; without any, one a game.
        trials = value * (1 - value) / variance if variance else sums.games
        found = _wilson(value, trials, quantile)
    else:
        margin = quantile * math.sqrt(variance)
        found = Estimate(value, max(0.0, value - margin), value + margin)
    if not is_rate:
        return _widened(found, *_poisson(value, variance, confidence))
    # A rate near 100% is a rare event too: that of its not happening.
    rarer = min(value, 1 - value)
    low, high = _poisson(rarer, variance / (1 - rarer), confidence)
    low, high = (low, high) if rarer == value else (1 - high, 1 - low)
    return _widened(found, max(0.0, low), min(1.0, high))


def _poisson(value: float, variance: float, confidence: float) -> tuple[float, float]:
    """Garwood's interval, by Wilson and Hilferty's formula, for a value made of few events.

    They count as so many equal ones as would have this variance. For more, it has no width.
    """
    if not variance or (events := value * value / variance) >= _RARE:
        return value, value
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    low, high = (
        count * max(0.0, 1 - 1 / (9 * count) + side * z / (3 * math.sqrt(count))) ** 3
        for count, side in ((events, -1), (events + 1, 1))
    )
    return value * low / events, value * high / events


def _widened(found: Estimate, low: float, high: float) -> Estimate:
    return Estimate(found.value, min(found.low, low), max(found.high, high))


def difference(one: Estimate, other: Estimate, correlated: float = 0.0) -> Estimate:
    """`one` minus `other`, with an interval combined from theirs by Newcombe's method."""

    def combined(first: float, second: float) -> float:
        if math.isinf(first + second):
            return math.inf
        return math.sqrt((first - second) ** 2 + 2 * (1 - correlated) * first * second)

    value = one.value - other.value
    return Estimate(
        value,
        value - combined(one.value - one.low, other.high - other.value),
        value + combined(one.high - one.value, other.value - other.low),
    )


def correlation(one: Sums, other: Sums, products: Products, is_rate: bool) -> float:
    """How closely two figures move together from seed to seed, from -1 to 1."""
    squares = one.residual_squares * other.residual_squares
    if not squares:
        return 0.0
    shared = _residuals(one, other, products)
    measured = math.copysign(math.sqrt(shared * shared / squares), shared)
    # Two rates that agreed on every seed so far may still differ on the next.
    return measured * (1 - 2 / min(one.games, other.games)) if is_rate else measured


def confidence_among(figures: int) -> float:
    """The confidence for each of so many figures that gives 95% for all together (Bonferroni)."""
    return 1 - (1 - CONFIDENCE) / max(figures, 1)


@lru_cache(maxsize=256)
def student_quantile(share: float, freedom: int) -> float:
    """Student's t: exact for one or two degrees of freedom, then Fisher's expansion."""
    if freedom == 1:
        return math.tan(math.pi * (share - 0.5))
    if freedom == 2:
        return (2 * share - 1) / math.sqrt(2 * share * (1 - share))
    z = NormalDist().inv_cdf(share)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def _residuals(one: Sums, other: Sums, products: Products) -> int:
    """Sum over games of the two residuals' product, scaled by both bases to stay whole."""
    return (
        products.amount_amount * one.base * other.base
        - products.amount_base * one.base * other.amount
        - products.base_amount * one.amount * other.base
        + products.base_base * one.amount * other.amount
    )


def _wilson(rate: float, trials: float, quantile: float) -> Estimate:
    pull = quantile * quantile / trials
    centre = (rate + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull)
    low = centre - margin if rate > 0 else 0.0
    return Estimate(rate, low, centre + margin if rate < 1 else 1.0)


def value_text(found: Estimate | None, is_rate: bool, words: Phrasebook | None = None) -> str:
    return _numbers(found, is_rate, "", words or english())[0] if found else NOTHING


def estimate_text(
    found: Estimate | None, is_rate: bool, signed: bool = False, words: Phrasebook | None = None
) -> str:
    """Format as `24.6% (23.8 to 25.5)`. A `signed` difference of rates is in percentage points."""
    if not found:
        return NOTHING
    words = words or english()
    value, low, high = _numbers(found, is_rate, "+" if signed else "", words)
    if math.isinf(found.high):
        return words.say("playtest.one_game", value=value)
    return words.say("playtest.interval", value=value, low=low.rstrip("%"), high=high.rstrip("%"))


def _numbers(found: Estimate, is_rate: bool, sign: str, words: Phrasebook) -> list[str]:
    """Format the value and its interval, with just enough decimals for the ends to differ."""
    scale, unit = (100, "%") if is_rate else (1, "")
    width = (found.high - found.low) * scale
    decimals = min(3, max(1, -math.floor(math.log10(width / 2)))) if 0 < width < math.inf else 1
    point = words.say("playtest.decimal_point")
    return [
        f"{number * scale:{sign}z.{decimals}f}{unit}".replace(".", point)
        for number in (found.value, found.low, found.high)
    ]
