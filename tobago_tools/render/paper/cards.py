"""Clue cards, and sheets of them to cut apart."""

import math

from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Deck
from tobago_tools.model.words import counted
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import INK, PAPER, WHITE, ink_on, mixed
from tobago_tools.render.canvas.scene import Box, Item, Picture, Shape, Stamp, at
from tobago_tools.render.clues.pictograms import TargetLooks, pictogram
from tobago_tools.render.clues.wording import heading_of, meaning
from tobago_tools.render.paper.card_backs import clue_back
from tobago_tools.render.paper.pages import GREY, Printing, cells, paragraph
from tobago_tools.render.paper.sheets import Face, cutting_sheets

_SCREEN_CARD = (189.0, 264.0)


def clue_card(
    clue: Clue, targets: TargetLooks, size: tuple[float, float], deck_name: str = ""
) -> Face:
    """One card with its top left at (0, 0). Its white edge forgives a crooked cut."""
    unit = min(size[0] / 63, size[1] / 70)
    face = Box(0, 0, *size).grown(-3 * unit)
    colour = targets.colour(clue.names[0])

    def band(top: float, height: float, inset: float = 3.5) -> Box:
        left, width = face.left + inset * unit, face.width - 2 * inset * unit
        return Box(left, face.top + top * face.height, width, height * face.height)

    banner = Box(face.left, face.top, face.width, 0.29 * face.height).grown(-1.5 * unit)
    relation, target = heading_of(clue, "NOT")
    ink = ink_on(colour)
    frame = 1.3 if clue.negated else 0.35
    items: list[Item] = [
        Shape(face.path(4 * unit), mixed(colour, WHITE, 0.88), INK, frame * unit),
        Shape(banner.path(3 * unit), colour, INK, 0.25 * unit),
        *paragraph(relation, band(0.04, 0.1), 5.2 * unit, "middle", True, ink),
        *paragraph(target, band(0.125, 0.135), 7 * unit, "middle", True, ink),
        pictogram(clue, targets).fitted(band(0.3, 0.43)),
        *paragraph(meaning(clue, targets.looks), band(0.75, 0.18), 2.9 * unit, "middle"),
    ]
    if deck_name:
        foot = (face.middle[0], face.bottom - 2.2 * unit)
        items.append(fitted_label(deck_name, foot, 2.1 * unit, face.width * 0.8, GREY))
    return Face(Stamp(tuple(items)), size)


def card_sheets(deck: Deck, targets: TargetLooks, printing: Printing) -> list[Picture]:
    """Every copy of every card."""
    size = printing.card_mm
    faces = {clue: clue_card(clue, targets, size, deck.name) for clue in deck.clues}
    return cutting_sheets([faces[clue] for clue in deck.cards], clue_back(size), printing)


def deck_picture(deck: Deck, targets: TargetLooks) -> Picture:
    """Each different card once, for the screen."""
    width, height = _SCREEN_CARD
    count = max(len(deck.clues), 1)
    columns = min(count, max(6, math.ceil(math.sqrt(count))))
    rows = math.ceil(count / columns)
    block = Box(0, 0, columns * width, rows * height)
    items: list[Item] = [Shape(block.grown(12).path(10), PAPER)]
    for place, clue in zip(cells(block, columns, rows), deck.clues, strict=False):
        copies = deck.cards.count(clue)
        face = clue_card(clue, targets, _SCREEN_CARD, f"{copies} copies" if copies > 1 else "")
        items.append(at((place.left, place.top), face.art))
    about = f"{deck.name or 'A deck'}: {counted(len(deck.cards), 'card')}"
    return Picture(block.grown(12), tuple(items), about)
