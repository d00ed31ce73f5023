"""Landmarks and marks, each centred on (0, 0) and sized for one hex."""

import zlib
from functools import lru_cache

from tobago_tools.model.artwork import Artwork
from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Direction
from tobago_tools.model.landmarks import HUT, PALM, STATUE
from tobago_tools.model.phrasebook.bundled import in_english
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import GOLD, INK, PAPER, RED, WHITE
from tobago_tools.render.canvas.scene import (
    Box,
    Item,
    Label,
    Shape,
    Stamp,
    Window,
    artwork_in,
    at,
    oval,
)

_WOOD, _STRAW, _STONE, _SHADE, _LEAF = "#a8673a", "#eab948", "#aeb0b4", "#74777f", "#3c9a48"
_BANNERS = ("#7a3e9d", "#1f6f8b", "#a83262", "#3d6b2a", "#9a4a12", "#34479c")
_TOKEN_RADIUS = 17.5


def _solid(path: str, colour: str) -> Shape:
    return Shape(path, colour, INK, 0.9)


def _lines(path: str, width: float = 0.9, colour: str = INK) -> Shape:
    return Shape(path, stroke=colour, width=width)


_WELL = (
    _lines("M-7 3L-7 -6M7 3L7 -6M0 -6L0 -1", 1.4),
    _solid("M-11 -5L0 -13L11 -5Z", "#c4553a"),
    _solid("M-9 3L9 3L9 10Q0 13 -9 10Z", _STONE),
    _solid(oval(0, 3, 9, 2.4), "#4f9fdc"),
    _lines("M-9 7Q0 10 9 7M-3 5.5L-3 8.3M4 8.3L4 11", 0.6),
)
_TOWER = (
    _solid(
        "M-7 12L-5 -5L-7.5 -7L-7.5 -12L-4 -12L-4 -9.5L-1.7 -9.5L-1.7 -12L1.7 -12"
        "L1.7 -9.5L4 -9.5L4 -12L7.5 -12L7.5 -7L5 -5L7 12Z",
        _STONE,
    ),
    Shape("M-2.5 12L-2.5 7Q0 3 2.5 7L2.5 12ZM-1.2 -4L1.2 -4L1.2 0L-1.2 0Z", INK),
)
_SHIP = (
    _lines("M-1 5L-1 -13", 1.3),
    _solid("M0.5 -12Q10 -5 10 2L0.5 2ZM-2.5 -9L-2.5 2L-10 2Z", WHITE),
    _solid("M-13 4.5L13 4.5L8 11L-8 11Z", _WOOD),
)
_LIGHTHOUSE = (
    Shape("M0 -7.5L-15.5 -7L-12 -12.5ZM0 -7.5L15.5 -7L12 -12.5Z", GOLD),
    _solid("M-10 13Q-7 9.5 0 10Q7 9.5 10 13Q0 16.5 -10 13Z", _SHADE),
    _solid("M-5.6 12L-3.2 -4.5L3.2 -4.5L5.6 12Z", WHITE),
    _solid("M-3.6 -1.5L3.6 -1.5L4.1 2L-4.1 2ZM-4.6 5.3L4.6 5.3L5.1 8.8L-5.1 8.8Z", RED),
    _solid("M-2.7 -10L2.7 -10L2.7 -4.5L-2.7 -4.5Z", "#fff3a8"),
    _solid("M-4.2 -10L0 -14.5L4.2 -10Z", RED),
    _lines("M-5 -4.5L5 -4.5", 1.5),
)
_WRECK = (
    _lines("M-5 3L0 -9", 1.7),
    _lines("M0 -9L1 -12M0.5 -10L8 -6.5", 1.1),
    _solid("M1 -9L7.5 -6L5.5 -1.5L4.5 -4L2.2 -0.5L1.5 -3.5L-1 -2Z", WHITE),
    _solid("M-14.5 -4L2 3.5L-0.5 5L2.5 7L-0.5 8L0.5 11L-8 9Q-13 5 -14.5 -4Z", _WOOD),
    _lines("M-13 0.5L-2 5.5", 0.5),
    Shape("M-8.5 2.5L-6 1.8L-4 4L-5 7L-8 6Z", INK),
    _lines("M5.5 10Q4.5 6 6.5 2.5M9 10Q8.5 6.5 10.5 4M12 9Q12.3 7 13.6 5.5", 1.5, "#6b3d1c"),
    _solid("M-14.5 8Q-11 10.5 -7.5 7.7Q-4 11 0 8.3Q4 11 7.5 7.7Q11 10.5 14.5 8"
           "Q10 16 0 16.3Q-10 16 -14.5 8Z", "#4f9fdc"),
)  # fmt: skip
_CAVE = (
    _solid("M-13 9L-10 -3L-3 -11L6 -9L11 -1L13 9Z", _STONE),
    Shape("M-6 9C-7 -6 7 -6 6 9Z", INK),
)
_TENT = (
    _solid("M-13 9L0 -10L13 9Z", "#e08a3c"),
    Shape("M-4.5 9L0 -2L4.5 9Z", INK),
    _lines("M-2.5 -13.5L0 -10L2.5 -13.5", 1.1),
)
_TEMPLE = (
    _solid("M-12 -4L0 -12L12 -4ZM-11 7L11 7L11 10L-11 10Z", _STONE),
    *(_solid(f"M{x} -4L{x + 4} -4L{x + 4} 7L{x} 7Z", WHITE) for x in (-9, -2, 5)),
)
_DRAWINGS: dict[str, tuple[Item, ...]] = {
    HUT: (
        _solid("M-8.5 0L8.5 0L8.5 11L-8.5 11Z", _WOOD),
        _lines("M-5.5 2L-5.5 11M5.5 2L5.5 11", 0.5),
        Shape("M-2.8 11L-2.8 6Q0 2.5 2.8 6L2.8 11Z", INK),
        _solid("M0 -13Q5 -4 13.5 1L9 1.2L7 3L3.5 1.5L0 3L-3.5 1.5L-7 3L-9 1.2L-13.5 1"
               "Q-5 -4 0 -13Z", _STRAW),
        _lines("M0 -7L0 -1M-2.5 -5L-6 0M2.5 -5L6 0", 0.7, _WOOD),
    ),
    PALM: (
        _solid("M-7 12.5Q0 8 8 12Q0 15 -7 12.5Z", _STRAW),
        _solid("M-1.5 11.5Q2 4 -1 -4L1.5 -4Q5.5 4 2.8 11.5Z", _WOOD),
        _solid("M0 -4Q-4 -14 -11 -9Q-5 -9 0 -4Z", _LEAF),
        _solid("M0 -4Q1 -16 9 -11.5Q4 -10 0 -4Z", _LEAF),
        _solid("M0 -4Q-11 -10 -13.5 2Q-7 -4 0 -4Z", _LEAF),
        _solid("M0 -4Q11 -12 14 0Q7 -5 0 -4Z", _LEAF),
        _solid("M0 -4Q-8 -3 -7 6Q-4 0 0 -4ZM0 -4Q9 -3 9 5Q5 0 0 -4Z", _LEAF),
    ),
    STATUE: (
        _solid("M-8.5 -5L8.5 -5L8.5 3L-8.5 3Z", _SHADE),
        _solid("M-5.5 -13L5.5 -13L6.5 -5L7 9L4.5 12.5L-4.5 12.5L-7 9L-6.5 -5Z", _STONE),
        Shape("M-6 -6.5L6 -6.5L5.5 -3.2L1.8 -3.2L0 -5.5L-1.8 -3.2L-5.5 -3.2Z", INK),
        _solid("M-1.2 -5L1.2 -5L3 3.5L-3 3.5Z", "#d5d6d9"),
        _lines("M-3.5 7.5L3.5 7.5", 1.4),
    ),
    **dict.fromkeys(("well", "spring", "fountain"), _WELL),
    **dict.fromkeys(("tower", "fort", "castle", "watchtower"), _TOWER),
    **dict.fromkeys(("lighthouse", "beacon"), _LIGHTHOUSE),
    **dict.fromkeys(("ship", "boat", "harbour", "jetty", "ferry", "pier"), _SHIP),
    **dict.fromkeys(("wreck", "shipwreck"), _WRECK),
    **dict.fromkeys(("cave", "mine", "grotto", "tunnel"), _CAVE),
    **dict.fromkeys(("tent", "camp"), _TENT),
    **dict.fromkeys(("temple", "ruin", "shrine"), _TEMPLE),
}  # fmt: skip

