"""The land: which hexes are spaces, their terrains, areas and coast."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from tobago_tools.model.artwork import Artwork
from tobago_tools.model.hexes import Hex

OCEAN = "ocean"
OCEAN_LETTER = "."


@dataclass(frozen=True)
class Terrain:
    """A kind of land. Pictures choose a colour and a symbol where none is given.

    A `blocked` hex is neither a space nor ocean: nothing stands on it, and it makes no coast.
    A leg that ends on the terrain counts as `legs`, and `blocks_view` ends a clear line.
    """

    letter: str
    name: str
    plural: str | None = None
    colour: str | None = None
    symbol: str | None = None
    blocked: bool = False
    picture: Artwork | None = None
    legs: int = 1
    blocks_view: bool = False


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
    """A connected group of hexes of one terrain."""

    terrain: str
    spaces: tuple[Hex, ...]


@dataclass(frozen=True)
class Region:
    """Hexes that clues can name, whether land, blocked or ocean; by row and then column."""

    name: str
    hexes: tuple[Hex, ...]


@dataclass(frozen=True)
class Island:
    """A map: equally long `rows` of letters without spaces, and the terrains its legend adds.

    Its `regions` are sorted by name.
    """

    rows: tuple[str, ...]
    legend: tuple[Terrain, ...] = ()
    regions: tuple[Region, ...] = ()

    @classmethod
    def from_rows(cls, rows: Iterable[str], legend: Iterable[Terrain] = ()) -> "Island":
        """Build from rows as a map shows them, with or without spaces between letters."""
        return cls(tuple("".join(row.split()) for row in rows if row.strip()), tuple(legend))

    @classmethod
    def from_letters(cls, letters: Mapping[Hex, str], legend: Iterable[Terrain] = ()) -> "Island":
        """Build the smallest map that starts at A1 and holds these hexes."""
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
    def drawn(self) -> dict[Hex, str]:
        """The letter of every hex that is not ocean, blocked ones included."""
        return {
            Hex(row, column): letter
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
            if letter != OCEAN_LETTER
        }

    @cached_property
    def terrains_drawn(self) -> list[Terrain]:
        """Each terrain that is on the map, once."""
        letters = set(self.drawn.values())
        return list({it.name: it for it in self.terrains.values() if it.letter in letters}.values())

    @cached_property
    def extent(self) -> list[Hex]:
        """What a picture must show: all that is drawn, and any region out at sea."""
        return [*self.drawn, *(place for region in self.regions for place in region.hexes)]

    @cached_property
    def blocked(self) -> dict[Hex, str]:
        """The name of each blocked hex's terrain."""
        names = {letter: it.name for letter, it in self.terrains.items() if it.blocked}
        return {place: names[letter] for place, letter in self.drawn.items() if letter in names}

    @cached_property
    def view_blockers(self) -> frozenset[Hex]:
        """The hexes at which a clear line ends."""
        return frozenset(at for at, it in self.drawn.items() if self.terrains[it].blocks_view)

    @cached_property
    def region_hexes(self) -> dict[str, tuple[Hex, ...]]:
        return {region.name: region.hexes for region in self.regions}

    @cached_property
    def letters(self) -> dict[Hex, str]:
        """The letter of each space."""
        return {place: letter for place, letter in self.drawn.items() if place not in self.blocked}

    @cached_property
    def terrain_at(self) -> dict[Hex, str]:
        """The name of each space's terrain. Hexes that are not in it are ocean or blocked."""
        return {space: self.terrains[letter].name for space, letter in self.letters.items()}

    @cached_property
    def spaces(self) -> tuple[Hex, ...]:
        """All land that is not blocked, by row and then column."""
        return tuple(self.letters)

    @cached_property
    def neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        """The spaces next to each space."""
        land = self.letters
        return {space: tuple(n for n in space.neighbours() if n in land) for space in land}

    @cached_property
    def coast(self) -> frozenset[Hex]:
        edge = (space for space, near in self.neighbours.items() if len(near) < 6)
        return frozenset(at for at in edge if any(it not in self.drawn for it in at.neighbours()))

    def describe(self, place: Hex) -> str:
        """What a hex is, as in `C4 is ...`: its terrain, or why it is no space."""
        if place in self.blocked:
            return f"{self.blocked[place]}, which is blocked"
        return self.terrain_at.get(place, OCEAN)

    @cached_property
    def areas(self) -> tuple[Area, ...]:
        """The areas of spaces, by their first space."""
        return _areas(self.terrain_at)

    @cached_property
    def land_masses(self) -> tuple[tuple[Hex, ...], ...]:
        """The pieces of land that only a ferry leaves, largest first."""
        masses = (area.spaces for area in _areas(dict.fromkeys(self.spaces, "")))
        return tuple(sorted(masses, key=len, reverse=True))

    def areas_of(self, terrain: str, size: str = "") -> tuple[Area, ...]:
        """A terrain's areas, blocked or not. With a `size`, the largest or smallest, and ties."""
        areas = [area for area in (*self.areas, *self._blocked_areas) if area.terrain == terrain]
        if not size:
            return tuple(areas)
        wanted = (max if size == "largest" else min)((len(it.spaces) for it in areas), default=0)
        return tuple(area for area in areas if len(area.spaces) == wanted)

    def largest_areas(self, terrain: str) -> tuple[Area, ...]:
        return self.areas_of(terrain, "largest")

    def is_tied(self, terrain: str, size: str) -> bool:
        """Whether several areas are the largest, or the smallest. Never so without a `size`."""
        return bool(size) and len(self.areas_of(terrain, size)) > 1

    def hexes_of(self, name: str, size: str = "") -> list[Hex]:
        """Where a region lies, or a terrain as `areas_of` has it. Of the ocean, only the shore."""
        if name in self.region_hexes:
            return list(self.region_hexes[name])
        if name == OCEAN:
            shore = {near for place in (*self.coast, *self.blocked) for near in place.neighbours()}
            return sorted(shore - self.drawn.keys())
        return [space for area in self.areas_of(name, size) for space in area.spaces]

    @cached_property
    def _blocked_areas(self) -> tuple[Area, ...]:
        return _areas(self.blocked)


def _areas(names: Mapping[Hex, str]) -> tuple[Area, ...]:
    areas, left = [], dict(names)
    for start, name in names.items():
        if start not in left:
            continue
        del left[start]
        group = [start]
        for place in group:
            for near in place.neighbours():
                if left.get(near) == name:
                    del left[near]
                    group.append(near)
        areas.append(Area(name, tuple(sorted(group))))
    return tuple(areas)
