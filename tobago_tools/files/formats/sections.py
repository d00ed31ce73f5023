"""Reads three sections and the ways in which they fit."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.formats.board import Map, laid_out
from tobago_tools.files.formats.landmarks import (
    OwnKinds,
    read_direction,
    read_landmarks,
    read_space,
)
from tobago_tools.files.formats.legend import Legend, read_legend
from tobago_tools.files.formats.map_rows import read_map
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence
from tobago_tools.files.yaml.shapes import CreditShape, MappingShape, PlayedShape
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction
from tobago_tools.model.island import Island, Terrain
from tobago_tools.model.sections import Sections, Side
from tobago_tools.model.words import listed, plural

_MOST_FITS = 6


class SideShape(MappingShape):
    pivot: str = Field(description="This side's hex at the point where all three sections meet.")
    map: Map


class SectionsShape(CreditShape, PlayedShape):
    fits: list[Annotated[list[str], Field(min_length=2, max_length=2)]] = Field(
        description="The directions from the first pivot to the second and third: [NW, NE]."
    )
    sections: list[dict[str, SideShape]] = Field(
        description="Three sections, each with one or two named sides."
    )
    legend: Legend = Field({})
    landmarks: OwnKinds = Field({}, description="Kinds and their habits: well: {count: 2}.")


def read_sections(document: Document, node: Mapping) -> Sections | None:
    faults = len(document.reading.findings)
    for section in node.items("sections"):
        if isinstance(section, Mapping):
            document.shaper.drop_repeats(section, str.strip)
    shape = document.shape(SectionsShape, node)
    entry = node.entry("sections")
    if shape is None or entry is None:
        return None
    if len(document.reading.findings) == faults:
        _check_counts(document, node, shape)
    legend = read_legend(document, node)
    fits = [
        _fit(document, fit, number) for number, fit in enumerate(node.items("fits")[:_MOST_FITS], 1)
    ]
    sections = [
        [_side(document, name, side, legend) for name, side in section.entries[:2]]
        for section in node.items("sections")[:3]
        if isinstance(section, Mapping)
    ]
    blank = replace(_blank_board(document, node, legend), credit=shape.credit)
    deck, rules = document.deck_and_rules(node, blank)
    if len(document.reading.findings) > faults or not (deck and rules):
        return None
    document.mark(("board",), entry[0])
    sides = tuple(tuple(filter(None, section)) for section in sections)
    if sum(max(len(side.island.spaces) for side in section) for section in sides) > limits.SPACES:
        message = f"these sections make an island of more than {limits.SPACES:,} spaces"
        document.report("too-large", message, "make them smaller", entry[0])
        return None
    deck = laid_out(document, blank, deck, rules).deck
    return Sections(sides, tuple(filter(None, fits)), deck, rules, shape.name, blank)


def _blank_board(document: Document, node: Mapping, legend: tuple[Terrain, ...]) -> Board:
    board = read_landmarks(document, node, Board(Island((), legend)))
    if kinds := [plural(kind) for kind, spaces in board.pinned.items() if spaces]:
        document.report(
            "bad-sections",
            f"the {listed(kinds)} cannot be pinned, since each island names its spaces differently",
            "give a 'count' instead, or pin them on an island from `tobago board assemble`",
            node.get("landmarks") or node,
        )
    return board


def _check_counts(document: Document, node: Mapping, shape: SectionsShape) -> None:
    def report(message: str, mend: str, where: Node | None) -> None:
        document.report("bad-sections", message, mend, where or node)

    if len(shape.sections) != 3:
        report(
            f"an island is made of 3 sections, not {len(shape.sections)}",
            "start each of the three with '- '",
            node.get("sections"),
        )
    if not 1 <= len(shape.fits) <= _MOST_FITS:
        report(
            f"there must be 1 to {_MOST_FITS} fits", "write one such as [NW, NE]", node.get("fits")
        )
    seen = set()
    for section in node.items("sections"):
        sides = section.entries if isinstance(section, Mapping) else []
        if not 1 <= len(sides) <= 2:
            report(
                f"a section has one or two sides, not {len(sides)}",
                "give each side a name, a pivot and a map",
                section,
            )
        for name, _ in sides:
            if name.text in seen or not name.text.isalnum():
                report(
                    f"'{name.text}' cannot name this side",
                    "give each side its own letter, such as a and A, b and B",
                    name,
                )
            seen.add(name.text)


def _fit(document: Document, node: Node, number: int) -> tuple[Direction, Direction] | None:
    document.mark(("fit", number), node)
    items = node.items if isinstance(node, Sequence) else []
    second, third = (read_direction(document, item) for item in items if isinstance(item, Scalar))
    return None if second is None or third is None else (second, third)


def _side(document: Document, name: Scalar, node: Node, legend: tuple[Terrain, ...]) -> Side | None:
    if not isinstance(node, Mapping):
        return None
    rows, written = node.get("map"), node.scalar("pivot")
    drawn = read_map(document, rows, legend) if rows else None
    pivot = read_space(document, written) if written else None
    if not (drawn and pivot and written):
        return None
    island, cells = drawn
    if not island.on_map(pivot) or not island.spaces:
        fault = (
            f"the pivot {pivot} is not on this side's map"
            if island.spaces
            else "this side has no land"
        )
        document.report(
            "bad-sections",
            fault,
            "draw the side, and name its hex at the point where the three sections meet",
            written,
        )
    for place, cell in cells.items():
        document.mark(("side", name.text, place), cell)
    return Side(name.text, island, pivot)
