"""Kinds of landmark, and where each may stand."""

from dataclasses import dataclass

from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island

HUT = "hut"
PALM = "palm"
STATUE = "statue"
STANDARD_LANDMARKS = (HUT, PALM, STATUE)


@dataclass(frozen=True)
class LandmarkKind:
    """Two of a kind stand at least `spacing` apart. Get one from `Board.kind`."""

    name: str
    spacing: int
    inland: bool = False

    def may_stand(self, island: Island, space: Hex) -> bool:
        """Whether the ground suits it, whatever else stands there or nearby."""
        return space in island.letters and not (self.inland and space in island.coast)
