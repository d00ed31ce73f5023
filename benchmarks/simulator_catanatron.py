"""Catanatron's side of `simulator.py`. It runs in the benchmark's own environment.

Prints, as JSON, what four random players did in the given CPU seconds, and what a copy costs.
"""

import json
import sys
import time
import timeit

from catanatron import Color, Game, RandomPlayer

MID_GAME_ACTIONS = 400
COPIES = 2000


class CountingPlayer(RandomPlayer):
    """A decision is a call with two or more options, as it is for us."""

    calls = decisions = 0

    def decide(self, game, playable_actions):
        CountingPlayer.calls += 1
        CountingPlayer.decisions += len(playable_actions) > 1
        return RandomPlayer.decide(self, game, playable_actions)


def new_game(player, seed):
    return Game([player(colour) for colour in Color], seed=seed)


def main(seconds, first_seed):
    games, started = 0, time.process_time()
    while time.process_time() - started < seconds:
        new_game(CountingPlayer, first_seed + games).play()
        games += 1
    spent = time.process_time() - started

    game = new_game(RandomPlayer, first_seed)
    for _ in range(MID_GAME_ACTIONS):
        if game.winning_color() is None:
            game.play_tick()
    copy = timeit.timeit(game.state.copy, timer=time.process_time, number=COPIES) / COPIES
    figures = {
        "calls": CountingPlayer.calls / spent,
        "decisions": CountingPlayer.decisions / spent,
        "games": games / spent,
        "copy": copy,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(float(sys.argv[1]), int(sys.argv[2]))
