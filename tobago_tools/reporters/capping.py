"""Nobody reads thousands of findings about one file: tell the gravest, and count the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from tobago_tools.model.findings import Finding, Location, Severity
from tobago_tools.model.words import counted, listed

MOST_FOR_A_FILE = 100


def capped(findings: Iterable[Finding]) -> list[Finding]:
    """Errors are kept before warnings, and each code gets its turn. The counts come last."""
    findings = list(findings)
    ranks: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    turns: Counter[tuple[str, str]] = Counter()
    for index, finding in enumerate(findings):
        path = finding.location.path if finding.location else ""
        turns[path, finding.code] += 1
        gravity = list(Severity).index(finding.severity)
        ranks[path].append((gravity, turns[path, finding.code], index))
    told, counts = dict(enumerate(findings)), []
    for path, ranked in ranks.items():
        rest = sorted(ranked)[MOST_FOR_A_FILE:]
        if len(rest) > 1:  # a note in place of one finding would spare nobody
            counts.append(_count_of([told.pop(index) for *_, index in rest], path))
    return [*told.values(), *counts]


def tally(findings: Iterable[Finding]) -> str:
    """Such as `2 errors and 1 note`, with those that `capped` left out."""
    counts: Counter[Severity] = Counter()
    for finding in findings:
        counts.update(dict(finding.left_out) or [finding.severity])
    return listed(counted(counts[each], each) for each in Severity if counts[each])


def _count_of(rest: list[Finding], path: str) -> Finding:
    return Finding(
        "more-findings",
        f"this file has {len(rest):,} more findings, which are not shown: {tally(rest)}",
        "mend those that are shown, and check again",
        Severity.NOTE,
        location=Location(path) if path else None,
        left_out=tuple(Counter(finding.severity for finding in rest).items()),
    )
