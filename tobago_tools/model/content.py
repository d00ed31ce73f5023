"""What a file can hold besides rules and sections: a deck, a table, a puzzle or a script."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Vocabulary, plain_name
from tobago_tools.model.hexes import Hex
from tobago_tools.model.moves import Step
from tobago_tools.model.rules import STANDARD, Rules
from tobago_tools.model.texts import Credit, translations
from tobago_tools.model.treasures import CardWord


@dataclass(frozen=True)
class Deck:
    """`cards` has an entry per copy, in the order written. `titles` are cards' own headings."""

    cards: tuple[Clue, ...]
    name: str = ""
    credit: Credit = field(default_factory=Credit)
    titles: Mapping[Clue, str] = field(default_factory=dict, hash=False)

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        """Each different card once."""
        return tuple(dict.fromkeys(self.cards))

    @property
    def contents(self) -> dict[Clue, tuple[int, str, dict[str, str]]]:
        """Each card's copies and title. Two decks that play and read alike have the same."""
        titles = {clue: self.titles.get(clue, "") for clue in self.clues}
        copies = Counter(self.cards)
        return {clue: (copies[clue], it, translations(it)) for clue, it in titles.items()}

    def has_title(self, text: str) -> bool:
        """Whether a card is headed so, in any language."""
        titles = (
            it for title in self.titles.values() for it in (title, *translations(title).values())
        )
        return plain_name(text) in map(plain_name, titles)

    def respelt(self, vocabulary: Vocabulary) -> "Deck":
        """A deck is read without a board, so only now can `swamps` become `swamp`."""
        titles = {vocabulary.respell(clue): title for clue, title in self.titles.items()}
        return replace(self, cards=tuple(map(vocabulary.respell, self.cards)), titles=titles)


@dataclass(frozen=True)
class Table:
    """A board with the deck and the rules that it is played with."""

    board: Board
    deck: Deck
    rules: Rules = STANDARD


@dataclass(frozen=True)
class Recipe:
    """What a puzzle was made from. `board`, `deck` and `rules` are bundled names or paths."""

    board: str
    deck: str | None = None
    rules: str | None = None
    seed: int = 1
    spaces: int | None = None
    answer: Hex | None = None
    length: int | None = None


@dataclass(frozen=True)
class Puzzle:
    """Clues that should leave exactly one site on a board, where exactly `lies` are false."""

    board: Board
    clues: tuple[Clue, ...]
    answer: Hex | None = None
    name: str = ""
    rules: Rules = STANDARD
    lies: int = 0
    credit: Credit = field(default_factory=Credit)
    made_from: Recipe | None = None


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
    treasure_deck: tuple[CardWord, ...] = ()
    reshuffles: tuple[tuple[Clue, ...], ...] = ()
    seats: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
