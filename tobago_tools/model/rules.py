"""The settings of the game, and the two presets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tobago_tools.model.landmarks import HUT, PALM, STATUE

PLAYER_COUNTS = (2, 3, 4)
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

    def hand_for(self, players: int) -> int:
        return self.hand_size_two_players if players == 2 else self.hand_size

    def start_gold_for(self, players: int) -> tuple[int, ...]:
        """The gold that each seat starts with."""
        return _by_seat(self.start_gold, players)

    def start_amulets_for(self, players: int) -> tuple[int, ...]:
        """The amulets that each seat starts with."""
        return _by_seat(self.start_amulets, players)

    def clue_cards_needed(self, players: int) -> int:
        """A full hand and one opening clue for each player."""
        return players * (self.hand_for(players) + 1)

    @property
    def gold_cards(self) -> list[int]:
        """The value of each gold card, lowest first."""
        return [value for value, copies in sorted(self.gold.items()) for _ in range(copies)]

    @cached_property
    def unsafe_cards(self) -> int:
        """How many cards of the treasure deck lie below its safe top."""
        return max(sum(self.gold.values()) - self.safe_cards, 0) + self.curses

    @cached_property
    def mean_gold(self) -> float:
        """The value of an average gold card."""
        return sum(self.gold_cards) / max(sum(self.gold.values()), 1)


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
