"""The backs of cards. They have no words, so one back serves every language and every deck."""

from tobago_tools.model.hexes import Hex
from tobago_tools.render.canvas.palette import GOLD, INK, PAPER, mixed
from tobago_tools.render.canvas.scene import Box, Item, Shape, Stamp, Window, at, oval
from tobago_tools.render.island import layout
from tobago_tools.render.island.icons import COMPASS_ICON, SITE_MARK
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.paper.cards.sheets import Face

_PATTERN = "".join(
    layout.hex_path(Hex(row, column)) for row in range(-6, 7) for column in range(-6, 7)
)


def clue_back(size: tuple[float, float]) -> Face:
    return _back(size, DEEP_WATER.deep, PAPER, at((0, 1), COMPASS_ICON, scale=0.44))


def treasure_back(size: tuple[float, float]) -> Face:
    return _back(size, "#b5791f", mixed(GOLD, PAPER, 0.7), at((0, 0), SITE_MARK, scale=0.85))


def _back(size: tuple[float, float], colour: str, light: str, emblem: Item) -> Face:
    """The rim is plain and wide, so that a back printed slightly askew marks no card."""
    unit = min(size) / 63
    panel = Box(0, 0, *size).grown(-5 * unit)
    hexes = Shape(_PATTERN, stroke=mixed(colour, light, 0.3), width=2)
    items = (
        Window((at(panel.middle, hexes, scale=max(size) / 520),), panel.path(4 * unit)),
        Shape(panel.path(4 * unit), stroke=light, width=0.6 * unit),
        at(panel.middle, Shape(oval(0, 0, 17), light, INK, 0.5), emblem, scale=unit),
    )
    return Face(Stamp(items), size, colour)
