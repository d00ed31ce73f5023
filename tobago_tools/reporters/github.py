"""Findings as GitHub Actions annotations, and as a job's summary."""

import os
import textwrap
from pathlib import Path

import click

from tobago_tools.model.findings import CannotOpenError, Finding, Location, Severity, Validation
from tobago_tools.model.words import printable
from tobago_tools.reporters.data import whole_message
from tobago_tools.reporters.text import finding_text, summary_line

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_SUMMARY_BYTES = 1_000_000  # GitHub drops a summary of over 1 MiB


def annotation(finding: Finding) -> str:
    place = finding.location or Location("")
    properties = {
        "file": repository_path(place.path),
        "line": place.line,
        "col": place.column,
        "endColumn": place.column + place.length,
        "title": f"tobago {finding.code}",
    }
    where = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items())
    message = "%0A".join(map(_data, whole_message(finding)))
    return f"::{_LEVELS[finding.severity]} {where}::{message}"


def repository_path(name: str) -> str:
    """A path as git spells it, from the current folder if the file lies inside that."""
    path, here = Path(os.path.abspath(name)), Path.cwd()  # noqa: PTH100 (links stay links)
    return (path.relative_to(here) if path.is_relative_to(here) else Path(name)).as_posix()


def add_job_summary(validation: Validation) -> None:
    """In a GitHub job, list all findings on its page: it shows ten annotations of each severity."""
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    worst_first = sorted(validation.findings, key=lambda each: list(Severity).index(each.severity))
    findings = "\n".join(click.unstyle(finding_text(finding)) for finding in worst_first)
    # Indented lines are code to Markdown, so that users' text stays text.
    page = f"### Tobago\n\n{summary_line(validation)}\n\n{textwrap.indent(findings, '    ')}\n"
    if len(data := page.encode()) > _SUMMARY_BYTES:
        data = data[: data.rindex(b"\n", 0, _SUMMARY_BYTES)] + b"\n\nThe log has the rest.\n"
    try:
        with Path(path).open("ab") as summary:
            summary.write(data)
    except OSError as error:
        raise CannotOpenError(f"cannot write the job summary {path}: {error.strerror}") from None


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
