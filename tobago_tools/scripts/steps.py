"""Plays the players' steps of a script on the engine, or says why one cannot be played."""

from dataclasses import dataclass, replace

from tobago_tools.files.formats.moves import step_text
from tobago_tools.game import actions
from tobago_tools.game.phases import ACTED, ACTING, DRIVING, OVER, PLACING, RESTARTING, SHARING
from tobago_tools.game.rules.refusals import IllegalActionError, why_illegal, why_illegal_path
from tobago_tools.game.state import State
from tobago_tools.model import moves
from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.treasures import CardWord
from tobago_tools.scripts.pins import PinnedLuck, ScriptFaultError, not_in_deck

USUAL_MEND = "change this line, or the moves that lead to it"


def illegal(reason: str, mend: str = USUAL_MEND) -> ScriptFaultError:
    return ScriptFaultError("illegal-move", reason, mend)


def check_player(player: int, players: int) -> None:
    if player > players:
        raise illegal(f"there is no player {player} in a game of {players}")


@dataclass
class StepPlayer:
    game: State
    luck: PinnedLuck

    def play(self, step: moves.PlayerStep) -> None:
        """Raises ScriptFaultError, and may then have played a part of the step."""
        check_player(step.player, self.game.setup.players)
        try:
            self._hand_turn_to(step)
            self._act(step)
        except IllegalActionError as error:
            raise illegal(str(error), self._mend(step)) from None

    def _hand_turn_to(self, step: moves.PlayerStep) -> None:
        """Make it this player's go, ending the turn before if need be, or raise why it is not."""
        game, seat = self.game, step.player - 1
        if game.phase == ACTED and seat != game.player and isinstance(step, moves.TurnStep):
            game.apply(actions.END)
        who = f"player {game.player + 1}"
        if game.phase == OVER:
            raise IllegalActionError(f"the game is over ({game.reason}) after turn {game.turns}")
        if game.phase == PLACING and seat != game.player:
            raise IllegalActionError(why_illegal(game, actions.END))
        if game.phase == RESTARTING and (
            seat != game.player or not isinstance(step, moves.Restart)
        ):
            raise IllegalActionError(why_illegal(game, actions.END))
        if game.phase != RESTARTING and isinstance(step, moves.Restart):
            on_offer = game.phase == SHARING and why_illegal(game, actions.END)
            raise IllegalActionError(on_offer or "no raised map is waiting to be started again")
        if seat == game.player or (isinstance(step, moves.Answer) and game.phase != SHARING):
            return
        if game.phase in (ACTED, DRIVING) or isinstance(step, moves.PlaceCar):
            raise IllegalActionError(why_illegal(game, actions.place(0)))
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
            case moves.PlaceCar(_, space):
                game.apply(actions.place(self._space(space)))
            case moves.Move() if step.unfinished or game.phase == DRIVING:
                self._drive_part(step)
            case moves.Move(_, path, by_amulet):
                game.drive([self._space(stop) for stop in path], by_amulet)
            case moves.Exchange(_, by_amulet):
                game.apply(actions.EXCHANGE | actions.AMULET * by_amulet)
            case moves.RemoveMarker(_, colour, space):
                game.apply(actions.remove(self._space(space), MAP_COLOURS.index(colour)))
            case moves.Raise(_, colour, cards):
                self.luck.pin_next_treasure(cards, game.treasure_deck)
                game.apply(actions.raise_treasure(MAP_COLOURS.index(colour)))
            case moves.Answer(_, takes, card):
                if game.phase == SHARING and card not in (None, game.on_offer.gold, self._on_offer):
                    raise IllegalActionError(f"the card on offer is {self._on_offer}, not {card}")
                game.apply(actions.TAKE if takes else actions.PASS)
            case moves.EndTurn():
                game.apply(actions.END)

    def _drive_part(self, move: moves.Move) -> None:
        """The engine breaks a move off only where it picks up an amulet."""
        game, path = self.game, [self._space(stop) for stop in move.path]
        if game.phase != DRIVING and (reason := why_illegal_path(game, path, move.by_amulet)):
            raise IllegalActionError(reason)
        for goal in [stop for stop in path[:-1] if game.lying >> stop & 1] + path[-1:]:
            game.apply(actions.move(goal, move.by_amulet and game.phase != DRIVING))
        if move.unfinished and game.phase != DRIVING:
            raise IllegalActionError("a move goes on only from an amulet, with a leg to spare")
        if not move.unfinished and game.phase == DRIVING:
            game.apply(actions.STAY)

    def _mend(self, step: moves.PlayerStep) -> str:
        game = self.game
        player = game.player + 1
        if game.phase == SHARING:
            return f"write '{player} takes {self._on_offer}' or '{player} passes {self._on_offer}'"
        if game.phase == RESTARTING:
            card = game.setup.prepared.clues[actions.card_of(game.legal_actions()[0])]
            colour = MAP_COLOURS[game.treasure.treasure_map]
            return f"write a line such as '{player} restarts {colour} with {card}'"
        if isinstance(step, moves.Move) and (legal := self.shortest_way(step)):
            return f"name where each leg ends: '{step_text(legal)}'"
        return "end the script before this line" if game.phase == OVER else USUAL_MEND

    def shortest_way(self, move: moves.Move) -> moves.Move | None:
        """A shortest legal move to the same space, if only the move's path is wrong."""
        game, roads = self.game, self.game.setup.roads
        goal = roads.index.get(move.path[-1]) if move.path else None
        if goal is None or move.player != game.player + 1 or goal == game.cars[game.player]:
            return None
        if why_illegal(game, actions.move(goal, move.by_amulet)):
            return None
        route = roads.route(game.cars[game.player], goal)
        return replace(move, path=tuple(roads.hexes[stop] for stop in route))

    @property
    def _on_offer(self) -> CardWord:
        return self.game.on_offer.word

    def _space(self, space: Hex) -> int:
        index = self.game.setup.geometry.index
        if space not in index:
            ground = self.game.setup.board.island.describe(space)
            raise illegal(f"{space} is {ground}, and only land is a space", "name a space on land")
        return index[space]

    def _card(self, clue: Clue) -> int:
        cards = self.game.setup.prepared.card_of
        if clue not in cards:
            raise illegal(*not_in_deck(clue, cards))
        return cards[clue]
