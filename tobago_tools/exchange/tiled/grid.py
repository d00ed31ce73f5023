"""Tiled's four hexagonal grids, and how their cells become our hexes."""

import math
import re
from typing import Literal

from pydantic import BaseModel, Field

from tobago_tools.model.hexes import Direction, Hex

Cell = tuple[int, int]
"""Tiled's x and y of a hex."""

FLAT_TOP_TURN = 30
"""Degrees clockwise: the least turn that puts a corner on top, so north stays nearly north."""
_KEEPS_ODD_SIZES = (1, 10, 1)
"""Before this version, Tiled laid out its rows as if a tile of odd size were a pixel smaller."""
_POINTY_SIDES = ("E", "SE", "SW", "W", "NW", "NE")
_FLAT_SIDES = ("SE", "S", "SW", "NW", "N", "NE")


class Grid(BaseModel):
    """The fields have Tiled's names. `staggeraxis` y is pointy-top, and x flat-top."""

    width: int = Field(ge=0)
    height: int = Field(ge=0)
    tilewidth: int = Field(ge=2, le=100_000)
    tileheight: int = Field(ge=2, le=100_000)
    hexsidelength: int = Field(0, ge=0, le=100_000)
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    infinite: bool = False
    tiledversion: str = ""

    @property
    def flat(self) -> bool:
        return self.staggeraxis == "x"

    @property
    def is_like_ours(self) -> bool:
        return not (self.flat or self.infinite) and self.staggerindex == "odd"

    @property
    def sides(self) -> dict[str, int]:
        """Where each side of a hex faces on Tiled's screen, in degrees clockwise from east."""
        names, first = (_FLAT_SIDES, 30) if self.flat else (_POINTY_SIDES, 0)
        return {name: first + 60 * sixths for sixths, name in enumerate(names)}

    def direction(self, degrees: float) -> Direction | None:
        """The board's direction for one on Tiled's screen. None if it is nearer to a corner."""
        sixths = (degrees + FLAT_TOP_TURN * self.flat) / 60
        return Direction(round(sixths) % 6) if abs(sixths - round(sixths)) < 0.34 else None

    def axial(self, cell: Cell) -> tuple[int, int]:
        """As `Hex.axial`, once a flat-top map is turned."""
        along, line = cell[::-1] if self.flat else cell
        slanted = along - (line + (self.staggerindex == "even")) // 2
        return (-slanted, line + slanted) if self.flat else (slanted, line)

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell that holds a pixel."""
        sizes = (self.tilewidth, self.tileheight)
        (along, across), (wide, high) = ((y, x), sizes[::-1]) if self.flat else ((x, y), sizes)
        version = tuple(map(int, re.findall("[0-9]{1,9}", self.tiledversion)))
        if version and version < _KEEPS_ODD_SIZES:
            high -= high % 2
        line_step = (high + self.hexsidelength) // 2
        # In these units hexes are regular, however squashed their pictures are.
        along, across = along / (wide // 2 * 2) - 0.5, (across - high / 2) / line_step
        nearest = []
        for line in (math.floor(across), math.floor(across) + 1):
            shifted = along - (line + (self.staggerindex == "even")) % 2 / 2
            distance = (shifted - round(shifted)) ** 2 + 0.75 * (across - line) ** 2
            nearest.append((distance, (round(shifted), line)))
        cell = min(nearest)[1]
        return cell[::-1] if self.flat else cell


def laid_out(grid: Grid, cells: set[Cell]) -> dict[Cell, Hex]:
    """The cells as hexes, as near to A1 as they go. Every hex keeps its neighbours."""
    slanted = {cell: grid.axial(cell) for cell in cells}
    top = min(r for _, r in slanted.values())
    raised = {cell: Hex.from_axial(q, r - top) for cell, (q, r) in slanted.items()}
    left = min(place.column for place in raised.values())
    return {cell: Hex(place.row, place.column - left) for cell, place in raised.items()}
