"""Clue cards, and sheets of them to cut apart."""

import math

from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Deck
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.texts import told
from tobago_tools.render.canvas.lettering import fitted_label
from tobago_tools.render.canvas.palette import INK, PAPER, WHITE, ink_on, mixed
from tobago_tools.render.canvas.scene import Box, Item, Picture, Shape, Stamp, at
from tobago_tools.render.clues.pictograms import pictogram
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.credit import edition
from tobago_tools.render.paper.cards.backs import clue_back
from tobago_tools.render.paper.cards.sheets import Face, cutting_sheets
from tobago_tools.render.paper.pages import GREY, Printing, cells, paragraph

_SMALLEST_PRINT = 1.75
"""Five points, in millimetres. A long sentence takes some of the picture's room, or is left out."""
_SCREEN_CARD = (189.0, 264.0)


def clue_card(
    clue: Clue, style: ClueStyle, size: tuple[float, float], note: str = "", title: str = ""
) -> Face:
    """The front of a card, with a small `note` at its foot. A white rim forgives crooked cuts.

    A `title`, in any languages, stands in place of the usual heading.
    """
    unit = min(size[0] / 63, size[1] / 70)
    face = Box(0, 0, *size).grown(-3 * unit)

    def band(top: float, bottom: float) -> Box:
        left, width = face.left + 3 * unit, face.width - 6 * unit
        return Box(left, face.top + top * face.height, width, (bottom - top) * face.height)

    colour, lines = style.colour(clue), style.wording.lines(clue)
    ink, frame = ink_on(colour), 1.3 if clue.negated else 0.35
    banner = Box(face.left, face.top, face.width, 0.29 * face.height).grown(-1.5 * unit)
    if title := told(title, style.wording.words):
        heading = paragraph(title, band(0.03, 0.26), 6 * unit, "middle", True, ink)
    elif len(lines) == 2 and len(clue.targets) == 1 and not clue.parts:
        heading = [
            *paragraph(lines[0], band(0.035, 0.135), 5 * unit, "middle", True, ink, wrap=False),
            *paragraph(lines[1], band(0.13, 0.26), 6.6 * unit, "middle", True, ink, wrap=False),
        ]
    else:
        text, room = "\n".join(lines), band(0.03, 0.26)
        heading = paragraph(
            text, room, (5.6 if lines[1:] else 6.6) * unit, "middle", True, ink, wrap=False
        )
    sentence = style.wording.meaning(clue)
    for meaning_top in (0.68 if clue.parts else 0.75, 0.65, 0.58):
        meaning = paragraph(sentence, band(meaning_top, 0.94), 3 * unit, "middle")
        if meaning[0].size >= _SMALLEST_PRINT:
            break
    else:
        # Under a title, nothing else would say what the card means.
        short = paragraph(style.wording.heading(clue), band(0.68, 0.94), 3 * unit, "middle")
        meaning, meaning_top = (short, 0.68) if title else ([], 0.94)
    items: list[Item] = [
        Shape(face.path(4 * unit), mixed(colour, WHITE, 0.88), INK, frame * unit),
        Shape(banner.path(3 * unit), colour, INK, 0.25 * unit),
        *heading,
        pictogram(clue, style, band(0.29, meaning_top - 0.01), 24 * unit),
        *meaning,
    ]
    if note:
        foot = (face.middle[0], face.bottom - 2 * unit)
        items.append(fitted_label(note, foot, 2.1 * unit, face.width * 0.8, GREY))
    return Face(Stamp(tuple(items)), size)


def card_sheets(deck: Deck, style: ClueStyle, printing: Printing) -> list[Picture]:
    """Every copy of every card."""
    size, name = printing.card_mm, edition(deck.name, deck.credit, style.wording.words)
    faces = {it: clue_card(it, style, size, name, deck.titles.get(it, "")) for it in deck.clues}
    return cutting_sheets([faces[clue] for clue in deck.cards], clue_back(size), printing)


def deck_picture(deck: Deck, style: ClueStyle) -> Picture:
    """Each different card once, for the screen."""
    width, height = _SCREEN_CARD
    count = max(len(deck.clues), 1)
    columns = min(count, max(6, math.ceil(math.sqrt(count))))
    rows = math.ceil(count / columns)
    block = Box(0, 0, columns * width, rows * height)
    items: list[Item] = [Shape(block.grown(12).path(10), PAPER)]
    for place, clue in zip(cells(block, columns, rows), deck.clues, strict=False):
        copies = deck.cards.count(clue)
        note = style.wording.words.say("legend.copies", count=copies) if copies > 1 else ""
        face = clue_card(clue, style, _SCREEN_CARD, note, deck.titles.get(clue, ""))
        items.append(at((place.left, place.top), face.art))
    return Picture(block.grown(12), tuple(items), deck_title(deck, style.wording.words))


def deck_title(deck: Deck, words: Phrasebook) -> str:
    name = edition(deck.name, deck.credit, words) or words.say("legend.unnamed_deck")
    return words.say("legend.deck", name=name, count=len(deck.cards))
