"""Why treasure favours a space: the few cards that together leave nothing but it."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import and_

from tobago_tools.game.masks import Masks
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex

LONGEST = 3
_MOST_CARDS = 60  # of a huge deck, only the cards that leave the fewest sites are combined

Chain = tuple[Clue, ...]


class ShortChains:
    """Chains of up to three cards that work wherever the open landmarks come to stand."""

    def __init__(self, table: Table) -> None:
        masks, open_kinds = Masks(table.board), table.board.open_landmarks(table.rules)
        self._index = masks.geometry.index
        cards = {c: masks.of_clue(c) for c in table.deck.clues if not c.names_any(open_kinds)}
        self._cards = sorted(cards.items(), key=lambda card: card[1].bit_count())

    def of_length(self, space: Hex, length: int) -> list[Chain]:
        """The sets of so many cards that single out the space, sharpest cards first."""
        return list(self._chains(1 << self._index[space], length))

    def shortest(self, space: Hex) -> list[Chain]:
        """All of the shortest chains to the space; none if it takes more than three cards."""
        lengths = range(1, LONGEST + 1)
        return next(filter(None, (self.of_length(space, length) for length in lengths)), [])

    def _chains(self, site: int, length: int) -> Iterator[Chain]:
        true_there = [card for card in self._cards if card[1] & site][:_MOST_CARDS]
        for cards in combinations(true_there, length):
            if reduce(and_, (mask for _, mask in cards)) == site:
                yield tuple(clue for clue, _ in cards)
