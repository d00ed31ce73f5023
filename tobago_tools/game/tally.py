"""One game's statistics as plain numbers, cheap enough to keep in every game of a playtest."""

from collections import Counter
from collections.abc import Iterable

from tobago_tools.game.actions import CLUE, EXCHANGE, MOVE, REMOVE, STAY, SUBJECT_SHIFT
from tobago_tools.game.setup import GameSetup

_POWER_OF = {CLUE: "clue", EXCHANGE: "exchange", MOVE: "move", STAY: "move", REMOVE: "remove"}
POWERS = tuple(dict.fromkeys(_POWER_OF.values()))


class Tally:
    """Complete once the game is over. Lists of cards are by index into `deck.clues`.

    `held` counts the turns that began with the card in the mover's hand, `playable` those of
    them in which it could be played, and `played` the times it was played from a hand.
    `treasures` has each one's space and count of clues. The lead changes when, after a
    treasure, one player alone is ahead and is not the last who was.
    """

    def __init__(self, setup: GameSetup) -> None:
        cards = len(setup.masks)
        self.held = [0] * cards
        self.playable = [0] * cards
        self.played = [0] * cards
        self.turns_without_clue = 0
        self.treasures: list[tuple[int, int]] = []
        self.lead_changes = 0
        self.curses = 0
        self.gold_cursed = 0
        self.amulets_cursed = 0
        self.amulets_picked_up = 0
        self.amulets_spent = dict.fromkeys(POWERS, 0)
        self._leader: int | None = None
        # Each turn's hand and clue plays. Most repeat, so they are counted together at the end.
        self.turn_hands: list[tuple[int, ...]] = []
        self.turn_plays: list[tuple[int, ...]] = []

    def spend(self, kind: int) -> None:
        self.amulets_spent[_POWER_OF[kind]] += 1

    def curse(self, losses: Iterable[int | None]) -> None:
        self.curses += 1
        for gold in losses:
            self.amulets_cursed += gold is None
            self.gold_cursed += gold or 0

    def treasure(self, space: int, clues: int, scores: list[int]) -> None:
        self.treasures.append((space, clues))
        if scores.count(best := max(scores)) == 1:
            leader = scores.index(best)
            self.lead_changes += self._leader not in (None, leader)
            self._leader = leader

    def close(self) -> None:
        held, playable = self.held, self.playable
        for hand, turns in Counter(self.turn_hands).items():
            for card in set(hand):
                held[card] += turns
        for plays, turns in Counter(self.turn_plays).items():
            for card in {play >> SUBJECT_SHIFT for play in plays}:
                playable[card] += turns
        self.turns_without_clue = self.turn_plays.count(())
        self.turn_hands, self.turn_plays = [], []
