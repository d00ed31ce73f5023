"""Users' bots that misbehave in the ways that a playtest has to survive."""

import os
import time
from pathlib import Path

from tobago_tools.bots.bot import RandomBot
from tobago_tools.bots.scripted import ScriptedBot


class Moody(ScriptedBot):
    """Raises in about one game of four."""

    decided = False

    def choose(self, view, actions):
        if not self.decided and view.chance.random() < 0.25:
            raise ValueError("=not <b>today</b>\x1b[31m")
        self.decided = True
        return super().choose(view, actions)


class Cheat:
    def choose(self, view, actions):
        return -1


class Chatty(ScriptedBot):
    def __init__(self):
        super().__init__()
        print("hello from the bot")


class Crashing(RandomBot):
    def choose(self, view, actions):
        os._exit(9)


class Stalling(ScriptedBot):
    """While the folder $STALL exists, a process hangs in its sixth game and leaves its id there."""

    games = 0

    def __init__(self):
        super().__init__()
        Stalling.games += 1
        folder = Path(os.environ.get("STALL", "no such folder"))
        if Stalling.games >= 6 and folder.is_dir():
            (folder / str(os.getpid())).touch()
            while folder.is_dir():
                time.sleep(0.02)
