"""What a bot is."""

from collections.abc import Callable
from typing import Protocol

from tobago_tools.game.view import View


class Bot(Protocol):
    """Made afresh, without arguments, for each seat of each game."""

    def choose(self, view: View, actions: tuple[int, ...]) -> int:
        """Return one of `actions`, of which there are two or more."""
        ...


BotMaker = Callable[[], Bot]
