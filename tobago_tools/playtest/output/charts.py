"""Small SVG charts for the report. Their colours come from its style sheet."""

import math
from collections import Counter
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from tobago_tools.model.words import printable
from tobago_tools.playtest.stats.estimates import Estimate

WIDTH = 440
MOST_BARS = 30
LONGEST_LABEL = 26
_RIGHT = WIDTH - 20


class Bar(NamedTuple):
    """A rate, and the same rate of the variant that it is compared with."""

    label: str
    found: Estimate | None
    other: Estimate | None = None


def text(words: object) -> str:
    """Text escaped for HTML."""
    return escape(printable(str(words)))


def rate_chart(title: str, bars: Sequence[Bar], fair: float | None = None, top: float = 0) -> str:
    """Bars with their intervals as whiskers. `fair` draws a line; `top` fixes the scale's end."""
    rates = [found for bar in bars for found in (bar.found, bar.other) if found]
    ticks = _ticks(100 * (top or max((found.high for found in rates), default=1)))
    left = 16 + 8 * min(LONGEST_LABEL, max(len(bar.label) for bar in bars))
    pitch = 34 if len(bars) < 6 else 22
    bottom = pitch * len(bars) + 4

    def x(rate: float) -> float:
        return round(left + (_RIGHT - left) * 100 * rate / ticks[-1], 1)

    parts = []
    for tick in ticks:
        parts.append(f'<path class="grid" d="M{x(tick / 100)} 0V{bottom}"/>')
        parts.append(_label(x(tick / 100), bottom + 15, f"{tick}%", "middle"))
    for number, (label, found, other) in enumerate(bars):
        y = pitch * number + pitch // 2 + 2
        short = label if len(label) <= LONGEST_LABEL else f"…{label[1 - LONGEST_LABEL :]}"
        parts.append(_label(left - 8, y + 4, short, "end"))
        if found:
            parts.append(
                f'<rect class="bar" x="{left}" y="{y - pitch // 3}" height="{pitch // 3 * 2}"'
                f' width="{x(found.value) - left:.1f}"><title>{found.value:.1%}</title></rect>'
                f'<path class="whisker" d="M{x(found.low)} {y - 4}v8m0-4H{x(found.high)}m0-4v8"/>'
            )
        if other:
            parts.append(f'<circle class="other" cx="{x(other.value)}" cy="{y}" r="4"/>')
    if fair:
        parts.append(f'<path class="fair" d="M{x(fair)} 0V{bottom}"/>')
    return _svg(title, bottom + 22, parts)


def histogram(title: str, counts: Counter[int], other: Counter[int] | None = None) -> str:
    """How often each value came up, with another variant's shares as an outline."""
    values = [*counts, *(other or ())]
    step = _round_step((max(values) - min(values) + 1) / MOST_BARS)
    starts = range(min(values) // step * step, max(values) + 1, step)
    ours, theirs = (_shares(each, starts) if each else [] for each in (counts, other))
    ticks = _ticks(max(*ours, *theirs, 1))
    left, bottom = 44, 160
    width = (_RIGHT - left) / len(starts)

    def y(share: float) -> float:
        return round(bottom - (bottom - 10) * share / ticks[-1], 1)

    parts = []
    for tick in ticks:
        parts.append(f'<path class="grid" d="M{left} {y(tick)}H{_RIGHT}"/>')
        parts.append(_label(left - 6, y(tick) + 4, f"{tick}%", "end"))
    labelled = _round_step(len(starts) * step / 9)
    for number, (start, share) in enumerate(zip(starts, ours, strict=True)):
        x = left + number * width
        span = start if step == 1 else f"{start}\N{EN DASH}{start + step - 1}"
        parts.append(
            f'<rect class="bar" x="{x + 0.5:.1f}" y="{y(share)}" width="{width - 1:.1f}"'
            f' height="{bottom - y(share):.1f}"><title>{span}: {share:.1f}%</title></rect>'
        )
        if (mark := start + -start % labelled) < start + step:
            parts.append(
                _label(x + width * (mark - start + 0.5) / step, bottom + 16, mark, "middle")
            )
    if theirs:
        steps = "".join(f"V{y(share)}h{width:.2f}" for share in theirs)
        parts.append(f'<path class="outline" d="M{left} {bottom}{steps}V{bottom}"/>')
    return _svg(title, bottom + 24, parts)


def _shares(counts: Counter[int], starts: range) -> list[float]:
    binned: Counter[int] = Counter()
    for value, count in counts.items():
        binned[value - value % starts.step] += count
    return [100 * binned[start] / counts.total() for start in starts]


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20... that is at least this."""
    power: int = 10 ** math.floor(math.log10(max(least, 1)))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _ticks(top: float) -> range:
    step = _round_step(top / 5)
    return range(0, math.ceil(top / step) * step + 1, step)


def _label(x: float, y: float, words: object, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text(words)}</text>'


def _svg(title: str, height: int, parts: Sequence[str]) -> str:
    return (
        f'<svg class="chart" viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{text(title)}">'
        f"{''.join(parts)}</svg>"
    )
