"""The figure `spread`: in how much of the island treasure lies, from 0 to 1.

It is 1 / Σ(a space's share of the treasures)², over the number of spaces. So 1 is the same share
everywhere, and 0.5 is as if treasure lay evenly on half of the spaces and never on the rest.
"""

import math
from collections.abc import Sequence

from tobago_tools.playtest.stats.estimates import Estimate, Sums, student_quantile


def spread_of(counts: Sequence[float]) -> float:
    """The spread of these treasures per space: `spread_of([5, 5, 0, 0])` is 0.5."""
    squares = math.fsum(count * count for count in counts)
    return math.fsum(counts) ** 2 / squares / len(counts) if squares else 0.0


def estimate_spread(spaces: Sequence[Sums], treasures: Sums, confidence: float) -> Estimate | None:
    """The spread with its interval, from each space's sums and those of all treasures."""
    if not treasures.amount:
        return None
    # A side of a section lies in only some of the games, and counts for as much.
    laid = [(sums.base / treasures.amount, sums) for sums in spaces if sums.base]
    size = math.fsum(weight for weight, _ in laid)
    shares = [(weight, sums.amount / sums.base, sums.variance) for weight, sums in laid]
    squares = math.fsum(weight * share**2 for weight, share, _ in shares)
    value = min(1.0, 1 / (size * squares))
    if treasures.games < 2:
        return Estimate(value, 0.0, 1.0)
    variance = math.fsum((2 * w * (share - squares)) ** 2 * noise for w, share, noise in shares)
    margin = student_quantile((1 + confidence) / 2, treasures.games - 1) * math.sqrt(variance)
    # Luck makes any few treasures look bunched, so the true spread tends to be above the value.
    centre = squares - math.fsum(weight * noise for weight, _, noise in shares)
    low, high = (1 / max(1.0, size * end) for end in (centre + margin, centre - margin))
    return Estimate(value, min(low, value), high)
