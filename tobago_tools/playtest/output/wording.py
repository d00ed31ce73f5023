"""Formatting figures and their intervals as text."""

import math

from tobago_tools.playtest.stats.estimates import Estimate

NOTHING = "-"
BOTS_ARE_NOT_PEOPLE = "These are bots' figures, not people's: a guide to what to try at the table."


def value_text(found: Estimate | None, is_rate: bool) -> str:
    return _numbers(found, is_rate, "")[0] if found else NOTHING


def estimate_text(found: Estimate | None, is_rate: bool, signed: bool = False) -> str:
    """Format as `24.6% (23.8 to 25.5)`. A `signed` difference of rates is in percentage points."""
    if not found:
        return NOTHING
    value, low, high = _numbers(found, is_rate, "+" if signed else "")
    if math.isinf(found.high):
        return f"{value} (one game)"
    return f"{value} ({low.rstrip('%')} to {high.rstrip('%')})"


def _numbers(found: Estimate, is_rate: bool, sign: str) -> list[str]:
    """Format the value and its interval, with just enough decimals for the ends to differ."""
    scale, unit = (100, "%") if is_rate else (1, "")
    width = (found.high - found.low) * scale
    decimals = min(3, max(1, -math.floor(math.log10(width / 2)))) if 0 < width < math.inf else 1
    return [
        f"{number * scale:{sign}z,.{decimals}f}{unit}"
        for number in (found.value, found.low, found.high)
    ]
