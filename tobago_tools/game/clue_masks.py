"""What each form of clue means to the engine: the mask of the spaces where it is true."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial, reduce
from operator import and_, or_

from tobago_tools.game.geometry import Geometry
from tobago_tools.model.clues import Clue, Form, Target
from tobago_tools.model.hexes import Direction, Hex


class Ground:
    """An island, with the mask of each kind of landmark that stands on it."""

    def __init__(self, geometry: Geometry, landmarks: Mapping[str, int]) -> None:
        self.geometry = geometry
        self.landmarks = landmarks
        self._near_landmarks: dict[tuple[str, int], int] = {}

    def near(self, target: Target, reach: int) -> int:
        """The spaces at most `reach` steps from the target."""
        if (kind := target.name) not in self.landmarks:
            return _near_terrain(self.geometry, target, reach)
        if (kind, reach) not in self._near_landmarks:
            self._near_landmarks[kind, reach] = self.geometry.near(self.landmarks[kind], reach)
        return self._near_landmarks[kind, reach]

    def ring(self, target: Target, nearest: int, farthest: int) -> int:
        return self.near(target, farthest) & ~(nearest and self.near(target, nearest - 1))

    def hexes(self, target: Target) -> Sequence[Hex]:
        if target.name in self.landmarks:
            return self.geometry.spaces(self.landmarks[target.name])
        return self.geometry.island.hexes_of(*target)

    def beyond(self, target: Target, how_far: Callable[[Hex], int]) -> int:
        """The spaces that lie further one way than all of the target."""
        edge = max(map(how_far, self.hexes(target)), default=None)
        return 0 if edge is None else _past(self.geometry, how_far, edge)

    def rays(self, target: Target, clear: bool = False) -> list[int]:
        """For each direction, the spaces that lie straight that way from a hex of the target."""
        each = [_rays(self.geometry, place, clear) for place in self.hexes(target)]
        return [reduce(or_, (rays[way] for rays in each), 0) for way in range(len(Direction))]

    def in_line(self, target: Target, clear: bool = False) -> int:
        return reduce(or_, self.rays(target, clear)) & ~self.near(target, 0)

    def flanked(self, one: Target, other: Target) -> int:
        ours, theirs = self.rays(one), self.rays(other)
        between: int = reduce(or_, map(and_, ours, theirs[3:] + theirs[:3]))
        return between & ~self.near(one, 0) & ~self.near(other, 0)

    def meeting(self, count: int) -> int:
        terrains = (Target(terrain.name) for terrain in self.geometry.island.terrains_drawn)
        return self._in_several([self.near(terrain, 1) for terrain in terrains], count)

    def areas(self, fits: Callable[[int], bool]) -> int:
        """The spaces of each area whose size fits."""
        areas = self.geometry.island.areas
        return sum(self.geometry.mask(area.spaces) for area in areas if fits(len(area.spaces)))

    def closer(self, one: Target, other: Target) -> int:
        island, sites = self.geometry.island, 0
        for reach in range(island.height + island.width + 2):
            near_one, near_other = self.near(one, reach), self.near(other, reach)
            sites |= near_one & ~near_other
            if near_one | near_other == self.geometry.all:
                break
        return sites

    def next_to_several(self, target: Target, count: int) -> int:
        touching = [_touching(self.geometry, place) for place in self.hexes(target)]
        return self._in_several(touching, count) & ~self.near(target, 0)

    def _in_several(self, masks: Sequence[int], count: int) -> int:
        inside = [self.geometry.all] + [0] * count  # at least none, one, two... of the masks
        for mask in masks:
            for so_far in range(count, 0, -1):
                inside[so_far] |= inside[so_far - 1] & mask
        return inside[count]

    def part(self, clue: Clue) -> int:
        """`sites`, from the cache if no landmark bears on them."""
        if clue.names_any(self.landmarks):
            return self.sites(clue)
        return _terrain_mask(self.geometry, clue)

    def sites(self, clue: Clue) -> int:
        sites = MASKS[clue.form](self, *clue.arguments)
        return self.geometry.all ^ sites if clue.negated else sites


_HOW_FAR: dict[Form, Callable[[Hex], int]] = {
    Form.NORTH: lambda at: -at.row,
    Form.SOUTH: lambda at: at.row,
    Form.EAST: lambda at: 2 * at.column + at.row % 2,
    Form.WEST: lambda at: -2 * at.column - at.row % 2,
}

MASKS: dict[Form, Callable[..., int]] = {
    Form.IN: lambda ground, x: ground.near(x, 0),
    Form.NEXT_TO: lambda ground, x: ground.ring(x, 1, 1),
    Form.IN_SIGHT_OF: lambda ground, x: ground.ring(x, 1, 2),
    Form.WITHIN: lambda ground, x, n: ground.ring(x, 1, n),
    Form.EXACTLY: lambda ground, x, n: ground.ring(x, n, n),
    Form.BETWEEN: Ground.ring,
    Form.AT_LEAST: lambda ground, x, n: ground.geometry.all ^ ground.near(x, n - 1),
    **{form: partial(Ground.beyond, how_far=how_far) for form, how_far in _HOW_FAR.items()},
    Form.IN_LINE: Ground.in_line,
    Form.CLOSER: Ground.closer,
    Form.NEXT_TO_SEVERAL: Ground.next_to_several,
    Form.FLANKED: Ground.flanked,
    Form.BETWEEN_TWO: lambda ground, x: ground.flanked(x, x),
    Form.IN_CLEAR_LINE: partial(Ground.in_line, clear=True),
    Form.MEETING: Ground.meeting,
    Form.LARGE_AREA: lambda ground, n: ground.areas(lambda size: size >= n),
    Form.SMALL_AREA: lambda ground, n: ground.areas(lambda size: size <= n),
    Form.OR: lambda ground, *parts: reduce(or_, map(ground.part, parts)),
    Form.AND: lambda ground, *parts: reduce(and_, map(ground.part, parts)),
}


def clue_mask(geometry: Geometry, clue: Clue, landmarks: Mapping[str, int]) -> int:
    return Ground(geometry, landmarks).part(clue)


@lru_cache(maxsize=8192)
def _terrain_mask(geometry: Geometry, clue: Clue) -> int:
    return Ground(geometry, {}).sites(clue)


@lru_cache(maxsize=8192)
def _near_terrain(geometry: Geometry, target: Target, reach: int) -> int:
    return geometry.around(geometry.island.hexes_of(*target), reach)


@lru_cache(maxsize=8192)
def _touching(geometry: Geometry, place: Hex) -> int:
    return geometry.around([place], 1)


@lru_cache(maxsize=8192)
def _past(geometry: Geometry, how_far: Callable[[Hex], int], edge: int) -> int:
    return geometry.mask(space for space in geometry.hexes if how_far(space) > edge)


@lru_cache(maxsize=8192)
def _rays(geometry: Geometry, place: Hex, clear: bool) -> tuple[int, ...]:
    """The spaces on each of the six straight lines from a hex; if `clear`, as far as one sees."""
    island, rays = geometry.island, []
    for direction in Direction:
        ahead, seen = place, []
        while island.on_map(ahead := ahead.step(direction)):
            seen.append(ahead)
            if clear and ahead in island.view_blockers:
                break
        rays.append(geometry.mask(seen))
    return tuple(rays)
