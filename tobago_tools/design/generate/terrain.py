"""Terrain for an outline, as nature would lay it.

Rivers run from a mountain or a lake to the sea, lakes lie inland, beaches line the shore and
bays most of all, cliffs and reefs keep to the coast, and jungle and scrubland cover the rest.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from tobago_tools.model.chance import Stream
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import STANDARD_TERRAINS, Island, Terrain

BEACH, JUNGLE, LAKE, MOUNTAIN, RIVER, SCRUBLAND = (terrain.letter for terrain in STANDARD_TERRAINS)

_OF_THE_SHORE = {"beach", "bluff", "cliff", "coral", "dune", "lagoon", "mangrove", "reef", "shoal"}


def suits(terrain: Terrain, on_coast: bool) -> bool:
    """Whether a terrain is natural here: no lake on the coast, and no beach or cliff inland."""
    noun = terrain.name.rpartition(" ")[2].removesuffix("s")  # `white cliffs` too
    return noun != "lake" if on_coast else noun not in _OF_THE_SHORE


def steps_to_sea(island: Island) -> dict[Hex, int]:
    """Each space's distance from the sea: 1 for the coast, 2 behind it, and so on."""
    steps = dict.fromkeys(sorted(island.coast), 1)
    reached = list(steps)
    for space in reached:
        for near in island.neighbours[space]:
            if near not in steps:
                steps[near] = steps[space] + 1
                reached.append(near)
    return steps


def draw_blocked(
    land: Island, terrains: Sequence[Terrain], size: int, stream: Stream
) -> dict[Hex, str]:
    """One patch of `size` hexes for each terrain, on the highest ground that suits it."""
    depth, patches = steps_to_sea(land), dict[Hex, str]()
    for terrain in terrains:
        free = [at for at in depth if at not in patches]
        suited = [at for at in free if suits(terrain, depth[at] == 1)]
        free = suited if len(suited) >= size else free
        patch = [max(free, key=lambda at: min(depth[at], 3) + stream.random())]
        while len(patch) < size:
            near = [at for at in free if at not in patch]
            patch.append(min(near, key=lambda at: sum(map(at.distance, patch)) + stream.random()))
        patches |= dict.fromkeys(patch, terrain.letter)
    return patches


