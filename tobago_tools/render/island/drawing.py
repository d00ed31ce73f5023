"""The options for drawing a board."""

from collections.abc import Collection
from dataclasses import dataclass, field

from tobago_tools.model.hexes import Hex
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.render.canvas.palette import Heat


@dataclass(frozen=True)
class Drawing:
    """How to draw a board. A `title` of None is the board's name; `captions` go under the map.

    `grid` outlines the ocean's hexes too. `for_print` means pale colours on bare paper.
    """

    sites: Collection[Hex] | None = None
    heat: Heat | None = None
    heat_title: str = ""
    legend: bool = True
    title: str | None = None
    captions: tuple[str, ...] = ()
    landmarks: bool = True
    space_names: bool = True
    name_size: float = 11.5
    grid: bool = False
    for_print: bool = False
    words: Phrasebook = field(default_factory=english)
