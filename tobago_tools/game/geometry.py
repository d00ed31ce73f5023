"""An island as integers: space i is `island.spaces[i]`, and a set of spaces is a bit mask."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import accumulate
from operator import or_

from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import Island


def bits(mask: int) -> list[int]:
    """The spaces of a mask, lowest first: by row, then column."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


def nth_bit(mask: int, n: int) -> int:
    """`bits(mask)[n]`, without making the list."""
    skipped = 0
    while (here := (mask & 0xFFFF).bit_count()) <= n:
        if not mask:
            raise IndexError(n)
        n -= here
        mask >>= 16
        skipped += 16
    for _ in range(n):
        mask &= mask - 1
    return skipped + (mask & -mask).bit_length() - 1


class Geometry:
    """Everything that depends on the land alone. Get one from `geometry_of`."""

    def __init__(self, island: Island) -> None:
        self.island = island
        self.hexes = island.spaces
        self.index = {space: number for number, space in enumerate(self.hexes)}
        self.all = (1 << len(self.hexes)) - 1
        self.coast = self.mask(island.coast)
        self._discs: dict[int, list[int]] = {}
        self._known_discs = _discs_on(self.hexes)
        self._bands = _bands_of(self.hexes)

    def mask(self, spaces: Iterable[Hex]) -> int:
        """The mask of these hexes; those that are no spaces add nothing."""
        index = self.index
        return sum({1 << index[space] for space in spaces if space in index})

    def spaces(self, mask: int) -> tuple[Hex, ...]:
        return tuple(self.hexes[space] for space in bits(mask))

    def discs(self, reach: int) -> list[int]:
        """For each space, the land at most `reach` steps away, itself included."""
        if reach not in self._discs:
            self._discs[reach] = [self._disc(space, reach) for space in self.hexes]
        return self._discs[reach]

    def near(self, mask: int, reach: int) -> int:
        """The land at most `reach` steps from any space of `mask`."""
        return union(self.discs(reach), mask) if reach else mask

    def around(self, hexes: Iterable[Hex], reach: int) -> int:
        """Like `near`, for hexes that need not be spaces."""
        return reduce(or_, (self._disc(place, reach) for place in hexes), 0)

    def landing(self, statue: int, facing: Direction, stop_at_ocean: bool = False) -> int | None:
        """Where a statue puts its amulet, or None if no land lies that way."""
        farthest, place = None, self.hexes[statue].step(facing)
        # A slanted line never returns to the map's rows or columns once it has left them.
        while self.island.on_map(place):
            if place in self.index:
                farthest = self.index[place]
            elif stop_at_ocean and place not in self.island.blocked:
                break
            place = place.step(facing)
        return farthest

    def _disc(self, centre: Hex, reach: int) -> int:
        """A disc is where three bands cross, one along each way that rows of hexes run."""
        if (centre, reach) in self._known_discs:
            return self._known_discs[centre, reach]
        disc = self.all
        for level, (levels, below) in zip(_levels(centre), self._bands, strict=True):
            first, past = bisect_left(levels, level - reach), bisect_right(levels, level + reach)
            disc &= below[past] ^ below[first]
        self._known_discs[centre, reach] = disc
        return disc


def _levels(place: Hex) -> tuple[int, int, int]:
    q, r = place.axial
    return q, r, q + r


@lru_cache(maxsize=8)
def _discs_on(_spaces: tuple[Hex, ...]) -> dict[tuple[Hex, int], int]:
    """Shared by islands of one outline, since searches repaint an island many times."""
    return {}


@lru_cache(maxsize=8)
def _bands_of(spaces: tuple[Hex, ...]) -> list[tuple[list[int], list[int]]]:
    """For each axis, its levels and the spaces below each."""
    bands = []
    for axis in range(3):
        rows: defaultdict[int, int] = defaultdict(int)
        for number, space in enumerate(spaces):
            rows[_levels(space)[axis]] |= 1 << number
        levels = sorted(rows)
        bands.append((levels, [0, *accumulate(map(rows.__getitem__, levels))]))
    return bands


def union(masks: list[int], chosen: int) -> int:
    """Of the masks at the chosen spaces."""
    joined = 0
    while chosen:
        space = chosen.bit_length() - 1
        joined |= masks[space]
        chosen ^= 1 << space
    return joined


@lru_cache(maxsize=64)
def geometry_of(island: Island) -> Geometry:
    return Geometry(island)