def draw_terrain(
    depth: Mapping[Hex, int], leanings: Mapping[Terrain, int], stream: Stream
) -> dict[Hex, str]:
    """A letter for each space of `depth`, which says how far each is from the sea.

    `leanings` gives each further terrain a leaning: 1 inland, -1 to the coast, 0 none.
    """
    painter = _Painter(depth, (*STANDARD_TERRAINS, *leanings), stream)
    size = len(depth)
    scale = min(size, 150)  # beyond this an island gets more areas, not larger ones
    springs = [
        painter.river(length) for length in _area_sizes(0.115 * size, 4 + scale // 70, 3, stream)
    ]

    def upstream() -> Callable[[Hex], float]:
        """Prefer spaces far inland, above all beside a spring with no mountain or lake."""
        dry = (spring for spring in springs if spring and painter.is_dry(spring))
        heads = {near for spring in dry for near in painter.near[spring]}
        return lambda space: depth[space] / 2 + 4 * (space in heads)

    lakes = _area_sizes(0.085 * size, 4 + scale // 90, 2, stream)
    ranges = _area_sizes(0.12 * size, 5 + scale // 60, 3, stream)
    painter.area(MOUNTAIN, ranges[0], upstream())
    for spaces in lakes:
        painter.area(LAKE, spaces, upstream())
    for spaces in ranges[1:]:
        painter.area(MOUNTAIN, spaces, upstream())
    for terrain, leaning in leanings.items():
        appeal = {at: 3 * leaning * steps for at, steps in depth.items()}
        for spaces in _area_sizes(min(0.09, 0.3 / len(leanings)) * size, 4, 2, stream):
            painter.area(terrain.letter, spaces, appeal.__getitem__)
    for spaces in _area_sizes(0.42 * sum(steps == 1 for steps in depth.values()), 6, 2, stream):
        painter.area(BEACH, spaces, painter.shelter.__getitem__)
    for spaces in _area_sizes(0.04 * size, 3, 2, stream):
        painter.area(MOUNTAIN, spaces, lambda space: -painter.shelter[space])
    painter.fill_rest()
    return painter.letters


def _area_sizes(total: float, largest: int, smallest: int, stream: Stream) -> list[int]:
    """One area of the largest size, then smaller ones until they add up to about `total`."""
    sizes = [max(smallest, min(largest, round(total * 0.6)))]
    while sum(sizes) + smallest / 2 < total:
        sizes.append(smallest + stream.below(max(1, sizes[0] - smallest)))
    return sizes


class _Painter:
    def __init__(
        self, depth: Mapping[Hex, int], terrains: Iterable[Terrain], stream: Stream
    ) -> None:
        self.terrains = {terrain.letter: terrain for terrain in terrains}
        self.depth = depth
        self.stream = stream
        self.near = {space: [n for n in space.neighbours() if n in depth] for space in depth}
        self.letters: dict[Hex, str] = {}
        # Highest at the back of a bay, lowest on a headland.
        self.shelter = {at: sum(near in depth for near in at.within(2)) / 4 for at in depth}

    def is_dry(self, spring: Hex) -> bool:
        return not any(self.letters.get(near) in (MOUNTAIN, LAKE) for near in self.near[spring])

    def river(self, length: int) -> Hex | None:
        """Trace a river upstream from a mouth. Returns its spring, if there was room for it."""
        mouths = [space for space in self._room(RIVER, self.depth) if self.depth[space] == 1]
        rivers = [space for space, letter in self.letters.items() if letter == RIVER]
        for mouth in self._ranked(
            mouths, lambda space: min([6, *(space.distance(river) for river in rivers)]) / 2
        ):
            course = [mouth]
            while len(course) < length and (uphill := self._uphill(course)):
                course.append(self._ranked(uphill, self.depth.__getitem__)[0])
            if len(course) >= length - 1:
                self.letters.update(dict.fromkeys(course, RIVER))
                return course[-1]
        return None

    def area(self, letter: str, size: int, appeal: Callable[[Hex], float] = lambda _: 0) -> None:
        """Paint an area apart from the others of its terrain, starting at a preferred space."""
        for start in self._ranked(self._room(letter, self.depth), appeal):
            if len(patch := self._spread(letter, start, size)) >= max(2, size - 1):
                self.letters.update(dict.fromkeys(patch, letter))
                return

    def fill_rest(self) -> None:
        """Cover what is left with jungle and scrubland, about as much of each."""
        for start in self.stream.shuffled(self.depth):
            if start in self.letters:
                continue
            painted = list(self.letters.values())
            for letter in sorted((JUNGLE, SCRUBLAND), key=painted.count):
                patch = self._spread(letter, start, 6 + self.stream.below(5))
                if self._room(letter, [start]) and len(patch) > 2:
                    self.letters.update(dict.fromkeys(patch, letter))
                    break
            else:
                around = {self.letters.get(near) for near in self.near[start]}
                joins = [letter for letter in (JUNGLE, SCRUBLAND, MOUNTAIN) if letter in around]
                self.letters[start] = joins[0] if joins else JUNGLE

    def _uphill(self, course: list[Hex]) -> list[Hex]:
        return [
            space
            for space in self._room(RIVER, self.near[course[-1]])
            if self.depth[space] >= max(2, self.depth[course[-1]])
            and all(space.distance(lower) > 1 for lower in course[:-1])
        ]

    def _spread(self, letter: str, start: Hex, size: int) -> list[Hex]:
        patch = [start]
        while len(patch) < size:
            # A space comes up once for each side that it shares, which keeps areas compact.
            around = (near for space in patch for near in self.near[space] if near not in patch)
            if not (edge := self._room(letter, around)):
                break
            patch.append(self.stream.choice(edge))
        return patch

    def _room(self, letter: str, spaces: Iterable[Hex]) -> list[Hex]:
        return [
            space
            for space in spaces
            if space not in self.letters
            and suits(self.terrains[letter], self.depth[space] == 1)
            and all(self.letters.get(near) != letter for near in self.near[space])
        ]

    def _ranked(self, spaces: Iterable[Hex], appeal: Callable[[Hex], float]) -> list[Hex]:
        return sorted(spaces, key=lambda space: -appeal(space) - 2 * self.stream.random())
