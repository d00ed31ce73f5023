"""A clue as a picture: its target, with a chest where the treasure may lie or a cross where not."""

import cmath
from collections.abc import Callable, Sequence

from tobago_tools.model.clues import Clue, Form, Target
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import GOLD, INK, PAPER, WHITE, mixed
from tobago_tools.render.canvas.scene import (
    Box,
    Group,
    Item,
    Picture,
    Point,
    Shape,
    Stamp,
    at,
    line,
    oval,
)
from tobago_tools.render.clues.style import TILE, ClueStyle
from tobago_tools.render.island.icons import COMPASS_ICON, RULED_OUT, SITE_MARK
from tobago_tools.render.island.layout import HEX_WIDTH, RADIUS, centre

_HALF = HEX_WIDTH / 2
_FAINT = mixed(INK, WHITE, 0.55)
_MARKED_HEX = Shape(TILE, PAPER, INK, 1.6)
_PASSED_HEX = Shape(TILE, WHITE, _FAINT, 1.3, dash=(3, 3))
_MOST_STEPS = 3
_RING = [centre(Hex(0, 0).step(Direction.W.turned(turn))) for turn in range(6)]
_ANY_TERRAINS = ("#d8c7a0", "#7d8fa6", "#c98f7a", "#8fae8b", "#f1e9d2", "#a68fb0", "#6f6a5e")
"""Duller than those of the map, since they stand for none in particular."""
_EYE = Stamp((Shape("M-17 0Q0 -17 17 0Q0 17 -17 0Z", WHITE, INK, 2), Shape(oval(0, 0, 6), INK)))
_FUR = "#c9c4c0"
_SIZE_SIGNS = {
    "largest": Stamp((Shape("M-12 4L-15 -11L-7 -4L0 -14L7 -4L15 -11L12 4Z", GOLD, INK, 1.5),)),
    "smallest": Stamp(
        (
            Shape("M11 2Q21 3 19 -4Q17 -9 21 -11", stroke=INK, width=1.3),
            Shape("M-16 1Q-11 -6 -5 -6Q0 -11 6 -9Q14 -6 12 4L-13 4Z", _FUR, INK, 1.3),
            Shape(oval(-5, -8.5, 4.8), _FUR, INK, 1.3),
            Shape(oval(-5, -8.5, 2.4), "#f2b0b6"),
            Shape(oval(-10, -1.3, 1.1) + oval(-16, 1.5, 1.5), INK),
        )
    ),
}
"""A crown for the largest area, and a mouse for the smallest."""


def _target(target: Target, style: ClueStyle, place: Point = (0, 0), scale: float = 1) -> Group:
    sign = (at((0, -29), _SIZE_SIGNS[target.size]),) if target.size else ()
    return at(place, *style.tile(target.name), *sign, scale=scale)


def _mark(clue: Clue, place: Point, scale: float = 1) -> Group:
    return at(place, RULED_OUT if clue.negated else SITE_MARK, scale=scale)


def _arrow(start: Point, end: Point, width: float = 3) -> Shape:
    tip = complex(*end)
    back = cmath.rect(2.6 * width, cmath.phase(complex(*start) - tip))
    left, right = (tip + back * cmath.rect(1, turn) for turn in (0.7, -0.7))
    head = line((left.real, left.imag), end, (right.real, right.imag))
    return Shape(line(start, end) + head, stroke=INK, width=width)


def _row(clue: Clue, width: float, items: Sequence[Item]) -> Picture:
    """Hexes side by side, the first on (0, 0)."""
    top = 45 if any(size for _, size in clue.targets) else RADIUS + 2
    return Picture(Box(-_HALF - 2, -top, width + 4, top + RADIUS + 2), tuple(items))


def _steps(clue: Clue, style: ClueStyle, least: int, most: int | None) -> Picture:
    """The target, then a numbered hex for each step. A long run of steps shares one hex."""
    items: list[Item] = [_target(clue.targets[0], style)]
    if least == 0:
        items.append(_mark(clue, (9, 13), 0.95))
    first = max(least, 1)
    passed = _numbers(1, least - 1, _MOST_STEPS - 1 if most == least else 1)
    marked = [f"{first}+"] if most is None else _numbers(first, most, _MOST_STEPS - len(passed))
    for count, number in enumerate((*passed, *marked), 1):
        if number in passed:
            step: tuple[Item, ...] = (_PASSED_HEX, fitted_label(number, (0, 6), 17, 44, bold=True))
        else:
            caption = fitted_label(number, (0, 23), 15, 32, bold=True)
            step = (_MARKED_HEX, _mark(clue, (0, -6), 1.1), caption)
        items.append(at((count * HEX_WIDTH, 0), *step))
    width = (1 + len(passed) + len(marked)) * HEX_WIDTH
    if most is None:
        items.append(_arrow((width - _HALF + 4, 0), (width - _HALF + 24, 0)))
    return _row(clue, width + 26 * (most is None), items)


