"""The cards of the treasure deck: gold, curses, and a designer's own."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from tobago_tools.model.artwork import Artwork
from tobago_tools.model.texts import translations

CardWord = int | str
"""A card as a game file names it: its gold, `curse`, or its own name."""


class TreasureCard(int):
    """As a number a card is its gold, so that a pile adds up and a bot can compare offers."""

    name = ""
    title = ""
    amulets = 0
    safe = False
    picture: Artwork | None = None

    @property
    def gold(self) -> int:
        return int(self)

    @property
    def word(self) -> CardWord:
        return self.name or self.face

    @property
    def face(self) -> CardWord:
        """As events and pages give it, with any name beside it: its gold, or `curse`."""
        return "curse" if self == CURSE else self.gold


class NamedTreasure(TreasureCard):
    """A designer's own card. It is not the same card as plain gold of its worth."""

    def __new__(cls, gold: int, *_: Any, **__: Any) -> "NamedTreasure":
        return super().__new__(cls, gold)

    def __init__(
        self,
        gold: int,
        name: str,
        amulets: int = 0,
        safe: bool = False,
        picture: Artwork | None = None,
        title: str = "",
    ) -> None:
        self.name, self.title, self.picture = name, title, picture
        self.amulets, self.safe = amulets, safe

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, NamedTreasure):
            return False
        return self.parts == other.parts and translations(self.title) == translations(other.title)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__

    @property
    def parts(self) -> dict[str, Any]:
        """All that makes the card, as its constructor takes it."""
        return {"gold": self.gold, **vars(self)}


CURSE: Final = TreasureCard(-1)
Cards = tuple[TreasureCard, ...]


def best_unsafe(cards: Sequence[TreasureCard]) -> TreasureCard | None:
    """The card that a curse would take from this pile."""
    if not cards:
        return None
    best = max(cards)
    return max((card for card in cards if not card.safe), default=None) if best.safe else best


def faces(cards: Iterable[TreasureCard]) -> list[CardWord]:
    return [card.face for card in cards]


def names_field(key: str, cards: Sequence[TreasureCard]) -> dict[str, list[str | None]]:
    """A JSON field that names these cards one by one; nothing, if none has a name."""
    return {key: [card.name or None for card in cards]} if any(it.name for it in cards) else {}
