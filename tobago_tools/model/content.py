"""What a file can hold besides rules and sections: a deck, a table, a puzzle or a script."""

from dataclasses import dataclass, replace
from functools import cached_property

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Vocabulary
from tobago_tools.model.hexes import Hex
from tobago_tools.model.moves import Step, TreasureCard
from tobago_tools.model.rules import STANDARD, Rules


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


@dataclass(frozen=True)
class Table:
    """A board with the deck and the rules that it is played with."""

    board: Board
    deck: Deck
    rules: Rules = STANDARD


@dataclass(frozen=True)
class Puzzle:
    """Clues that should leave exactly one site on a board, where exactly `lies` are false."""

    board: Board
    clues: tuple[Clue, ...]
    answer: Hex | None = None
    name: str = ""
    rules: Rules = STANDARD
    lies: int = 0


@dataclass(frozen=True)
class Script:
    """Whatever is not pinned comes from the seed.

    Piles are listed top first; they, the hands and the cars may stop short.
    """

    table: Table
    players: int
    steps: tuple[Step, ...] = ()
    name: str = ""
    seed: int | None = None
    bots: tuple[str, ...] = ()
    cars: tuple[Hex, ...] = ()
    hands: tuple[tuple[Clue, ...], ...] = ()
    clue_pile: tuple[Clue, ...] = ()
    treasure_deck: tuple[TreasureCard, ...] = ()
    reshuffles: tuple[tuple[Clue, ...], ...] = ()
    seats: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
