"""The textures of terrains: small drawings that fill one hex, centred on (0, 0)."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from tobago_tools.model.chance import Stream
from tobago_tools.model.hexes import Hex
from tobago_tools.render.canvas.palette import INK, WHITE, Look, ink_on, lightness, mixed
from tobago_tools.render.canvas.scene import (
    Group,
    Item,
    Label,
    Point,
    Shape,
    Stamp,
    Window,
    artwork_in,
    at,
    oval,
    polygon,
)
from tobago_tools.render.island import layout

_HEX, _HEX_BOX = layout.hex_path(Hex(0, 0)), layout.bounds([Hex(0, 0)])
# The foot of a hex stays bare for the name of the space.
_LAYOUTS: tuple[tuple[tuple[float, float, float], ...], ...] = (
    ((1, -14, 0.9), (-12, 1, 1.0), (11, 4, 1.05)),
    ((-7, -12, 1.0), (13, -5, 0.85), (-4, 6, 1.05)),
    ((7, -12, 1.0), (-14, -5, 0.85), (3, 6, 1.05)),
    ((-9, -11, 0.85), (9, -11, 0.9), (-11, 6, 0.95), (11, 6, 0.9)),
)
PATTERNS = 2 * len(_LAYOUTS)


class Tones:
    """Shades that show against a terrain's colour, be it white or black."""

    def __init__(self, colour: str) -> None:
        self.base = colour
        self.dark = mixed(colour, INK, 0.3)
        self.light = mixed(colour, WHITE, 0.3)
        self.bright = mixed(colour, WHITE, 0.78)
        too_dark = lightness(colour) < 0.27
        self.line = mixed(colour, WHITE, 0.5) if too_dark else mixed(colour, INK, 0.55)


@lru_cache(maxsize=512)
def texture(look: Look, pattern: int = 0) -> Stamp:
    """A terrain's texture in one of `PATTERNS` arrangements, so that neighbours differ."""
    if look.picture:
        return Stamp((Window((artwork_in(look.picture, _HEX_BOX, cover=True),), _HEX),))
    tones = Tones(look.colour)
    if look.symbol in _WHOLE:
        return Stamp(tuple(_WHOLE[look.symbol](tones, pattern)))
    if look.symbol not in _MOTIFS:
        colour = mixed(look.colour, ink_on(look.colour), 0.7)
        return Stamp((Label(look.symbol, 0, 6, 24 if len(look.symbol) == 1 else 18, colour),))
    return Stamp(tuple(_scattered(_MOTIFS[look.symbol](tones), pattern)))


def _scattered(motif: list[Shape], pattern: int) -> Iterator[Group]:
    chance, stamp = Stream(pattern, "texture"), Stamp(tuple(motif))
    for x, y, size in _LAYOUTS[pattern % len(_LAYOUTS)]:
        place = (x + 3 * chance.random() - 1.5, y + 3 * chance.random() - 1.5)
        yield at(place, stamp, scale=size * (0.92 + 0.16 * chance.random()))


def _tree(tones: Tones) -> list[Shape]:
    crown = "M-7 5C-13 4 -12 -4 -7 -4C-7 -11 3 -12 5 -6C12 -7 13 3 7 5C5 8 -4 8 -7 5Z"
    return [
        Shape(oval(1.5, 7.5, 9, 3), tones.line, opacity=0.45),
        Shape("M0 5L0 9.5", stroke=tones.line, width=2.2),
        Shape(crown, mixed(tones.base, "#b9e06a", 0.3), tones.line, 0.9),
        Shape("M-8 3C-3 5 6 4 10 -1C11 2 9 4 7 4.6C5 7.6 -4 7.6 -8 3Z", tones.dark, opacity=0.6),
        Shape(
            "M-4.5 -4Q-3 -8 1 -7M-8.5 0Q-8 -2 -6 -2M2 -2Q4 -4 7 -3",
            stroke=mixed(tones.base, "#f0ffb0", 0.65),
            width=1.2,
        ),
    ]


def _tuft(tones: Tones) -> list[Shape]:
    blades = "M0 5Q0 -1 1 -6M-1.5 5Q-2 0 -5 -4M1.5 5Q3 0 6 -3M-3 5Q-5 2 -7.5 1M3 5Q5 3 8 2"
    return [
        Shape(oval(0, 5.2, 7.5, 1.8), tones.dark, opacity=0.4),
        Shape(blades, stroke=mixed(tones.line, "#3d6a1e", 0.45), width=1.25),
    ]


def _wave(tones: Tones) -> list[Shape]:
    crest = "M-9 0Q-6 3.5 -3 -1Q0 3.5 3 -1Q6 3.5 9 0"
    return [
        Shape("M-5 5.5L5 5.5", stroke=tones.dark, width=1.2, opacity=0.6),
        Shape(
            crest, stroke=tones.bright if lightness(tones.base) < 0.75 else tones.line, width=1.6
        ),
    ]


