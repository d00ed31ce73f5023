"""`--require 'unfinished < 1%'`: conditions on the measured figures."""

import operator
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tobago_tools.model.findings import UsageError
from tobago_tools.model.words import closest, listed
from tobago_tools.playtest.stats.estimates import Estimate
from tobago_tools.playtest.stats.measures import Figure
from tobago_tools.playtest.stats.results import Totals

_SIGNS = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
_FORM = re.compile(
    rf"([^<>=!]+?)\s*({'|'.join(_SIGNS)})\s*([0-9]{{1,12}}(?:\.[0-9]{{0,12}})?|\.[0-9]{{1,12}})\s*(%?)"
)


@dataclass(frozen=True)
class RequirementResult:
    """A requirement judged on its worst `figure`. `close`: the limit is within its interval."""

    requirement: str
    ok: bool
    figure: Figure
    found: Estimate | None
    close: bool = False


@dataclass(frozen=True)
class Requirement:
    """A limit that every one of `figures` must meet."""

    text: str
    figures: tuple[Figure, ...]
    sign: str
    limit: Fraction

    def judge(self, totals: Totals) -> RequirementResult:
        found = {figure: totals.estimate(figure) for figure in self.figures}
        measured = {figure: each for figure, each in found.items() if each}
        for figure in self.figures:
            if figure not in measured:
                return RequirementResult(self.text, False, figure, None)
        worst = max(measured, key=lambda figure: self._excess(totals.exactly(figure)))
        ok = _SIGNS[self.sign](totals.exactly(worst), self.limit)
        close = not measured[worst].excludes(float(self.limit))
        return RequirementResult(self.text, ok, worst, measured[worst], close)

    def _excess(self, value: Fraction) -> Fraction:
        over = value - self.limit
        return {"<": over, ">": -over, "=": abs(over)}[self.sign[0]]


def parse_requirement(text: str, figures: Iterable[Figure]) -> Requirement:
    """Read a requirement on these figures. A name without a subject means every subject."""
    text = text.strip()
    match = _FORM.fullmatch(text)
    if not match:
        raise UsageError(
            f"cannot read --require '{text}': write a figure, one of < <= > >= ==, and a number,"
            " as in 'unfinished < 1%'"
        )
    name, sign, number, percent = match.groups()
    named = _figures_named(name, list(figures), text)
    limit = Fraction(number) / (100 if percent else 1)
    if percent and not named[0].measure.is_rate:
        raise UsageError(f"--require '{text}': {name} is not a rate, so leave out the %")
    if named[0].measure.is_rate and (limit > 1 if percent else limit >= 1):
        raise UsageError(
            f"--require '{text}': {name} is a rate, not a count; write it as 0% to 100%"
        )
    return Requirement(text, named, sign, limit)


def _figures_named(name: str, figures: Sequence[Figure], text: str) -> tuple[Figure, ...]:
    # Exact spelling first: `a:C4` and `A:C4` are two sides of one section.
    for spell in (str, _loosely):
        if named := tuple(each for each in figures if spell(str(each)) == spell(name)):
            return named
    if named := tuple(each for each in figures if _loosely(each.name) == _loosely(name)):
        return tuple(each for each in named if each.topic is named[0].topic)
    names = list(dict.fromkeys(figure.name for figure in figures))
    match = closest(name, [*names, *map(str, figures)])
    mend = f"did you mean '{match}'?" if match else f"choose from {listed(names, 'or')}"
    raise UsageError(f"--require '{text}': there is no figure '{name}'; {mend}")


def _loosely(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())
