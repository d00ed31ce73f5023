"""The fronts of treasure cards: gold and curses."""

from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.render.canvas.lettering import fitted_label, text_width
from tobago_tools.render.canvas.palette import GOLD, INK, PAPER, WHITE, ink_on, mixed
from tobago_tools.render.canvas.scene import Box, Item, Label, Shape, Stamp, at, oval
from tobago_tools.render.paper.cards.sheets import Face

_DARK_GOLD = mixed(GOLD, "#8a4a22", 0.6)
_CURSED = "#3a2547"
_SKULL = (
    Shape("M-17 12L17 24M17 12L-17 24", stroke=PAPER, width=3),
    Shape("M-7 15L-7 9C-19 4 -17 -18 0 -18C17 -18 19 4 7 9L7 15Z", PAPER, _CURSED, 1),
    Shape(oval(-6, -2, 4, 4.4) + oval(6, -2, 4, 4.4) + "M0 3L2.2 7.5L-2.2 7.5Z", _CURSED),
    Shape("M-3.5 11L-3.5 15M0 11L0 15M3.5 11L3.5 15", stroke=_CURSED, width=0.8),
)


def gold_card(value: int, size: tuple[float, float], words: Phrasebook) -> Face:
    digits = min(21, 25 / text_width(str(value), 1, bold=True))
    coin = (
        Shape(oval(0.8, 1.2, 19), _DARK_GOLD, INK, 0.5),
        Shape(oval(0, 0, 19), GOLD, INK, 0.5),
        Shape(oval(0, 0, 15.8), stroke=_DARK_GOLD, width=0.7, dash=(0.1, 1.9)),
        Label(str(value), 0, digits * 0.36, digits, bold=True),
    )
    return _card(size, mixed(GOLD, WHITE, 0.78), coin, words.say("kit.gold"), str(value))


def curse_card(size: tuple[float, float], words: Phrasebook) -> Face:
    return _card(size, _CURSED, (at((0, -3), *_SKULL),), words.say("kit.curse"), "!")


def _card(
    size: tuple[float, float], colour: str, emblem: tuple[Item, ...], word: str, index: str
) -> Face:
    """The `index` stands in two corners, to be read in a fan either way up."""
    unit, ink = min(size[0] / 63, size[1] / 75), ink_on(colour)
    face = Box(0, 0, *size).grown(-3 * unit)
    label = fitted_label(index, (3, 8.5), 7, 14, ink, "start", bold=True)
    items = (
        Shape(face.path(4 * unit), colour, INK, 0.35 * unit),
        at(
            face.middle,
            at((0, -4), *emblem),
            fitted_label(word, (0, 25), 6, 36, ink, bold=True),
            scale=unit,
        ),
        at((face.left, face.top), label, scale=unit),
        at((face.right, face.bottom), label, scale=unit, turn=180),
    )
    return Face(Stamp(items), size)
