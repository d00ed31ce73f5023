"""Turns PyYAML's syntax errors into findings that say what to correct."""

import re

from tobago_tools.files import limits
from tobago_tools.files.source import Source
from tobago_tools.model.findings import Finding
from tobago_tools.model.words import listed

STAGGER_MEND = (
    "rows 1, 3, 5... start at the left and rows 2, 4, 6... one space further in; "
    "to add land on top and keep the shape, add two rows"
)
TOO_DEEP = (
    f"this is nested more than {limits.NESTING} levels deep",
    "look for a bracket that is never closed",
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MAP_HEADER = re.compile(r"\s*map\s*:\s*[|>]", re.IGNORECASE)
_INDENT_MEND = "line it up with the lines that it belongs with"
# Parts of PyYAML's message, what they mean, and whether the fault lies where its context began.
_CAUSES = (
    ("quoted scalar.*(end of stream|document)", "this quote is never closed", "close it", True),
    ("flow sequence", "this '[' is never closed, or a comma is missing", "write [a, b]", True),
    ("flow mapping", "this '{' is never closed, or a comma is missing", "write {a: b, c: d}", True),
    ("simple key", "this line is not 'key: value'", "add ': ' after the key, or indent it", True),
    (
        "mapping values",
        "this ':' is not expected here",
        f"put text that holds ': ' in quotes; if it is a key, {_INDENT_MEND}",
        False,
    ),
    ("escape", "'\\' has a special meaning in double quotes", "use single quotes", False),
    ("cannot start any token", "a value cannot start with this sign", "put it in quotes", False),
    ("block scalar", "nothing may follow '|' on its line", "start on the next line", False),
)


def syntax_findings(source: Source, lines: list[str], error: Exception) -> list[Finding]:
    def finding(code: str, message: str, mend: str, line: int, column: int) -> list[Finding]:
        start = source.line_starts[line] + min(column, len(source.lines[line]))
        return [Finding(code, message, mend, location=source.location(start, start + 1))]

    mark = getattr(error, "problem_mark", None)
    if mark is None:
        for number, line in enumerate(lines):
            if control := _CONTROL.search(line):
                message = f"there is a control character here (U+{ord(control[0]):04X})"
                mend = "delete it, and save the file as plain text"
                return finding("not-text", message, mend, number, control.start())
        return finding(
            "bad-yaml",
            "this file holds a '\\' code that is no character",
            "type the character itself",
            0,
            0,
        )
    at = min(mark.line, len(lines) - 1)
    if lines[at].startswith("```"):
        message = "this line of backticks belongs to the page that the text was copied from"
        return finding("bad-yaml", message, "delete it, and the one at the end", at, 0)
    if re.match(r" *\t", lines[at]):
        tabbed = [number + 1 for number, line in enumerate(lines) if re.match(r" *\t", line)]
        where = f"lines {listed(tabbed, most=8)} are" if len(tabbed) > 1 else "this line is"
        return finding(
            "tab-indentation",
            f"{where} indented with a tab, which YAML does not allow",
            "indent with spaces",
            at,
            lines[at].index("\t"),
        )
    if (first := _overindented_first_row(lines, at)) is not None:
        return finding(
            "map-indentation",
            "row 1 of the map is indented further than a later row",
            STAGGER_MEND,
            first,
            _indent(lines[first]),
        )
    complaint = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    if "nesting" in complaint:
        return finding("too-large", *TOO_DEEP, at, mark.column)
    for pattern, message, mend, at_context in _CAUSES:
        if re.search(pattern, complaint):
            mark = (at_context and getattr(error, "context_mark", None)) or mark
            return finding("bad-yaml", message, mend, min(mark.line, len(lines) - 1), mark.column)
    return finding(
        "bad-yaml",
        "this does not fit the lines above it",
        f"{_INDENT_MEND}, and put text with odd signs in quotes",
        at,
        mark.column,
    )


def _overindented_first_row(lines: list[str], at: int) -> int | None:
    """The line of the map's row 1, if it is indented past a later row and so ends the block."""
    header = next((n for n in range(at - 1, -1, -1) if _MAP_HEADER.match(lines[n])), None)
    if header is None:
        return None
    rows = [number for number in range(header + 1, at + 1) if lines[number]]
    indents = [_indent(lines[number]) for number in rows]
    if rows and ":" not in lines[at] and _indent(lines[header]) < min(indents) < indents[0]:
        return rows[0]
    return None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
