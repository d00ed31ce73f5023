"""Findings for people: the source line underlined, the cause, and the mend."""

import textwrap
from collections.abc import Iterator

import click

from tobago_tools.model.findings import FileReport, Finding, Location, Severity, Validation
from tobago_tools.model.words import counted, printable
from tobago_tools.reporters.capping import tally

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_SHOWN_BEFORE, _SHOWN_AFTER = 80, 80
_WIDTH = 100
_MOST_FILES_IN_FULL = 3


def finding_text(finding: Finding) -> str:
    """Styled with ANSI codes. A note takes one line, since it asks for nothing."""
    colour, place = _COLOURS[finding.severity], finding.location
    where = click.style(f"{printable(str(place))}: ", bold=True) if place else ""
    label = click.style(f"{finding.severity}[{finding.code}]", fg=colour, bold=True)
    lines = [f"{where}{label} {printable(finding.message)}"]
    if finding.severity is Severity.NOTE:
        return lines[0]
    margin = " " * len(str(place.line) if place else "")
    if place and place.text.strip():
        text, underline = _excerpt(place)
        lines += [f" {place.line} | {text}", f" {margin} | {click.style(underline, fg=colour)}"]
    if finding.paste:
        lines += [f" {margin} = to see it, paste this into the board:"]
        lines += [printable(line) for line in finding.paste]
    if finding.mend:
        lines += [f" {margin} = {click.style('help', bold=True)}: {printable(finding.mend)}"]
    return "\n".join(lines) + "\n"


def _excerpt(place: Location) -> tuple[str, str]:
    start, text = place.column - 1, place.text.replace("\t", " ").rstrip()
    left, right = max(start - _SHOWN_BEFORE, 0), start + _SHOWN_AFTER
    before = printable(f"{'...' * (left > 0)}{text[left:start]}")
    marked = printable(text[start : min(start + place.length, right)])
    shown = f"{before}{printable(text[start:right])}{'...' * (right < len(text))}"
    return shown, " " * _width(before) + "^" * max(_width(marked), 1)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def validation_text(validation: Validation) -> str:
    lines = [finding_text(finding) for finding in validation.findings]
    if lines and not lines[-1].endswith("\n"):
        lines.append("")
    in_full = len(validation.files) <= _MOST_FILES_IN_FULL
    for file in validation.files:
        if file.ok:
            lines += _passed(file, in_full)
    return "\n".join([*lines, summary_line(validation)])


def _passed(file: FileReport, in_full: bool) -> Iterator[str]:
    yield f"{click.style('ok', fg='green', bold=True)} {printable(file.path)}"
    facts = {"proved": file.proved, "sampled": file.sampled, "checked": file.checked}
    for how, told in facts.items():
        if told and in_full:
            yield textwrap.fill(
                printable("; ".join(told)),
                _WIDTH,
                initial_indent=f"   {how + ':':9}",
                subsequent_indent=" " * 12,
            )


def summary_line(validation: Validation) -> str:
    found = tally(validation.findings)
    line = f"Checked {counted(len(validation.files), 'file')}: {found or 'no findings'}."
    if validation.skipped:
        line += f" Passed over {counted(len(validation.skipped), 'other YAML file')}."
    worst = next((f for each in Severity for f in validation.findings if f.severity is each), None)
    if worst and worst.severity is not Severity.NOTE:
        line += f" For more, try `tobago explain {worst.code}`."
    return line
