"""A drawing at playing size: its sheets, and the page that says how to join them."""

from collections.abc import Iterator, Sequence

from tobago_tools.model.hexes import Hex
from tobago_tools.render.canvas.lettering import fitted_label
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
    at,
    line,
    oval,
)
from tobago_tools.render.island import layout
from tobago_tools.render.island.layout import HEX_WIDTH
from tobago_tools.render.paper.flow import Block, TextColumn
from tobago_tools.render.paper.pages import Printing, page, paragraph
from tobago_tools.render.paper.tiling import OVERLAP, sheet_room, tiling


class PlayingSize:
    """The sheets that hold these boxes of a drawing, whose own units are those of `layout`."""

    def __init__(self, whole: Box, needed: Sequence[Box], hex_mm: float, printing: Printing):
        self.hex_mm, self.printing, self.words = hex_mm, printing, printing.words
        self.scale = scale = hex_mm / HEX_WIDTH
        plan = tiling(whole.scaled(scale), [box.scaled(scale) for box in needed], printing)
        self.paper, self.parts = plan.paper, plan.parts

    def sheets(self, drawing: Stamp, name: str) -> Iterator[Picture]:
        for count, part in enumerate(self.parts, 1):
            # Just inside the sheets that will be glued on top, so that they hide it.
            guides = "".join(later.grown(-0.4).path() for later in self.parts[count:])
            shown = (
                Group((drawing,), scale=self.scale),
                Shape(guides, stroke=WHITE, width=0.5),
                Shape(guides, stroke=INK, width=0.3, dash=(2, 2)),
            )
            items = (
                Window(shown, part.path()),
                Shape(part.grown(0.1).path(), stroke=INK, width=0.15),
            )
            (x, y), (part_x, part_y) = sheet_room(self.paper).middle, part.middle
            footer = self.words.say(
                "print.sheet", name=name, number=count, total=len(self.parts), mm=f"{self.hex_mm:g}"
            )
            yield page(self.paper, [Group(items, x - part_x, y - part_y)], footer)

    def plan(self, drawing: Stamp, column: TextColumn, height: float) -> Iterator[Block]:
        """How the sheets lie, and how large they make the drawing."""
        whole = Box.around(self.parts)
        size = min(self.paper.width / 8, max(whole.width, whole.height) / 16)
        printed = "".join(part.path() for part in self.parts)
        marks: list[Item] = [Window((Group((drawing,), scale=self.scale),), printed)]
        marks.append(Shape(printed, WHITE, opacity=0.3))
        for count, part in enumerate(self.parts, 1):
            x, y = part.middle
            marks += [
                Shape(part.path(), stroke=INK, width=size / 25),
                Shape(oval(x, y, size), WHITE, INK, size / 20),
                Label(str(count), x, y + size * 0.3, size * 0.85, bold=True),
            ]
        yield column.picture(Picture(whole, tuple(marks)), height)
        sides = {"width": round(whole.width / 10), "height": round(whole.height / 10)}
        yield from column.text(self.words.say("print.size", count=len(self.parts), **sides))


def joining(column: TextColumn, hex_mm: float, printing: Printing, glued: bool) -> Iterator[Block]:
    """How to print, glue and check the sheets."""
    say = printing.words.say
    if glued:
        yield from column.text(say("print.gluing", mm=f"{OVERLAP:g}"))
    half = HEX_WIDTH / 2
    arrow = f"M{-half} 0L{half} 0" + "".join(
        line((side * (half - 7), -5), (side * half, 0), (side * (half - 7), 5)) for side in (-1, 1)
    )
    measured = at(
        (12, 14),
        Shape(layout.hex_path(Hex(0, 0)) + arrow, stroke=INK, width=1),
        fitted_label(f"{hex_mm:g} mm", (0, -8), 10, 50),
        scale=0.4,
    )
    note = say("print.measuring", mm=f"{hex_mm:g}")
    yield Block(29, (measured, *paragraph(note, Box(28, 1, column.width - 28, 26), 3.6)))
    left = column.width / 2 - 50
    ticks = "".join(line((left + mm, 4), (left + mm, 2)) for mm in range(0, 101, 10))
    ruler = Shape(line((left, 4), (left + 100, 4)) + ticks, stroke=INK, width=0.25)
    yield Block(11, (ruler, fitted_label(say("print.ruler"), (left + 50, 9), 3.2, column.width)))
