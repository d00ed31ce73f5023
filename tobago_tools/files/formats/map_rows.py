"""Reads a `map:` in any of its forms, keeping the place of every hex."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.source import Source
from tobago_tools.files.yaml.nodes import Node, Scalar, Sequence
from tobago_tools.files.yaml.parsing import tidy_line
from tobago_tools.files.yaml.syntax_errors import STAGGER_MEND
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN_LETTER, Island, Terrain
from tobago_tools.model.words import listed

_LETTER = r"[^\s,]"


@dataclass(frozen=True)
class Row:
    """`cells` has one node per hex, holding its letter as written."""

    node: Node
    indent: int
    cells: list[Scalar]


def map_letter(written: str) -> str:
    upper = written.upper()
    return OCEAN_LETTER if written == "~" else upper if len(upper) == 1 else written


def written_rows(source: Source, node: Node) -> list[Row]:
    """The rows of a map as they stand in the file, blank ones left out."""
    if isinstance(node, Sequence):
        rows = [_row(item) for item in node.items]
    elif isinstance(node, Scalar) and node.style == "|":
        rows = [_row(line) for line in _block_lines(source, node)]
    else:
        rows = [_row(line) for line in node.parts(r".+")] if isinstance(node, Scalar) else []
    return [row for row in rows if row.cells]


def _block_lines(source: Source, node: Scalar) -> list[Scalar]:
    lines = []
    for number in range(source.line_of(node.start) + 1, source.line_of(node.end - 1) + 1):
        start, text = source.line_starts[number], tidy_line(source.lines[number])
        lines.append(Scalar(start, start + len(text), text))
    return lines


def _row(node: Node) -> Row:
    if isinstance(node, Sequence):
        return Row(node, 0, [cell for item in node.items for cell in _row(item).cells])
    if not isinstance(node, Scalar):
        return Row(node, 0, [])
    text = node.text.split("#")[0].rstrip()
    indent = len(text) - len(text.lstrip())
    cells = [node.part(*letter.span()) for letter in re.finditer(_LETTER, text)]
    return Row(node.part(indent, len(text)), indent, cells)


def _hex_count(node: Node) -> int:
    if isinstance(node, Sequence):
        return sum(map(_hex_count, node.items))
    text = re.sub("#.*", "", node.text) if isinstance(node, Scalar) else ""
    return len(re.sub(r"[\s,]+", "", text))


def read_map(
    document: Document, node: Node, legend: tuple[Terrain, ...]
) -> tuple[Island, dict[Hex, Scalar]] | None:
    """The island and the node of each hex; None if the map has a fault."""
    if _hex_count(node) > limits.MAP_HEXES:
        message = (
            f"this map has more than {limits.MAP_HEXES:,} hexes, ocean included; "
            f"at most {limits.SPACES:,} may be spaces"
        )
        document.report("too-large", message, "make it smaller", node)
        return None
    if _is_folded(document.source, node):
        sign = "'map: >'" if isinstance(node, Scalar) and node.style == ">" else "a map without '|'"
        document.report(
            "folded-map", f"{sign} joins the rows into one line", "write 'map: |'", node
        )
        return None
    rows = written_rows(document.source, node)
    cells = {Hex(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row.cells)}
    letters = ("".join(map_letter(cell.text) for cell in row.cells) for row in rows)
    island = Island(tuple(letters), legend)
    faults = [
        _check_lengths(document, rows),
        _check_stagger(document, rows),
        _check_letters(document, island, cells),
        _check_land(document, island, node),
    ]
    return None if any(faults) else (island, cells)


def _is_folded(source: Source, node: Node) -> bool:
    if not isinstance(node, Scalar) or node.style == "|":
        return False
    several_lines = source.line_of(node.start) != source.line_of(node.end - 1)
    return node.style == ">" or (several_lines and not (node.style and "\n" in node.text))


def _check_lengths(document: Document, rows: list[Row]) -> bool:
    lengths = Counter(len(row.cells) for row in rows)
    for number, row in enumerate(rows, 1):
        usual, length = lengths.most_common(1)[0][0], len(row.cells)
        if length != usual:
            like = next(n for n, other in enumerate(rows, 1) if len(other.cells) == usual)
            document.report(
                "uneven-rows",
                f"rows are of unequal length: row {number} has {length} hexes, "
                f"row {like} has {usual}",
                "make all rows equally long, with '.' for ocean",
                row.node,
            )
    return len(lengths) > 1


def _check_stagger(document: Document, rows: list[Row]) -> bool:
    for number, (upper, lower) in enumerate(pairwise(rows), 1):
        odd, even = (upper, lower) if number % 2 else (lower, upper)
        if odd.indent > even.indent:
            odd_number, even_number = (number, number + 1) if number % 2 else (number + 1, number)
            document.report(
                "map-indentation",
                f"row {odd_number} is indented further than row {even_number}, but it is the even "
                "rows that sit to the right: adding or removing one row shifts all below it",
                STAGGER_MEND,
                odd.node,
            )
            return True
    return False


def _check_letters(document: Document, island: Island, cells: dict[Hex, Scalar]) -> bool:
    strangers: dict[str, list[Hex]] = {}
    for space, letter in island.drawn.items():
        if letter not in island.terrains:
            strangers.setdefault(letter, []).append(space)
    known = ", ".join(f"{letter} {terrain.name}" for letter, terrain in island.terrains.items())
    for letter, spaces in strangers.items():
        document.report(
            "unknown-terrain",
            f"'{letter}' at {listed(spaces, most=4)} is not a terrain",
            f"use {known} or '.' for ocean; or name your own, as in 'legend: {{{letter}: swamp}}'",
            cells[spaces[0]],
            spaces=tuple(spaces),
        )
    return bool(strangers)


def _check_land(document: Document, island: Island, node: Node) -> bool:
    spaces = len(island.drawn)
    if spaces > limits.SPACES:
        message = f"this island has {spaces:,} spaces, and at most {limits.SPACES:,} are allowed"
        document.report("too-large", message, "make it smaller", node)
    elif not island.rows:
        document.report(
            "no-land", "this map has no rows", "draw it with letters such as B and J", node
        )
    return spaces > limits.SPACES or not island.rows
