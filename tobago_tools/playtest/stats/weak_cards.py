"""Cards that do far less than the rest of their deck."""

from typing import NamedTuple

from tobago_tools.model.content import Deck
from tobago_tools.playtest.stats.estimates import confidence_among
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.results import Totals


class Weakness(NamedTuple):
    """How far below its deck a card must be to count as weak.

    It is playable on `clogging` fewer of the turns, or played under `seldom` times as often.
    """

    clogging: float
    seldom: float

    def limits(self, totals: Totals, deck: Deck) -> dict[Figure, float]:
        """The value below which each card's `playable`, and then its `played`, makes it weak."""
        held = [totals.sums[figure] for figure in totals.figures(Topic.CARD, "playable")]
        playable = sum(card.amount for card in held) / max(sum(card.base for card in held), 1)
        plays = totals.measured(Topic.CARD, "played").values()
        per_copy = sum(found.value for found in plays) / len(deck.cards)
        limits = dict.fromkeys(totals.figures(Topic.CARD, "playable"), playable - self.clogging)
        for card in deck.clues:
            played = Figure(Topic.CARD, "played", str(card))
            limits[played] = self.seldom * per_copy * deck.cards.count(card)
        return limits

    def shown_by(self, totals: Totals, deck: Deck) -> list[Figure]:
        """For each card that is surely weak, the figure that shows it; the worst first."""
        limits = self.limits(totals, deck)
        strict = totals.measured(Topic.CARD, confidence=confidence_among(len(limits)))
        weak = [figure for figure, found in strict.items() if found.high < limits[figure]]
        weak.sort(key=lambda figure: (figure.name != "playable", strict[figure].value))
        first: dict[str, Figure] = {}
        for figure in weak:
            first.setdefault(figure.subject, figure)
        return list(first.values())


USELESS = Weakness(clogging=0.25, seldom=0.1)
"""A playtest calls these a problem. The weakest of the box's cards do far better."""
WEAK = Weakness(clogging=0.1, seldom=0.25)
"""Balancing tries to swap these too, since it keeps a swap only if that shows a gain."""
