"""A deck of clue cards."""

from dataclasses import dataclass, replace
from functools import cached_property

from tobago_tools.model.clues import Clue, Vocabulary


@dataclass(frozen=True)
class Deck:
    """`cards` has an entry per copy, in the order written."""

    cards: tuple[Clue, ...]
    name: str = ""

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        """Each different card once."""
        return tuple(dict.fromkeys(self.cards))

    def respelt(self, vocabulary: Vocabulary) -> "Deck":
        """A deck is read without a board, so only now can `swamps` become `swamp`."""
        return replace(self, cards=tuple(vocabulary.respell(card) for card in self.cards))
