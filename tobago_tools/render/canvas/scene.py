"""The few things that pictures are made of. SVG, PNG and PDF all draw the same scene."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from tobago_tools.model.artwork import Artwork
from tobago_tools.render.canvas.palette import INK

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
ANCHOR_SHARES = {"start": 0.0, "middle": 0.5, "end": 1.0}
_ROUNDNESS = 0.5523  # how far a Bézier handle reaches in a quarter circle


@dataclass(frozen=True)
class Shape:
    """A filled or stroked outline. `path` is SVG path data, of absolute M, L, Q, C and Z only."""

    path: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Label:
    """One line of text; `y` is its baseline.

    `right_to_left` is the direction of its paragraph, where the line alone might not tell it.
    """

    text: str
    x: float
    y: float
    size: float
    colour: str = INK
    anchor: Anchor = "middle"
    bold: bool = False
    right_to_left: bool | None = None


@dataclass(frozen=True, eq=False)
class Stamp:
    """A drawing that is used many times and stored once."""

    items: "tuple[Item, ...]"


@dataclass(frozen=True)
class Group:
    """Items turned clockwise by degrees, scaled and then moved. `name` becomes an SVG class."""

    items: "tuple[Item, ...]"
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    name: str = ""


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, boxes: "Sequence[Box]") -> "Box":
        left, top = min(box.left for box in boxes), min(box.top for box in boxes)
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        return cls(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def scaled(self, by: float) -> "Box":
        return Box(self.left * by, self.top * by, self.width * by, self.height * by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def path(self, rounding: float = 0) -> str:
        corners = [
            (self.left, self.top),
            (self.right, self.top),
            (self.right, self.bottom),
            (self.left, self.bottom),
        ]
        return rounded(corners, rounding) if rounding else polygon(corners)


@dataclass(frozen=True)
class Window:
    """Items clipped to a path."""

    items: "tuple[Item, ...]"
    path: str


@dataclass(frozen=True)
class Bitmap:
    """A designer's picture, stretched over `box`. Put it in a `Stamp` to store it only once."""

    artwork: Artwork
    box: Box


Item = Shape | Label | Stamp | Group | Window | Bitmap


@dataclass(frozen=True)
class Picture:
    """A whole drawing; y grows downwards. `description` is its text for screen readers."""

    box: Box
    items: tuple[Item, ...]
    description: str = ""

    def fitted(self, room: Box) -> Group:
        """The picture as large as fits, in the middle of `room`."""
        scale = min(room.width / self.box.width, room.height / self.box.height)
        (x, y), (own_x, own_y) = room.middle, self.box.middle
        return Group(self.items, x - own_x * scale, y - own_y * scale, scale)


def at(point: Point, *items: Item, scale: float = 1, turn: float = 0) -> Group:
    return Group(items, *point, scale, turn)


def artwork_in(artwork: Artwork, room: Box, cover: bool) -> Group:
    """A picture in the middle of `room`, undistorted: inside it, or else covering all of it."""
    scale = (max if cover else min)(room.width / artwork.width, room.height / artwork.height)
    return at(room.middle, _stored(artwork), scale=scale)


@lru_cache(maxsize=64)
def _stored(artwork: Artwork) -> Stamp:
    width, height = artwork.width, artwork.height
    return Stamp((Bitmap(artwork, Box(-width / 2, -height / 2, width, height)),))


def number(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0:.10g}"


def _pairs(*points: Point) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def line(*points: Point) -> str:
    return f"M{_pairs(points[0])}L{_pairs(*points[1:])}"


def curve(start: Point, *pulls_and_end: Point) -> str:
    return f"M{_pairs(start)}C{_pairs(*pulls_and_end)}"


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + "Z"


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rounded(points: list[Point], reach: float) -> str:
    """The path of a polygon with rounded corners, each curve starting `reach` from its corner."""

    def towards(corner: Point, other: Point) -> Point:
        length = abs(complex(*corner) - complex(*other))
        return between(corner, other, min(reach / length, 0.5))

    parts = (
        f"{_pairs(towards(corner, points[index - 1]))}"
        f"Q{_pairs(corner, towards(corner, points[(index + 1) % len(points)]))}"
        for index, corner in enumerate(points)
    )
    return "M" + "L".join(parts) + "Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """An ellipse by its centre and radii; with one radius, a circle."""
    down = across if down is None else down
    left, right, top, bottom = x - across, x + across, y - down, y + down
    dx, dy = across * _ROUNDNESS, down * _ROUNDNESS
    arcs = _pairs(
        *((right, y + dy), (x + dx, bottom), (x, bottom)),
        *((x - dx, bottom), (left, y + dy), (left, y)),
        *((left, y - dy), (x - dx, top), (x, top)),
        *((x + dx, top), (right, y - dy), (right, y)),
    )
    return f"M{_pairs((right, y))}C{arcs}Z"
