"""Kinds of landmark, and where each may stand."""

from dataclasses import dataclass
from typing import Literal

from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island
from tobago_tools.model.words import listed

HUT = "hut"
PALM = "palm"
STATUE = "statue"
STANDARD_LANDMARKS = (HUT, PALM, STATUE)


Coast = Literal["only", "never", "any"]


@dataclass(frozen=True)
class Habits:
    """What a board says of where a kind stands. None leaves it to the game and its rules.

    With `ferry`, one leg leads from each landmark of the kind to any other.
    """

    terrains: tuple[str, ...] = ()
    coast: Coast | None = None
    spacing: int | None = None
    ferry: bool = False


@dataclass(frozen=True)
class LandmarkKind:
    """Two of a kind stand at least `spacing` apart. Get one from `Board.kind`."""

    name: str
    spacing: int
    coast: Coast = "any"
    terrains: tuple[str, ...] = ()
    """Empty for any."""

    def may_stand(self, island: Island, space: Hex) -> bool:
        """Whether the ground suits it, whatever else stands there or nearby."""
        if space not in island.letters:
            return False
        return self.suits_terrain(island, space) and self.suits_coast(island, space)

    def suits_terrain(self, island: Island, space: Hex) -> bool:
        return not self.terrains or island.terrain_at[space] in self.terrains

    def suits_coast(self, island: Island, space: Hex) -> bool:
        return self.coast == "any" or (space in island.coast) == (self.coast == "only")

    @property
    def ground(self) -> str:
        """Where it stands, as in `on reef or beach and on the coast`; empty for anywhere."""
        terrains = f"on {listed(self.terrains, 'or')}" if self.terrains else ""
        coast = {"only": "on the coast", "never": "off the coast", "any": ""}[self.coast]
        return " and ".join(filter(None, (terrains, coast)))
