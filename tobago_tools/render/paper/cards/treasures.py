"""The fronts of treasure cards: gold, curses and a designer's own."""

from collections.abc import Iterator

from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.treasures import CURSE, TreasureCard
from tobago_tools.render.canvas.lettering import fitted_label, text_width
from tobago_tools.render.canvas.palette import GOLD, INK, PAPER, WHITE, ink_on, mixed
from tobago_tools.render.canvas.scene import Box, Item, Label, Shape, Stamp, artwork_in, at, oval
from tobago_tools.render.island.icons import SITE_MARK
from tobago_tools.render.own_rules import treasure_effects, treasure_title
from tobago_tools.render.paper.cards.sheets import Face
from tobago_tools.render.paper.pages import paragraph

_DARK_GOLD = mixed(GOLD, "#8a4a22", 0.6)
_CURSED = "#3a2547"
_SKULL = (
    Shape("M-17 12L17 24M17 12L-17 24", stroke=PAPER, width=3),
    Shape("M-7 15L-7 9C-19 4 -17 -18 0 -18C17 -18 19 4 7 9L7 15Z", PAPER, _CURSED, 1),
    Shape(oval(-6, -2, 4, 4.4) + oval(6, -2, 4, 4.4) + "M0 3L2.2 7.5L-2.2 7.5Z", _CURSED),
    Shape("M-3.5 11L-3.5 15M0 11L0 15M3.5 11L3.5 15", stroke=_CURSED, width=0.8),
)


def treasure_card(card: TreasureCard, size: tuple[float, float], words: Phrasebook) -> Face:
    if card == CURSE:
        return _card(size, _CURSED, "!", at((0, -7), *_SKULL), _word(words.say("kit.curse"), WHITE))
    colour, value = mixed(GOLD, WHITE, 0.78), str(card.gold)
    if card.name:
        return _card(size, colour, value, *_named(card, words))
    return _card(size, colour, value, at((0, -4), *_coin(card.gold)), _word(words.say("kit.gold")))


def _named(card: TreasureCard, words: Phrasebook) -> Iterator[Item]:
    """Its title, its picture with a coin at the corner, and what else it does."""
    yield from paragraph(treasure_title(card, words), Box(-25, -25, 50, 11), 5.4, "middle", True)
    room = Box(-17, -13, 34, 25)
    yield (
        Stamp((artwork_in(card.picture, room, cover=False),))
        if card.picture
        else at(room.middle, SITE_MARK, scale=1.1)
    )
    yield at((19, 6), *_coin(card.gold), scale=0.36)
    effects = " ".join(treasure_effects(card, words))
    yield from paragraph(effects, Box(-25, 14, 50, 11), 3.1, "middle") if effects else ()


def _word(text: str, ink: str = INK) -> Label:
    return fitted_label(text, (0, 25), 6, 36, ink, bold=True)


def _coin(value: int) -> tuple[Item, ...]:
    digits = min(21, 25 / text_width(str(value), 1, bold=True))
    return (
        Shape(oval(0.8, 1.2, 19), _DARK_GOLD, INK, 0.5),
        Shape(oval(0, 0, 19), GOLD, INK, 0.5),
        Shape(oval(0, 0, 15.8), stroke=_DARK_GOLD, width=0.7, dash=(0.1, 1.9)),
        Label(str(value), 0, digits * 0.36, digits, bold=True),
    )


def _card(size: tuple[float, float], colour: str, index: str, *middle: Item) -> Face:
    """The `index` stands in two corners, to be read in a fan either way up."""
    unit, ink = min(size[0] / 63, size[1] / 75), ink_on(colour)
    face = Box(0, 0, *size).grown(-3 * unit)
    label = fitted_label(index, (3, 8.5), 7, 14, ink, "start", bold=True)
    items = (
        Shape(face.path(4 * unit), colour, INK, 0.35 * unit),
        at(face.middle, *middle, scale=unit),
        at((face.left, face.top), label, scale=unit),
        at((face.right, face.bottom), label, scale=unit, turn=180),
    )
    return Face(Stamp(items), size)
