"""Pointy-top hexes, named like spreadsheet cells. Rows 2, 4, 6... sit half a hex to the right."""

import re
from collections.abc import Collection, Iterable
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple, Self


class Direction(IntEnum):
    """The six directions, clockwise."""

    E = 0
    SE = 1
    SW = 2
    W = 3
    NW = 4
    NE = 5

    def turned(self, sixths: int = 1) -> "Direction":
        """The direction after turning clockwise."""
        return Direction((self + sixths) % 6)


_AXIAL_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_SPACE_NAME = re.compile(r"([A-Z]{1,4}) ?0*([1-9][0-9]{0,5})")


class Hex(NamedTuple):
    """A hex, counted from 0. Hexes sort by row, then column; they may lie off the map."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{column_letters(self.column)}{self.row + 1}"

    @property
    def axial(self) -> tuple[int, int]:
        """Slanted coordinates, in which a step is the same from every row."""
        return self.column - self.row // 2, self.row

    @classmethod
    def from_axial(cls, q: int, r: int) -> Self:
        return cls(r, q + r // 2)

    def step(self, direction: Direction) -> "Hex":
        q, r = self.axial
        dq, dr = _AXIAL_STEPS[direction]
        return Hex.from_axial(q + dq, r + dr)

    def neighbours(self) -> list["Hex"]:
        return self.within(1)

    def within(self, reach: int) -> list["Hex"]:
        """Every other hex at most `reach` steps away, by row and then column."""
        row, column = self
        return [Hex(row + down, column + right) for down, right in _disc(row % 2, reach)]

    def distance(self, other: "Hex") -> int:
        dr = other.row - self.row
        dq = other.column - other.row // 2 - self.column + self.row // 2
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


@cache
def _disc(parity: int, reach: int) -> tuple[tuple[int, int], ...]:
    centre = Hex(parity, 0)
    span = range(-reach, reach + 1)
    return tuple(
        (down, right)
        for down in span
        for right in span
        if 0 < centre.distance(Hex(parity + down, right)) <= reach
    )


_WIDEST_DISC = 6
_within = lru_cache(maxsize=8192)(Hex.within)


def places_near(space: Hex, reach: int, among: Collection[Hex]) -> list[Hex]:
    """Those of `among` at distance 1 to `reach`."""
    if reach > _WIDEST_DISC:
        return [place for place in among if 0 < space.distance(place) <= reach]
    return [place for place in _within(space, reach) if place in among]


def column_letters(column: int) -> str:
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters = chr(ord("A") + letter) + letters
        column -= 1
    return letters


def parse_space(text: str) -> Hex:
    """Read a name such as `C4` or `c4`. Raises ValueError with a message for the user."""
    match = _SPACE_NAME.fullmatch(text.strip().upper())
    if not match:
        raise ValueError(f"'{text}' is not the name of a space")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return Hex(int(match[2]) - 1, column - 1)


def parse_corners(text: str) -> list[Hex]:
    """Read `C4`, or the two corners of a block such as `D2:F4`. Raises ValueError."""
    return [parse_space(corner) for corner in text.split(":", 1)]


def block(corners: Iterable[Hex]) -> list[Hex]:
    """All hexes in these rows and columns and those between, as a spreadsheet has it."""
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*corners, strict=True))
    return [Hex(row, column) for row in rows for column in columns]


def parse_direction(text: str) -> Direction:
    """Read `NE`, `ne` or `north-east`. Raises ValueError with a message for the user."""
    short = re.sub(r"[\s_-]", "", text.upper())
    for word in ("NORTH", "SOUTH", "EAST", "WEST"):
        short = short.replace(word, word[0])
    if short not in Direction.__members__:
        raise ValueError(f"'{text}' is not one of the six directions E, SE, SW, W, NW, NE")
    return Direction[short]


def space_names(spaces: Iterable[Hex]) -> list[str]:
    """Names in printing order: by row, then column."""
    return [str(space) for space in sorted(spaces)]
