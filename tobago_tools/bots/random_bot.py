"""The bot `random`."""

from tobago_tools.game.view import View


class RandomBot:
    """Any legal action, each as likely as the next."""

    def choose(self, view: View, actions: tuple[int, ...]) -> int:
        return actions[int(view.chance.random() * len(actions))]
