"""The name and meaning of every figure."""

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


@dataclass(frozen=True)
class Measure:
    """`more` and `less` say in plain words what a difference means."""

    label: str
    is_rate: bool = False
    more: str = ""
    less: str = ""


@dataclass(frozen=True, kw_only=True)
class GameMeasure(Measure):
    """A figure of the whole game that is counted in each game."""

    amount: Callable[[GameRecord], int]
    base: Callable[[GameRecord], int] = lambda _: 1
    counts_unfinished: bool = False


def _count(things: str, verb: str, amount: Callable[[GameRecord], int]) -> GameMeasure:
    """How many `things` are `verb` in a game, such as "treasures" and "raised"."""
    fact = f"{things} are {verb}"
    return GameMeasure(f"{things} {verb}", amount=amount, more=f"More {fact}", less=f"Fewer {fact}")


def _spent_on(power: str, what: str) -> GameMeasure:
    return _count("amulets", f"spent to {what}", lambda game: game.tally.amulets_spent[power])


GAME_MEASURES = {
    "unfinished": GameMeasure(
        "unfinished games",
        is_rate=True,
        amount=lambda game: int(not game.finished),
        counts_unfinished=True,
        more="More games never finish",
        less="Fewer games are left unfinished",
    ),
    "turns": GameMeasure(
        "turns",
        amount=lambda game: game.turns,
        more="Games take more turns",
        less="Games take fewer turns",
    ),
    "treasures": _count("treasures", "raised", lambda game: len(game.tally.treasures)),
    "clues_per_treasure": GameMeasure(
        "clues per treasure",
        amount=lambda game: sum(game.treasure_clues),
        base=lambda game: len(game.tally.treasures),
        more="A treasure takes more clues to find",
        less="A treasure takes fewer clues to find",
    ),
    "blocked_turns": GameMeasure(
        "turns with no playable clue",
        is_rate=True,
        amount=lambda game: game.tally.turns_without_clue,
        base=lambda game: game.turns,
        more="More turns begin with no playable clue",
        less="Fewer turns begin with no playable clue",
    ),
    "stuck_maps": GameMeasure(
        "maps left in a dead end",
        is_rate=True,
        amount=lambda game: game.stuck_maps,
        base=lambda _: len(MAP_COLOURS),
        counts_unfinished=True,
        more="More maps are left stuck in a dead end",
        less="Fewer maps are left stuck in a dead end",
    ),
    "score": GameMeasure(
        "score of a player",
        amount=lambda game: sum(game.scores),
        base=lambda game: len(game.scores),
        more="Scores are higher",
        less="Scores are lower",
    ),
    "winning_score": GameMeasure(
        "winning score",
        amount=lambda game: max(game.scores),
        more="It takes more gold to win",
        less="It takes less gold to win",
    ),
    "margin": GameMeasure(
        "winner's margin",
        amount=lambda game: game.margin,
        more="Winners finish further ahead",
        less="Finishes are closer",
    ),
    "shared_wins": GameMeasure(
        "shared wins",
        is_rate=True,
        amount=lambda game: int(len(game.winners) > 1),
        more="More wins are shared",
        less="Fewer wins are shared",
    ),
    "lead_changes": GameMeasure(
        "lead changes",
        amount=lambda game: game.tally.lead_changes,
        more="The lead changes more often",
        less="The lead changes less often",
    ),
    "curses": _count("curses", "turned up", lambda game: game.tally.curses),
    "gold_cursed": GameMeasure(
        "gold lost to curses",
        amount=lambda game: game.tally.gold_cursed,
        more="Curses take more gold",
        less="Curses take less gold",
    ),
    "amulets_cursed": GameMeasure(
        "amulets lost to curses",
        amount=lambda game: game.tally.amulets_cursed,
        more="Curses take more amulets",
        less="Curses take fewer amulets",
    ),
    "amulets_found": _count("amulets", "picked up", lambda game: game.tally.amulets_picked_up),
    "amulet_clues": _spent_on("clue", "play a clue"),
    "amulet_exchanges": _spent_on("exchange", "exchange"),
    "amulet_moves": _spent_on("move", "move"),
    "amulet_removals": _spent_on("remove", "remove a marker"),
}

_OF_A_PLAYER = {"win_rate": Measure("wins", is_rate=True), "mean_score": Measure("mean score")}
MEASURES: dict[Topic, dict[str, Measure]] = {
    Topic.GAME: {
        **GAME_MEASURES,
        "spread": Measure(
            "spread of treasure, 0 to 1",
            more="Treasure is spread over more places",
            less="Treasure is bunched in fewer places",
        ),
    },
    Topic.SEAT: _OF_A_PLAYER,
    Topic.BOT: _OF_A_PLAYER,
    Topic.CARD: {
        "playable": Measure("playable when held", is_rate=True),
        "played": Measure("plays a game"),
    },
    Topic.SPACE: {"treasure": Measure("share of treasures", is_rate=True)},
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
