"""The CPU time that a bot takes for a decision, in the first games of `bot_strength.py`."""

import time

from bot_strength import TRIALS, games
from measuring import print_table

from tobago_tools.bots.registry import BUILT_IN
from tobago_tools.files.loading import load
from tobago_tools.game.phases import DRIVING

GAMES = {"scripted": 200, "search": 4}


class Timed:
    """Stands in for the measured bot, and adds up its CPU time and its decisions."""

    maker = None
    seconds = decisions = 0

    def __init__(self):
        self.bot = Timed.maker()

    def choose(self, view, actions):
        started = time.process_time()
        action = self.bot.choose(view, actions)
        Timed.seconds += time.process_time() - started
        Timed.decisions += view.phase != DRIVING
        return action


def main():
    sections, rows = load("frigate").value, []
    for bot, count in GAMES.items():
        Timed.maker, Timed.seconds, Timed.decisions = BUILT_IN[bot], 0, 0
        played = list(games(sections, f"{__name__}:Timed", TRIALS[bot].against, count))
        milliseconds = 1000 * Timed.seconds / Timed.decisions
        rows.append((f"`{bot}`", f"{len(played):,}", f"{milliseconds:.3g} ms"))
    print_table(("bot", "games", "CPU a decision"), rows)


if __name__ == "__main__":
    main()
