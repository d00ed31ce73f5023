"""The picture of a board, with its frame, landmarks and legend; and it or a part as SVG."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction, Hex, column_letters
from tobago_tools.model.island import Island
from tobago_tools.model.texts import told
from tobago_tools.render.canvas import palette
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import INK, PAPER, WHITE, Heat, Look
from tobago_tools.render.canvas.scene import Box, Group, Item, Label, Picture, Shape, Window, at
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.credit import credit_line
from tobago_tools.render.island import land, layout, overlays
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.icons import SITE_MARK, icon_on
from tobago_tools.render.island.layout import HEX_WIDTH, ROW_STEP, centre
from tobago_tools.render.island.legend import legend_picture, terrain_tile

SEA_MARGIN = 32
_NARROW_SEA = 12
_FRAME = 28
_TITLE = 40
_NARROWEST = 300
_FAINT_INK = palette.mixed(INK, PAPER, 0.25)
ICON_BOX = Box(-33, -33, 66, 66)


def sea_box(island: Island) -> Box:
    """The box of sea around a map, ocean hexes included."""
    last_row, last_column = max(island.height - 1, 0), max(island.width - 1, 0)
    extremes = (Hex(0, 0), Hex(min(last_row, 1), last_column), Hex(last_row, last_column))
    return layout.bounds(extremes).grown(SEA_MARGIN)


def board_picture(board: Board, drawing: Drawing) -> Picture:
    sea = sea_box(board.island)
    frame = sea.grown(_FRAME)
    title = told(board.name if drawing.title is None else drawing.title, drawing.words)
    has_words = title or drawing.legend or drawing.captions
    width = max(frame.width, _NARROWEST if has_words else 0)
    middle, room = frame.middle[0], width - 2 * _FRAME
    top, bottom = frame.top, frame.bottom
    items = [*map_items(board, sea, drawing), Shape(sea.path(6), stroke=INK, width=2)]
    items += _coordinates(board.island, sea)
    if title:
        top -= _TITLE
        items.append(fitted_label(title, (middle, top + 35), 27, room, bold=True))
    for caption in drawing.captions:
        items.append(fitted_label(caption, (middle, bottom + 14), 15, room, bold=True))
        bottom += 24
    if drawing.legend:
        key = legend_picture(board, room, drawing)
        items.append(Group(key.items, middle - room / 2, bottom, name="legend"))
        bottom += key.box.height + 10
    if title and (credit := credit_line(board.credit, drawing.words)):
        items.append(fitted_label(credit, (middle, bottom + 6), 12, room))
        bottom += 20
    box = Box(middle - width / 2, top, width, bottom - top)
    paper = () if drawing.for_print else (Shape(box.path(10), PAPER),)
    say = drawing.words.say
    about = say("legend.island", name=title or say("print.island"), count=len(board.island.spaces))
    return Picture(box, (*paper, *items), about)


def small_map(board: Board, drawing: Drawing) -> Picture:
    """The land and a rim of sea, without frame or words."""
    sea = layout.bounds(board.island.extent).grown(_NARROW_SEA)
    return Picture(sea, (Window(tuple(map_items(board, sea, drawing)), sea.path(6)),))


def map_items(
    board: Board, sea: Box | None, drawing: Drawing, printed: Sequence[Box] = ()
) -> Iterator[Item]:
    """The map without frame or words: on a sea that fills the box, or with none, to cut out."""
    island, heat = board.island, drawing.heat or {}
    looks = palette.island_looks(island, drawing.for_print)
    if sea:
        water = land.PALE_WATER if drawing.for_print else land.DEEP_WATER
        yield Group(tuple(land.sea_items(island, sea, water, drawing.grid, printed)), name="sea")
    pieces = [
        (space, kind)
        for kind, spaces in board.pinned.items()
        for space in spaces
        if drawing.landmarks and island.on_map(space)
    ]
    taken = {space for space, _ in pieces}
    edge = land.coast_items(island) if sea else [land.cut_edge(island)]
    ground = (*edge, *land.area_items(island, looks), *land.texture_items(island, looks, taken))
    yield Group(ground, name="land")
    if heat:
        shades = dict.fromkeys(heat, "#d9d6d0") | palette.heat_colours(heat)
        yield Group(tuple(_heat_items(heat, shades, taken)), name="heat")
    if lines := (*overlays.region_borders(island), *overlays.ferry_ways(board)):
        yield Group(lines, name="regions")
    icons = []
    for space, kind in sorted(pieces):
        x, y = centre(space)
        icon = icon_on(board, kind, board.facings.get(space))
        small = space in heat
        icons.append(at((x, y - (14 if small else 5)), icon, scale=0.55 if small else 1))
    if drawing.sites is not None:
        yield Group(tuple(_site_lights(island, drawing.sites, drawing.for_print)), name="lights")
    yield Group(tuple(icons), name="landmarks")
    if island.regions:
        crowded = {*taken, *heat, *(drawing.sites or ())}
        yield Group(tuple(overlays.region_names(island, drawing.words, crowded)), name="places")
    if drawing.space_names:
        yield Group(tuple(land.name_labels(island.spaces, drawing.name_size)), name="names")
    if drawing.sites is not None:
        yield Group(tuple(_site_marks(drawing.sites, taken | set(heat))), name="sites")


def _heat_items(heat: Heat, shades: dict[Hex, str], taken: set[Hex]) -> Iterator[Item]:
    for space, value in sorted(heat.items()):
        x, y = centre(space)
        yield Shape(layout.hex_path(space, 0.88, 5), shades[space], INK, 0.5)
        baseline, size = (y + 10, 14) if space in taken else (y + 4, 17)
        ink = palette.ink_on(shades[space])
        yield fitted_label(palette.heat_label(value), (x, baseline), size, 42, ink, bold=True)


def _site_lights(island: Island, sites: Collection[Hex], for_print: bool) -> Iterator[Item]:
    others = set(island.spaces).difference(sites)
    veil, opacity = (WHITE, 0.5) if for_print else ("#14222e", 0.38)
    yield Shape(layout.outline_path(others), veil, opacity=opacity)
    border = layout.outline_path(sites, 1, 5)
    yield Shape(border, stroke=INK, width=5.5)
    yield Shape(border, stroke="#ffe15a", width=3)


def _site_marks(sites: Collection[Hex], crowded: set[Hex]) -> Iterator[Item]:
    for space in sorted(sites):
        x, y = centre(space)
        if space in crowded:
            yield at((x - 16, y + 6), SITE_MARK, scale=0.62)
        else:
            yield at((x, y - 4), SITE_MARK)


def _coordinates(island: Island, sea: Box) -> Iterator[Item]:
    """Row numbers and column letters. The letters are above and below, since a column zigzags."""
    shift = (island.height - 1) % 2 / 2
    for column in range(island.width):
        letters = column_letters(column)
        yield Label(letters, column * HEX_WIDTH, sea.top - 9, 13, _FAINT_INK, bold=True)
        yield Label(
            letters, (column + shift) * HEX_WIDTH, sea.bottom + 18, 13, _FAINT_INK, bold=True
        )
    for row in range(island.height):
        for x in (sea.left - _FRAME / 2, sea.right + _FRAME / 2):
            yield Label(str(row + 1), x, row * ROW_STEP + 4.5, 13, _FAINT_INK, bold=True)


def board_svg(
    board: Board,
    sites: Collection[Hex] | None = None,
    heat: Heat | None = None,
    legend: bool = True,
    overlay: str = "",
    **more: Any,
) -> str:
    """A board as SVG. `more` takes the other fields of `Drawing`.

    `overlay` is the caller's own markup, laid on top in the coordinates of `layout`.
    """
    return to_svg(board_picture(board, Drawing(sites, heat, legend=legend, **more)), overlay)


def landmark_svg(board: Board, kind: str, facing: Direction | None = None) -> str:
    """One playing piece as a picture of its own."""
    return to_svg(Picture(ICON_BOX, icon_on(board, kind, facing).items, kind))


def terrain_svg(look: Look, name: str = "") -> str:
    """One hex of a terrain as a picture of its own."""
    return to_svg(Picture(ICON_BOX, terrain_tile(look).items, name))