def _numbers(first: int, last: int, room: int) -> list[str]:
    if last - first >= room:
        return [f"{first}\N{EN DASH}{last}"]
    return [str(step) for step in range(first, last + 1)]


def _beyond(clue: Clue, style: ClueStyle, way: complex) -> Picture:
    """The target on one side of a line, and all of the other side marked."""

    def place(ahead: float, aside: float = 0) -> Point:
        point = way * complex(ahead, aside)
        return point.real, point.imag

    def spanning(*corners: Point) -> Box:
        return Box.around([Box(x, y, 0, 0) for x, y in corners])

    near = 46 if clue.targets[0].size and way == -1j else 36
    side = spanning(place(near, -60), place(near + 38, 60))
    items: tuple[Item, ...] = (
        Shape(side.path(6), PAPER, _FAINT, 1),
        Shape(line(place(near, -62), place(near, 62)), stroke=INK, width=2.5, dash=(5, 5)),
        *(_mark(clue, place(near + 19, aside)) for aside in (-39, 0, 39)),
        _target(clue.targets[0], style),
        _arrow(place(-18, 46), place(near - 8, 46), 4),
        at(place(-8, -50), at((0, 6), COMPASS_ICON), scale=0.56),
    )
    return Picture(
        spanning(place(-45 if clue.targets[0].size else -34, -66), place(near + 40, 66)), items
    )


def _lines(clue: Clue, style: ClueStyle) -> Picture:
    """Six rays, each out through a side of the target's hex."""
    items: list[Item] = []
    for way in Direction:
        x, y = centre(Hex(0, 0).step(way))
        items += [_arrow((0, 0), (x * 1.6, y * 1.6)), _mark(clue, (x, y), 0.95)]
    return Picture(Box(-92, -80, 184, 160), (*items, _target(clue.targets[0], style)))


def _clear_lines(clue: Clue, style: ClueStyle) -> Picture:
    """The six rays, under an eye."""
    lines = _lines(clue, style)
    return Picture(lines.box, (*lines.items, at((0, -66), _EYE)))


def _flanked(clue: Clue, style: ClueStyle) -> Picture:
    """The treasure on a line from one target to the other."""
    last = 3.4 * HEX_WIDTH
    items: tuple[Item, ...] = (
        Shape(line((0, 0), (last, 0)), stroke=INK, width=3, dash=(6, 6)),
        _target(clue.targets[0], style),
        at((last / 2, 0), _MARKED_HEX, _mark(clue, (0, 0), 1.3)),
        _target(clue.targets[-1], style, (last, 0)),
    )
    return _row(clue, last + HEX_WIDTH, items)


def _patch(clue: Clue, colours: Sequence[str], number: str) -> Picture:
    """The treasure's hex and its neighbours, as many as there are colours, and a number."""
    places = [(0.0, 0.0), *_RING]
    items: tuple[Item, ...] = (
        *(at(place, _PASSED_HEX) for place in places[len(colours) :]),
        *(at(place, Shape(TILE, it, INK, 1.6)) for place, it in zip(places, colours, strict=False)),
        _mark(clue, (0, 0), 1.3),
        fitted_label(number, (-78, -50), 24, 40, bold=True),
    )
    return Picture(Box(-98, -82, 184, 164), items)


def _meeting(clue: Clue, _: ClueStyle) -> Picture:
    (count,) = clue.numbers
    return _patch(clue, _ANY_TERRAINS[:count], f"{count}+")


def _area(clue: Clue, _: ClueStyle) -> Picture:
    (size,) = clue.numbers
    number = f"{size}+" if clue.form is Form.LARGE_AREA else _numbers(1, size, 1)[0]
    return _patch(clue, _ANY_TERRAINS[:1] * min(size, len(_ANY_TERRAINS)), number)


def _closer(clue: Clue, style: ClueStyle) -> Picture:
    """A short way to the first target, and a long one to the second."""
    near, far = clue.targets
    x, last = _HALF + 42, 4 * HEX_WIDTH - 20
    items: tuple[Item, ...] = (
        _target(near, style),
        _arrow((x - 19, 0), (_HALF + 4, 0)),
        _mark(clue, (x, 0), 1.15),
        _arrow((x + 19, 0), (last - _HALF - 4, 0)),
        _target(far, style, (last, 0)),
    )
    return _row(clue, last + HEX_WIDTH, items)


