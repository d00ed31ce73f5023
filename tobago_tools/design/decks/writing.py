"""The text of new deck files."""

from collections import Counter

from tobago_tools.files.bundled import STANDARD_DECK
from tobago_tools.files.loading import load_deck
from tobago_tools.files.writing import card_line, credit_lines, deck_lines, indented, name_lines
from tobago_tools.model.content import Deck


def short_deck_lines(deck: Deck) -> list[str]:
    """The deck as changes to the standard one, which its owner has, unless a list is shorter."""
    box, cards = Counter(load_deck().value.cards), Counter(deck.cards)
    # A card of the box gets a title by being removed and added again.
    removed = [card_line(clue) for clue in box if clue not in cards or clue in deck.titles]
    box = Counter({clue: copies for clue, copies in box.items() if clue not in deck.titles})
    added = deck_lines(Deck(tuple((cards - box).elements()), titles=deck.titles))
    extension = [
        *name_lines(deck.name),
        *credit_lines(deck.credit),
        f"extends: {STANDARD_DECK}",
        *(["remove:", *indented(removed)] if removed else []),
        *(added if cards - box else []),
    ]
    return min(extension, deck_lines(deck), key=len)
