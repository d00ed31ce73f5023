"""Three sections with one or two sides each, and the islands that they make."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import Island
from tobago_tools.model.rules import STANDARD, Rules
from tobago_tools.model.texts import Credit

_NO_KINDS = Board(Island(()))


@dataclass(frozen=True)
class Side:
    """One face of a section. Its pivot is the hex at the point where all three sections meet."""

    name: str
    island: Island
    pivot: Hex


@dataclass(frozen=True)
class Assembly:
    """One way to lay the sections. `origins` traces each space back to its side and its hex."""

    name: str
    island: Island
    origins: dict[Hex, tuple[str, Hex]]
    overlaps: tuple[Hex, ...]


@dataclass(frozen=True)
class Sections:
    """A fit gives the directions from the first pivot to the second and the third.

    `blank` is a board without land, which holds the credit and the kinds of every island.
    """

    sections: tuple[tuple[Side, ...], ...]
    fits: tuple[tuple[Direction, Direction], ...]
    deck: Deck
    rules: Rules = STANDARD
    name: str = ""
    blank: Board = _NO_KINDS

    @property
    def credit(self) -> Credit:
        return self.blank.credit

    @cached_property
    def assemblies(self) -> dict[str, Assembly]:
        """Every island by name, such as `aCB-2`."""
        first, second, third = self.sections
        laid = (
            _assemble(sides, fit, number)
            for order in ((first, second, third), (first, third, second))
            for sides in product(*order)
            for number, fit in enumerate(self.fits, 1)
        )
        return {assembly.name: assembly for assembly in laid}

    def table(self, island: str) -> Table:
        board = replace(self.blank, island=self.assemblies[island].island, name=island)
        return Table(board, self.deck, self.rules)

    def island_for(self, seed: int) -> str:
        """The name of the island that a seed draws."""
        return Stream(seed, "island").choice(list(self.assemblies))


def _assemble(sides: tuple[Side, ...], fit: tuple[Direction, Direction], number: int) -> Assembly:
    centre = sides[0].pivot
    pivots = (centre, *(centre.step(direction) for direction in fit))
    laid = [
        (_turned(space, side.pivot, pivot, thirds), side, space)
        for thirds, (side, pivot) in enumerate(zip(sides, pivots, strict=True))
        for space in side.island.drawn
    ]
    # Cropping in slanted coordinates keeps the shape whichever row comes out on top.
    top = min(r for (_, r), _, _ in laid)
    raised = [Hex.from_axial(q, r - top) for (q, r), _, _ in laid]
    left = min(place.column for place in raised)
    places = [Hex(place.row, place.column - left) for place in raised]
    sources = {place: (side, space) for place, (_, side, space) in zip(places, laid, strict=True)}
    letters = {place: side.island.drawn[space] for place, (side, space) in sources.items()}
    return Assembly(
        name=f"{''.join(side.name for side in sides)}-{number}",
        island=Island.from_letters(letters, sides[0].island.legend),
        origins={place: (side.name, space) for place, (side, space) in sources.items()},
        overlaps=tuple(sorted(place for place, count in Counter(places).items() if count > 1)),
    )


def _turned(space: Hex, pivot: Hex, new_pivot: Hex, thirds: int) -> tuple[int, int]:
    q, r = space.axial[0] - pivot.axial[0], space.row - pivot.row
    for _ in range(thirds):
        q, r = -q - r, q
    return q + new_pivot.axial[0], r + new_pivot.row
