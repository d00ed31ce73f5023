"""How the clues of one board look and read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import targets_of
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Terrain
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import INK, WHITE, Look, terrain_looks
from tobago_tools.render.canvas.scene import Item, Shape, Stamp, at
from tobago_tools.render.clues.wording import Wording
from tobago_tools.render.island import layout
from tobago_tools.render.island.icons import has_drawing, landmark_icon
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.island.legend import terrain_tile
from tobago_tools.render.island.overlays import region_border, region_colour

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
    regions: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, board: Board | None, clues: Iterable[Clue] = (), words: Phrasebook | None = None
    ) -> "ClueStyle":
        """A name that no board explains counts as a terrain, unless we have a landmark for it."""
        terrains = list(board.island.terrains.values() if board else STANDARD_TERRAINS)
        kinds = list(board.landmark_kinds if board else ())
        targets = targets_of(clues)
        regions = board.vocabulary.regions if board else ()
        known = {OCEAN, *kinds, *regions, *(terrain.name for terrain in terrains)}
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
        wording = Wording.of(board, words)
        walkable = {it.name for it in terrains if not it.blocked}
        walkable |= {name for name in regions if name in wording.terrains}
        wording = replace(wording, terrains=walkable, landmarks=kinds)
        return cls(terrain_looks(terrains), icons, wording, regions)

    def colour(self, clue: Clue) -> str:
        """That of the terrain or ocean, if the clue names nothing else."""
        if clue.names == (OCEAN,):
            return DEEP_WATER.deep
        name, *others = clue.names or ("",)
        return self.looks[name].colour if name in self.looks and not others else _NEUTRAL

    def tile(self, name: str) -> tuple[Item, ...]:
        """One hex of a terrain, of the ocean, of a region or with a landmark, centred on (0, 0)."""
        if name in self.looks:
            return (terrain_tile(self.looks[name]),)
        if name == OCEAN:
            return (_OCEAN,)
        if name in self.regions:
            colour, word = (
                region_colour(self.regions.index(name)),
                self.wording.words.name(name, "Name"),
            )
            label = fitted_label(word, (0, 4.5), 14, 44, colour, bold=True)
            return Shape(TILE, WHITE), *region_border(TILE, colour), label
        return Shape(TILE, _NEUTRAL, INK, 1.6), at((0, 0), self.icons[name], scale=1.32)
