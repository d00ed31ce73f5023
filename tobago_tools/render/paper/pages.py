"""Sheets of paper, measured in millimetres from the top left."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.render.canvas.lettering import (
    LINE_STEP,
    fitted_label,
    is_right_to_left,
    text_width,
    unbroken_words,
    wrapped,
)
from tobago_tools.render.canvas.palette import INK, WHITE, mixed
from tobago_tools.render.canvas.scene import ANCHOR_SHARES, Anchor, Box, Item, Label, Picture

PAPERS = {"a4": Box(0, 0, 210, 297), "letter": Box(0, 0, 215.9, 279.4), "a3": Box(0, 0, 297, 420)}
MARGIN = 12.0
GREY = mixed(INK, WHITE, 0.35)
_UNPRINTABLE = 25.4 / 4


@dataclass(frozen=True)
class Printing:
    """Print options. `hex_mm` is a hex's width across the flats; None fits a board on one page.

    `duplex` says how cards get their backs: turned on the `long` or `short` edge, or by a `fold`.
    """

    paper: Box = PAPERS["a4"]
    hex_mm: float | None = None
    card_mm: tuple[float, float] = (63, 88)
    title: str | None = None
    duplex: str | None = None
    bleed_mm: float = 0
    words: Phrasebook = field(default_factory=english)

    @classmethod
    def from_flags(cls, paper: str | None, **flags: Any) -> "Printing":
        """`paper` is a name. A flag that is None keeps its default."""
        given = {name: value for name, value in flags.items() if value is not None}
        return cls(PAPERS[paper or "a4"], **given)

    @property
    def orientations(self) -> tuple[Box, Box]:
        return self.paper, Box(0, 0, self.paper.height, self.paper.width)


def printable_area(paper: Box) -> Box:
    """Many printers leave a quarter of an inch blank all round."""
    return paper.grown(-_UNPRINTABLE)


def page(paper: Box, items: Iterable[Item], footer: str = "") -> Picture:
    foot = (paper.width / 2, paper.bottom - 7.5)
    notes = [fitted_label(footer, foot, 2.8, paper.width - 2 * MARGIN, GREY)] if footer else []
    return Picture(paper, (*items, *notes))


def heading(text: str, paper: Box, size: float = 8) -> Label:
    point = (paper.width / 2, MARGIN + size * 0.9)
    return fitted_label(text, point, size, paper.width - 2 * MARGIN, bold=True)


def paragraph(
    text: str,
    room: Box,
    size: float,
    anchor: Anchor = "start",
    bold: bool = False,
    ink: str = INK,
    wrap: bool = True,
) -> list[Label]:
    """Text in the vertical middle of `room`, made smaller until it fits.

    Before a word is broken, or without `wrap` a line, the type loses up to a third of its size.
    """
    wholes = unbroken_words(text) if wrap else text.splitlines()
    widest = max((text_width(whole, 1, bold) for whole in wholes), default=0)
    size = max(min(size, 0.999 * room.width / (widest or 1)), size * 0.66)
    while True:
        lines = [it for part in text.splitlines() for it in wrapped(part, size, room.width, bold)]
        if len(lines) * size * LINE_STEP <= room.height:
            break
        size *= 0.95
    backwards = is_right_to_left(text)
    anchor = "end" if backwards and anchor == "start" else anchor
    x = room.left + room.width * ANCHOR_SHARES[anchor]
    first = room.middle[1] + size * (0.35 - (len(lines) - 1) * LINE_STEP / 2)
    return [
        Label(words, x, first + count * size * LINE_STEP, size, ink, anchor, bold, backwards)
        for count, words in enumerate(lines)
    ]


def cells(room: Box, columns: int, rows: int) -> Iterator[Box]:
    """Equal parts of `room`, in reading order."""
    width, height = room.width / columns, room.height / rows
    for row in range(rows):
        for column in range(columns):
            yield Box(room.left + column * width, room.top + row * height, width, height)
