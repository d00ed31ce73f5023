"""A clue as a picture: its target, and beside it the steps at which the treasure lies."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Form
from tobago_tools.model.clues.forms import targets_of
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Terrain
from tobago_tools.render.canvas.palette import INK, PAPER, WHITE, Look, terrain_looks
from tobago_tools.render.canvas.scene import Box, Item, Label, Picture, Shape, Stamp, at, oval
from tobago_tools.render.island import layout
from tobago_tools.render.island.icons import SITE_MARK, has_drawing, landmark_icon
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.island.layout import HEX_WIDTH
from tobago_tools.render.island.legend import terrain_tile

_HEX = layout.hex_path(Hex(0, 0), 1, 5)
_PLAIN_HEX = Shape(_HEX, PAPER, INK, 1.6)
_LANDMARK_COLOUR = "#e4d3ae"
_BREAKER = "M-19 6C-10 6 -10 -12 3 -12C9 -12 12 -8 11 -4C5 -8 1 -1 6 3Q10 6 19 6Z"
_OCEAN = Stamp(
    (
        Shape(_HEX, DEEP_WATER.deep, INK, 1.6),
        Shape(_BREAKER, WHITE),
        Shape("M-16 12Q-8 17 0 12Q8 17 16 12", stroke=WHITE, width=2),
    )
)
_CROWN = Stamp((Shape("M-12 4L-15 -11L-7 -4L0 -14L7 -4L15 -11L12 4Z", "#f5c431", INK, 1.5),))
_NO_SITE = Stamp(
    (Shape(oval(0, 0, 14.5), INK, WHITE, 2), Shape(Box(-10, -3, 20, 6).path(1), WHITE))
)


@dataclass(frozen=True)
class TargetLooks:
    """How the things that clues name are drawn."""

    looks: dict[str, Look]
    landmarks: tuple[str, ...]

    @classmethod
    def of(cls, board: Board | None, clues: Iterable[Clue] = ()) -> "TargetLooks":
        """A name that no board explains counts as a terrain, unless we have a landmark for it."""
        terrains = list(board.island.terrains.values() if board else STANDARD_TERRAINS)
        landmarks = list(board.landmark_kinds if board else ())
        targets = targets_of(clues)
        known = {OCEAN, *landmarks, *(terrain.name for terrain in terrains)}
        areas = {name for name, size in targets if size}
        for name in sorted({name for name, _ in targets} - known):
            if has_drawing(name) and name not in areas:
                landmarks.append(name)
            else:
                terrains.append(Terrain("", name))
        return cls(terrain_looks(terrains), tuple(landmarks))

    def colour(self, target: str) -> str:
        if target in self.looks:
            return self.looks[target].colour
        return DEEP_WATER.deep if target == OCEAN else _LANDMARK_COLOUR

    def tile(self, target: str) -> tuple[Item, ...]:
        if target in self.looks:
            return (terrain_tile(self.looks[target]),)
        if target == OCEAN:
            return (_OCEAN,)
        icon = at((0, 0), landmark_icon(target, None, self.landmarks), scale=1.32)
        return Shape(_HEX, _LANDMARK_COLOUR, INK, 1.6), icon


def _steps(clue: Clue, looks: TargetLooks, *steps: int) -> tuple[list[Item], float]:
    """The target's hex on (0, 0), then a hex for each of the steps. Also returns the width."""
    name, size = clue.targets[0]
    mark = _NO_SITE if clue.negated else at((0, 0), SITE_MARK, scale=1.15)
    items = list(looks.tile(name))
    gap = 18 if max(steps, default=0) > 2 else 0
    for count, step in enumerate(steps, 1):
        x = count * HEX_WIDTH + gap * (count - 1)
        caption = Label(str(step), 0, 25, 11, bold=True)
        items.append(at((x, 0), _PLAIN_HEX, at((0, -4), mark), caption))
    if gap:
        items.append(Shape("".join(oval(1.5 * HEX_WIDTH + x, 0, 1.5) for x in (4, 9, 14)), INK))
    if not steps:
        items.append(at((12, 13), mark, scale=0.8))
    if size:
        items.append(at((0, -29), _CROWN))
    return items, (len(steps) + 1) * HEX_WIDTH + gap


PICTOGRAMS: dict[Form, Callable[[Clue, TargetLooks], tuple[list[Item], float]]] = {
    **dict.fromkeys(Form, lambda clue, looks: _steps(clue, looks, *clue.numbers)),
    Form.NEXT_TO: lambda clue, looks: _steps(clue, looks, 1),
    Form.IN_SIGHT_OF: lambda clue, looks: _steps(clue, looks, 1, 2),
    Form.WITHIN: lambda clue, looks: _steps(clue, looks, *sorted({1, *clue.numbers})),
}


def pictogram(clue: Clue, looks: TargetLooks) -> Picture:
    items, width = PICTOGRAMS[clue.form](clue, looks)
    return Picture(Box(-HEX_WIDTH / 2 - 2, -45, width + 4, 80), tuple(items), str(clue))
