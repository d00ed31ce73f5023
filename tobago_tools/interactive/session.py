"""People and bots at one game: whose go it is, taking moves back, and keeping the game's file."""

from collections import deque
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

import oslex

from tobago_tools.bots.registry import BUILT_IN, DEFAULT_BOT, bot_maker
from tobago_tools.files.loading import Loaded
from tobago_tools.game.actions import END, PASS
from tobago_tools.game.setup import check_players
from tobago_tools.interactive.game import Game
from tobago_tools.interactive.keeping import GameFile
from tobago_tools.model import moves
from tobago_tools.model.content import Script
from tobago_tools.model.findings import TobagoError, UsageError
from tobago_tools.model.words import closest, counted
from tobago_tools.scripts.runner import Runner

PERSON = "you"
FRIEND = "friend"
"""A person on a device of their own."""
PEOPLE = (PERSON, FRIEND)
DEFAULT_SEATS = (PERSON, *[DEFAULT_BOT] * 3)
HINT_BOT = "search"
MOST_TAKEN_BACK = 200


def checked_seats(names: Sequence[str]) -> tuple[str, ...]:
    """Each is `you`, `friend` or a bot. Naming a user's own bot runs its code.

    Raises UsageError.
    """
    stripped = [name.strip() for name in names]
    seats = tuple(name.lower() if name.lower() in PEOPLE else name for name in stripped)
    for name in (name for name in seats if name not in PEOPLE):
        if ":" not in name and not closest(name, BUILT_IN):
            raise UsageError(
                f"'{name}' cannot take a seat: write {PERSON} for each person at this screen, "
                f"{FRIEND} for each on their own phone, and {', '.join(BUILT_IN)} or module:Class "
                "for each bot, as in you,friend,scripted"
            )
        bot_maker(name)
    check_players(len(seats))
    return seats


def seats_in(script: Script) -> tuple[str, ...]:
    """Who goes on with a game file: as it says, or else you in the first seat."""
    if not script.seats:
        bots = (script.bots or (DEFAULT_BOT,)) * script.players
        return (PERSON, *bots[1 : script.players])
    if own := [name for name in script.seats if name.lower() not in (*PEOPLE, *BUILT_IN)]:
        raise UsageError(
            f"the game's file seats '{own[0]}', which is not a bundled bot: "
            f"say who plays, as in --seats {','.join(script.seats)}"
        )
    if len(script.seats) != script.players:
        raise UsageError(
            f"the game's file has {counted(len(script.seats), 'seat')} for {script.players} "
            "players: say who plays with --seats"
        )
    return tuple(name.lower() for name in script.seats)


