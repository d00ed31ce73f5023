"""Checks every island that a set of sections makes."""

from collections.abc import Mapping
from dataclasses import replace

from tobago_tools.checks.land import at_hexes
from tobago_tools.checks.report import Report
from tobago_tools.checks.table import check_table
from tobago_tools.files.loading import Loaded, island_of
from tobago_tools.model.findings import Finding, Severity
from tobago_tools.model.sections import Sections
from tobago_tools.model.words import counted, listed


def check_island(loaded: Loaded[Sections], name: str) -> Report:
    """One island's report, with its findings placed in the sides that it is made of."""
    island, overlaps = island_of(loaded, name), loaded.value.assemblies[name].overlaps
    if overlaps:
        message = f"two sections lie on top of each other at {listed(overlaps, most=6)}"
        mend = "check the pivots and the fits, or take those hexes off one side"
        report = Report(
            [Finding("sections-overlap", message, mend, spaces=overlaps, about=at_hexes(overlaps))]
        )
    else:
        report = check_table(island.value, island.allow)
    return replace(report, findings=island.placed(report.findings))


def merge_islands(reports: Mapping[str, Report]) -> Report:
    """A fault of one side shows on many islands, and is told once."""
    causes: dict[object, list[tuple[str, Finding]]] = {}
    for name, report in reports.items():
        for finding in report.findings:
            is_note = finding.severity is Severity.NOTE
            cause = finding.code if is_note else (finding.code, finding.location, finding.clues)
            causes.setdefault(cause, []).append((name, finding))
    first = next(iter(reports.values()))
    everywhere = [fact for fact in first.proved if all(fact in r.proved for r in reports.values())]
    return Report(
        [_told_once(cases) for cases in causes.values()],
        everywhere,
        checked=[
            f"all {counted(len(reports), 'island')}, each in full, and that no sections overlap"
        ],
    )


def _told_once(cases: list[tuple[str, Finding]]) -> Finding:
    name, finding = max(cases, key=lambda case: len(case[1].spaces))
    others = list(dict.fromkeys(other for other, _ in cases if other != name))
    also = f" (likewise on {listed(others, most=3)})" if others else ""
    return replace(finding, message=f"on island {name}, {finding.message}{also}")
