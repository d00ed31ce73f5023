"""Pieces to cut out: stand-ups for landmarks, and flat tokens for all that turns or piles up."""

from collections.abc import Iterator

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import BOX_PLAYERS
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import GOLD, INK, PAPER, WHITE, ink_on
from tobago_tools.render.canvas.scene import Box, Item, Label, Shape, Stamp, at, line, oval
from tobago_tools.render.island.icons import icon_on
from tobago_tools.render.paper.cards.sheets import Face
from tobago_tools.render.paper.kit.components import Components
from tobago_tools.render.paper.pages import GREY

PLAYER_PAINTS = ("#c62828", "#1552b8", "#ffd21f", "#7b2fa0", "#0b7a5c", "#ff9a3d")
MAP_PAINTS = (WHITE, "#151515", "#8f4f1c", "#9aa0a6")
_TOKEN, _STAND_UP = 0.42, 0.6
"""Their widths, as shares of a hex's."""
_STAR = "M0 -19L4 -4L19 0L4 4L0 19L-4 4L-19 0L-4 -4Z"
_CAR = "M-17 7L-17 -2L-10 -3L-6 -12L8 -12L11 -3L17 -1L17 7Z"
AMULET_ART = (
    Shape(oval(0, 0, 19), GOLD, INK, 1.2),
    Shape(oval(0, 0, 15), stroke=INK, width=1, dash=(0.1, 3.9)),
    Shape("M0 -11L9 0L0 11L-9 0Z", "#1f9c84", INK, 1.2),
    Shape("M0 -11L-9 0L0 0Z", WHITE, opacity=0.5),
)


def stand_ups(lacking: Components, board: Board, hex_mm: float, words: Phrasebook) -> list[Face]:
    """Strips that fold into tents. A statue has to point somewhere, so it is a token."""
    width = _handy(hex_mm) * _STAND_UP
    faces = {kind: _stand_up(board, kind, width, words) for kind in lacking.landmarks}
    return [faces[kind] for kind in lacking.landmarks.elements() if kind != STATUE]


def _stand_up(board: Board, kind: str, width: float, words: Phrasebook) -> Face:
    side = (
        Shape(Box(-24, 0, 48, 56).path(), PAPER),
        at((0, 23), icon_on(board, kind), scale=1.08),
        fitted_label(words.name(kind), (0, 51), 6.5, 42, bold=True),
    )
    folds = "".join(line((-24, y), (24, y)) for y in (-56, 0, 56))
    strip = (
        *side,
        at((0, 0), *side, turn=180),
        Shape(folds, stroke=GREY, width=0.4, dash=(2, 2)),
        Shape(Box(-24, -80, 48, 160).path(), stroke=GREY, width=0.2),
    )
    size = (width, width * 160 / 48)
    return Face(Stamp((at(Box(0, 0, *size).middle, *strip, scale=width / 48),)), size)


def tokens(lacking: Components, board: Board, hex_mm: float) -> list[Face]:
    width = _handy(hex_mm) * _TOKEN
    faces = []
    for count, items in _tokens(lacking, board):
        art = Stamp((at((width / 2, width / 2), *items, scale=width / 48),))
        faces += [Face(art, (width, width))] * count
    return faces


def _tokens(lacking: Components, board: Board) -> Iterator[tuple[int, tuple[Item, ...]]]:
    others = lacking.others
    yield lacking.landmarks[STATUE], (at((-4, 0), icon_on(board, STATUE, Direction.E), scale=0.9),)
    yield others["amulets"], AMULET_ART
    for seat in range(BOX_PLAYERS):
        yield others["cars"], car_art(seat)
        yield others["roses"], rose_art(seat)
    for seat, roses in lacking.further_seats.items():
        yield 1, car_art(seat)
        yield roses, rose_art(seat)
    for colour, pattern in zip(MAP_PAINTS, ("", "", "M-9 -9L9 9", oval(0, 0, 6)), strict=True):
        cube = Shape(Box(-15, -15, 30, 30).path(4), colour, INK, 1.5)
        yield others["markers"], (cube, Shape(pattern, stroke=WHITE, width=3))


def car_art(seat: int) -> tuple[Item, ...]:
    wheels = Shape(oval(-10, 8, 4.5) + oval(10, 8, 4.5), INK, WHITE, 1)
    return Shape(_CAR, PLAYER_PAINTS[seat], INK, 1.2), wheels, at((0, -3), _number(seat))


def rose_art(seat: int) -> tuple[Item, ...]:
    colour = PLAYER_PAINTS[seat]
    rose = Shape(oval(0, 0, 20), colour, INK, 1), Shape(_STAR, WHITE, INK, 0.8)
    return *rose, Shape(oval(0, 0, 7.5), colour, INK, 0.8), _number(seat)


def _number(seat: int) -> Label:
    """A player's pieces carry a number as well as a colour, for printing in grey."""
    return Label(str(seat + 1), 0, 4, 11, ink_on(PLAYER_PAINTS[seat]), bold=True)


def _handy(hex_mm: float) -> float:
    """Pieces follow the hexes, as long as fingers can fold them and a sheet can hold them."""
    return min(max(hex_mm, 28), 60)
