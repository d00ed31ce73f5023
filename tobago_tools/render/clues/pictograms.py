"""A clue as a picture: its target, and beside it the steps at which the treasure lies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Relation
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Terrain
from tobago_tools.model.words import counted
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
class Targets:
    """How the things that clues name are drawn."""

    looks: dict[str, Look]
    landmarks: tuple[str, ...]

    @classmethod
    def of(cls, board: Board | None, clues: Iterable[Clue] = ()) -> "Targets":
        """A name that no board explains counts as a terrain, unless we have a landmark for it."""
        terrains = list(board.island.terrains.values() if board else STANDARD_TERRAINS)
        landmarks = list(board.landmark_kinds if board else ())
        cards = list(clues)
        known = {OCEAN, *landmarks, *(terrain.name for terrain in terrains)}
        areas = {clue.target for clue in cards if clue.largest}
        for name in sorted({clue.target for clue in cards} - known):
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


def pictogram(clue: Clue, targets: Targets) -> Picture:
    """The target's hex is centred on (0, 0); one hex follows for each distance, two at most."""
    nearest, farthest = clue.distances
    steps = sorted({nearest, farthest} - {0})
    mark = _NO_SITE if clue.negated else at((0, 0), SITE_MARK, scale=1.15)
    items = list(targets.tile(clue.target))
    gap = 18 if farthest > 2 else 0
    for count, step in enumerate(steps, 1):
        x = count * HEX_WIDTH + gap * (count - 1)
        caption = Label(str(step), 0, 25, 11, bold=True)
        items.append(at((x, 0), _PLAIN_HEX, at((0, -4), mark), caption))
    if gap:
        items.append(Shape("".join(oval(1.5 * HEX_WIDTH + x, 0, 1.5) for x in (4, 9, 14)), INK))
    if not steps:
        items.append(at((12, 13), mark, scale=0.8))
    if clue.largest:
        items.append(at((0, -29), _CROWN))
    width = (len(steps) + 1) * HEX_WIDTH + gap + 4
    return Picture(Box(-HEX_WIDTH / 2 - 2, -45, width, 80), tuple(items), str(clue))


def meaning(clue: Clue, targets: Targets) -> str:
    """A clue spelt out for someone who has not read the rules."""
    return " ".join(_meaning(clue, targets))


def _meaning(clue: Clue, targets: Targets) -> Iterator[str]:
    is_terrain = clue.target in targets.looks
    if clue.largest:
        target = f"the {clue.target} area with the most spaces"
    elif clue.target == OCEAN:
        target = "the ocean"
    elif clue.relation is Relation.IN:
        target = f"{'any' if clue.negated else 'one of the'} {clue.target}"
        target += " space" if clue.negated else " spaces"
    else:
        target = f"the nearest {clue.target}"
    farthest = clue.distances[1]
    reach = {0: "on", 1: "exactly 1 step from", 2: "1 or 2 steps from"}.get(
        farthest, f"1 to {counted(farthest, 'step')} from"
    )
    yield f"The treasure is {'not ' * clue.negated}{reach} {target}."
    if farthest and clue.target != OCEAN:
        place = f"in the {clue.target}" if is_terrain else f"on the {clue.target}'s own space"
        place = "in that area" if clue.largest else place
        yield f"It may be {place}." if clue.negated else f"It is not {place}."