def _surrounded(clue: Clue, style: ClueStyle) -> Picture:
    """The treasure's hex with its six neighbours, so many of which are the target."""
    (count,), (target,) = clue.numbers, clue.targets
    items: tuple[Item, ...] = (
        *(at(place, _PASSED_HEX) for place in _RING[count:]),
        *(_target(Target(target.name), style, place) for place in _RING[:count]),
        _MARKED_HEX,
        _mark(clue, (0, 0), 1.3),
        *([at((_RING[0][0], -29), _SIZE_SIGNS[target.size])] if target.size else []),
        fitted_label(f"{count}+", (-78, -50), 24, 38, bold=True),
    )
    return Picture(Box(-98, -82, 184, 164), items)


def _joined(clue: Clue, style: ClueStyle, shape: float = 1) -> Picture:
    """The parts with `or` or `and` between them, in the rows that best fill a room's `shape`."""
    parts = [PICTOGRAMS[part.form](part, style) for part in clue.parts]
    word = style.wording.words.say(f"lesson.{clue.form.name.lower()}_sign")
    sign = Picture(
        Box(-31, -17, 62, 34),
        (
            Shape(Box(-27, -13, 54, 26).path(13), INK),
            fitted_label(word, (0, 5.3), 15, 43, WHITE, bold=True),
        ),
    )
    # The tall pictograms give way, so that no part is much smaller than another.
    parts = [_shrunk(part, 115) for part in parts]
    pieces = [piece for part in parts for piece in (sign, part)][1:]
    layouts = [_laid(pieces, across=True), _laid(pieces, across=False)]
    for cut in range(2, len(pieces), 2):
        rows = [_laid(row, across=True) for row in (pieces[: cut - 1], pieces[cut - 1 :])]
        layouts.append(_laid(rows, across=False))
    return min(layouts, key=lambda it: max(it.box.width / shape, it.box.height))


def _shrunk(picture: Picture, height: float) -> Picture:
    box = picture.box.scaled(min(1, height / picture.box.height))
    return Picture(box, (picture.fitted(box),))


def _laid(pieces: Sequence[Picture], across: bool) -> Picture:
    """One after the other, across or down."""
    boxes, start = [], 0.0
    for piece in pieces:
        width, height = piece.box.width, piece.box.height
        corner = (start, -height / 2) if across else (-width / 2, start)
        boxes.append(Box(*corner, width, height))
        start += width if across else height
    return Picture(Box.around(boxes), tuple(map(Picture.fitted, pieces, boxes)))


PICTOGRAMS: dict[Form, Callable[[Clue, ClueStyle], Picture]] = {
    Form.IN: lambda clue, style: _steps(clue, style, 0, 0),
    Form.NEXT_TO: lambda clue, style: _steps(clue, style, 1, 1),
    Form.IN_SIGHT_OF: lambda clue, style: _steps(clue, style, 1, 2),
    Form.WITHIN: lambda clue, style: _steps(clue, style, 1, clue.numbers[0]),
    Form.EXACTLY: lambda clue, style: _steps(clue, style, clue.numbers[0], clue.numbers[0]),
    Form.BETWEEN: lambda clue, style: _steps(clue, style, *clue.numbers),
    Form.AT_LEAST: lambda clue, style: _steps(clue, style, clue.numbers[0], None),
    Form.NORTH: lambda clue, style: _beyond(clue, style, -1j),
    Form.SOUTH: lambda clue, style: _beyond(clue, style, 1j),
    Form.EAST: lambda clue, style: _beyond(clue, style, 1),
    Form.WEST: lambda clue, style: _beyond(clue, style, -1),
    Form.IN_LINE: _lines,
    Form.CLOSER: _closer,
    Form.NEXT_TO_SEVERAL: _surrounded,
    Form.FLANKED: _flanked,
    Form.BETWEEN_TWO: _flanked,
    Form.IN_CLEAR_LINE: _clear_lines,
    Form.MEETING: _meeting,
    Form.LARGE_AREA: _area,
    Form.SMALL_AREA: _area,
    Form.OR: _joined,
    Form.AND: _joined,
}


def pictogram(clue: Clue, style: ClueStyle, room: Box, widest_hex: float) -> Group:
    """A clue's picture in the middle of `room`: as large as fits, up to that width of a hex."""
    if clue.parts:
        picture = _joined(clue, style, room.width / room.height)
    else:
        picture = PICTOGRAMS[clue.form](clue, style)
    (x, y), largest = room.middle, picture.box.scaled(widest_hex / HEX_WIDTH)
    width, height = min(room.width, largest.width), min(room.height, largest.height)
    return picture.fitted(Box(x - width / 2, y - height / 2, width, height))
