"""People and bots at one game: whose go it is, taking moves back, and keeping the game's file."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from tobago_tools.bots.registry import BUILT_IN, DEFAULT_BOT, bot_maker
from tobago_tools.game.actions import END
from tobago_tools.game.setup import check_players
from tobago_tools.interactive.game import Game
from tobago_tools.interactive.keeping import GameFile
from tobago_tools.model import moves
from tobago_tools.model.content import Script
from tobago_tools.model.findings import TobagoError, UsageError
from tobago_tools.model.words import closest, counted
from tobago_tools.scripts.runner import Runner

PERSON = "you"
DEFAULT_SEATS = (PERSON, *[DEFAULT_BOT] * 3)
HINT_BOT = "search"
MOST_TAKEN_BACK = 200


def checked_seats(names: Sequence[str]) -> tuple[str, ...]:
    """Each is `you` or a bot. Naming a user's own bot runs its code. Raises UsageError."""
    seats = tuple(PERSON if name.strip().lower() == PERSON else name.strip() for name in names)
    for name in seats:
        if name != PERSON and ":" not in name and not closest(name, BUILT_IN):
            raise UsageError(
                f"'{name}' cannot take a seat: write {PERSON} for each person and "
                f"{', '.join(BUILT_IN)} or module:Class for each bot, as in you,you,scripted"
            )
        if name != PERSON:
            bot_maker(name)
    check_players(len(seats))
    return seats


def seats_in(script: Script) -> tuple[str, ...]:
    """Who goes on with a game file: as it says, or else you in the first seat."""
    if not script.seats:
        bots = (script.bots or (DEFAULT_BOT,)) * script.players
        return (PERSON, *bots[1 : script.players])
    if own := [name for name in script.seats if name.lower() not in (PERSON, *BUILT_IN)]:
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
    """A move makes a new `game` and leaves the old one as it was, so a bot may think on it."""

    def __init__(self, game: Game, seats: tuple[str, ...], file: GameFile) -> None:
        self.seats, self.file = seats, file
        self.people = [seat for seat, name in enumerate(seats) if name == PERSON]
        self._earlier: deque[Game | tuple[Script, int]] = deque(maxlen=MOST_TAKEN_BACK)
        self.game = game.copy()
        self.game.script = replace(game.script, seats=seats)
        _end_a_spent_turn(self.game)

    @property
    def waits_for_bot(self) -> bool:
        return not self.game.over and self.game.player not in self.people

    @property
    def can_take_back(self) -> bool:
        return bool(self._earlier)

    def name(self, seat: int) -> str:
        """Such as `Player 1 (you)` or `Player 2 (search)`. Of several people, none is `you`."""
        key = "play.seat_you" if self.people == [seat] else "table.player"
        key = key if seat in self.people else "play.seat_bot"
        return self.game.words.say(key, player=seat + 1, bot=self.seats[seat])

    def move(self, move: int | moves.PlayerStep | moves.PlaceLandmark) -> None:
        """An action, or a script's step. One that is refused changes nothing."""
        game = self.game.copy()
        if isinstance(move, int):
            game.apply(move)
        else:
            game.play(move)
        _end_a_spent_turn(game)
        if not self.waits_for_bot:
            self._earlier.append(self.game)
        self._go_to(game)

    def suggestion(self, game: Game) -> int:
        """The bot's choice in its seat, and a hint in a person's."""
        name = self.seats[game.player]
        return game.suggest(HINT_BOT if name == PERSON else name)

    def take_back(self) -> None:
        """Return to just before a person's last move."""
        if not self._earlier:
            raise TobagoError(self.game.words.say("play.nothing_to_take_back"))
        earlier = self._earlier.pop()
        self._go_to(earlier if isinstance(earlier, Game) else self._replayed(*earlier))

    def recall_moves(self) -> None:
        """Let the people's moves in a resumed record be taken back too."""
        script = self.game.script
        self._earlier.extend(
            (replace(script, steps=script.steps[:number]), step.player - 1)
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

    def _go_to(self, game: Game) -> None:
        self.game = game
        if self._earlier or self.file.saved:  # a game that nobody has touched needs no file
            self.file.keep(game)


def _end_a_spent_turn(game: Game) -> None:
    if game.phase == "acted" and game.legal_actions() == (END,):
        game.apply(END)
