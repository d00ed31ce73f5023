"""The legend under a picture, listing only what the picture shows."""

from collections.abc import Iterator
from functools import lru_cache

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import Area
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.render.canvas import palette
from tobago_tools.render.canvas.lettering import fitted_label, text_width
from tobago_tools.render.canvas.palette import INK, Heat, Look
from tobago_tools.render.canvas.scene import Box, Item, Label, Picture, Shape, Stamp, Window, at
from tobago_tools.render.island import layout
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.icons import SITE_MARK, icon_on
from tobago_tools.render.island.land import blocked_items
from tobago_tools.render.island.textures import texture
from tobago_tools.render.own_rules import kind_label, terrain_label

_SIZE, _ROW, _ICON, _GAP = 13.0, 40.0, 37.0, 18.0
_Entry = tuple[float, tuple[Item, ...]]
"""A width, and items that begin at x = 0 and are centred on y = 0."""


@lru_cache(maxsize=256)
def terrain_tile(look: Look) -> Stamp:
    """One hex of a terrain, centred on (0, 0)."""
    path = layout.hex_path(Hex(0, 0), 1, 5)
    if look.blocked:
        return Stamp((at((0, 0), *blocked_items(Area("", (Hex(0, 0),)), look), scale=1.04),))
    inside = Window((texture(look),), path) if look.picture else at((0, 3), texture(look))
    return Stamp((Shape(path, look.colour), inside, Shape(path, stroke=INK, width=1.6)))


def legend_picture(board: Board, width: float, drawing: Drawing) -> Picture:
    looks = palette.island_looks(board.island, drawing.for_print)
    words, sites = drawing.words, drawing.sites
    terrains = [
        _entry(terrain_tile(looks[it.name]), 0.54, terrain_label(it, words), width)
        for it in board.island.terrains_drawn
    ]
    marks = list(_landmark_entries(board, width, words))
    if sites is not None:
        marks.append(_entry(SITE_MARK, 0.85, words.say("legend.sites", count=len(sites)), width))
    if drawing.heat:
        marks.append(_heat_scale(drawing.heat, drawing.heat_title, width))
    rows = [*_rows(terrains, width), *_rows(marks, width)]
    items = []
    for count, row in enumerate(rows):
        x = (width - _row_width(row)) / 2
        for entry_width, parts in row:
            items.append(at((x, (count + 0.5) * _ROW), *parts))
            x += entry_width + _GAP
    return Picture(Box(0, 0, width, len(rows) * _ROW), tuple(items))


def _landmark_entries(board: Board, room: float, words: Phrasebook) -> Iterator[_Entry]:
    for kind in board.landmark_kinds:
        if not board.pinned.get(kind):
            continue
        if kind == STATUE and board.facings:
            icon = at((-5, 0), icon_on(board, kind, Direction.E))
            yield _entry(icon, 0.72, words.say("legend.statue"), room)
        else:
            yield _entry(icon_on(board, kind), 0.78, kind_label(board, kind, words), room)


def _entry(icon: Item, scale: float, words: str, room: float) -> _Entry:
    label = fitted_label(words, (_ICON, 4.5), _SIZE, room - _ICON, anchor="start")
    return _ICON + text_width(label.text, label.size), (at((15, 0), icon, scale=scale), label)


def _heat_scale(heat: Heat, title: str, room: float) -> _Entry:
    low, high = map(palette.heat_label, palette.heat_range(heat))
    start = fitted_label(f"{title}  {low}".strip(), (0, 4.5), _SIZE, room - 150, anchor="start")
    x = text_width(start.text, start.size) + 6
    steps = (
        Shape(Box(x + n * 10, -7, 10.4, 14).path(), palette.heat_colour(n / 8)) for n in range(9)
    )
    frame = Shape(Box(x, -7, 90.4, 14).path(), stroke=INK, width=0.7)
    end = Label(high, x + 96, 4.5, _SIZE, anchor="start")
    return end.x + text_width(high, _SIZE), (start, *steps, frame, end)


def _row_width(row: list[_Entry]) -> float:
    return sum(width + _GAP for width, _ in row) - _GAP


def _rows(entries: list[_Entry], room: float) -> list[list[_Entry]]:
    rows: list[list[_Entry]] = []
    for entry in entries:
        if rows and _row_width([*rows[-1], entry]) <= room:
            rows[-1].append(entry)
        else:
            rows.append([entry])
    return rows
