"""Sheets of cards or tokens to cut apart, with backs that line up."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tobago_tools.model.findings import UsageError
from tobago_tools.render.canvas.palette import INK, WHITE
from tobago_tools.render.canvas.scene import Box, Item, Picture, Point, Shape, Stamp, at, line
from tobago_tools.render.paper.pages import GREY, Printing, cells, printable_area

_MARK_OUTSIDE, _MARK_INSIDE = 5.0, 2.2
_FOLD_GAP = 2.0
_SPILL = 1.2
"""How far a back's colour runs past its sheet's outer cuts, even where no bleed is asked for."""


@dataclass(frozen=True)
class Face:
    """One side of a card or token, from (0, 0) to `size`. `edge` is the colour of its rim."""

    art: Stamp
    size: tuple[float, float]
    edge: str = WHITE

    def picture(self, bleed: float = 0) -> Picture:
        """The face by itself, with its edge carried on for `bleed` past each cut."""
        box = Box(0, 0, *self.size).grown(bleed)
        return Picture(box, (Shape(box.path(), self.edge), self.art))


def cutting_sheets(faces: Sequence[Face], back: Face | None, printing: Printing) -> list[Picture]:
    """Faces of one size, with their `back` as `printing.duplex` asks.

    Without bleed they lie edge to edge, so that one cut parts two.
    """
    if not faces:
        return []
    duplex, bleed = printing.duplex if back else None, printing.bleed_mm
    layouts = [
        (paper, _places(paper, faces[0].size, bleed, duplex == "fold"))
        for paper in printing.orientations
    ]
    paper, places = max(layouts, key=lambda layout: len(layout[1]))
    if not places:
        raise UsageError(
            "a card of {:g} x {:g} mm does not fit on the paper: ".format(*faces[0].size)
            + "choose a smaller --card-mm"
        )
    pages = []
    for first in range(0, len(faces), len(places)):
        placed = list(zip(places, faces[first : first + len(places)], strict=False))
        front = [at((place.left, place.top), *face.picture(bleed).items) for place, face in placed]
        used = [place for place, _ in placed]
        marks = _cut_marks(used, paper)
        if not (back and duplex):
            pages.append(Picture(paper, (*front, marks)))
        elif duplex == "fold":
            backs = _backs(used, back, paper, bleed)
            pages.append(Picture(paper, (*front, *backs, marks, _fold_line(paper))))
        else:
            # Printers disagree on how to turn a landscape page, so both sides are upright.
            turn = 0 if paper == printing.paper else 90
            flip = 180 if duplex == "short" else 0
            pages.append(_turned([*front, marks], paper, turn, printing.paper))
            backs = _backs(used, back, paper, bleed)
            pages.append(_turned(backs, paper, flip - turn, printing.paper))
    return pages


def one_sided(pages: Iterable[Picture], printing: Printing) -> Iterator[Picture]:
    """The pages, each with a blank one behind it if the paper is printed on both sides."""
    for page in pages:
        yield page
        if printing.duplex in ("long", "short"):
            yield Picture(page.box, ())


def _places(paper: Box, size: tuple[float, float], bleed: float, folded: bool) -> list[Box]:
    """Where the fronts are cut: in the middle of the paper, or just left of its fold."""
    room = printable_area(paper).grown(-0.6)
    width, height = size[0] + 2 * bleed, size[1] + 2 * bleed
    columns = math.floor((room.width / 2 - _FOLD_GAP if folded else room.width) / width)
    rows = math.floor(room.height / height)
    if not columns * rows:
        return []
    x, y = paper.middle
    left = x - _FOLD_GAP - columns * width if folded else x - columns * width / 2
    block = Box(left, y - rows * height / 2, columns * width, rows * height)
    return [cell.grown(-bleed) for cell in cells(block, columns, rows)]


def _backs(fronts: Sequence[Box], back: Face, paper: Box, bleed: float) -> list[Item]:
    """A back behind each front, once the paper is turned or folded about its upright middle."""
    corners = [(paper.width - front.right, front.top) for front in fronts]
    ground = back.picture(max(bleed, _SPILL)).items[0]
    return [at(corner, item) for item in (ground, back.art) for corner in corners]


def _turned(items: Sequence[Item], paper: Box, turn: float, onto: Box) -> Picture:
    x, y = paper.middle
    return Picture(onto, (at(onto.middle, at((-x, -y), *items), turn=turn),))


def _fold_line(paper: Box) -> Shape:
    room, x = printable_area(paper), paper.middle[0]
    return Shape(line((x, room.top), (x, room.bottom)), stroke=GREY, width=0.25, dash=(2, 2))


def _cut_marks(places: Sequence[Box], paper: Box) -> Shape:
    """A cross on every corner, drawn out at the rim as far as a printer reaches.

    The crosses reach into the blank edges, since the rim alone may be too narrow to print on.
    """
    block, room = Box.around(places), printable_area(paper).grown(-0.1)

    def arms(
        middle: float, ends: tuple[float, float], limits: tuple[float, float]
    ) -> Iterator[float]:
        low, high = (_MARK_OUTSIDE if math.isclose(middle, end) else _MARK_INSIDE for end in ends)
        yield max(middle - low, limits[0])
        yield min(middle + high, limits[1])

    corners: set[Point] = {
        (x, y) for box in places for x in (box.left, box.right) for y in (box.top, box.bottom)
    }
    path = ""
    for x, y in sorted(corners):
        left, right = arms(x, (block.left, block.right), (room.left, room.right))
        top, bottom = arms(y, (block.top, block.bottom), (room.top, room.bottom))
        path += line((left, y), (right, y)) + line((x, top), (x, bottom))
    return Shape(path, stroke=INK, width=0.15)
