"""The bot `search`: Monte Carlo search over games dealt afresh from its own view."""

from tobago_tools.bots.scripted import ScriptedBot
from tobago_tools.game.actions import MOVE, kind_of, space_of
from tobago_tools.game.view import View
from tobago_tools.model.chance import Stream


class SearchBot:
    def __init__(self, iterations: int = 60) -> None:
        self.iterations = iterations
        self._habit = ScriptedBot()

    def choose(self, view: View, actions: tuple[int, ...]) -> int:
        habit = self._habit.choose(view, actions)
        goals = view.located | view.lying
        options = [habit] + [
            a for a in actions if a != habit and (kind_of(a) != MOVE or goals >> space_of(a) & 1)
        ][:7]
        totals = [0.0] * len(options)
        for _ in range(self.iterations // len(options)):
            world, seed = view.imagine(view.chance), view.chance.below(1 << 48)
            for number, option in enumerate(options):
                game, chance = world.copy(), Stream(seed)
                seats = [(ScriptedBot(), View(game, s, chance)) for s in range(len(game.cars))]
                game.step(option)
                while legal := game.legal_actions():
                    bot, own = seats[game.player]
                    game.step(legal[0] if len(legal) == 1 else bot.choose(own, legal))
                totals[number] += game.scores[view.seat] - sum(game.scores) / len(game.cars)
        return options[totals.index(max(totals))]
