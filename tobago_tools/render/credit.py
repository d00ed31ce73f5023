"""Who made something, and which edition it is, as players read it."""

from collections.abc import Iterable

from tobago_tools.model.content import Deck
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.texts import Credit, told


def credit_line(credit: Credit, words: Phrasebook) -> str:
    """`By Ann · version 2 · CC BY 4.0`, or as much of it as is known."""
    author = credit.author and words.say("common.by", author=credit.author)
    return _joined([author, _version(credit, words), credit.licence])


def edition(name: str, credit: Credit, words: Phrasebook) -> str:
    """A name with its version, for the foot of a sheet that may be parted from the rest."""
    return _joined([told(name, words), _version(credit, words)])


def story_of(credit: Credit, words: Phrasebook) -> list[str]:
    """Its paragraphs, however their lines were wrapped."""
    return [
        " ".join(text.split()) for text in told(credit.story, words).split("\n\n") if text.strip()
    ]


def introduction(credit: Credit, words: Phrasebook) -> list[str]:
    """The story, then the credit."""
    line = credit_line(credit, words)
    return [*story_of(credit, words), *([line] if line else [])]


def deck_introduction(deck: Deck, words: Phrasebook) -> list[str]:
    """Like `introduction`, but it says that the credit is for the cards."""
    line = credit_line(deck.credit, words)
    return [
        *story_of(deck.credit, words),
        *([words.say("common.cards_credit", credit=line)] if line else []),
    ]


def _version(credit: Credit, words: Phrasebook) -> str:
    return credit.version and words.say("common.version", version=credit.version)


def _joined(parts: Iterable[str]) -> str:
    return " · ".join(" ".join(part.split()) for part in parts if part)
