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

    def in_line(self, target: Target) -> int:
        lines = reduce(or_, (_lines(self.geometry, at) for at in self.hexes(target)), 0)
        return lines & ~self.near(target, 0)

    def closer(self, one: Target, other: Target) -> int:
        island, sites = self.geometry.island, 0
        for reach in range(island.height + island.width + 2):
            near_one, near_other = self.near(one, reach), self.near(other, reach)
            sites |= near_one & ~near_other
            if near_one | near_other == self.geometry.all:
                break
        return sites

    def next_to_several(self, target: Target, count: int) -> int:
        touching = [self.geometry.all] + [0] * count  # at least none, one, two... of its hexes
        for place in self.hexes(target):
            around = _touching(self.geometry, place)
            for so_far in range(count, 0, -1):
                touching[so_far] |= touching[so_far - 1] & around
        return touching[count] & ~self.near(target, 0)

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
def _lines(geometry: Geometry, place: Hex) -> int:
    """The spaces on the six straight lines from a hex."""
    seen = []
    for direction in Direction:
        ahead = place
        while geometry.island.on_map(ahead := ahead.step(direction)):
            seen.append(ahead)
    return geometry.mask(seen)
