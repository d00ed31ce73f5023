"""Weighing gold against the risk of a curse."""

from tobago_tools.game.luck import CURSE
from tobago_tools.game.redealing import without
from tobago_tools.game.view import Glimpse, View

AMULET_WORTH = 3.0
CAUTION = 0.5  # the chance that a curse still to come strikes before this rose is paid


class GoldSense:
    """One player's feel for the treasure deck during one game."""

    def __init__(self, view: View) -> None:
        gold = view.rules.gold_cards
        self.mean_gold = sum(gold) / max(len(gold), 1)
        self.unsafe_size = len(gold) + view.rules.curses - min(view.rules.safe_cards, len(gold))

    def takes(self, view: View, treasure: Glimpse) -> bool:
        treasure_map, size, seen, turned = treasure
        roses = view.roses[treasure_map]
        to_come = size - len(turned)
        if to_come < roses.count(view.seat) or CURSE in seen:
            return True
        known = without(seen, turned)
        unknown = to_come - len(known)
        hope = (sum(known) + unknown * self.mean_gold) / to_come
        # Whoever waits gets what the others leave, and may get nothing once cards run short.
        hope -= 0.1 if to_come >= len(roses) else 0.6
        if turned[-1] >= hope:
            return True
        risk = min(unknown * self._curse_chance(view, size), 1.0)
        stake = AMULET_WORTH if view.amulets[view.seat] else max(view.gold[view.seat], default=0)
        return turned[-1] >= hope - risk * CAUTION * (hope + stake)

    def _curse_chance(self, view: View, drawn: int) -> float:
        """The chance that an unseen one of the cards just drawn is a curse."""
        left = view.treasure_cards_left
        unsafe = min(self.unsafe_size - left, drawn)
        if unsafe <= 0:
            return 0.0
        return (view.rules.curses - view.curses_gone) / (left + unsafe) * unsafe / drawn


def needs_a_guard(view: View) -> bool:
    """Whether the last amulet is better kept, so that a curse takes it and not a good card."""
    seat = view.seat
    return (
        view.amulets[seat] == 1
        and max(view.gold[seat], default=0) > AMULET_WORTH + 1
        and view.curses_gone < view.rules.curses
    )