# Each mark has one meaning: a chest is where the treasure may lie, a cross where it does not.
_CHEST = "M-12 9L-12 -3Q-12 -10 -6 -10L6 -10Q12 -10 12 -3L12 9Z"
SITE_MARK = Stamp(
    (
        _lines(_CHEST, 4.5, WHITE),
        Shape(_CHEST, "#8a4a22", INK, 1.3),
        _solid("M-9 -9.3L-5.5 -10L-5.5 9L-9 9ZM9 -9.3L5.5 -10L5.5 9L9 9Z", GOLD),
        _lines("M-12 -2L12 -2", 1.3),
        _solid("M-2.8 -4.5L2.8 -4.5L2.8 3L-2.8 3Z", GOLD),
        _lines("M0 -1.8L0 0.6", 1.4),
    )
)
_CROSS = "M-12 -12L12 12M12 -12L-12 12"
RULED_OUT = Stamp(
    (
        Shape(_CHEST, WHITE, _SHADE, 1.2),
        _lines("M-12 -2L12 -2M-7 -10L-7 9M7 -10L7 9", 1, _SHADE),
        _lines(_CROSS, 6.5, WHITE),
        _lines(_CROSS, 4.2, RED),
    )
)

_NEEDLE = (_solid("M0 -22L4.5 -4.5L0 0Z", INK), _solid("M0 -22L-4.5 -4.5L0 0Z", PAPER))
COMPASS_ICON = Stamp(
    (
        Shape(oval(0, 0, 14), stroke=PAPER, width=2.5, opacity=0.7),
        *(at((0, 0), *_NEEDLE, scale=0.62, turn=turn) for turn in range(45, 360, 90)),
        *(at((0, 0), *_NEEDLE, turn=turn) for turn in range(0, 360, 90)),
        Shape(oval(0, -27, 7), PAPER, INK, 0.9),
        Label("N", 0, -23.6, 9.5, bold=True),
    )
)


