"""Boards and sections on paper: on one page, or at playing size."""

from collections.abc import Iterator
from dataclasses import replace

from tobago_tools.model.board import Board
from tobago_tools.model.sections import Sections, Side
from tobago_tools.model.words import listed
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import INK, PAPER
from tobago_tools.render.canvas.scene import Box, Group, Item, Picture, Shape, oval
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import SEA_MARGIN, board_picture, map_items, sea_box
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.legend import legend_picture
from tobago_tools.render.paper.pages import MARGIN, Printing, cells, page, paragraph
from tobago_tools.render.paper.tiling import INSTRUCTIONS_HEIGHT, instructions, tiled_pages

_KEY_WIDTH = 720


def board_pages(board: Board, drawing: Drawing, printing: Printing) -> Iterator[Picture]:
    if printing.hex_mm is None:
        yield _one_page(board_picture(board, drawing), printing)
        return
    spaces = board.island.spaces
    sea = layout.bounds(spaces).grown(SEA_MARGIN) if spaces else sea_box(board.island)
    picture = Picture(sea, tuple(map_items(board, sea, drawing)))
    key = legend_picture(board, _KEY_WIDTH, drawing)
    name = drawing.title or board.name or "Island"
    yield from tiled_pages(picture, name, printing.hex_mm, printing, key)


def _one_page(picture: Picture, printing: Printing) -> Picture:
    fits = [(picture.fitted(paper.grown(-MARGIN)), paper) for paper in printing.orientations]
    upright, sideways = fits
    fitted, paper = sideways if sideways[0].scale > upright[0].scale * 1.1 else upright
    return page(paper, [fitted])


def section_pages(sections: Sections, printing: Printing) -> Iterator[Picture]:
    """A page with every side, and then with `hex_mm` each side as a piece to cut out."""
    overview = sections_picture(sections, printing.title, paper=False)
    if printing.hex_mm is None:
        yield _one_page(overview, printing)
        return
    paper, room = printing.paper, printing.paper.grown(-MARGIN)
    above = overview.fitted(replace(room, height=room.height - INSTRUCTIONS_HEIGHT))
    words = "Each side becomes a piece of its own, cut along its outline once it is glued."
    yield page(paper, [above, *instructions(words, paper)])
    for number, sides in enumerate(sections.sections, 1):
        for side in sides:
            name = f"Section {number}, side {side.name}"
            yield from tiled_pages(side_picture(side), name, printing.hex_mm, printing)


def side_picture(side: Side) -> Picture:
    """One side of a section, without sea or space names, which depend on how it is laid."""
    x, y = layout.centre(side.pivot)
    pivot = (
        Shape(oval(x, y, 13), PAPER, INK, 1.2),
        Shape(oval(x, y, 10.5), stroke=INK, width=0.6),
        fitted_label(side.name, (x, y + 4), 12, 17, bold=True),
    )
    items = map_items(Board(side.island), None, Drawing(space_names=False))
    box = layout.bounds((*side.island.spaces, side.pivot)).grown(3)
    return Picture(box, (*items, *pivot), f"side {side.name}")


def sections_picture(sections: Sections, title: str | None = None, paper: bool = True) -> Picture:
    """Every side at one scale, a section to a row."""
    pictures = [[side_picture(side) for side in sides] for sides in sections.sections]
    columns = max(map(len, pictures))
    width = max(picture.box.width for row in pictures for picture in row) + 30
    height = max(picture.box.height for row in pictures for picture in row) + 50
    total = max(columns * width, _KEY_WIDTH)
    block = Box(0, 60, total, len(pictures) * height)
    name = title or sections.name or "Sections"
    items: list[Item] = [fitted_label(name, (total / 2, 40), 30, total, bold=True)]
    for number, (row, room) in enumerate(
        zip(pictures, cells(block, 1, len(pictures)), strict=True)
    ):
        for picture, cell in zip(row, cells(room, len(row), 1), strict=True):
            (x, y), (own_x, own_y) = cell.middle, picture.box.middle
            words = f"Section {number + 1}, {picture.description}"
            items.append(Group(picture.items, x - own_x, y - own_y + 12))
            items.append(fitted_label(words, (x, cell.top + 24), 17, cell.width, bold=True))
    islands = [side.island for sides in sections.sections for side in sides]
    every_terrain = replace(islands[0], rows=tuple(row for each in islands for row in each.rows))
    key = legend_picture(Board(every_terrain), total, Drawing())
    words_room = Box(0, block.bottom + key.box.height, total, 100)
    items += [Group(key.items, 0, block.bottom), *paragraph(laying_out(sections), words_room, 17)]
    box = Box(0, 0, total, words_room.bottom).grown(20)
    background = [Shape(box.path(10), PAPER)] if paper else []
    return Picture(box, (*background, *items), name)


def laying_out(sections: Sections) -> str:
    fits = listed((f"{second.name} and {third.name}" for second, third in sections.fits), "or")
    return (
        "Lay one side of section 1 as it is drawn. Turn a side of one other section a third of a "
        "turn clockwise, and a side of the last two thirds. The three marked pivots touch: seen "
        f"from the first, the second and the third lie {fits}."
    )
