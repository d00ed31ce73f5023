"""Whether to take the gold on offer, by what has been seen and the risk of a curse."""

from tobago_tools.game.guessing import without
from tobago_tools.game.luck import CURSE
from tobago_tools.game.view import Glimpse, View

AMULET_WORTH = 3.0


class GoldSense:
    """One player's feel for the treasure deck during one game."""

    def __init__(self, view: View) -> None:
        gold = view.rules.gold_cards
        self.view = view
        self.mean_gold = sum(gold) / max(len(gold), 1)
        self.deck_size = len(gold) + view.rules.curses
        self._cards_left = -1
        self._curse_chance = 0.0

    def takes(self, treasure: Glimpse) -> bool:
        view = self.view
        offer, to_come = treasure.turned[-1], treasure.size - len(treasure.turned)
        roses = view.roses[treasure.treasure_map]
        own_roses = roses.count(view.seat)
        if to_come < own_roses:
            return True
        known = without(treasure.seen, treasure.turned)
        if CURSE in known:
            return True
        unknown = to_come - len(known)
        hope = (sum(known) + unknown * self.mean_gold) / to_come
        # With roses to spare, the worst cards are left for those who wait.
        hope -= 0.5 if to_come >= len(roses) else 1.0
        if risk := min(unknown * self.curse_chance(treasure.size), 1.0):
            stake = (
                AMULET_WORTH if view.amulets[view.seat] else max(view.gold[view.seat], default=0)
            )
            hope -= risk * 0.6 * (hope + stake)
        return offer >= hope

    def curse_chance(self, drawn: int) -> float:
        """The chance that a card which this player has not seen, of the last `drawn`, is a curse."""
        view = self.view
        left = view.treasure_cards_left
        if left != self._cards_left:
            self._cards_left, self._curse_chance = left, 0.0
            unsafe = min(self.deck_size - left - view.rules.safe_cards, drawn)
            if unsafe > 0:
                gone = sum(max(t.seen.count(CURSE), t.turned.count(CURSE)) for t in view.raised)
                self._curse_chance = (view.rules.curses - gone) / (left + unsafe) * unsafe / drawn
        return self._curse_chance
