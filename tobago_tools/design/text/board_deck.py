"""A board's deck in a file of its own: finding that file, and changing its cards."""

from collections import Counter

from tobago_tools.design.text.deck import with_copies, with_title
from tobago_tools.files.bundled import bundled_files
from tobago_tools.files.links import linked_path
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source
from tobago_tools.files.writing import text_value
from tobago_tools.files.yaml.nodes import Mapping
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.model.clues import Clue, Vocabulary
from tobago_tools.model.content import Deck


def linked_deck(board: Source) -> str | None:
    """The path of the deck file that a board names; None for a bundled deck or one written out."""
    root = parse_tree(board)
    link = root.scalar("deck") if isinstance(root, Mapping) else None
    if not link or link.text.strip().lower() in bundled_files("deck"):
        return None
    return linked_path(board.path, link.text.strip())


def cards_in(deck: Source, known: Vocabulary) -> Counter[Clue]:
    """The cards of a deck file, in a board's words."""
    return Counter(load_source(deck, kinds=("deck",)).value.respelt(known).cards)


def with_cards(source: Source, cards: Counter[Clue], known: Vocabulary) -> Source:
    """A deck file, changed just enough to hold exactly these cards of a board."""
    deck = load_source(source, kinds=("deck",)).value
    before = Counter(deck.respelt(known).cards)
    surplus = before - cards
    for written, copies in Counter(deck.cards).items():
        if gone := min(copies, surplus[known.respell(written)]):
            source, deck = with_copies(source, deck, written, copies - gone)
            surplus[known.respell(written)] -= gone
    for clue, copies in (cards - before).items():
        written = next((card for card in deck.clues if known.respell(card) == clue), clue)
        source, deck = with_copies(source, deck, written, deck.cards.count(written) + copies)
    return source


def with_deck(source: Source, wanted: Deck, known: Vocabulary) -> Source:
    """As `with_cards`, and with their titles too."""
    source = with_cards(source, Counter(wanted.cards), known)
    deck = load_source(source, kinds=("deck",)).value
    for written in deck.clues:
        title = wanted.titles.get(known.respell(written), "")
        if text_value(title) != text_value(deck.titles.get(written, "")):
            source, deck = with_title(source, deck, written, title)
    return source