def _flower(tones: Tones) -> list[Shape]:
    petals = ((0, -5.4), (3.3, -3), (2, 0.8), (-2, 0.8), (-3.3, -3))
    return [
        Shape("M0 0L0 8M0 7Q3 4 5 4.5", stroke=tones.line, width=1.1),
        *(Shape(oval(x, y, 2.3), tones.bright, tones.line, 0.6) for x, y in petals),
        Shape(oval(0, -2, 1.7), "#f2b632", tones.line, 0.6),
    ]


def _stone(tones: Tones) -> list[Shape]:
    return [
        Shape("M-8 5L-6 -3L0 -6L6 -2L8 5Z", tones.light, tones.line, 0.9),
        Shape("M0 -6L6 -2L8 5L2 5L2.5 -1Z", tones.dark, tones.line, 0.6),
    ]


def _reeds(tones: Tones) -> list[Shape]:
    return [
        Shape(oval(0, 6, 8.5, 2.4), mixed(tones.base, "#bfe6e6", 0.55)),
        Shape("M0 6L0 -6M-3 6Q-3 1 -5 -2M3 6Q4 1 7 -2", stroke=tones.line, width=1.1),
        Shape("M0 -3L0 -8M-4.5 -1L-6.3 -5", stroke=mixed(tones.line, "#6b3410", 0.5), width=2.8),
    ]


def _flame(tones: Tones) -> list[Shape]:
    outer = "M0 7C-8 7 -7 0 -4 -3L-3 0C-3 -4 -1 -7 2 -9C1 -4 6 -3 6 2C6 5 4 7 0 7Z"
    return [
        Shape(outer, "#f28a2e", tones.line, 0.9),
        Shape("M0 6C-4 5 -2 2 0.5 -1C1 2 4 4 0 6Z", "#ffe08a"),
    ]


def _dune(tones: Tones) -> list[Shape]:
    return [
        Shape("M-10 4Q-4 2 0 -4Q5 2 10 4Z", tones.light),
        Shape("M0 -4Q5 2 10 4L1 4Q3 1 0 -4Z", tones.dark),
        Shape("M-10 4Q-4 2 0 -4Q5 2 10 4", stroke=tones.line),
    ]


def _coral(tones: Tones) -> list[Shape]:
    branches = (
        "M0 7L0 -1Q0 -4 -1.5 -7.5M0 4Q-6 3 -6.5 -3M-5 1.5L-9 1M0 2.5Q5.5 1.5 6 -4.5"
        "M4.5 0L8.5 -0.5M0 -2Q2 -4 2.6 -7"
    )
    return [
        Shape(oval(0, 7, 9, 2.6), mixed(tones.base, "#5cc4cf", 0.75)),
        Shape(branches, stroke=mixed(tones.line, "#7a1f2b", 0.6), width=3.3),
        Shape(branches, stroke="#f0705f", width=1.8),
    ]


def _strokes(path: str) -> Callable[[Tones], list[Shape]]:
    return lambda tones: [Shape(path, stroke=tones.line, width=1.3)]


def _peaks(tones: Tones, pattern: int) -> Iterator[Item]:
    peak = Stamp(
        (
            Shape("M-15 9L-7 -4L-5 -3L0 -14L6 -4L8 -4L15 9Q0 12 -15 9Z", tones.light),
            Shape("M0 -14L6 -4L8 -4L15 9Q9 10.4 3 10.5L-1 3L2 -3Z", tones.dark),
            Shape("M0 -14L-4.3 -4.6L-1 -6.5L1.5 -3.5L3 -6.5L5 -5.7Z", tones.bright),
            Shape("M-15 9L-7 -4L-5 -3L0 -14L6 -4L8 -4L15 9", stroke=tones.line, width=1.1),
        )
    )
    ranges = (
        ((9, -7, 0.9), (-6, 0, 1.15)),
        ((-9, -6, 0.9), (6, 0, 1.15)),
        ((0, -7, 1.15), (-13, 5, 0.65), (12, 5, 0.75)),
        ((-12, -4, 0.72), (12, -5, 0.78), (0, 1, 1.1)),
    )
    for x, y, size in ranges[pattern % len(ranges)]:
        yield at((x, y), peak, scale=size)


def _volcano(tones: Tones, pattern: int) -> Iterator[Item]:
    cone = "M-19 13Q-9 4 -6 -7L6 -7Q9 4 19 13Q0 17 -19 13Z"
    lava = "M-6 -7L6 -7L8 -1Q6 2 4.5 -2Q4 9 1 7Q0 -3 -2 1Q-4 5 -5 -1Q-7 1 -7.6 -1.5Z"
    drift = 1 if pattern % 2 else -1
    puffs = ((0, -12, 3), (3.5 * drift, -15.5, 3.8), (8.5 * drift, -16.5, 2.8))
    yield Shape("".join(oval(*puff) for puff in puffs), "#e9e4de")
    yield Shape(cone, mixed(tones.base, "#d9c8bb", 0.6), INK, 1.1)
    yield Shape("M6 -7Q9 4 19 13Q12 14.5 6 14.8Q7 4 3 -7Z", INK, opacity=0.3)
    yield Shape(lava, "#e8481f", INK, 0.6)
    yield Shape(oval(0, -7, 6, 2), "#ffd24d", INK, 0.9)


