"""Findings as SARIF 2.1.0, for code scanning tools."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tobago_tools.checks.codes import explanation, summary
from tobago_tools.model.findings import Finding, Location
from tobago_tools.model.version import VERSION
from tobago_tools.model.words import printable
from tobago_tools.reporters.data import whole_message
from tobago_tools.reporters.github import repository_path

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def sarif_log(findings: Sequence[Finding]) -> dict[str, Any]:
    codes = sorted({finding.code for finding in findings})
    rules = [
        {
            "id": code,
            "shortDescription": {"text": summary(code)},
            "fullDescription": {
                "text": " ".join(" ".join(explanation(code).split("\n\n")[:2]).split())
            },
            "help": {"text": explanation(code)},
        }
        for code in codes
    ]
    run = {
        "tool": {"driver": {"name": "tobago", "version": VERSION, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [
            _result(finding, codes.index(finding.code), fingerprint)
            for finding, fingerprint in zip(findings, _fingerprints(findings), strict=True)
        ],
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _fingerprints(findings: Sequence[Finding]) -> Iterator[str]:
    """By the text of a finding's line, so that it stays the same alert when lines are added."""
    seen = Counter[str]()
    for finding in findings:
        place = finding.location or Location("")
        parts = finding.code, repository_path(place.path), place.text.split()
        digest = hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
        seen[digest] += 1
        yield f"{digest}:{seen[digest]}"


def _result(finding: Finding, rule: int, fingerprint: str) -> dict[str, Any]:
    place = finding.location or Location("")
    region = {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.line,
        "endColumn": place.column + place.length,
    }
    text = "\n".join(map(printable, whole_message(finding)))
    return {
        "ruleId": finding.code,
        "ruleIndex": rule,
        "level": finding.severity.value,
        "message": {"text": _literal(text)},
        # Not `primaryLocationLineHash`: GitHub computes that, and warns of any other value.
        "partialFingerprints": {"tobagoLineHash/v1": fingerprint},
        "locations": [
            {"physicalLocation": {"artifactLocation": {"uri": _uri(place.path)}, "region": region}}
        ],
    }


def _literal(text: str) -> str:
    """SARIF reads {0} as a placeholder and [text](target) as a link. Other brackets are plain."""
    unlinked = re.sub(r"\[.*\](?=\()", lambda link: re.sub(r"[\\\[\]]", r"\\\g<0>", link[0]), text)
    return re.sub(r"[{}]", r"\g<0>\g<0>", unlinked)


def _uri(name: str) -> str:
    path = Path(repository_path(name))
    return path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
