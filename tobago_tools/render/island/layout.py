"""Where hexes lie in a picture.

The centre of A1 is (0, 0) in every picture of an island, whatever its title, legend or size, so
a layer drawn with these functions fits over any of them.
"""

import math
from collections.abc import Collection, Iterable

from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.render.canvas.scene import Box, Point, between, polygon, rounded

RADIUS = 32.0
"""From a hex's centre to a corner."""
HEX_WIDTH = RADIUS * math.sqrt(3)
"""From flat side to flat side, which is also the step from one column to the next."""
ROW_STEP = RADIUS * 1.5

# Corner n is where the side that faces Direction(n) begins, going clockwise.
_CORNERS = tuple(
    (RADIUS * math.cos(angle), RADIUS * math.sin(angle))
    for angle in (math.radians(60 * n - 30) for n in range(6))
)
Side = tuple[Hex, Direction]


def centre(place: Hex) -> Point:
    return (place.column + place.row % 2 / 2) * HEX_WIDTH, place.row * ROW_STEP


def corners(place: Hex, size: float = 1) -> list[Point]:
    x, y = centre(place)
    return [(x + dx * size, y + dy * size) for dx, dy in _CORNERS]


def hex_path(place: Hex, size: float = 1, rounding: float = 0) -> str:
    """The outline of one hex, as SVG path data."""
    points = corners(place, size)
    return rounded(points, rounding) if rounding else polygon(points)


def side_ends(place: Hex, direction: Direction) -> tuple[Point, Point]:
    points = corners(place)
    return points[direction], points[(direction + 1) % 6]


def side_middle(place: Hex, direction: Direction) -> Point:
    return between(*side_ends(place, direction))


def bounds(places: Iterable[Hex]) -> Box:
    """The smallest box that holds these hexes; there must be at least one."""
    xs, ys = zip(*map(centre, places), strict=True)
    width, height = max(xs) - min(xs) + HEX_WIDTH, max(ys) - min(ys) + 2 * RADIUS
    return Box(min(xs) - HEX_WIDTH / 2, min(ys) - RADIUS, width, height)


def outline_path(places: Collection[Hex], inset: float = 0, rounding: float = 0) -> str:
    """The border of a group of hexes, holes included, moved `inset` inwards."""
    return borders_path(borders(places), inset, rounding)


def borders(places: Collection[Hex]) -> list[list[Side]]:
    """Each closed border of a group of hexes, walked with the group on the right hand."""
    inside = set(places)
    sides = [(at, way) for at in sorted(inside) for way in Direction if at.step(way) not in inside]
    unwalked, loops = set(sides), []
    for side in sides:
        loop = []
        while side in unwalked:
            unwalked.remove(side)
            loop.append(side)
            place, way = side
            ahead = place.step(way.turned())
            side = (ahead, way.turned(-1)) if ahead in inside else (place, way.turned())
        if loop:
            loops.append(loop)
    return loops


def borders_path(loops: list[list[Side]], inset: float = 0, rounding: float = 0) -> str:
    paths = []
    for loop in loops:
        points = [_inset_corner(loop[n - 1][1], side, inset) for n, side in enumerate(loop)]
        paths.append(rounded(points, rounding) if rounding else polygon(points))
    return "".join(paths)


def _inset_corner(before: Direction, side: Side, inset: float) -> Point:
    place, way = side
    (x, y), (dx, dy) = centre(place), _CORNERS[way]
    # Both sides at a corner move by `inset` when it moves along the line that halves them.
    out_x, out_y = _CORNERS[way if way == (before + 1) % 6 else before]
    share = inset / (HEX_WIDTH / 2)
    return x + dx - out_x * share, y + dy - out_y * share
