"""Reads a deck of clue cards."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import Field

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar
from tobago_tools.files.yaml.shapes import (
    CreditShape,
    FileShape,
    Link,
    MappingShape,
    PlayersText,
    Texts,
    long_or_short,
)
from tobago_tools.model.clues import Clue, ClueError, Vocabulary, parse_clue
from tobago_tools.model.content import Deck
from tobago_tools.model.texts import longest, on_one_line
from tobago_tools.model.words import closest


class CardShape(MappingShape):
    clue: str = Field(description="Such as 'not next to hut'.")
    copies: int = Field(1, ge=1, le=limits.CARDS, description="How many of this card there are.")
    title: PlayersText = Field("", description="Its own heading, above the exact meaning.")


class DeckShape(CreditShape, FileShape):
    extends: Link | None = Field(None, description="A deck to start from: standard, or a path.")
    remove: Texts = Field([], description="Cards of that deck to leave out.")
    cards: list[Annotated[CardShape, long_or_short(CardShape, "clue")]] = Field(
        [], description="Clues such as 'in largest jungle', or {clue: ..., copies: 2}."
    )


def read_clue(
    document: Document, node: Scalar, vocabulary: Vocabulary | None = None
) -> Clue | None:
    try:
        return parse_clue(node.text, vocabulary or document.reading.vocabulary)
    except ClueError as error:
        # YAML joins a card that is indented too far to the one above it.
        joined = re.search(r"\n\s*(-\s.*)", document.source.text[node.start : node.end])
        place = Node(node.start + joined.start(1), node.start + joined.end(1)) if joined else node
        document.report("bad-clue", str(error), error.mend, place)
        return None


def read_deck(document: Document, node: Mapping) -> Deck | None:
    if len(node.items("cards")) > limits.CARDS or len(node.items("remove")) > limits.CARDS:
        return _too_many_cards(document, node)
    shape = document.shape(DeckShape, node)
    if shape is None:
        return None
    base = _inherited(document, node)
    own: list[Clue] = []
    titles: dict[Clue, str] = {}
    for item, card in zip(node.items("cards"), shape.cards, strict=True):
        written = item.scalar("clue") if isinstance(item, Mapping) else item
        if isinstance(written, Scalar) and (clue := read_clue(document, written)):
            own += [clue] * card.copies
            document.mark(("card", clue), written)
            if card.title and isinstance(item, Mapping):
                title = on_one_line(card.title)
                _check_title(document, item, clue, title, titles.setdefault(clue, title))
    if base is None:
        return None
    if len(base.cards) + len(own) > limits.CARDS:
        return _too_many_cards(document, node)
    entry = node.entry("cards") or node.entry("extends")
    document.mark(("deck",), entry[0] if entry else node)
    name = shape.name or Path(document.source.path).stem
    return Deck((*base.cards, *own), name, shape.credit, {**base.titles, **titles})


def _check_title(document: Document, card: Mapping, clue: Clue, title: str, first: str) -> None:
    place = card.get("title") or card
    if title != first:
        message = f"'{clue}' has the title '{first}' already, and all its copies are alike"
        document.report("wrong-value", message, "keep one title", place)
    if longest(title) > limits.TITLE_CHARACTERS:
        message = f"this title is longer than {limits.TITLE_CHARACTERS} characters"
        document.report("too-large", message, "shorten it, so that it fits on the card", place)


def _inherited(document: Document, node: Mapping) -> Deck | None:
    link = node.get("extends")
    base: Deck | None = document.follow(link, "deck") if link else Deck(())
    cards = list(base.cards) if base else []
    for written in node.texts("remove"):
        clue = read_clue(document, written)
        if base and clue and clue not in base.cards:
            guess = closest(str(clue), map(str, base.clues), 0.8)
            mend = f"did you mean '{guess}'?" if guess else "take it out of 'remove'"
            document.report(
                "nothing-to-remove",
                f"'{clue}' is not in the deck that this one extends",
                mend if link else "add 'extends: standard'",
                written,
                clues=(clue,),
            )
        cards = [card for card in cards if card != clue]
    if not base:
        return None
    return Deck(tuple(cards), titles={it: base.titles[it] for it in cards if it in base.titles})


def _too_many_cards(document: Document, node: Mapping) -> Deck | None:
    entry = node.entry("cards")
    document.report(
        "too-large",
        f"this deck has more than {limits.CARDS:,} cards",
        "use fewer",
        entry[0] if entry else node,
    )
    return None
