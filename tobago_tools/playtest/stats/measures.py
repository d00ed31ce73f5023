"""The name and meaning of every figure. Its label is in the phrasebooks' topic `figure`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.playtest.run.record import GameRecord


class Topic(StrEnum):
    """What a figure is about. Each value is its key in the JSON document."""

    GAME = "figures"
    SEAT = "seats"
    BOT = "bots"
    CARD = "cards"
    SPACE = "spaces"


@dataclass(frozen=True, kw_only=True)
class Measure:
    is_rate: bool = False


@dataclass(frozen=True)
class GameMeasure(Measure):
    """A figure of the whole game: the `amount` counted in each game, out of its `base`."""

    amount: Callable[[GameRecord], int]
    base: Callable[[GameRecord], int] = lambda _: 1
    counts_unfinished: bool = False


def _treasures(game: GameRecord) -> int:
    return len(game.tally.treasures)


def _spent_on(power: str) -> GameMeasure:
    return GameMeasure(lambda game: game.tally.amulets_spent[power])


GAME_MEASURES = {
    "unfinished": GameMeasure(
        lambda game: int(not game.finished), is_rate=True, counts_unfinished=True
    ),
    "turns": GameMeasure(lambda game: game.turns),
    "treasures": GameMeasure(_treasures),
    "turns_per_treasure": GameMeasure(lambda game: game.turns, _treasures),
    "clues_per_treasure": GameMeasure(lambda game: sum(game.treasure_clues), _treasures),
    "blocked_turns": GameMeasure(
        lambda game: game.tally.turns_without_clue, lambda game: game.turns, is_rate=True
    ),
    "stuck_maps": GameMeasure(
        lambda game: game.stuck_maps,
        lambda _: len(MAP_COLOURS),
        is_rate=True,
        counts_unfinished=True,
    ),
    "score": GameMeasure(lambda game: sum(game.scores), lambda game: len(game.scores)),
    "winning_score": GameMeasure(lambda game: max(game.scores)),
    "margin": GameMeasure(lambda game: game.margin),
    "shared_wins": GameMeasure(lambda game: int(len(game.winners) > 1), is_rate=True),
    "lead_changes": GameMeasure(lambda game: game.tally.lead_changes),
    "curses": GameMeasure(lambda game: game.tally.curses),
    "gold_cursed": GameMeasure(lambda game: game.tally.gold_cursed),
    "amulets_cursed": GameMeasure(lambda game: game.tally.amulets_cursed),
    "amulets_found": GameMeasure(lambda game: game.tally.amulets_picked_up),
    "amulet_clues": _spent_on("clue"),
    "amulet_exchanges": _spent_on("exchange"),
    "amulet_moves": _spent_on("move"),
    "amulet_removals": _spent_on("remove"),
}

_RATE, _MEAN = Measure(is_rate=True), Measure()
_OF_A_PLAYER = {"win_rate": _RATE, "mean_score": _MEAN}
MEASURES: dict[Topic, dict[str, Measure]] = {
    Topic.GAME: {**GAME_MEASURES, "spread": _MEAN},
    Topic.SEAT: _OF_A_PLAYER,
    Topic.BOT: _OF_A_PLAYER,
    Topic.CARD: {"playable": _RATE, "played": _MEAN},
    Topic.SPACE: {"treasure": _RATE},
}
SUBJECT_NOUNS = {Topic.SEAT: "seat", Topic.BOT: "bot", Topic.CARD: "card", Topic.SPACE: "space"}


class Figure(NamedTuple):
    """One measure of the game, or of one seat, bot, card or space (its `subject`)."""

    topic: Topic
    name: str
    subject: str = ""

    @property
    def measure(self) -> Measure:
        return MEASURES[self.topic][self.name]

    def __str__(self) -> str:
        """As `--require` spells it: `turns`, `seat1.win_rate`, `in jungle.playable`."""
        subject = f"seat{self.subject}" if self.topic is Topic.SEAT else self.subject
        return f"{subject}.{self.name}" if subject else self.name


SPREAD = Figure(Topic.GAME, "spread")
"""The one figure that no single game has: it is worked out from those of the spaces."""
TREASURES = Figure(Topic.GAME, "treasures")