def has_drawing(kind: str) -> bool:
    return _drawing(kind) is not None


def _drawing(kind: str) -> tuple[Item, ...] | None:
    return _DRAWINGS.get(kind) or _DRAWINGS.get(in_english().get(kind, ""))


def icon_on(board: Board, kind: str, facing: Direction | None = None) -> Stamp:
    """A landmark as this board shows it."""
    return landmark_icon(kind, facing, board.landmark_kinds, board.pictures.get(kind))


@lru_cache(maxsize=256)
def landmark_icon(
    kind: str,
    facing: Direction | None = None,
    others: tuple[str, ...] = (),
    picture: Artwork | None = None,
) -> Stamp:
    """Its picture or our drawing; or its initials, if no drawing tells it from `others`."""
    items: list[Item] = [Shape(oval(1, 2, _TOKEN_RADIUS + 0.8), INK, opacity=0.35)]
    if facing is not None:
        pointer = "M12 -11L29 0L12 11Z"
        arrow = (Shape(pointer, WHITE, WHITE, 3), Shape(pointer, INK))
        items.append(at((0, 0), *arrow, turn=60 * facing))
    disc = oval(0, 0, _TOKEN_RADIUS)
    items.append(Shape(disc, PAPER, INK, 1.4))
    if picture:
        room = Box(0, 0, 0, 0).grown(_TOKEN_RADIUS * (1 if picture.opaque else 0.78))
        shown = Window((artwork_in(picture, room, cover=picture.opaque),), disc)
        return Stamp((*items, shown, Shape(disc, stroke=INK, width=1.4)))
    drawing = _drawing(kind)
    earlier = [other for other in others if other < kind]
    if drawing is None or any(_drawing(other) is drawing for other in earlier):
        drawing = _banner(kind, earlier)
    return Stamp((*items, *drawing))


def _initials(kinds: list[str]) -> str:
    """Two-character initials for the last of these kinds, unlike those of the earlier ones."""
    taken: list[str] = []
    for kind in kinds:
        seconds = (*kind[1:].replace(" ", ""), *map(str, range(1, len(kinds) + 1)))
        taken.append(next(kind[:1] + end for end in seconds if kind[:1] + end not in taken))
    return taken[-1].capitalize()


def _banner(kind: str, earlier: list[str]) -> tuple[Item, ...]:
    initials = _initials([*(other for other in earlier if not has_drawing(other)), kind])
    colour = _BANNERS[zlib.crc32(kind.encode(errors="replace")) % len(_BANNERS)]
    shield = "M-11 -9.5Q0 -13.5 11 -9.5L11 2Q10 10 0 14Q-10 10 -11 2Z"
    return _solid(shield, colour), fitted_label(initials, (0, 3.8), 11, 18, WHITE, bold=True)
