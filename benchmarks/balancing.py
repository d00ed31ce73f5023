"""What `tobago balance` reaches with its usual settings and seed 1, and its CPU time.

python benchmarks/balancing.py [BOARD[:PLAYERS] ...]
"""

import os
import sys

from measuring import print_table

from tobago_tools.design.balance.search import balance_table
from tobago_tools.files.loading import load_table
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.run.workers import local_workers
from tobago_tools.playtest.stats.measures import SPREAD

BOARDS = ("pelican", "cormorant:3")
HEADINGS = (
    *("island", "players", "hexes", "cards", "starting gold", "`spread`"),
    *("worst seat, points off", "CPU", "of it on one core"),
)


def worst_seat(totals):
    return max(100 * abs(seat.amount / seat.base - 1 / len(totals.wins)) for seat in totals.wins)


def row(board):
    name, _, players = board.partition(":")
    table, before = load_table(name).value, os.times()
    with local_workers(2) as workers:
        balance = balance_table(table, seed=1, players=int(players or 4), workers=workers)
    if balance.interrupted:
        sys.exit("stopped")
    seconds = [end - start for start, end in zip(before, os.times(), strict=True)]
    own, cpu = sum(seconds[:2]), sum(seconds[:4])
    tweaks, gains = balance.tweaks, ("no gain", "no gain")
    if balance.measured:
        sides = balance.measured.totals[Role.AGAINST], balance.measured.tested
        gains = (
            " to ".join(f"{side.estimate(SPREAD).value:.2f}" for side in sides),
            " to ".join(f"{worst_seat(side):.1f}" for side in sides),
        )
    gold = ", ".join(map(str, tweaks.start_gold or ["-"]))
    changes = map(str, (balance.players, len(tweaks.repaints), len(tweaks.swaps)))
    return f"`{name}`", *changes, gold, *gains, f"{cpu:.0f} s", f"{own:.0f} s"


if __name__ == "__main__":
    print_table(HEADINGS, [row(board) for board in sys.argv[1:] or BOARDS])
