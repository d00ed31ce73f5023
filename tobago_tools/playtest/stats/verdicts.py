"""Whether the seats are fair: one of three verdicts, and the games that would settle it."""

import math
from collections.abc import Sequence
from enum import StrEnum
from statistics import NormalDist

from tobago_tools.playtest.stats.estimates import FEWEST_GAMES, Sums, confidence_among, estimate

TOLERANCE = 0.03
"""Seats are fair if every win rate is surely this close to its share."""
HARMLESS = 0.015
"""They are unfair only if some rate is surely further off than this. Balancing stops here too."""
_SPARE = 2
"""Were the rates to hold, the bare number of games would settle it only half of the time."""


class SeatVerdict(StrEnum):
    FAIR = "fair"
    UNFAIR = "unfair"
    UNDECIDED = "undecided"


def seat_verdict(wins: Sequence[Sums], looks: int = 1) -> SeatVerdict:
    """The verdict on each seat's wins. The risk of error is split between so many `looks`."""
    if wins[0].games < FEWEST_GAMES:
        return SeatVerdict.UNDECIDED
    share = 1 / len(wins)
    fair, unfair = (
        [found for seat in wins if (found := estimate(seat, True, confidence))]
        for confidence in _confidences(len(wins), looks)
    )
    # An edge between the two lines could pass both tests, and then `fair` goes first.
    if all(share - TOLERANCE <= found.low and found.high <= share + TOLERANCE for found in fair):
        return SeatVerdict.FAIR
    if any(found.low > share + HARMLESS or found.high < share - HARMLESS for found in unfair):
        return SeatVerdict.UNFAIR
    return SeatVerdict.UNDECIDED


def games_to_settle(wins: Sequence[Sums], looks: int = 1) -> int:
    """About how many finished games in all would turn `undecided` into another verdict."""
    share = 1 / len(wins)
    # The two tests' margins after one game. They shrink with the root of the number of games.
    fair, unfair = (
        NormalDist().inv_cdf((1 + confidence) / 2) * math.sqrt(share * (1 - share))
        for confidence in _confidences(len(wins), looks)
    )
    # With so many, one of the tests must pass, whatever the rates.
    games = ((fair + unfair) / (TOLERANCE - HARMLESS)) ** 2
    if wins[0].games >= FEWEST_GAMES:
        off = max(abs(seat.amount / seat.base - share) for seat in wins)
        for margin, room in ((fair, TOLERANCE - off), (unfair, off - HARMLESS)):
            if room > 0:
                games = min(games, _SPARE * (margin / room) ** 2)
    return 100 * math.ceil(max(games, wins[0].games + 1) / 100)


def _confidences(seats: int, looks: int) -> tuple[float, float]:
    """For `fair` all seats must pass, but for `unfair` any one does, so that test is stricter."""
    return confidence_among(looks), confidence_among(looks * seats)
