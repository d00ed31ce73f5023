"""Follows a script from its set-up on, and checks its `expect` lines against the game."""

from collections.abc import Sequence
from dataclasses import replace

from tobago_tools.bots.match import Seats
from tobago_tools.files.formats.moves import step_text
from tobago_tools.game import actions
from tobago_tools.game.phases import ACTED, OVER, PLACING
from tobago_tools.game.positions import Chronicle
from tobago_tools.game.rules.placing_in_turn import LandmarkPlacing
from tobago_tools.game.rules.refusals import IllegalActionError
from tobago_tools.game.setup import GameSetup, PreparedTable
from tobago_tools.game.state import State
from tobago_tools.model import moves
from tobago_tools.model.board import Board
from tobago_tools.model.content import Script
from tobago_tools.model.findings import Finding, Subject
from tobago_tools.model.hexes import space_names
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.scripts.pins import PinnedLuck, ScriptFaultError
from tobago_tools.scripts.steps import StepPlayer, check_player, illegal

_LONGEST_MEND = 200


def set_out(script: Script, board: Board, seed: int) -> tuple[State, PinnedLuck, Chronicle]:
    """A script's game before the first car is placed, on this placement of its board."""
    prepared, log = PreparedTable(replace(script.table, board=board)), Chronicle()
    luck = PinnedLuck(seed, script, prepared)
    log.game = state = State(GameSetup(prepared, script.players, seed), luck, log)
    return state, luck, log


class Runner:
    """Plays a script. `findings` has the failed expectations, and the fault that stopped it."""

    def __init__(self, script: Script, seed: int, bots: Sequence[str]) -> None:
        self.script, self.bots = script, tuple(bots)
        self.game, self.luck, self.log = set_out(script, script.table.board, seed)
        self.placing = LandmarkPlacing(script.table, script.players, self.game.setup.board)
        self.findings: list[Finding] = []
        self._seats = Seats(self.game, bots, seed)

    def run(self, finish_setup: bool = True) -> None:
        """Without `finish_setup`, the game is to be played on: no car is placed and no turn ended
        unless a step needs it."""
        subject: Subject = ()
        try:
            for number, step in enumerate(self.script.steps):
                if isinstance(step, moves.PlaceLandmark):
                    subject = ("step", number)
                    self._place_landmark(step)
                    continue
                self._place_cars(by_bots=not isinstance(step, moves.PlaceCar))
                subject = ("step", number)
                if finding := self._play(step):
                    self.findings.append(replace(finding, about=(subject,)))
            self._place_cars(by_bots=finish_setup)
            if finish_setup:
                self._end_last_turn()
        except ScriptFaultError as fault:
            self.findings.append(replace(fault.finding, about=(*fault.finding.about, subject)))

    def _place_landmark(self, step: moves.PlaceLandmark) -> None:
        check_player(step.player, self.script.players)
        if self.game.phase != PLACING or self.game.player:
            raise illegal("landmarks are placed before the cars", "move this line up")
        try:
            self.placing = self.placing.after(step)
        except IllegalActionError as error:
            raise illegal(str(error)) from None
        self.game, self.luck, self.log = set_out(self.script, self.placing.plan, self.luck.seed)
        self._seats = Seats(self.game, self.bots, self.luck.seed)

    def _place_cars(self, by_bots: bool) -> None:
        game, pinned = self.game, self.script.cars
        while game.phase == PLACING and game.player < len(pinned):
            self._play(moves.PlaceCar(game.player + 1, pinned[game.player]))
        while game.phase == PLACING and by_bots:
            game.apply(self._seats.choose())

    def _play(self, step: moves.PlayerStep | moves.HandOver | moves.Expect) -> Finding | None:
        game = self.game
        if isinstance(step, moves.HandOver):
            if game.phase == ACTED:
                game.apply(actions.END)
            self._seats.play(step.turns)
        elif isinstance(step, moves.Expect):
            check_player(step.player, game.setup.players)
            if step.fact is moves.Fact.ENDING:
                self._end_last_turn()
            return _check_expectation(game, step)
        else:
            StepPlayer(game, self.luck).play(step)
        return None

    def _end_last_turn(self) -> None:
        """End the open turn, but only if that ends the game."""
        if self.game.phase == ACTED:
            trial = self.game.copy()
            trial.apply(actions.END)
            if trial.phase == OVER:
                self.game.apply(actions.END)


def _check_expectation(game: State, expect: moves.Expect) -> Finding | None:
    actual = replace(expect, value=_actual(game, expect))
    if actual == expect:
        return None
    expected, found = (step_text(each).removeprefix("expect ") for each in (expect, actual))
    mend = f"correct the moves before it, or write '{step_text(actual)}'"
    if expect.fact is moves.Fact.ENDING and not game.reason:
        found, mend = "the game goes on", "play on to the end, or take this line out"
    elif len(mend) > _LONGEST_MEND and expect.fact is moves.Fact.SITES:
        found, mend = f"{expect.map} has {len(actual.value)} sites", "check the clues before it"
    return Finding("failed-expectation", f"expected '{expected}', but found '{found}'", mend)


def _actual(game: State, expect: moves.Expect) -> tuple[str, ...]:
    seat, geometry = expect.player - 1, game.setup.geometry
    sites = 0
    if expect.map and game.clues[number := MAP_COLOURS.index(expect.map)]:
        sites = game.sites[number]
    values: dict[moves.Fact, Sequence[object]] = {
        moves.Fact.SITES: space_names(geometry.spaces(sites)),
        moves.Fact.SITE_COUNT: [sites.bit_count()],
        moves.Fact.AMULETS_HELD: [game.amulets[seat]],
        moves.Fact.ROSES: [max(game.free_roses[seat], 0)],
        moves.Fact.GOLD: [game.scores[seat]],
        moves.Fact.HAND_SIZE: [len(game.hands[seat])],
        moves.Fact.HAND: sorted(str(game.setup.prepared.clues[card]) for card in game.hands[seat]),
        moves.Fact.CAR: [geometry.hexes[game.cars[seat]]],
        moves.Fact.AMULETS_LYING: space_names(geometry.spaces(game.lying)),
        moves.Fact.SCORES: game.scores,
        moves.Fact.WINNERS: [winner + 1 for winner in game.winners],
        moves.Fact.ENDING: [game.reason],
    }
    return tuple(map(str, values[expect.fact]))
