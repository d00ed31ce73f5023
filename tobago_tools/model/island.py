"""The land: which hexes are spaces, their terrains, areas and coast."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from tobago_tools.model.hexes import Hex

OCEAN = "ocean"
OCEAN_LETTER = "."


@dataclass(frozen=True)
class Terrain:
    """A kind of land. Pictures choose a colour and a symbol where none is given."""

    letter: str
    name: str
    plural: str | None = None
    colour: str | None = None
    symbol: str | None = None


STANDARD_TERRAINS = (
    Terrain("B", "beach"),
    Terrain("J", "jungle"),
    Terrain("L", "lake"),
    Terrain("M", "mountain"),
    Terrain("R", "river"),
    Terrain("S", "scrubland"),
)


@dataclass(frozen=True)
class Area:
    """A connected group of spaces of one terrain."""

    terrain: str
    spaces: tuple[Hex, ...]


@dataclass(frozen=True)
class Island:
    """A map: equally long `rows` of letters without spaces, and the terrains its legend adds."""

    rows: tuple[str, ...]
    legend: tuple[Terrain, ...] = ()

    @classmethod
    def from_rows(cls, rows: Iterable[str], legend: Iterable[Terrain] = ()) -> "Island":
        """Build from rows as a map shows them, with or without spaces between letters."""
        return cls(tuple("".join(row.split()) for row in rows if row.strip()), tuple(legend))

    @classmethod
    def from_letters(cls, letters: Mapping[Hex, str], legend: Iterable[Terrain] = ()) -> "Island":
        """Build the smallest map that starts at A1 and holds these spaces."""
        height = max(space.row for space in letters) + 1
        width = max(space.column for space in letters) + 1
        rows = (
            "".join(letters.get(Hex(row, column), OCEAN_LETTER) for column in range(width))
            for row in range(height)
        )
        return cls(tuple(rows), tuple(legend))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def on_map(self, place: Hex) -> bool:
        return 0 <= place.row < self.height and 0 <= place.column < self.width

    def drawn_rows(self) -> list[str]:
        """The rows as a file shows them: spaced out, every second one indented."""
        return [" " * (number % 2) + " ".join(row) for number, row in enumerate(self.rows)]

    @cached_property
    def terrains(self) -> dict[str, Terrain]:
        """Every terrain that the map may use, by letter."""
        return {terrain.letter: terrain for terrain in (*STANDARD_TERRAINS, *self.legend)}

    @cached_property
    def letters(self) -> dict[Hex, str]:
        return {
            Hex(row, column): letter
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
            if letter != OCEAN_LETTER
        }

    @cached_property
    def terrain_at(self) -> dict[Hex, str]:
        """The name of each space's terrain. Hexes that are not in it are ocean."""
        return {space: self.terrains[letter].name for space, letter in self.letters.items()}

    @cached_property
    def spaces(self) -> tuple[Hex, ...]:
        """All land, by row and then column."""
        return tuple(self.letters)

    @cached_property
    def neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        """The land next to each space."""
        land = self.letters
        return {space: tuple(n for n in space.neighbours() if n in land) for space in land}

    @cached_property
    def coast(self) -> frozenset[Hex]:
        return frozenset(space for space, near in self.neighbours.items() if len(near) < 6)

    @cached_property
    def areas(self) -> tuple[Area, ...]:
        groups = self._groups(self.terrain_at.__getitem__)
        return tuple(Area(self.terrain_at[group[0]], group) for group in groups)

    @cached_property
    def land_masses(self) -> tuple[tuple[Hex, ...], ...]:
        """The connected pieces of land, largest first."""
        return tuple(sorted(self._groups(lambda _: ""), key=len, reverse=True))

    def largest_areas(self, terrain: str) -> tuple[Area, ...]:
        """The largest area of a terrain: none if it is absent, several if they tie."""
        areas = [area for area in self.areas if area.terrain == terrain]
        most = max((len(area.spaces) for area in areas), default=0)
        return tuple(area for area in areas if len(area.spaces) == most)

    def hexes_of(self, name: str, size: str = "") -> list[Hex]:
        """Where a terrain lies, or its largest area. Of the ocean, only what touches land."""
        if name == OCEAN:
            shore = {place for space in self.coast for place in space.neighbours()}
            return sorted(shore - self.letters.keys())
        areas = self.largest_areas(name) if size else self.areas
        return [space for area in areas if area.terrain == name for space in area.spaces]

    def _groups(self, label: Callable[[Hex], str]) -> list[tuple[Hex, ...]]:
        groups = []
        seen: set[Hex] = set()
        for start in self.spaces:
            if start in seen:
                continue
            seen.add(start)
            group = [start]
            for space in group:
                for near in self.neighbours[space]:
                    if near not in seen and label(near) == label(start):
                        seen.add(near)
                        group.append(near)
            groups.append(tuple(sorted(group)))
        return groups
