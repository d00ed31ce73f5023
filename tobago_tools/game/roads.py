"""Where a car can go, and at what cost. No other module knows what a leg is."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from tobago_tools.game.geometry import Geometry, bits, geometry_of, union
from tobago_tools.model.board import Board


class Roads(Geometry):
    """An island's geometry, with its ferries standing. Get one from `roads_of`.

    `legs[space]` is where one leg from a space can end, and `costs[space]` is how many legs
    one that ends there counts as. Each of `ferries` is the mask of one kind's landmarks.
    """

    def __init__(self, geometry: Geometry, ferries: tuple[int, ...]) -> None:
        vars(self).update(vars(geometry))
        overland, self.costs, self._by_cost = _overland(geometry)
        self.legs = list(overland)
        for stops in ferries:
            for stop in bits(stops):
                self.legs[stop] |= stops ^ 1 << stop
        self._overland = overland
        self._rings: dict[int, list[int]] = {}

    def cost(self, path: Iterable[int]) -> int:
        """How many legs a move counts as, given where each one ends."""
        return sum(map(self.costs.__getitem__, path))

    def is_overland(self, start: int, end: int) -> bool:
        """Whether this is a leg without any ferry."""
        return bool(self._overland[start] >> end & 1)

    def rings(self, start: int) -> list[int]:
        """`rings(start)[n]` is where a car gets in at most n legs; the last is all it can."""
        if start not in self._rings:
            rings, beside = [1 << start], [self.legs[start]]  # one leg on from each ring
            while beside[-1] & ~rings[-1]:
                fresh = 0
                for cost, ground in self._by_cost:
                    if cost <= len(rings):
                        fresh |= beside[-cost] & ground & ~rings[-1]
                rings.append(rings[-1] | fresh)
                beside.append(beside[-1] | union(self.legs, fresh))
            self._rings[start] = rings
        return self._rings[start]

    def reach(self, start: int, legs: int) -> int:
        """Where a car gets from `start` in at most `legs` legs."""
        rings = self.rings(start)
        return rings[legs] if legs < len(rings) else rings[-1]

    def reaching(self, goal: int, legs: int) -> int:
        """From where a car gets to `goal`. The way back pays for its start in place of the goal."""
        starts = 1 << goal
        if (spare := legs - self.costs[goal]) >= 0:
            for cost, ground in self._by_cost:
                starts |= self.reach(goal, spare + cost) & ground
        return starts

    def route(self, start: int, goal: int, avoid: int = 0) -> list[int]:
        """Where each leg of a cheapest way ends, keeping off `avoid` where it has a choice."""
        rings, path, legs = self.rings(start), [goal], 1
        while not rings[legs] >> goal & 1:
            legs += 1
        while (legs := legs - self.costs[path[0]]) > 0:
            before = rings[legs] & self.legs[path[0]]
            path.insert(0, (before & ~avoid or before).bit_length() - 1)
        return path

    def as_far_as(self, start: int, goal: int, legs: int) -> int:
        """Where so many legs of a cheapest way end. It may be `start`, before slow ground."""
        for stop in self.route(start, goal):
            if (legs := legs - self.costs[stop]) < 0:
                break
            start = stop
        return start

    def round_trip(self, start: int) -> list[int]:
        """The cheapest way out and back; empty where no leg leaves."""
        for _, ground in self._by_cost:
            if turns := self.legs[start] & ground:
                return [turns.bit_length() - 1, start]
        return []

    def pieces(self) -> list[int]:
        """The pieces of land that a car cannot leave, largest first."""
        pieces, left = [], self.all
        while left:
            pieces.append(self.rings((left & -left).bit_length() - 1)[-1])
            left &= ~pieces[-1]
        return sorted(pieces, key=int.bit_count, reverse=True)


@lru_cache(maxsize=64)
def _overland(geometry: Geometry) -> tuple[list[int], list[int], list[tuple[int, int]]]:
    """The legs without ferries, each space's cost, and the spaces of each cost, cheapest first."""
    island, legs = geometry.island, list(geometry.discs(1))
    for area in island.areas:
        whole = geometry.mask(area.spaces)
        for space in bits(whole):
            legs[space] = (legs[space] | whole) ^ (1 << space)
    costs = [island.terrains[letter].legs for letter in island.letters.values()]
    by_cost = [
        (cost, sum(1 << space for space, own in enumerate(costs) if own == cost))
        for cost in sorted(set(costs))
    ]
    return legs, costs, by_cost


def ferry_stops(board: Board, landmarks: Mapping[str, int]) -> tuple[int, ...]:
    """Of the masks of all kinds of landmark, those that `Roads` needs."""
    return tuple([landmarks.get(kind, 0) for kind in board.ferries])


@lru_cache(maxsize=64)
def roads_with(geometry: Geometry, ferries: tuple[int, ...]) -> Roads:
    return Roads(geometry, ferries)


def roads_of(board: Board) -> Roads:
    """A ferry that is not pinned counts as absent."""
    geometry = geometry_of(board.island)
    landmarks = {kind: geometry.mask(spaces) for kind, spaces in board.pinned.items()}
    return roads_with(geometry, ferry_stops(board, landmarks))
