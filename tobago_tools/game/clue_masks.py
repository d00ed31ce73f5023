"""What each form of clue means to the engine: the mask of the spaces where it is true."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from tobago_tools.game.geometry import Geometry
from tobago_tools.model.clues import Clue, Form, Target


class _Ground(NamedTuple):
    """An island, with the mask of each kind of landmark that stands on it."""

    geometry: Geometry
    landmarks: Mapping[str, int]

    def near(self, target: Target, reach: int) -> int:
        """The spaces at most `reach` steps from the target."""
        if target.name in self.landmarks:
            return self.geometry.near(self.landmarks[target.name], reach)
        return _near_terrain(self.geometry, target, reach)

    def ring(self, target: Target, nearest: int, farthest: int) -> int:
        return self.near(target, farthest) & ~self.near(target, nearest - 1)


MASKS: dict[Form, Callable[..., int]] = {
    Form.IN: lambda ground, x: ground.near(x, 0),
    Form.NEXT_TO: lambda ground, x: ground.ring(x, 1, 1),
    Form.IN_SIGHT_OF: lambda ground, x: ground.ring(x, 1, 2),
    Form.WITHIN: lambda ground, x, n: ground.ring(x, 1, n),
}


def clue_mask(geometry: Geometry, clue: Clue, landmarks: Mapping[str, int]) -> int:
    sites = MASKS[clue.form](_Ground(geometry, landmarks), *clue.targets, *clue.numbers)
    return geometry.all ^ sites if clue.negated else sites


@lru_cache(maxsize=8192)
def _near_terrain(geometry: Geometry, target: Target, reach: int) -> int:
    return geometry.around(geometry.island.hexes_of(*target), reach)
