"""The island itself: sea, coast, areas, textures and rivers."""

import cmath
import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from tobago_tools.model.chance import Stream
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import Area, Island
from tobago_tools.render.canvas.palette import INK, SEA, WHITE, Look, ink_on, mixed
from tobago_tools.render.canvas.scene import Box, Item, Label, Shape, Stamp, Window, at, curve, line
from tobago_tools.render.island import layout
from tobago_tools.render.island.icons import COMPASS_ICON
from tobago_tools.render.island.layout import HEX_WIDTH, ROW_STEP, centre
from tobago_tools.render.island.textures import EDDY, PATTERNS, stream_items, texture

_EARTH = "#54402a"
# Water crosses every side at the same slant, so that it meanders and still joins up smoothly.
_SWAY = cmath.rect(0.72, math.radians(-32))
_PAST_THE_BORDER = 1.06
_NAME_FOOT = 25.5
_FORWARDS = (Direction.E, Direction.SE, Direction.SW)


@dataclass(frozen=True)
class Water:
    deep: str
    shallow: str
    ripple: str


DEEP_WATER = Water(mixed(SEA, "#123c5c", 0.35), "#7fd6d2", "#8cc4d8")
PALE_WATER = Water("#eef7fa", "#a5d5e2", "#8fb9c9")
"""For pages that are printed in numbers and written on."""


def sea_items(
    island: Island, box: Box, water: Water, grid: bool = False, printed: Sequence[Box] = ()
) -> Iterator[Item]:
    """Open water over the whole box, paler towards the shore. `grid` outlines the map's hexes.

    If only some parts of the box will be `printed`, the compass goes on one of them.
    """
    yield Shape(box.path(6), water.deep)
    shore = layout.outline_path(island.drawn, rounding=16)
    for width, share in ((58, 0.14), (42, 0.34), (27, 0.62), (15, 1.0)):
        yield Shape(shore, stroke=mixed(water.deep, water.shallow, share), width=width)
    if grid:
        hexes = (Hex(row, n) for row in range(island.height) for n in range(island.width))
        path = "".join(layout.hex_path(at) for at in hexes if at not in island.drawn)
        yield Shape(path, stroke=water.ripple, width=0.7, opacity=0.4)
        return
    ocean = _ocean_hexes(island, box)
    near_land = {near for place in island.drawn for near in place.neighbours()}
    rooms = [part.grown(-30) for part in printed or [box]]
    roomy = (place for place in ocean if any(room.holds(centre(place)) for room in rooms))
    rose = max(roomy, key=lambda at: (at not in near_land, at.row + at.column, at), default=None)
    if rose:
        yield at(centre(rose), at((0, 5), COMPASS_ICON), scale=0.85 if rose in near_land else 1)
    else:
        yield at((rooms[0].left - 11, rooms[0].top - 2), COMPASS_ICON, scale=0.7)
    ripple = Stamp((Shape("M-10 0Q-5 4 0 -1Q5 4 10 0", stroke=water.ripple, width=1.3),))
    for place in ocean:
        if (
            place not in near_land
            and _pattern(place) < 3
            and (not rose or place.distance(rose) > 1)
        ):
            yield at(centre(place), ripple)


