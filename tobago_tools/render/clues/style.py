"""How the clues of one board look and read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import targets_of
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Terrain
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.render.canvas.palette import INK, WHITE, Look, terrain_looks
from tobago_tools.render.canvas.scene import Item, Shape, Stamp, at
from tobago_tools.render.clues.wording import Wording
from tobago_tools.render.island import layout
from tobago_tools.render.island.icons import has_drawing, landmark_icon
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.island.legend import terrain_tile

TILE = layout.hex_path(Hex(0, 0), 1, 5)
_NEUTRAL = "#e4d3ae"
_BREAKER = "M-19 6C-10 6 -10 -12 3 -12C9 -12 12 -8 11 -4C5 -8 1 -1 6 3Q10 6 19 6Z"
_OCEAN = Stamp(
    (
        Shape(TILE, DEEP_WATER.deep, INK, 1.6),
        Shape(_BREAKER, WHITE),
        Shape("M-16 12Q-8 17 0 12Q8 17 16 12", stroke=WHITE, width=2),
    )
)


@dataclass(frozen=True)
class ClueStyle:
    """The look of each terrain, the icon of each landmark, and the words."""

    looks: Mapping[str, Look]
    icons: Mapping[str, Stamp]
    wording: Wording

    @classmethod
    def of(
        cls, board: Board | None, clues: Iterable[Clue] = (), words: Phrasebook | None = None
    ) -> "ClueStyle":
        """A name that no board explains counts as a terrain, unless we have a landmark for it."""
        terrains = list(board.island.terrains.values() if board else STANDARD_TERRAINS)
        kinds = list(board.landmark_kinds if board else ())
        targets = targets_of(clues)
        known = {OCEAN, *kinds, *(terrain.name for terrain in terrains)}
        areas = {name for name, size in targets if size}
        for name in sorted({name for name, _ in targets} - known):
            if has_drawing(name) and name not in areas:
                kinds.append(name)
            else:
                terrains.append(Terrain("", name))
        pictures = board.pictures if board else {}
        icons = {
            kind: landmark_icon(kind, None, tuple(kinds), pictures.get(kind)) for kind in kinds
        }
        walkable = {terrain.name for terrain in terrains if not terrain.blocked}
        return cls(terrain_looks(terrains), icons, Wording(words or english(), walkable, kinds))

    def colour(self, clue: Clue) -> str:
        """That of the terrain or ocean, if the clue names nothing else."""
        if clue.names == (OCEAN,):
            return DEEP_WATER.deep
        name, *others = clue.names
        return self.looks[name].colour if name in self.looks and not others else _NEUTRAL

    def tile(self, name: str) -> tuple[Item, ...]:
        """One hex of a terrain, of the ocean or with a landmark, centred on (0, 0)."""
        if name in self.looks:
            return (terrain_tile(self.looks[name]),)
        if name == OCEAN:
            return (_OCEAN,)
        return Shape(TILE, _NEUTRAL, INK, 1.6), at((0, 0), self.icons[name], scale=1.32)
