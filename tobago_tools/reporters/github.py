"""Findings as GitHub Actions annotations."""

from tobago_tools.model.findings import Finding, Location, Severity
from tobago_tools.model.words import printable
from tobago_tools.reporters.data import whole_message

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}


def annotation(finding: Finding) -> str:
    place = finding.location or Location("")
    properties = {
        "file": place.path,
        "line": place.line,
        "col": place.column,
        "endColumn": place.column + place.length,
        "title": f"tobago {finding.code}",
    }
    where = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items())
    message = "%0A".join(map(_data, whole_message(finding)))
    return f"::{_LEVELS[finding.severity]} {where}::{message}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