def _cliffs(tones: Tones, _: int) -> Iterator[Item]:
    face = "M-18 -9L-6 -13L9 -13L5 -6L7 -2L3 4L5 9L3 14L-18 12Z"
    shade = "M9 -13L5 -6L7 -2L3 4L5 9L3 14L-3 13.5L-1 8L-3 3L1 -3L-1 -7L1 -11Z"
    strata = "M-18 -2L-7 -4L-3 -3M-15 4L-7 3M-18 8L-11 7.5L-6 9M-10 -9L-11 -3.5M-12 3.6L-11 7.5"
    yield Shape(face, mixed(tones.base, "#f3ead9", 0.8), INK, 1.1)
    yield Shape(shade, mixed(tones.base, WHITE, 0.2), INK, 0.6)
    yield Shape(strata, stroke=INK, width=0.6)
    yield Shape("M-18.5 -11L-6 -15.5L11 -15L8.5 -11.5L-5 -11L-18.5 -7Z", "#8fbd58", INK, 1)
    yield Shape("M6 14L8 9.5L12 10.5L13 14ZM14.5 13L15.5 10.5L18 13Z", tones.bright, INK, 0.8)
    yield Shape("M10 -4Q12.5 -6 14 -3Q15.5 -6 18 -4.5", stroke=ink_on(tones.base), width=1.1)


def _sand(tones: Tones, pattern: int) -> Iterator[Item]:
    chance = Stream(pattern, "sand")
    grid = ((x * 9 + y % 2 * 4.5, y * 7.5 - 5) for x in range(-3, 3) for y in range(-2, 3))
    grains = [
        (x + 5 * chance.random() - 2.5, y + 4 * chance.random() - 2)
        for x, y in grid
        if abs(x) < 21 and y > abs(x) * 0.6 - 24
    ]
    colour = mixed(tones.line, "#c98a2c", 0.55)
    yield Shape("".join(oval(x, y, 0.55 + 0.5 * chance.random()) for x, y in grains), colour)
    place: Point = (16 * chance.random() - 8, -10 * chance.random())
    if pattern == 1:
        star = "M0 -6L1.6 -1.9L6 -1.7L2.5 1L3.7 5.2L0 2.7L-3.7 5.2L-2.5 1"
        yield at(place, Shape(star + "L-6 -1.7L-1.6 -1.9Z", "#ec9468", colour, 0.8), turn=15)
    elif pattern == 4:
        shell = "M-2 4L-5.5 -1C-4 -7 4 -7 5.5 -1L2 4Z"
        ribs = Shape("M0 3L0 -4M-1 3L-3 -3M1 3L3 -3", stroke=colour, width=0.6)
        yield at(place, Shape(shell, "#fff6ee", colour, 0.8), ribs, turn=-20)


def stream_items(
    course: str, colour: str, outlets: Sequence[tuple[complex, complex]] = ()
) -> Iterator[Item]:
    """Running water along a path. Each outlet widens from a point on it to one on the shore."""
    water = mixed(colour, "#2c86cc", 0.55)
    layers = ((mixed(colour, WHITE, 0.65), 21), (mixed(colour, water, 0.6), 17.5), (water, 11))
    for shade, width in layers:
        yield Shape(course, stroke=shade, width=width)
        yield from (Shape(_funnel(*outlet, width), shade) for outlet in outlets)


def _funnel(start: complex, end: complex, width: float) -> str:
    across = (end - start) / abs(end - start) * 1j
    narrow, wide = across * width / 2, across * (width / 4 + 6)
    corners = (start - narrow, end - wide, end + wide, start + narrow)
    return polygon((corner.real, corner.imag) for corner in corners)


EDDY = Stamp((Shape("M-6 -2Q-3 -4.5 0 -2Q3 0.5 6 -2M-4 2.5Q-1 0 2 2.5", stroke=WHITE, width=1.1),))


def _stream(tones: Tones, _: int) -> Iterator[Item]:
    water = stream_items("M-20 6C-10 -16 8 16 20 -6", tones.base)
    yield at((0, -3), *water, at((0, 0), EDDY, turn=20), scale=0.78)


_MOTIFS: dict[str, Callable[[Tones], list[Shape]]] = {
    "trees": _tree,
    "grass": _tuft,
    "waves": _wave,
    "flowers": _flower,
    "stones": _stone,
    "reeds": _reeds,
    "flames": _flame,
    "dunes": _dune,
    "coral": _coral,
    "rings": _strokes(oval(0, 0, 5.5) + oval(0, 0, 2)),
    "crosses": _strokes("M0 -5.5L0 5.5M-4.8 -2.7L4.8 2.7M-4.8 2.7L4.8 -2.7"),
    "stripes": _strokes("M-7 3L-2 -4M-2.5 4L2.5 -3M2 5L7 -2"),
}
_WHOLE = {"peaks": _peaks, "dots": _sand, "stream": _stream, "volcano": _volcano, "cliffs": _cliffs}
