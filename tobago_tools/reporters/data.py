"""Findings as JSON values."""

from dataclasses import asdict
from typing import Any

from tobago_tools.model.findings import Finding, Location, Validation
from tobago_tools.model.hexes import space_names


def finding_data(finding: Finding) -> dict[str, Any]:
    place = finding.location or Location("")
    return {
        "path": place.path,
        "line": place.line,
        "column": place.column,
        "end_column": place.column + place.length,
        "severity": finding.severity.value,
        "code": finding.code,
        "message": finding.message,
        "mend": finding.mend,
        "spaces": space_names(finding.spaces),
        "clues": [str(clue) for clue in finding.clues],
        "paste": "".join(f"{line}\n" for line in finding.paste),
    }


def validation_data(validation: Validation) -> dict[str, Any]:
    return {
        "ok": validation.ok,
        "diagnostics": [finding_data(finding) for finding in validation.findings],
        "files": [asdict(file) for file in validation.files],
        "skipped": list(validation.skipped),
    }


def whole_message(finding: Finding) -> list[str]:
    """The lines of a finding for formats that have only one field for them."""
    return [finding.message, *finding.paste, *([f"help: {finding.mend}"] if finding.mend else [])]
