"""Rows as CSV, in which no user's text can become a formula."""

import csv
import io
from collections.abc import Iterable

from tobago_tools.model.words import printable

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def csv_text(table: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in table)
    return text.getvalue()


def _as_text(cell: object) -> object:
    """Quote a cell that a spreadsheet would otherwise run as a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text
