"""Text and pictures that run down a page and on to the next."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tobago_tools.render.canvas.lettering import LINE_STEP, fitted_label, is_right_to_left, wrapped
from tobago_tools.render.canvas.palette import INK
from tobago_tools.render.canvas.scene import (
    Anchor,
    Box,
    Item,
    Label,
    Picture,
    Shape,
    at,
    line,
    oval,
)
from tobago_tools.render.paper.pages import GREY, MARGIN

TEXT_SIZE = 3.6
_INDENT = 5.0


@dataclass(frozen=True)
class Block:
    """Items with their top left at (0, 0). One that `leads` stays on the page of the next."""

    height: float
    items: tuple[Item, ...] = ()
    leads: bool = False


class TextColumn:
    """Makes blocks as wide as a paper's text, and pages from them."""

    def __init__(self, paper: Box) -> None:
        self.room = paper.grown(-MARGIN - 3)
        self.width = self.room.width

    def title(self, text: str, subtitle: str = "") -> Block:
        middle = self.width / 2
        items = [fitted_label(text, (middle, 7), 10, self.width, bold=True)]
        if subtitle:
            items.append(fitted_label(subtitle, (middle, 14.5), 4.2, self.width, GREY))
        return Block(19 if subtitle else 12, tuple(items), leads=True)

    def heading(self, text: str) -> Block:
        label = fitted_label(text, (0, 8), 5.2, self.width, anchor="start", bold=True)
        rule = Shape(line((0, 10), (self.width, 10)), stroke=GREY, width=0.2)
        return Block(11.5, (label, rule), leads=True)

    def text(self, text: str, bullet: bool = False) -> Iterator[Block]:
        """A block a line, so that a long text can break between pages."""
        left, backwards = _INDENT * bullet, is_right_to_left(text)
        x, dot_x = (self.width - left, self.width - 1.6) if backwards else (left, 1.6)
        anchor: Anchor = "end" if backwards else "start"
        for count, words in enumerate(wrapped(text, TEXT_SIZE, self.width - left)):
            dot = (Shape(oval(dot_x, 2.5, 0.6), INK),) if bullet and not count else ()
            label = Label(words, x, TEXT_SIZE * 1.05, TEXT_SIZE, INK, anchor, False, backwards)
            yield Block(TEXT_SIZE * LINE_STEP, (*dot, label))
        yield Block(1.2)

    def section(self, heading: str, entries: Iterable[str]) -> Iterator[Block]:
        """Nothing, not even the heading, if there are no entries."""
        blocks = [block for entry in entries for block in self.text(entry, bullet=True)]
        if blocks:
            yield from (self.heading(heading), *blocks)

    def picture(self, picture: Picture, height: float) -> Block:
        height = min(height, picture.box.height * self.width / picture.box.width)
        return Block(height + 3, (picture.fitted(Box(0, 1.5, self.width, height)),))

    def pages(self, blocks: Iterable[Block]) -> Iterator[tuple[Item, ...]]:
        room = self.room
        items: tuple[Item, ...] = ()
        y = room.top
        for run in _runs(blocks):
            if items and y + sum(block.height for block in run) > room.bottom:
                yield items
                items, y = (), room.top
            for block in run:
                items += (at((room.left, y), *block.items),) if block.items else ()
                y += block.height
        if items:
            yield items


def _runs(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    """The blocks that must share a page."""
    run = []
    for block in blocks:
        run.append(block)
        if not block.leads:
            yield run
            run = []
    yield run
