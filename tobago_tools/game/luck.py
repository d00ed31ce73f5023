"""The shuffles of a game: all its chance, once the landmarks are placed."""

from collections.abc import Sequence
from functools import lru_cache

from tobago_tools.model.chance import Stream
from tobago_tools.model.rules import Rules
from tobago_tools.model.treasures import CURSE as CURSE  # users' bots import it from here
from tobago_tools.model.treasures import TreasureCard


class Luck:
    """Outcomes drawn from a seed. A subclass can pin or record them. All piles are top first.

    It keeps no position: the game says which shuffle it has reached, so that copies of a
    game can share one `Luck` without disturbing each other.
    """

    __slots__ = ("seed",)

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def clue_pile(self, cards: Sequence[int]) -> Sequence[int]:
        """The whole deck before the deal, in which card i goes to seat i % players."""
        return Stream(self.seed, "clues").shuffled(cards)

    def treasure_deck(self, rules: Rules) -> Sequence[TreasureCard]:
        return self._with_curses(rules.gold_cards, rules.curses, rules.safe_cards)

    def _with_curses(
        self, gold_cards: Sequence[TreasureCard], curses: int, safe: int
    ) -> list[TreasureCard]:
        stream = Stream(self.seed, "treasure")
        gold = stream.shuffled(gold_cards)
        return gold[:safe] + stream.shuffled(gold[safe:] + [CURSE] * curses)

    def reshuffle(self, number: int, discards: Sequence[int]) -> Sequence[int]:
        """The new clue pile, after `number` earlier reshuffles."""
        return [discards[at] for at in _order(len(discards), self.seed, "reshuffle", number)]

    def top_up(self, discarded_gold: Sequence[TreasureCard], count: int) -> Sequence[TreasureCard]:
        """`count` of the discarded gold cards, which make up the game's last treasure."""
        order = _order(len(discarded_gold), self.seed, "top-up")
        return [discarded_gold[at] for at in order[:count]]

    def mix(self, number: int, cards: Sequence[TreasureCard]) -> Sequence[TreasureCard]:
        """A treasure's cards in the order they are turned up, after `number` earlier treasures."""
        return [cards[at] for at in _order(len(cards), self.seed, "mix", number)]


@lru_cache(maxsize=16)
def _order(size: int, seed: int, *labels: str | int) -> Sequence[int]:
    """A shuffle of so many cards. Copies of a game ask for the same one, and seeding is slow."""
    return Stream(seed, *labels).shuffled(range(size))
