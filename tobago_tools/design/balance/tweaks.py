"""What balancing may change in a table, and what for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from tobago_tools.design.edits.painting import paint
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex

USUAL_CHANGES = 10
USUAL_GAMES = 4000


class Goal(StrEnum):
    """In the order of the search: new terrain changes what cards do, and both change who wins."""

    SPREAD = "spread"
    CARDS = "cards"
    SEATS = "seats"


@dataclass(frozen=True)
class Tweaks:
    """Hexes with their new terrain's letter, cards with their replacements, and a new start.

    `too_many` are weak cards that stay, since their copies would pass the limit on changes.
    """

    repaints: Mapping[Hex, str] = field(default_factory=dict)
    swaps: Mapping[Clue, Clue] = field(default_factory=dict)
    start_gold: tuple[int, ...] | None = None
    start_amulets: tuple[int, ...] | None = None
    too_many: tuple[Clue, ...] = ()

    @property
    def goals(self) -> list[Goal]:
        """The goals for which something is changed."""
        starts = self.start_gold is not None or self.start_amulets is not None
        changed = (self.repaints, self.swaps, starts)
        return [goal for goal, change in zip(Goal, changed, strict=True) if change]

    @property
    def without_start(self) -> "Tweaks":
        return replace(self, start_gold=None, start_amulets=None)

    def cards_swapped(self, original: Table) -> int:
        """How many cards are replaced, counting every copy."""
        return sum(card in self.swaps for card in original.deck.cards)

    def applied(self, table: Table) -> Table:
        """The table with these changes. A new card takes the old one's place in the deck."""
        board, rules = table.board, table.rules
        for space, letter in self.repaints.items():
            board = paint(board, letter, [space]).board
        if self.start_gold is not None:
            rules = replace(rules, start_gold=self.start_gold)
        if self.start_amulets is not None:
            rules = replace(rules, start_amulets=self.start_amulets)
        cards = tuple(self.swaps.get(card, card) for card in table.deck.cards)
        return Table(board, replace(table.deck, cards=cards), rules)
