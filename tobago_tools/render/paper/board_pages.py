"""Boards and sections on paper: on one page, or at playing size."""

from collections.abc import Iterator
from dataclasses import replace

from tobago_tools.model.board import Board
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.sections import Sections, Side
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import INK, PAPER
from tobago_tools.render.canvas.scene import Box, Group, Item, Picture, Shape, Stamp, oval
from tobago_tools.render.credit import edition
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import SEA_MARGIN, board_picture, map_items, sea_box
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.legend import legend_picture
from tobago_tools.render.paper.flow import TextColumn
from tobago_tools.render.paper.pages import MARGIN, Printing, cells, page, paragraph
from tobago_tools.render.paper.playing_size import PlayingSize, joining

_KEY_WIDTH = 720
_SURF = 7
_NAME_MM = 4


def board_pages(board: Board, drawing: Drawing, printing: Printing) -> Iterator[Picture]:
    if printing.hex_mm is None:
        yield _one_page(board_picture(board, drawing), printing)
        return
    size, stamp = playing_board(board, drawing, printing.hex_mm, printing)
    name = drawing.title or board.name or printing.words.say("print.island")
    name = edition(name, board.credit, printing.words)
    if len(size.parts) > 1:
        column, key = TextColumn(printing.paper), legend_picture(board, _KEY_WIDTH, drawing)
        blocks = [
            column.title(name),
            *([column.picture(key, 30)] if key.items else []),
            *size.plan(stamp, column, 120),
            *joining(column, printing.hex_mm, printing, glued=True),
        ]
        yield from (page(printing.paper, items) for items in column.pages(blocks))
    yield from size.sheets(stamp, name)


def playing_board(
    board: Board, drawing: Drawing, hex_mm: float, printing: Printing
) -> tuple[PlayingSize, Stamp]:
    """The sheets that hold all the land and its surf, and the drawing to print on them."""
    land = [layout.bounds([place]) for place in board.island.extent] or [sea_box(board.island)]
    sea = Box.around(land).grown(SEA_MARGIN)
    size = PlayingSize(sea, [box.grown(_SURF) for box in land], hex_mm, printing)
    name_size = min(drawing.name_size, _NAME_MM / size.scale)
    printed = [part.scaled(1 / size.scale) for part in size.parts]
    return size, Stamp(tuple(map_items(board, sea, replace(drawing, name_size=name_size), printed)))


def _one_page(picture: Picture, printing: Printing) -> Picture:
    fits = [(picture.fitted(paper.grown(-MARGIN)), paper) for paper in printing.orientations]
    upright, sideways = fits
    fitted, paper = sideways if sideways[0].scale > upright[0].scale * 1.1 else upright
    return page(paper, [fitted])


def section_pages(sections: Sections, printing: Printing) -> Iterator[Picture]:
    """A page with every side, and then with `hex_mm` each side as a piece to cut out."""
    words = printing.words
    overview = sections_picture(sections, words, printing.title, paper=False)
    if printing.hex_mm is None:
        yield _one_page(overview, printing)
        return
    column = TextColumn(printing.paper)
    blocks = [
        column.picture(overview, column.room.height - 75),
        *column.text(words.say("print.pieces")),
        *joining(column, printing.hex_mm, printing, glued=True),
    ]
    yield from (page(printing.paper, items) for items in column.pages(blocks))
    for number, sides in enumerate(sections.sections, 1):
        for side in sides:
            picture = side_picture(side)
            land = [layout.bounds([place]).grown(1) for place in (*side.island.drawn, side.pivot)]
            size = PlayingSize(picture.box, land, printing.hex_mm, printing)
            name = words.say("print.side", number=number, side=side.name)
            name = edition(name, sections.credit, words)
            yield from size.sheets(Stamp(picture.items), name)


def side_picture(side: Side) -> Picture:
    """One side of a section, without sea or space names, which depend on how it is laid."""
    x, y = layout.centre(side.pivot)
    pivot = (
        Shape(oval(x, y, 13), PAPER, INK, 1.2),
        Shape(oval(x, y, 10.5), stroke=INK, width=0.6),
        fitted_label(side.name, (x, y + 4), 12, 17, bold=True),
    )
    items = map_items(Board(side.island), None, Drawing(space_names=False))
    box = layout.bounds((*side.island.drawn, side.pivot)).grown(3)
    return Picture(box, (*items, *pivot), side.name)


def sections_picture(
    sections: Sections, words: Phrasebook, title: str | None = None, paper: bool = True
) -> Picture:
    """Every side at one scale, a section to a row."""
    pictures = [[side_picture(side) for side in sides] for sides in sections.sections]
    columns = max(map(len, pictures))
    width = max(picture.box.width for row in pictures for picture in row) + 30
    height = max(picture.box.height for row in pictures for picture in row) + 50
    total = max(columns * width, _KEY_WIDTH)
    block = Box(0, 60, total, len(pictures) * height)
    name = title or edition(sections.name, sections.credit, words) or words.say("print.sections")
    items: list[Item] = [fitted_label(name, (total / 2, 40), 30, total, bold=True)]
    for number, (row, room) in enumerate(
        zip(pictures, cells(block, 1, len(pictures)), strict=True)
    ):
        for picture, cell in zip(row, cells(room, len(row), 1), strict=True):
            (x, y), (own_x, own_y) = cell.middle, picture.box.middle
            caption = words.say("print.side", number=number + 1, side=picture.description)
            items.append(Group(picture.items, x - own_x, y - own_y + 12))
            items.append(fitted_label(caption, (x, cell.top + 24), 17, cell.width, bold=True))
    key = legend_picture(every_terrain(sections), total, Drawing(words=words))
    words_room = Box(0, block.bottom + key.box.height, total, 100)
    items += [
        Group(key.items, 0, block.bottom),
        *paragraph(laying_out(sections, words), words_room, 17),
    ]
    box = Box(0, 0, total, words_room.bottom).grown(20)
    background = [Shape(box.path(10), PAPER)] if paper else []
    return Picture(box, (*background, *items), name)


def every_terrain(sections: Sections) -> Board:
    """The rows of all the sides on one board, to list their terrains and landmarks from."""
    islands = [side.island for sides in sections.sections for side in sides]
    rows = tuple(row for each in islands for row in each.rows)
    return replace(sections.blank, island=replace(islands[0], rows=rows))


def laying_out(sections: Sections, words: Phrasebook) -> str:
    fits = (
        words.listed(words.say(f"print.towards_{way.name.lower()}") for way in fit)
        for fit in sections.fits
    )
    return words.say("print.laying_out", fits=words.listed(fits, "or"))