class Session:
    """A move makes a new `game` and leaves the old one as it was, so a bot may think on it.

    `origin` is the board, sections or game file that it was opened from, and `lang` the
    `--lang` that it should go on with.
    """

    def __init__(
        self, game: Game, seats: tuple[str, ...], file: GameFile, origin: Loaded[Any]
    ) -> None:
        self.seats, self.file, self.origin = seats, file, origin
        self.lang = ""
        # Who moved, and the game before that, or the script that leads to it.
        self._earlier: deque[tuple[int, Game | Script]] = deque(maxlen=MOST_TAKEN_BACK)
        self._passing: set[int] = set()  # who has passed on the card on offer for all their roses
        self.game = self._seated(game)
        _end_a_spent_turn(self.game)

    def seats_of(self, *sitters: str) -> list[int]:
        return [seat for seat, name in enumerate(self.seats) if name in sitters]

    @property
    def people(self) -> list[int]:
        return self.seats_of(*PEOPLE)

    @property
    def waits_for_bot(self) -> bool:
        return not self.game.over and self.game.player not in self.people

    @property
    def can_take_back(self) -> bool:
        return self.has_moved(self.people)

    @property
    def resuming(self) -> str:
        """The command that goes on with this game, as it is played now."""
        flags = ["--lang", self.lang] if self.lang else []
        if set(self.seats) - {*PEOPLE, *BUILT_IN}:
            flags += ["--seats", ",".join(self.seats)]
        return oslex.join(["tobago", "play", *flags, "--resume", self.file.path])

    def has_moved(self, seats: Container[int]) -> bool:
        """Whether one of these seats has a move that could be taken back."""
        return any(seat in seats for seat, _ in self._earlier)

    def name(self, seat: int) -> str:
        """Such as `Player 1 (you)` or `Player 2 (search)`. Of several people, none is `you`."""
        key = "play.seat_you" if self.people == [seat] else "table.player"
        key = key if seat in self.people else "play.seat_bot"
        return self.game.words.say(key, player=seat + 1, bot=self.seats[seat])

    def move(
        self, move: int | moves.PlayerStep | moves.PlaceLandmark, always: bool = False
    ) -> None:
        """An action, or a script's step. One that is refused changes nothing.

        To pass `always` is to pass on this card for each of the player's roses.
        """
        before, game = self.game, self.game.copy()
        if isinstance(move, int):
            game.apply(move)
        else:
            game.play(move)
        if always and move == PASS:
            self._passing.add(before.player)
        while _offer(game) == _offer(before) and game.player in self._passing:
            game.apply(PASS)
        if _offer(game) != _offer(before):
            self._passing.clear()
        _end_a_spent_turn(game)
        if not self.waits_for_bot:
            self._earlier.append((before.player, before))
        self._go_to(game)

    def suggestion(self, game: Game) -> int:
        """The bot's choice in its seat, and a hint in a person's."""
        name = game.script.seats[game.player]
        return game.suggest(HINT_BOT if name in PEOPLE else name)

    def reseat(self, seat: int, sitter: str) -> None:
        self.seats = (*self.seats[:seat], sitter, *self.seats[seat + 1 :])
        self._go_to(self._seated(self.game))

    def take_back(self, seats: Container[int] = ()) -> None:
        """Return to just before the last move of one of these seats, or else of any person."""
        seats = seats or self.people
        if not self.has_moved(seats):
            raise TobagoError(self.game.words.say("play.nothing_to_take_back"))
        seat, earlier = self._earlier.pop()
        while seat not in seats:
            seat, earlier = self._earlier.pop()
        game = earlier if isinstance(earlier, Game) else self._replayed(earlier, seat)
        self._passing.clear()
        self._go_to(self._seated(game))

    def recall_moves(self) -> None:
        """Let the people's moves in a resumed record be taken back too."""
        script = self.game.script
        self._earlier.extend(
            (step.player - 1, replace(script, steps=script.steps[:number]))
            for number, step in enumerate(script.steps)
            if isinstance(step, moves.PlayerStep | moves.PlaceLandmark)
            and not isinstance(step, moves.EndTurn)
            and step.player - 1 in self.people
        )

    def _replayed(self, script: Script, next_seat: int) -> Game:
        runner = Runner(script, self.game.seed, ())
        runner.run(finish_setup=False)
        game = Game(runner, self.game.words, place_landmarks=True)
        if game.phase == "acted" and game.player != next_seat:  # a record leaves that unsaid
            game.apply(END)
        return game

    def _seated(self, game: Game) -> Game:
        twin = game.copy()
        twin.script = replace(game.script, seats=self.seats)
        return twin

    def _go_to(self, game: Game) -> None:
        self.game = game
        if self._earlier or self.file.saved:  # a game that nobody has touched needs no file
            self.file.keep(game)


def _offer(game: Game) -> tuple[int, int] | None:
    """Which card of which treasure is on offer."""
    return (len(game.state.raised), game.state.turned) if game.phase == "sharing" else None


def _end_a_spent_turn(game: Game) -> None:
    if game.phase == "acted" and game.legal_actions() == (END,):
        game.apply(END)
