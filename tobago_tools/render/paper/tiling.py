"""A drawing at playing size, spread over sheets that are trimmed and glued together."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from tobago_tools.model.findings import UsageError
from tobago_tools.model.words import counted
from tobago_tools.render.canvas.palette import INK, WHITE
from tobago_tools.render.canvas.scene import (
    Box,
    Group,
    Item,
    Label,
    Picture,
    Shape,
    Stamp,
    Window,
    line,
    oval,
)
from tobago_tools.render.island.layout import HEX_WIDTH
from tobago_tools.render.paper.pages import MARGIN, Printing, cut_marks, heading, page, paragraph

OVERLAP = 10.0
MOST_SHEETS = 200
INSTRUCTIONS_HEIGHT = 42.0
_GLUING = (
    f"Cut out each sheet along its corner marks. It repeats {OVERLAP:g} mm of its neighbours to "
    "the left and above: glue it over them so that it just hides their dashed lines. "
    "Work in the order of the numbers, row by row."
)


@dataclass(frozen=True)
class Tiling:
    """A drawing split over sheets. `whole` is in millimetres; each of `parts` is one sheet."""

    paper: Box
    whole: Box
    parts: tuple[Box, ...]


def tiling(width: float, height: float, printing: Printing) -> Tiling:
    """Split a drawing evenly over the fewest sheets, turning the paper if that saves any."""

    def grid(paper: Box) -> tuple[int, int]:
        room = paper.grown(-MARGIN - OVERLAP / 2)
        across, down = (width - OVERLAP) / room.width, (height - OVERLAP) / room.height
        return max(math.ceil(across), 1), max(math.ceil(down), 1)

    paper = min(printing.orientations, key=lambda paper: math.prod(grid(paper)))
    columns, rows = grid(paper)
    if columns * rows > MOST_SHEETS:
        raise UsageError(
            f"that would take {counted(columns * rows, 'sheet')}, and the most is {MOST_SHEETS}: "
            "choose a smaller --hex-mm"
        )
    right, down = (width - OVERLAP) / columns, (height - OVERLAP) / rows
    parts = (
        Box(column * right, row * down, right + OVERLAP, down + OVERLAP)
        for row in range(rows)
        for column in range(columns)
    )
    return Tiling(paper, Box(0, 0, width, height), tuple(parts))


def tiled_pages(
    picture: Picture, name: str, hex_mm: float, printing: Printing, key: Picture | None = None
) -> Iterator[Picture]:
    """A picture's sheets. With a `key`, several sheets follow a page of their plan and the key."""
    scale, box = hex_mm / HEX_WIDTH, picture.box
    plan = tiling(box.width * scale, box.height * scale, printing)
    drawing = Stamp((Group(picture.items, -box.left * scale, -box.top * scale, scale),))
    if key and len(plan.parts) > 1:
        yield _plan_page(drawing, plan, name, hex_mm, printing.paper, key)
    for count, part in enumerate(plan.parts, 1):
        marks = cut_marks(part, (part.left, part.right), (part.top, part.bottom))
        items = (Window((drawing,), part.path()), *_glue_lines(part, plan.whole), marks)
        (x, y), (part_x, part_y) = plan.paper.middle, part.middle
        footer = (
            f"{name}, sheet {count} of {len(plan.parts)}. At 100%, a hex is {hex_mm:g} mm wide."
        )
        yield page(plan.paper, [Group(items, x - part_x, y - part_y - 1.5)], footer)


def _glue_lines(part: Box, whole: Box) -> Iterator[Item]:
    """Dashed lines just inside the strips that the next sheets will cover."""
    x, y = part.right - OVERLAP + 0.4, part.bottom - OVERLAP + 0.4
    path = line((x, part.top), (x, part.bottom)) if part.right < whole.right - 0.01 else ""
    path += line((part.left, y), (part.right, y)) if part.bottom < whole.bottom - 0.01 else ""
    yield Shape(path, stroke=WHITE, width=0.5)
    yield Shape(path, stroke=INK, width=0.3, dash=(2, 2))


def _plan_page(
    drawing: Stamp, plan: Tiling, name: str, hex_mm: float, paper: Box, key: Picture
) -> Picture:
    room, whole = paper.grown(-MARGIN), plan.whole
    size = min(plan.parts[0].width, plan.parts[0].height) / 8
    marks: list[Item] = [drawing, Shape(whole.path(), WHITE, opacity=0.3)]
    for count, part in enumerate(plan.parts, 1):
        x, y = part.middle
        marks += [
            Shape(part.path(), stroke=INK, width=size / 25),
            Shape(oval(x, y, size), WHITE, INK, size / 20),
            Label(str(count), x, y + size * 0.3, size * 0.85, bold=True),
        ]
    words = (
        f"{counted(len(plan.parts), 'sheet')} make {whole.width / 10:.0f} x "
        f"{whole.height / 10:.0f} cm, with hexes {hex_mm:g} mm wide."
    )
    items = [
        heading(name, paper),
        Picture(whole, tuple(marks)).fitted(Box(room.left, 28, room.width, room.height - 100)),
        *instructions(words, paper),
    ]
    if key.items:
        items.append(key.fitted(Box(room.left, room.bottom - 78, room.width, 28)))
    return page(paper, items)


def instructions(words: str, paper: Box) -> Iterator[Item]:
    """How to print and glue, in the lowest `INSTRUCTIONS_HEIGHT` within the margins."""
    room = paper.grown(-MARGIN)
    top = room.bottom - INSTRUCTIONS_HEIGHT
    yield from paragraph(f"{words} {_GLUING}", Box(room.left, top, room.width, 24), 3.6)
    yield from _ruler(paper.middle[0] - 50, room.bottom - 10)


def _ruler(x: float, y: float) -> Iterator[Item]:
    ticks = "".join(line((x + mm, y), (x + mm, y - 2)) for mm in range(0, 101, 10))
    yield Shape(line((x, y), (x + 100, y)) + ticks, stroke=INK, width=0.25)
    yield Label(
        'Print at 100%, not "fit to page": this line must be 100 mm long.', x + 50, y + 5, 3
    )
