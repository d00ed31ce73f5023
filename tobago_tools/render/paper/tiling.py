"""How to spread a large drawing over few sheets that overlap, and are trimmed and glued."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tobago_tools.model.findings import UsageError
from tobago_tools.model.words import counted
from tobago_tools.render.canvas.scene import Box
from tobago_tools.render.paper.pages import MARGIN, Printing, printable_area

OVERLAP = 10.0
MOST_SHEETS = 200
_SHIFTS = 24
_Span = tuple[float, float]


@dataclass(frozen=True)
class Tiling:
    """Each of `parts` is what one sheet shows of the drawing, in millimetres."""

    paper: Box
    parts: tuple[Box, ...]


def sheet_room(paper: Box) -> Box:
    """All that a printer reaches, less a line at the foot for the sheet's number."""
    room = printable_area(paper).grown(-0.4)
    return Box(room.left, room.top, room.width, paper.bottom - MARGIN - room.top)


def tiling(whole: Box, needed: Sequence[Box], printing: Printing) -> Tiling:
    """Cover the `needed` boxes, and as much more of `whole` as takes no further sheet.

    Sheets lie in rows or in columns, each only as long as what is needed there. Where that saves
    none, they make a plain rectangle.
    """
    outline = Box.around(needed)
    plans = [
        Tiling(paper, tuple(_grid(whole, outline, sheet_room(paper))))
        for paper in printing.orientations
    ]
    if (sheets := min(len(plan.parts) for plan in plans)) > MOST_SHEETS:
        raise UsageError(
            f"that would take {counted(sheets, 'sheet')}, and the most is {MOST_SHEETS}: "
            "choose a smaller --hex-mm"
        )
    swapped = [_swapped(box) for box in needed]
    for paper in printing.orientations:
        room = sheet_room(paper)
        for shift in range(_SHIFTS):
            rows = _rows(whole, needed, room, shift / _SHIFTS)
            columns = _rows(_swapped(whole), swapped, _swapped(room), shift / _SHIFTS)
            plans += [Tiling(paper, tuple(rows)), Tiling(paper, tuple(map(_swapped, columns)))]
    return min(plans, key=lambda plan: len(plan.parts))


def _swapped(box: Box) -> Box:
    return Box(box.top, box.left, box.height, box.width)


def _grid(whole: Box, needed: Box, room: Box) -> Iterator[Box]:
    for top, bottom in _spans(_swapped(whole), _swapped(needed), room.height):
        for left, right in _spans(whole, needed, room.width):
            yield Box(left, top, right - left, bottom - top)


def _rows(whole: Box, needed: Sequence[Box], room: Box, shift: float) -> Iterator[Box]:
    """Rows of sheets, the first of which starts `shift` of a row above what is needed."""
    outline, step = Box.around(needed), room.height - OVERLAP
    start, covered = outline.top - shift * step, outline.top
    while covered < outline.bottom:
        top, bottom = max(start, whole.top), min(start + room.height, whole.bottom)
        inside = [box for box in needed if box.bottom > covered and box.top < bottom]
        for left, right in _spans(whole, Box.around(inside or needed), room.width):
            yield Box(left, top, right - left, bottom - top)
        covered, start = start + room.height, start + step


def _spans(whole: Box, needed: Box, longest: float) -> list[_Span]:
    """The fewest equal stretches from left to right that cover what is needed."""
    count = max(math.ceil((needed.width - OVERLAP) / (longest - OVERLAP)), 1)
    length = min(count * (longest - OVERLAP) + OVERLAP, whole.width)
    left = min(max(needed.middle[0] - length / 2, whole.left), whole.right - length)
    step = (length - OVERLAP) / count
    return [(left + n * step, left + (n + 1) * step + OVERLAP) for n in range(count)]
