"""What a bot is, and the simplest one: `random`."""

from collections.abc import Callable
from math import floor
from typing import Protocol

from tobago_tools.game.view import View


class Bot(Protocol):
    """A player. A new one is made, without arguments, for each seat of each game."""

    def choose(self, view: View, actions: tuple[int, ...]) -> int:
        """Return one of `actions`, of which there are two or more."""
        ...


BotMaker = Callable[[], Bot]


class RandomBot:
    """Any legal action, each as likely as the next."""

    def choose(self, view: View, actions: tuple[int, ...]) -> int:
        return actions[floor(view.chance.random() * len(actions))]
