"""The loop in which bots take their turns, in real games and in imagined ones."""

from collections.abc import Callable, Sequence

from tobago_tools.game.phases import ACTED, ACTING, DRIVING, SHARING
from tobago_tools.game.state import State
from tobago_tools.game.view import View

Chooser = Callable[[View, tuple[int, ...]], int]
Player = tuple[Chooser, View, bool]
"""A bot's `choose`, its view, and whether it needs the legal actions listed at every choice."""


def play_until(game: State, players: Sequence[Player], last_turn: int) -> int:
    """Play until the game or `last_turn` is over, and count the decisions. No choice is checked.

    A bot that needs no list gets an empty one in the phases that are sure to hold a choice.
    """
    sure = (ACTED, SHARING, ACTING) if game.setup.rules.exchange_is_action else (ACTED, SHARING)
    decisions, seats = 0, len(players)
    while game.turns <= last_turn:
        phase, seat = game.phase, game.player
        if phase == ACTED and not game.amulets[seat] and not game.located >> game.cars[seat] & 1:
            game.begin_turn((seat + 1) % seats)  # nothing to spend and nothing to raise
            continue
        choose, view, needs_list = players[seat]
        if not needs_list and phase in sure:
            action = choose(view, ())
        elif len(legal := game.legal_actions()) > 1:
            action = choose(view, legal)
        elif legal:
            game.step(legal[0])
            continue
        else:
            break
        if phase != DRIVING:
            decisions += 1
        game.step(action)
    return decisions
