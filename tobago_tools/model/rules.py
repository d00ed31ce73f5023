"""The settings of the game, and the two presets."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from tobago_tools.model.landmarks import HUT, PALM, STATUE
from tobago_tools.model.treasures import CURSE, Cards, CardWord, NamedTreasure, TreasureCard

FEWEST_PLAYERS, BOX_PLAYERS, MOST_PLAYERS = 2, 4, 6
PLAYER_COUNTS = tuple(range(FEWEST_PLAYERS, BOX_PLAYERS + 1))
"""Those of the box. Any rules have their own `player_counts`."""
MAP_COLOURS = ("white", "black", "brown", "grey")
HOUSE_RULES_NOT_SIMULATED = "House rules are not simulated: play goes on as if there were none."


@dataclass(frozen=True)
class Rules:
    """The defaults are the preset `standard`. Each field is a key of a rules file."""

    name: str = "standard"
    hand_size: int = 4
    hand_size_two_players: int = 6
    roses: int = 15
    amulets: int = 20
    legs: int = 3
    marker_limit: int = 17
    landmarks: Mapping[str, int] = field(default_factory=lambda: {HUT: 4, PALM: 3, STATUE: 3})
    landmark_spacing: int = 4
    gold: Mapping[int, int] = field(default_factory=lambda: {2: 10, 3: 9, 4: 11, 5: 6, 6: 3})
    curses: int = 2
    safe_cards: int = 12
    turn_limit: int = 2000
    tied_areas_all_count: bool = False
    amulets_stop_at_ocean: bool = False
    amulet_move_picks_up: bool = False
    exchange_is_action: bool = True
    raiser_adds_rose: bool = True
    restart_raised_map: bool = True
    start_gold: tuple[int, ...] = ()
    start_amulets: tuple[int, ...] = ()
    house_rules: tuple[str, ...] = ()
    most_players: int = BOX_PLAYERS
    treasures: Mapping[NamedTreasure, int] = field(default_factory=dict)
    """Each card with its copies."""

    @property
    def settings(self) -> dict[str, Any]:
        """Each key of a rules file, with its value."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @property
    def player_counts(self) -> tuple[int, ...]:
        return tuple(range(FEWEST_PLAYERS, self.most_players + 1))

    @property
    def usual_players(self) -> int:
        """How many play unless someone says otherwise."""
        return min(self.most_players, BOX_PLAYERS)

    def hand_for(self, players: int) -> int:
        return self.hand_size_two_players if players == 2 else self.hand_size

    def start_gold_for(self, players: int) -> tuple[int, ...]:
        """The gold that each seat starts with."""
        return _by_seat(self.start_gold, players)

    def start_amulets_for(self, players: int) -> tuple[int, ...]:
        """The amulets that each seat starts with."""
        return _by_seat(self.start_amulets, players)

    def clue_cards_needed(self, players: int) -> int:
        """A full hand for each player, and an opening clue for each who has a map to open."""
        return players * self.hand_for(players) + min(players, len(MAP_COLOURS))

    @property
    def gold_cards(self) -> list[TreasureCard]:
        """Every card that can be taken: plain gold, lowest first, and then the named ones."""
        return list(self._gold_cards)

    @property
    def treasure_cards(self) -> list[TreasureCard]:
        """The whole treasure deck, with the curses last."""
        return [*self._gold_cards, *[CURSE] * self.curses]

    @cached_property
    def _gold_cards(self) -> Cards:
        plain = [(TreasureCard(value), copies) for value, copies in sorted(self.gold.items())]
        every = (*plain, *self.treasures.items())
        return tuple(card for card, copies in every for _ in range(copies))

    @cached_property
    def treasure_names(self) -> dict[str, NamedTreasure]:
        return {card.name: card for card in self.treasures}

    def treasure_card(self, word: CardWord) -> TreasureCard:
        if isinstance(word, int):
            return TreasureCard(word)
        return CURSE if word == CURSE.word else self.treasure_names[word]

    @cached_property
    def unsafe_cards(self) -> int:
        """How many cards of the treasure deck lie below its safe top."""
        return max(len(self._gold_cards) - self.safe_cards, 0) + self.curses

    @cached_property
    def mean_gold(self) -> float:
        """The value of an average gold card."""
        return sum(self._gold_cards) / max(len(self._gold_cards), 1)


def _by_seat(listed: tuple[int, ...], players: int) -> tuple[int, ...]:
    return (listed + (0,) * players)[:players]


STANDARD = Rules()
SIMPLE = Rules(
    name="simple",
    hand_size_two_players=4,
    amulet_move_picks_up=True,
    exchange_is_action=False,
    raiser_adds_rose=False,
    restart_raised_map=False,
)
PRESETS = {rules.name: rules for rules in (STANDARD, SIMPLE)}
