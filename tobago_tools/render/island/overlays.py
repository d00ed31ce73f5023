"""What is drawn across a map's hexes: its regions, and the ways of its ferries."""

from collections.abc import Container, Iterator
from itertools import combinations

from tobago_tools.model.board import Board
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.render.canvas.lettering import fitted_label, text_width
from tobago_tools.render.canvas.palette import INK, WHITE
from tobago_tools.render.canvas.scene import Box, Item, Shape, line
from tobago_tools.render.island.layout import HEX_WIDTH, centre, outline_path

_REGION_INKS = ("#b0236b", "#5a2ca0", "#9a4a12", "#0b5e55")
MOST_STOPS_JOINED = 4


def region_colour(number: int) -> str:
    return _REGION_INKS[number % len(_REGION_INKS)]


def region_border(path: str, colour: str) -> tuple[Item, ...]:
    return (
        Shape(path, colour, opacity=0.13),
        Shape(path, stroke=WHITE, width=4.6, opacity=0.9),
        Shape(path, stroke=colour, width=2.6, dash=(7, 5)),
    )


def region_borders(island: Island) -> Iterator[Item]:
    """Each lies a little further in, so that regions which share a side both show."""
    for number, region in enumerate(island.regions):
        path = outline_path(region.hexes, 3 + 2 * (number % 3), 5)
        yield from region_border(path, region_colour(number))


def region_names(island: Island, words: Phrasebook, taken: Container[Hex]) -> Iterator[Item]:
    """Each in the middle of its region: at sea if it can be, where it hides no space."""
    named: list[Hex] = []
    for number, region in enumerate(island.regions):
        inside = set(region.hexes)
        middle = sum(complex(*centre(place)) for place in inside) / len(inside)
        _, _, _, place = min(
            (
                at in taken or at in named,
                at in island.letters,
                abs(complex(*centre(at)) - middle),
                at,
            )
            for at in inside
        )
        named.append(place)
        (x, y), name = centre(place), words.name(region.name, "Name")
        label = fitted_label(name, (x, y - 3), 13, 2.2 * HEX_WIDTH, WHITE, bold=True)
        width = text_width(label.text, label.size, bold=True) + 12
        yield Shape(
            Box(x - width / 2, y - 17, width, 19).path(7), region_colour(number), WHITE, 1.2
        )
        yield label


def ferry_ways(board: Board) -> Iterator[Item]:
    """A dotted line between each two stops, unless so many would hide the map."""
    for kind in board.ferries:
        stops = board.pinned.get(kind, ())
        if 2 <= len(stops) <= MOST_STOPS_JOINED:
            ways = "".join(
                line(centre(one), centre(other)) for one, other in combinations(stops, 2)
            )
            yield Shape(ways, stroke=INK, width=6, dash=(0.1, 10))
            yield Shape(ways, stroke=WHITE, width=3.8, dash=(0.1, 10))
