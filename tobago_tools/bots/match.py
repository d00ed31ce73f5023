"""Bots playing a game.

    prepared = PreparedTable(table)                                   # once for any number of seeds
    outcome = play_game(prepared, seed, ("scripted",) * 4)  # add log=Log() to hear the events

`play_game` is the one game that a seed and a row of bots stand for. To hand over in the
middle of any `State`, make `Seats(state, names, seed)` and call its `play`.
"""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from tobago_tools.bots.bot import Bot
from tobago_tools.bots.registry import BUILT_IN, bot_maker, described
from tobago_tools.bots.scripted import ScriptedBot
from tobago_tools.bots.turns import Chooser, Player, play_until
from tobago_tools.game.events import Log
from tobago_tools.game.luck import Luck
from tobago_tools.game.masks import narrows
from tobago_tools.game.phases import DRIVING
from tobago_tools.game.rules.refusals import plain_int, why_illegal
from tobago_tools.game.setup import GameSetup, PreparedTable
from tobago_tools.game.state import State
from tobago_tools.game.tally import Tally
from tobago_tools.game.view import View
from tobago_tools.model.chance import Stream
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.progress import note_longest_wait, stage

T = TypeVar("T")


class BotError(TobagoError):
    """A bot raised an exception or chose an illegal action."""

    def __init__(self, seed: int, seat: int, bot: str, turn: int, cause: str) -> None:
        super().__init__(seed, seat, bot, turn, cause)
        self.seed, self.seat, self.bot, self.turn, self.cause = seed, seat, bot, turn, cause

    def __str__(self) -> str:
        when = _when(self.turn, self.seed)
        return f"{when}, the bot '{self.bot}' (player {self.seat + 1}) {self.cause}"


def _when(turn: int, seed: int) -> str:
    return f"{f'in turn {turn}' if turn else 'at the set-up'} of the game with seed {seed}"


class Seats:
    """A bot for each seat of one game, each with its own view and its own stream of chance.

    `decisions` counts the calls to a bot, which have two or more options; a whole move is one.
    """

    def __init__(self, state: State, names: Sequence[str], seed: int) -> None:
        self.state, self.names, self.seed = state, names, seed
        self.decisions = 0
        self._choosers = [self._chooser(seat) for seat in range(len(names))]
        self.follow(state)

    def follow(self, state: State, *labels: str | int) -> None:
        """Seat the same bots at `state`, with the streams of chance that `labels` pick."""
        self.state = state
        self._players: list[Player] = [
            (choose, View(state, seat, Stream(self.seed, "bot", seat, *labels)), needs_list)
            for seat, (choose, needs_list) in enumerate(self._choosers)
        ]

    def choose(self) -> int:
        """The next action, without applying it."""
        legal = self.state.legal_actions()
        if len(legal) == 1:
            return legal[0]
        choose, view, _ = self._players[self.state.player]
        self.decisions += self.state.phase != DRIVING
        return choose(view, legal)

    def play(self, turns: int | None = None) -> None:
        """Play to the end of the game, or until `turns` more turns have ended."""
        state = self.state
        last_turn = max(state.turns, 1) + turns - 1 if turns else state.setup.rules.turn_limit
        if turns != 0:
            self.decisions += play_until(state, self._players, last_turn)

    def _chooser(self, seat: int) -> tuple[Chooser, bool]:
        maker = bot_maker(self.names[seat])
        if self.names[seat] in BUILT_IN:
            return maker().choose, maker is not ScriptedBot
        return partial(self._checked_choice, self._guarded(seat, maker)), True

    def _checked_choice(self, bot: Bot, view: View, legal: tuple[int, ...]) -> int:
        seat = self.state.player
        action = self._guarded(seat, lambda: plain_int(bot.choose(view, legal)))
        if type(action) is not int or action not in legal:
            raise self._error(seat, f"chose an illegal action: {why_illegal(self.state, action)}")
        return action

    def _guarded(self, seat: int, users_code: Callable[[], T]) -> T:
        """Run a part of a user's bot, which may raise anything or never return."""
        island = self.state.setup.board.name
        doing = (
            f"Waiting for the bot '{self.names[seat]}' (player {seat + 1}) "
            f"{_when(self.state.turns, self.seed)}{island and f' on {island}'}"
        )
        with stage(doing) as waiting:
            try:
                return users_code()
            except KeyboardInterrupt as interrupt:
                note_longest_wait(interrupt, [(waiting.seconds, doing)])
                raise
            except BaseException as error:
                raise self._error(seat, _raised(error)) from error

    def _error(self, seat: int, cause: str) -> BotError:
        return BotError(self.seed, seat, self.names[seat], self.state.turns, cause)


def _raised(error: BaseException) -> str:
    """Describe an exception, with the last line of the bot's own code in its traceback."""
    ours = Path(__file__).parent.parent
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(ours)]
    own_file = [frame for frame in theirs if frame.filename == theirs[0].filename]
    last = (own_file or frames)[-1]
    return f"raised {described(error)} ({Path(last.filename).name}:{last.lineno})"


@dataclass(frozen=True)
class Outcome:
    """A finished game. `state` has its `reason`, `turns`, `scores` and `winners` (seats from 0)."""

    state: State
    tally: Tally
    decisions: int

    @property
    def dead_ends(self) -> list[int]:
        """The sites of each map that ended the game where no card of the deck could narrow it."""
        masks = self.state.setup.masks
        return [
            sites
            for sites, clues in zip(self.state.sites, self.state.clues, strict=True)
            if clues and sites.bit_count() > 1 and not any(narrows(card, sites) for card in masks)
        ]


def play_game(
    prepared: PreparedTable, seed: int, names: Sequence[str], log: Log | None = None
) -> Outcome:
    """Set up and play a whole game."""
    setup = GameSetup(prepared, len(names), seed)
    tally = Tally(setup)
    state = State(setup, Luck(seed), log, tally)
    seats = Seats(state, names, seed)
    seats.play()
    return Outcome(state, tally, seats.decisions)
