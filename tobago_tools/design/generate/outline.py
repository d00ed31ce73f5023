"""The shape of a new island: one piece of land with bays and headlands, and no sea inside it."""

import heapq
import math
from collections.abc import Callable, Collection

from tobago_tools.model.chance import Stream
from tobago_tools.model.hexes import Direction, Hex

# Points are complex numbers. Only arithmetic and square roots are used, which every machine
# rounds alike, so that a seed gives the same island everywhere.
_ROW_HEIGHT = math.sqrt(3) / 2
_SIXTH_TURN = complex(0.5, _ROW_HEIGHT)


def draw_outline(size: int, stream: Stream) -> list[Hex]:
    """A random outline of exactly `size` hexes, sorted, touching the map's top and left edges."""
    height = _relief(size, stream)
    land: set[Hex] = set()
    shore = [(0.0, Hex(0, 0))]
    while len(land) < size:
        _, place = heapq.heappop(shore)
        if place in land or shuts_in_sea(place, land):
            continue
        land.add(place)
        for near in place.neighbours():
            if near not in land:
                heapq.heappush(shore, (-height(near), near))
    return _in_the_corner(land)


def shuts_in_sea(place: Hex, land: Collection[Hex]) -> bool:
    """Whether land here would enclose some sea, by joining two stretches of shore."""
    ring = [place.step(direction) in land for direction in Direction]
    return sum(ring[side] and not ring[side - 1] for side in range(6)) > 1


def _relief(size: int, stream: Stream) -> Callable[[Hex], float]:
    """A random height for each hex: a wide dome, with dents and bulges around its rim."""
    radius = math.sqrt(size * _ROW_HEIGHT / math.pi)
    stretch = 1.05 + 0.25 * stream.random()
    heading = complex(1, stream.random() * 2 - 1)
    heading /= math.sqrt(_square(heading))
    bumps = []
    for kind in stream.choice(("v^v^-^", "v^v^v^", "v^-v^^", "v^^v-^")):
        heading *= _SIXTH_TURN
        wobble = complex(1, 0.4 * stream.random() - 0.2)
        if kind == "v":
            mouth = heading * wobble * (0.9 + 0.25 * stream.random())
            bumps += [(mouth, 0.5, -1.0), (mouth * 0.75, 0.4, -0.5)]
        elif kind == "^":
            bumps.append((heading * wobble * 1.15, 0.7, 0.05 + 0.25 * stream.random()))
    roughness: dict[Hex, float] = {}

    def height(place: Hex) -> float:
        if place not in roughness:
            roughness[place] = stream.random() * 0.5 / radius
        x, y = place.column + place.row % 2 / 2, place.row * _ROW_HEIGHT
        point = complex(x / stretch / radius, y * stretch / radius)
        level = roughness[place] - math.sqrt(_square(point))
        for centre, reach, rise in bumps:
            nearness = max(0.0, 1 - _square(point - centre) / (reach * reach))
            level += rise * nearness * nearness
        return level

    return height


def _square(point: complex) -> float:
    return point.real * point.real + point.imag * point.imag


def _in_the_corner(land: Collection[Hex]) -> list[Hex]:
    top = min(place.row for place in land)
    raised = [Hex.from_axial(place.axial[0], place.row - top) for place in land]
    left = min(place.column for place in raised)
    return sorted(Hex(place.row, place.column - left) for place in raised)
