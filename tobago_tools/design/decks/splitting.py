"""Choosing the fewest cards, and of those the simplest, that tell some pairs of spaces apart."""

from collections.abc import Sequence

from tobago_tools.checks.difficulty import effort_of
from tobago_tools.game.masks import Masks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Target
from tobago_tools.model.clues.candidates import single_clues
from tobago_tools.model.clues.forms import IN_THE_BOX
from tobago_tools.proofs.fewest_cards import covering, fewest_covering

Pair = int
"""The mask of two spaces."""


def intricacy(clue: Clue) -> int:
    """The work of using a card, and more for an area to count or a form to learn."""
    sized = sum(bool(target.size) for target in clue.targets)
    return effort_of(clue) + 2 * sized + 2 * (clue.form not in IN_THE_BOX)


class Splitter:
    """Offers every single clue on these targets that can be played and does not locate alone."""

    def __init__(self, board: Board, targets: Sequence[Target]) -> None:
        masks = Masks(board)
        half = masks.all.bit_count() / 2
        clues = (each for clue in single_clues(targets) for each in (clue, clue.opposite))
        sites = {clue: masks.of_clue(clue) for clue in clues}
        sound = [clue for clue, it in sites.items() if it != masks.all and it.bit_count() > 1]
        sound.sort(key=lambda clue: (intricacy(clue), abs(sites[clue].bit_count() - half)))
        self.sites = {clue: sites[clue] for clue in sound}

    def can_split(self, pair: Pair) -> bool:
        return any((sites & pair).bit_count() == 1 for sites in self.sites.values())

    def choose(self, pairs: Sequence[Pair]) -> list[Clue]:
        cards, jobs = self._by_pairs_split(pairs), (1 << len(pairs)) - 1
        chosen = fewest_covering(cards, jobs).cards
        for most in sorted(set(map(intricacy, cards.values()))):
            simple = [card for card, clue in cards.items() if intricacy(clue) <= most]
            if set(chosen) <= set(simple):
                break
            if (simpler := covering(simple, jobs, len(chosen))) is not None:
                chosen = simpler
                break
        for place in range(len(chosen)):
            left = jobs
            for other in chosen[:place] + chosen[place + 1 :]:
                left &= ~other
            chosen[place] = next(card for card in cards if not left & ~card) if left else 0
        return [clue for card, clue in cards.items() if card in chosen]

    def _by_pairs_split(self, pairs: Sequence[Pair]) -> dict[int, Clue]:
        """The simplest card for each set of pairs that one splits, simplest first."""
        cards: dict[int, Clue] = {}
        for clue, sites in self.sites.items():
            split = sum(1 << n for n, pair in enumerate(pairs) if (sites & pair).bit_count() == 1)
            if split:
                cards.setdefault(split, clue)
        return cards
