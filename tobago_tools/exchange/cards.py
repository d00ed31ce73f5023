"""The different cards of a game, and a folder of their images for a print shop."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tobago_tools.exchange.images import png_bytes, to_image
from tobago_tools.exchange.names import file_stem
from tobago_tools.files.spreadsheets import csv_text
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Deck
from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.progress import tracked
from tobago_tools.model.texts import told
from tobago_tools.model.treasures import CURSE, TreasureCard
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.credit import edition
from tobago_tools.render.own_rules import treasure_effects, treasure_title
from tobago_tools.render.paper.cards.clues import clue_card
from tobago_tools.render.paper.cards.sheets import Face
from tobago_tools.render.paper.cards.treasures import treasure_card

LIST = "cards.csv"
_MM_PER_INCH = 25.4
_MOST_PIXELS = 30_000_000


@dataclass(frozen=True)
class Card:
    """`name` is as files spell it; `heading` and `meaning` are as players read it."""

    name: str
    heading: str
    meaning: str
    face: Face


@dataclass(frozen=True)
class Pile:
    """`cards` has an entry per copy, top first. `name` is for its files."""

    name: str
    cards: Sequence[Card]
    back: Face


def clue_cards(deck: Deck, style: ClueStyle, size: tuple[float, float]) -> list[Card]:
    def card(clue: Clue) -> Card:
        wording = style.wording
        title = told(deck.titles.get(clue, ""), wording.words)
        face = clue_card(clue, style, size, edition(deck.name, deck.credit, wording.words), title)
        return Card(str(clue), title or wording.heading(clue), wording.meaning(clue), face)

    cards = {clue: card(clue) for clue in deck.clues}
    return [cards[clue] for clue in deck.cards]


def treasure_cards(
    values: Sequence[TreasureCard], words: Phrasebook, size: tuple[float, float]
) -> list[Card]:
    def card(value: TreasureCard) -> Card:
        face, gold = treasure_card(value, size, words), words.say("table.gold", count=value)
        if value.name:
            meaning = " ".join((f"{gold}.", *treasure_effects(value, words)))
            return Card(value.name, treasure_title(value, words), meaning, face)
        if value == CURSE:
            return Card("curse", words.say("kit.curse"), "", face)
        return Card(f"{value} gold", gold, "", face)

    cards = {value: card(value) for value in set(values)}
    return [cards[value] for value in values]


def card_pixels(size: tuple[float, float], bleed: float, dpi: int) -> tuple[int, int]:
    width, height = (round((side + 2 * bleed) * dpi / _MM_PER_INCH) for side in size)
    if width * height > _MOST_PIXELS:
        raise UsageError(f"a card would be {width} x {height} pixels: choose a lower --dpi")
    return width, height


def card_files(piles: Sequence[Pile], bleed: float, dpi: int) -> dict[str, bytes]:
    """By name: the list, then the image of each different card and of each back."""
    rows: list[tuple[object, ...]] = []
    faces: dict[str, Face] = {}
    for pile in piles:
        back = f"{pile.name}-back.png"
        for card, copies in Counter(pile.cards).items():
            number = len(rows) + 1
            image = file_stem(f"{number:03} {card.name}") + ".png"
            faces[image], faces[back] = card.face, pile.back
            rows.append((number, copies, image, back, card.name, card.heading, card.meaning))
    text = csv_text([("number", "copies", "image", "back", "card", "heading", "meaning"), *rows])
    # Only a byte order mark makes Excel read UTF-8.
    files = {LIST: text.encode("ascii" if text.isascii() else "utf-8-sig")}
    for name, face in tracked(sorted(faces.items()), "Drawing cards"):
        image_size = card_pixels(face.size, bleed, dpi)
        files[name] = png_bytes(to_image(face.picture(bleed), image_size), dpi)
    return files
