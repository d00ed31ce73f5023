"""Plays a script's steps on the engine, and checks its `expect` lines against the game."""

from collections.abc import Sequence
from dataclasses import replace

from tobago_tools.bots.match import Seats
from tobago_tools.files.formats.moves import step_text
from tobago_tools.game import actions
from tobago_tools.game.events import Log
from tobago_tools.game.phases import ACTED, ACTING, OVER, PLACING, RESTARTING, SHARING
from tobago_tools.game.refusals import IllegalActionError, why_illegal
from tobago_tools.game.setup import GameSetup, PreparedTable
from tobago_tools.game.state import State
from tobago_tools.model import moves
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Script
from tobago_tools.model.findings import Finding, Subject
from tobago_tools.model.hexes import Hex, space_names
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.scripts.pins import PinnedLuck, ScriptFaultError, not_in_deck

_USUAL_MEND = "change this line, or the moves that lead to it"
_LONGEST_MEND = 200


def _illegal(reason: str, mend: str = _USUAL_MEND) -> ScriptFaultError:
    return ScriptFaultError("illegal-move", reason, mend)


class Runner:
    """Plays a script. `findings` has the failed expectations, and the fault that stopped it."""

    def __init__(self, script: Script, seed: int, bots: Sequence[str]) -> None:
        prepared = PreparedTable(script.table)
        self.script = script
        self.log = Log()
        self.luck = PinnedLuck(seed, script, prepared)
        self.game = State(GameSetup(prepared, script.players, seed), self.luck, self.log)
        self.findings: list[Finding] = []
        self._seats = Seats(self.game, bots, seed)

    def run(self) -> None:
        subject: Subject = ()
        try:
            self._place_cars()
            for number, step in enumerate(self.script.steps):
                subject = ("step", number)
                if finding := self._play(step):
                    self.findings.append(replace(finding, about=(subject,)))
            self._end_last_turn()
        except ScriptFaultError as fault:
            self.findings.append(replace(fault.finding, about=(*fault.finding.about, subject)))

    def _place_cars(self) -> None:
        cars = iter(self.script.cars)
        while self.game.phase == PLACING:
            car = next(cars, None)
            self.game.apply(actions.place(self._space(car)) if car else self._seats.choose())

    def _play(self, step: moves.Step) -> Finding | None:
        game = self.game
        if isinstance(step, moves.HandOver):
            if game.phase == ACTED:
                game.apply(actions.END)
            self._seats.play(step.turns)
            return None
        if step.player > game.setup.players:
            raise _illegal(f"there is no player {step.player} in a game of {game.setup.players}")
        if isinstance(step, moves.Expect):
            if step.fact is moves.Fact.ENDING:
                self._end_last_turn()
            return _check_expectation(game, step)
        try:
            self._hand_turn_to(step)
            self._act(step)
        except IllegalActionError as error:
            raise _illegal(str(error), self._mend(step)) from None
        return None

    def _end_last_turn(self) -> None:
        """End the open turn, but only if that ends the game."""
        if self.game.phase == ACTED:
            trial = self.game.copy()
            trial.apply(actions.END)
            if trial.phase == OVER:
                self.game.apply(actions.END)

    def _hand_turn_to(self, step: moves.PlayerStep) -> None:
        """Make it this player's go, ending the turn before if need be, or raise why it is not."""
        game, seat = self.game, step.player - 1
        if game.phase == ACTED and seat != game.player and isinstance(step, moves.TurnStep):
            game.apply(actions.END)
        who = f"player {game.player + 1}"
        if game.phase == OVER:
            raise IllegalActionError(f"the game is over ({game.reason}) after turn {game.turns}")
        if game.phase == RESTARTING and (
            seat != game.player or not isinstance(step, moves.Restart)
        ):
            raise IllegalActionError(why_illegal(game, actions.END))
        if game.phase != RESTARTING and isinstance(step, moves.Restart):
            on_offer = game.phase == SHARING and why_illegal(game, actions.END)
            raise IllegalActionError(on_offer or "no raised map is waiting to be started again")
        if seat == game.player or (isinstance(step, moves.Answer) and game.phase != SHARING):
            return
        if game.phase == ACTING:
            raise IllegalActionError(f"it is the turn of {who}, whose one action is still to come")
        raise IllegalActionError(
            f"gold is offered from the newest rose to the oldest: {why_illegal(game, actions.END)}"
        )

    def _act(self, step: moves.PlayerStep) -> None:
        game = self.game
        match step:
            case moves.PlayClue(_, clue, colour, by_amulet):
                game.apply(actions.clue(self._card(clue), MAP_COLOURS.index(colour), by_amulet))
            case moves.Restart(_, clue, colour):
                game.apply(actions.clue(self._card(clue), MAP_COLOURS.index(colour)))
            case moves.Move(_, path, by_amulet):
                game.drive([self._space(stop) for stop in path], by_amulet)
            case moves.Exchange(_, by_amulet):
                game.apply(actions.EXCHANGE | actions.AMULET * by_amulet)
            case moves.RemoveMarker(_, colour, space):
                game.apply(actions.remove(self._space(space), MAP_COLOURS.index(colour)))
            case moves.Raise(_, colour, cards):
                self.luck.pin_next_treasure(cards, game.treasure_deck)
                game.apply(actions.raise_treasure(MAP_COLOURS.index(colour)))
            case moves.Answer(_, takes, gold):
                if game.phase == SHARING and gold not in (None, self._on_offer):
                    raise IllegalActionError(f"the card on offer is {self._on_offer}, not {gold}")
                game.apply(actions.TAKE if takes else actions.PASS)
            case moves.EndTurn():
                game.apply(actions.END)

    def _mend(self, step: moves.PlayerStep) -> str:
        game = self.game
        player = game.player + 1
        if game.phase == SHARING:
            return f"write '{player} takes {self._on_offer}' or '{player} passes {self._on_offer}'"
        if game.phase == RESTARTING:
            card = game.setup.prepared.clues[actions.card_of(game.legal_actions()[0])]
            colour = MAP_COLOURS[game.treasure.treasure_map]
            return f"write a line such as '{player} restarts {colour} with {card}'"
        if isinstance(step, moves.Move) and (legal := self._legal_way(step)):
            return f"name where each leg ends: '{step_text(legal)}'"
        return "end the script before this line" if game.phase == OVER else _USUAL_MEND

    def _legal_way(self, move: moves.Move) -> moves.Move | None:
        """A shortest legal move to the same space, if only the move's path is wrong."""
        game, geometry = self.game, self.game.setup.geometry
        goal = geometry.index.get(move.path[-1]) if move.path else None
        if goal is None or move.player != game.player + 1 or goal == game.cars[game.player]:
            return None
        if why_illegal(game, actions.move(goal, move.by_amulet)):
            return None
        route = geometry.route(game.cars[game.player], goal)
        return replace(move, path=tuple(geometry.hexes[stop] for stop in route))

    @property
    def _on_offer(self) -> int:
        return self.game.treasure.cards[self.game.turned - 1]

    def _space(self, space: Hex) -> int:
        index = self.game.setup.geometry.index
        if space not in index:
            raise _illegal(f"{space} is ocean, and only land is a space", "name a space on land")
        return index[space]

    def _card(self, clue: Clue) -> int:
        cards = self.game.setup.prepared.card_of
        if clue not in cards:
            raise _illegal(*not_in_deck(clue, cards))
        return cards[clue]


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
