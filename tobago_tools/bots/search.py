"""The bot `search`: information-set Monte Carlo search.

It imagines games that fit its own view, tries each sensible action in the same imagined
games, plays on for a round as `scripted` would, and drops the worse half of the actions
until one is left (sequential halving). Its budget is a count of playouts, never a time.
"""

from math import fsum

from tobago_tools.bots.scripted import ScriptedBot
from tobago_tools.bots.turns import Player, play_until
from tobago_tools.game.actions import AMULET, MOVE, REMOVE, STAY, kind_of, map_of, space_of
from tobago_tools.game.phases import ACTING, PLACING, SHARING
from tobago_tools.game.pieces import Pile
from tobago_tools.game.state import State
from tobago_tools.game.view import View
from tobago_tools.model.chance import Stream

PLAYOUTS = 300
HORIZON = 1  # rounds
LAST_CARDS = 8  # with so few treasure cards left, a playout goes to the end of the game
LONGEST_PLAYOUT = 10  # rounds
FEW_SITES = 3

# What things are worth, in the gold of an average card.
ROSE_WORTH = 0.8
AMULET_WORTH = 0.8


class SearchBot:
    def __init__(self, playouts: int = PLAYOUTS) -> None:
        self.playouts = playouts
        self._scripted = ScriptedBot()

    def choose(self, view: View, actions: tuple[int, ...]) -> int:
        usual = self._scripted.choose(view, actions)
        if view.phase == PLACING:
            return usual
        # `scripted`'s choice comes first, so that it stands unless another does better.
        totals = dict.fromkeys([usual, *_sensible(view, actions)], 0.0)
        if not (rounds := (len(totals) - 1).bit_length()):
            return usual
        worlds, bots = view.imagine_many(view.chance), list[Player]()
        for _ in range(rounds):
            for _ in range(max(self.playouts // (rounds * len(totals)), 1)):
                world, seed = next(worlds), view.chance.below(1 << 48)
                bots = bots or self._scripted_seats(world, view.chance)
                chances = Stream.several(len(totals), seed)
                for action in totals:
                    totals[action] += _play_out(world.copy(), action, bots, chances.pop())
            better = sorted(totals, key=totals.__getitem__, reverse=True)[: (len(totals) + 1) // 2]
            totals = {action: totals[action] for action in better}
        return next(iter(totals))

    def _scripted_seats(self, game: State, chance: Stream) -> list[Player]:
        seats = range(game.setup.players)
        return [(self._scripted.choose, View(game, seat, chance), False) for seat in seats]


def _play_out(game: State, action: int, bots: list[Player], chance: Stream) -> float:
    seat = game.player
    if len(game.treasure_deck) <= LAST_CARDS:
        last_turn = game.turns + LONGEST_PLAYOUT * len(bots)
    else:
        last_turn = game.turns + (0 if game.phase == SHARING else HORIZON * len(bots))
    for _, view, _ in bots:
        view.follow(game, chance)
    game.step(action)
    play_until(game, bots, last_turn)
    return _win_chance(game, seat)


def _sensible(view: View, actions: tuple[int, ...]) -> list[int]:
    """The actions worth a playout: no aimless drives, and no amulet that can as well wait."""
    sites, sensible = view.sites, []
    for action in actions:
        kind = kind_of(action)
        if kind == MOVE:
            goals = view.located if action & AMULET else view.located | view.lying
            worth_trying = bool(goals >> space_of(action) & 1)
        elif kind == REMOVE:
            worth_trying = sites[map_of(action)].bit_count() <= FEW_SITES
        elif view.phase == ACTING:
            worth_trying = kind != STAY and not action & AMULET
        else:
            worth_trying = action != STAY | AMULET
        if worth_trying:
            sensible.append(action)
    return sensible


def _win_chance(game: State, seat: int) -> float:
    """A guess at the chance that `seat` wins, from gold in hand and gold to come."""
    card = game.setup.rules.mean_gold or 1
    worth = [score / card for score in game.scores]
    if cards_left := len(game.treasure_deck):
        owners: Pile = sum(game.roses, ())
        out = len(owners) + 2 * (len(game.roses) - game.roses.count(()))
        # The game may end before a map is raised.
        rose = ROSE_WORTH if cards_left + 2 >= out else ROSE_WORTH * ((cards_left + 3) / (out + 1))
        for owner in owners:
            worth[owner] += rose
        for owner, amulets in enumerate(game.amulets):
            worth[owner] += AMULET_WORTH * amulets
    doubt = 0.6 + cards_left / 25
    best = max(worth)
    # Neither `exp` nor `sum` gives the same last digit on every system and Python version.
    odds = []
    for value in worth:
        gap = (best - value) / doubt
        odds.append(1.0 / (1.0 + gap * (1.0 + gap / 2.0 * (1.0 + gap / 3.0))))
    return odds[seat] / fsum(odds)
