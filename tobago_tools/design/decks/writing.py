"""The text of new deck files."""

from collections import Counter
from dataclasses import replace

from tobago_tools.files.bundled import STANDARD_DECK
from tobago_tools.files.loading import load_deck
from tobago_tools.files.writing import card_line, deck_lines, indented, name_lines
from tobago_tools.model.content import Deck


def short_deck_lines(deck: Deck) -> list[str]:
    """The deck as changes to the standard one, which its owner has, unless a list is shorter."""
    box, cards = Counter(load_deck().value.cards), Counter(deck.cards)
    removed = [card_line(clue) for clue in box if clue not in cards]
    added = deck_lines(replace(deck, cards=tuple((cards - box).elements()), name=""))
    extension = [
        *name_lines(deck.name),
        f"extends: {STANDARD_DECK}",
        *(["remove:", *indented(removed)] if removed else []),
        *(added if cards - box else []),
    ]
    return min(extension, deck_lines(deck), key=len)