def _ocean_hexes(island: Island, box: Box) -> list[Hex]:
    rows = range(int(box.top // ROW_STEP), int(box.bottom // ROW_STEP) + 1)
    columns = range(int(box.left // HEX_WIDTH), int(box.right // HEX_WIDTH) + 1)
    inside = box.grown(-30)
    return [
        place
        for place in (Hex(row, column) for row in rows for column in columns)
        if place not in island.drawn and inside.holds(centre(place))
    ]


def coast_items(island: Island) -> Iterator[Item]:
    """Surf, a low cliff, and the bare earth that shows between areas."""
    coast = layout.outline_path(island.drawn, -1, 9)
    yield at((0, 1.5), Shape(coast, stroke=WHITE, width=9, opacity=0.8))
    yield at((0, 3), Shape(coast, mixed(_EARTH, INK, 0.5), INK, 1))
    yield Shape(coast, _EARTH, INK, 1)


def cut_edge(island: Island) -> Shape:
    """The line along which a section is cut out, drawn in place of a coast."""
    return Shape(layout.outline_path(island.drawn), _EARTH, INK, 0.6)


def area_items(island: Island, looks: Mapping[str, Look]) -> Iterator[Item]:
    """The areas, each with its outline and the lines between its spaces."""
    for area in island.areas:
        look, loops = looks[area.terrain], layout.borders(area.spaces)
        colour, outline = look.colour, layout.borders_path(loops, 1.05, 7)
        yield Shape(outline, mixed(colour, INK, 0.14))
        yield Shape(layout.borders_path(loops, 4, 8), colour)
        if look.picture:
            yield Window(tuple(at(centre(space), texture(look)) for space in area.spaces), outline)
        opacity = 0.8 if look.picture else 0.42
        yield Shape(_inner_sides(area), stroke=ink_on(colour), width=0.9, opacity=opacity)
    for name in dict.fromkeys(island.blocked.values()):
        for area in island.areas_of(name):
            yield from blocked_items(area, looks[name])


def blocked_items(area: Area, look: Look) -> Iterator[Item]:
    """Fenced in by warning stripes, which no space and no sea has, in colour or in grey."""
    loops = layout.borders(area.spaces)
    fence, inside = layout.borders_path(loops, 1.05, 4), layout.borders_path(loops, 6.5, 5)
    box = layout.bounds(area.spaces)
    slant = box.height / math.sqrt(3)  # no side of a hex runs along the stripes
    tops = range(int(box.left), int(box.right + slant), 9)
    stripes = "".join(line((x, box.top), (x - slant, box.bottom)) for x in tops)
    yield Shape(fence, "#ffe27a")
    yield Window((Shape(stripes, stroke=INK, width=4.2),), fence)
    yield Shape(inside, look.colour)
    textures = (at(centre(place), texture(look, _pattern(place))) for place in area.spaces)
    # Steps are counted across blocked hexes too, so their sides still show.
    sides = Shape(_inner_sides(area), stroke=ink_on(look.colour), width=0.9, opacity=0.5)
    yield Window((*textures, sides), inside)
    yield Shape(fence + inside, stroke=INK, width=1)


def _inner_sides(area: Area) -> str:
    inside = set(area.spaces)
    return "".join(
        line(*layout.side_ends(space, way))
        for space in area.spaces
        for way in _FORWARDS
        if space.step(way) in inside
    )


def texture_items(
    island: Island, looks: Mapping[str, Look], bare: Collection[Hex] = ()
) -> Iterator[Item]:
    """The texture of every space except the `bare` ones, where something else is drawn."""
    for area in island.areas:
        look = looks[area.terrain]
        if look.picture:
            continue
        if look.symbol == "stream" and len(area.spaces) > 1:
            yield from _river(island, area, looks)
            continue
        for space in area.spaces:
            if space not in bare:
                yield at(centre(space), texture(look, _pattern(space)))


@cache
def _pattern(place: Hex) -> int:
    """Which pattern a hex gets. It depends on the place alone, so painting redraws no other."""
    return Stream(place.row, place.column).below(PATTERNS)


def _river(island: Island, area: Area, looks: Mapping[str, Look]) -> Iterator[Item]:
    """Water that winds through every space of its area and runs out into a lake or the sea."""
    exits = _exits(area)
    mouths = _mouths(island, exits, looks)
    bends, outlets = [], []
    for space, ways in exits.items():
        middle = complex(*centre(space))
        start, *ends = (complex(*layout.side_middle(space, way)) for way in ways)
        if space in mouths or not ends:
            onward = mouths.get(space, ways[0].turned(3))
            outwards = complex(*layout.side_middle(space, onward)) - middle
            ends.append(middle + outwards * 0.42)
            if space in mouths:
                outlets.append((ends[-1], middle + outwards * _PAST_THE_BORDER))
        bends += [
            (start, start + (middle - start) * _SWAY, end + (middle - end) * _SWAY, end)
            for end in ends
        ]
    course = "".join(curve(*((point.real, point.imag) for point in bend)) for bend in bends)
    yield from stream_items(course, looks[area.terrain].colour, outlets)
    for start, first, second, end in bends:
        halfway = (start + 3 * first + 3 * second + end) / 8
        flow = math.degrees(cmath.phase(end + second - first - start))
        yield at((halfway.real, halfway.imag), EDDY, turn=flow)


def _mouths(
    island: Island, exits: Mapping[Hex, list[Direction]], looks: Mapping[str, Look]
) -> dict[Hex, Direction]:
    """Where a river opens on water: at each end that touches some, or else once along its way."""
    shores = {}
    for space, ways in exits.items():
        for way in (ways[0].turned(sixths) for sixths in (3, 2, 4, 1, 5)):
            onward = space.step(way)
            beyond = island.terrain_at.get(onward) or island.blocked.get(onward)
            if not beyond or looks[beyond].symbol == "waves":
                shores[space] = way
                break
    at_ends = {space: way for space, way in shores.items() if len(exits[space]) == 1}
    return at_ends or dict(list(shores.items())[:1])


def _exits(area: Area) -> dict[Hex, list[Direction]]:
    """The sides through which a river leaves each space of its area, with few branches."""
    exits: dict[Hex, list[Direction]] = {space: [] for space in area.spaces}

    def unvisited(place: Hex) -> list[Direction]:
        return [way for way in Direction if exits.get(place.step(way)) == []]

    trail = [min(area.spaces, key=lambda space: len(unvisited(space)))]
    while trail:
        here = trail[-1]
        if ways := unvisited(here):
            way = min(ways, key=lambda way: len(unvisited(here.step(way))))
            exits[here].append(way)
            exits[here.step(way)].append(way.turned(3))
            trail.append(here.step(way))
        else:
            trail.pop()
    return exits


def name_labels(spaces: Iterable[Hex], size: float) -> Iterator[Item]:
    """Each space's name at its foot, on a white plate so that it reads on any ground."""
    for space in spaces:
        (x, y), name = centre(space), str(space)
        yield at((x, y + _NAME_FOOT), _plate(len(name)), scale=size / 10)
        yield Label(name, x, y + _NAME_FOOT - size * 0.15, size)


@cache
def _plate(letters: int) -> Stamp:
    width = letters * 6.6 + 2.5
    return Stamp((Shape(Box(-width / 2, -10.4, width, 10.4).path(4.5), WHITE, opacity=0.88),))
