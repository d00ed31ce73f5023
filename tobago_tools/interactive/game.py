"""A game to play one action at a time. It needs no thread, no socket and no z3."""

from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from tobago_tools.bots.match import Seats
from tobago_tools.files.links import relinked_table
from tobago_tools.game import phases
from tobago_tools.game.events import Event
from tobago_tools.game.geometry import bits
from tobago_tools.game.pieces import NOWHERE
from tobago_tools.game.positions import Position, shown
from tobago_tools.game.rules.placing_in_turn import LandmarkPlacing
from tobago_tools.game.rules.refusals import IllegalActionError, plain_int, why_illegal
from tobago_tools.interactive import choices
from tobago_tools.model import moves
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.render.replay.story import Narrator
from tobago_tools.scripts.recording import recorded, script_text
from tobago_tools.scripts.runner import Runner, set_out
from tobago_tools.scripts.steps import StepPlayer

_PHASES = {
    phases.PLACING: "cars",
    phases.ACTING: "acting",
    phases.ACTED: "acted",
    phases.DRIVING: "driving",
    phases.SHARING: "sharing",
    phases.RESTARTING: "restarting",
    phases.OVER: "over",
}


class Game:
    """A game in progress, from `new_game`. Seats count from 0, and an action is an integer.

    >>> from tobago_tools import new_game
    >>> game = new_game("pelican", seed=7, players=2)
    >>> while not game.over:
    ...     game.apply(game.suggest("scripted"))
    >>> game.events[-1]["scores"] == list(game.scores)
    True
    """

    def __init__(self, runner: Runner, words: Phrasebook, place_landmarks: bool) -> None:
        self.script, self.words = runner.script, words
        self.seed: int = runner.luck.seed
        self.players: int = runner.script.players
        self.state, self.log, self._luck = runner.game, runner.log, runner.luck.playing_on()
        self.state.luck = self._luck
        placing, no_car = runner.placing, self.state.cars[0] == NOWHERE
        in_turn = no_car and placing.to_place and (place_landmarks or placing.placed)
        self.placing: LandmarkPlacing | None = placing if in_turn else None
        self._bots: dict[str, Seats] = {}

    def __repr__(self) -> str:
        return f"<Game: turn {self.state.turns}, {self.phase}, scores {self.scores}>"

    @property
    def player(self) -> int:
        """The seat that decides now. While gold is shared, it need not be their turn."""
        return self.placing.player if self.placing else self.state.player

    @property
    def phase(self) -> str:
        """landmarks, cars, acting, acted, driving, sharing, restarting or over."""
        return "landmarks" if self.placing else _PHASES[self.state.phase]

    @property
    def over(self) -> bool:
        return self.state.phase == phases.OVER

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.state.scores)

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened since the deal, with nothing hidden."""
        return tuple(deepcopy(self.log.events))  # copies of a game share its past

    @property
    def table(self) -> Table:
        """What is played with. Its board has the landmarks that stand so far."""
        board = self.placing.board if self.placing else self.state.setup.board
        return replace(self.script.table, board=board)

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.script.table, self.words)

    def legal_actions(self) -> tuple[int, ...]:
        """What `player` may do now, always in the same order. Empty once the game is over."""
        if not self.placing:
            return self.state.legal_actions()
        spaces = bits(self.placing.options)
        placings = (action for at in spaces for action in choices.landmarks_at(at, self.placing))
        return (choices.LEAVE_TO_SEED, *placings)

    def describe(self, action: int) -> str:
        """A legal action as a sentence, which no other legal action shares."""
        return choices.sentence(self.details(action), self.words)

    def details(self, action: int) -> dict[str, Any]:
        """A legal action's `kind`, and whichever of its map, space, clue and so on apply."""
        return choices.details(self._legal(action), self.state, self.placing, self.narrator.cards)

    def apply(self, action: int) -> None:
        """Take an action, or raise IllegalActionError and leave the game as it was."""
        action = self._legal(action)
        if not self.placing:
            self.state.step(action)
        elif action == choices.LEAVE_TO_SEED:
            self._stand(self.placing)
        else:
            self.play(choices.landmark_step(action, self.placing))

    def play(self, step: moves.PlayerStep | moves.PlaceLandmark) -> None:
        """Take a script's step. One that is refused may be half played, so try it on a copy."""
        if not isinstance(step, moves.PlaceLandmark):
            if self.placing:
                raise IllegalActionError(self._must_place(self.placing))
            player = StepPlayer(self.state, self._luck)
            if isinstance(step, moves.Move) and len(step.path) == 1:
                step = player.shortest_way(step) or step  # a goal is enough
            player.play(step)
        elif not self.placing:
            raise IllegalActionError("the landmarks all stand already")
        else:
            self.placing = self.placing.after(step)
            if not self.placing.to_place:
                self._stand(self.placing)

    def suggest(self, bot: str = "search") -> int:
        """What a bot would do for `player`, from what that seat may know."""
        if self.over:
            raise IllegalActionError("the game is over")
        if self.placing:
            stream = Stream(self.seed, "bot's landmark", len(self.placing.placed))
            return stream.choice(self.legal_actions()[1:])
        if bot not in self._bots:
            self._bots[bot] = Seats(self.state, [bot] * self.players, self.seed)
        # The same position gets the same choice, after a move was taken back or a resume too.
        self._bots[bot].follow(self.state.copy(), len(self.log.events))
        return self._bots[bot].choose()

    def view(self, seat: int | None) -> dict[str, Any]:
        """What a seat may know, as JSON values. With None, what an onlooker may."""
        seat = plain_int(seat)
        if seat is not None and (type(seat) is not int or seat not in range(self.players)):
            raise UsageError(f"the seats are 0 to {self.players - 1}, not {seat!r}")
        position = shown(Position.of(self.state), self.table, [seat], self.narrator.cards)
        return {"seat": seat, "phase": self.phase, "player": self.player, **position}

    def copy(self) -> Self:
        """A game of its own from here on, with the same cards to come."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.state = self.state.copy()
        twin.state.luck = twin._luck = self._luck.playing_on()
        twin.state.log = twin.log = self.log.copy_for(twin.state)
        return twin

    __copy__ = copy

    def record(self, path: str = "") -> str:
        """The text of a game file, from which `new_game` goes on at this very point.

        `path` is where it will be saved, from which it finds the board's own pictures.
        """
        state, script, spaces = self.state, self.script, self.state.setup.geometry.hexes
        if self.placing:
            script = replace(script, steps=self.placing.placed)
        elif state.phase == phases.PLACING:
            cars = tuple(spaces[car] for car in state.cars[: state.player])
            script = replace(script, table=self.table, cars=cars, steps=())
        else:
            script = recorded(self.table, self.log.events, self._luck.piles, script.name)
        if state.phase == phases.DRIVING:
            way = tuple(spaces[stop] for stop in state.trip.path)
            so_far = moves.Move(state.player + 1, way, state.trip.by_amulet, unfinished=True)
            script = replace(script, steps=(*script.steps, so_far))
        table = relinked_table(script.table, path or "game.yaml")
        seats, allow = self.script.seats, self.script.allow
        return script_text(replace(script, table=table, seed=self.seed, seats=seats, allow=allow))

    def _legal(self, action: int) -> int:
        action = plain_int(action)
        if not self.placing:
            reason = why_illegal(self.state, action)
        elif type(action) is int and choices.is_landmark_action(action, self.placing):
            reason = None
        else:
            reason = self._must_place(self.placing)
        if reason:
            raise IllegalActionError(reason)
        return action

    def _must_place(self, placing: LandmarkPlacing) -> str:
        return f"player {self.player + 1} must first place the next {placing.to_place[0]}"

    def _stand(self, placing: LandmarkPlacing) -> None:
        """End the placing. What the players have not placed stands as planned."""
        self.state, self._luck, self.log = set_out(self.script, placing.plan, self.seed)
        self.placing = None
