"""How often a bot wins against three others, on islands that no bot was tuned on.

    python benchmarks/bot_strength.py [scripted] [search]

Game n has seed n, the island of `frigate` that this seed draws, and the measured bot in seat
n % 4. Shared wins are split. `search` takes about half an hour. Exits 1 if a target is missed.
"""

import argparse
import sys
import time
from functools import cache
from typing import NamedTuple

from tobago_tools.bots.match import play_game
from tobago_tools.bots.registry import BUILT_IN
from tobago_tools.files.loading import load
from tobago_tools.game.phases import DRIVING
from tobago_tools.game.setup import PreparedTable
from tobago_tools.playtest.stats.estimates import Column, Sums, estimate

SEATS = 4
WHOLE_WIN = 12  # splits evenly among up to four winners


class Trial(NamedTuple):
    against: str
    games: int
    target: float


TRIALS = {"scripted": Trial("random", 2000, 0.90), "search": Trial("scripted", 400, 0.35)}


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


def measure(bot, trial, sections):
    Timed.maker, Timed.seconds, Timed.decisions = BUILT_IN[bot], 0, 0
    box_of = cache(lambda island: PreparedTable(sections.table(island)))
    shares = []
    for seed in range(1, trial.games + 1):
        names = [trial.against] * SEATS
        names[seed % SEATS] = f"{__name__}:Timed"
        winners = play_game(box_of(sections.island_for(seed)), seed, names).state.winners
        shares.append(WHOLE_WIN // len(winners) if seed % SEATS in winners else 0)
        if seed % (trial.games // 20) == 0:
            print(f"{bot}: {sum(shares) / WHOLE_WIN:.1f} wins in {seed} games", file=sys.stderr)
    rate = estimate(Sums.of(Column(shares, [WHOLE_WIN] * len(shares))), is_rate=True)
    met = rate.value >= trial.target
    print(
        f"| `{bot}` | three `{trial.against}` | {sum(shares) / WHOLE_WIN:,.1f} of {trial.games:,} "
        f"| {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}) "
        f"| {trial.target:.0%}, {'met' if met else 'MISSED'} "
        f"| {1000 * Timed.seconds / Timed.decisions:.3g} ms |",
        flush=True,
    )
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bots", nargs="*", help=f"of {', '.join(TRIALS)}; all by default")
    bots = parser.parse_args().bots or list(TRIALS)
    if unknown := [bot for bot in bots if bot not in TRIALS]:
        parser.error(f"there is no trial for '{unknown[0]}'")
    sections = load("frigate").value
    print("| bot | against | wins | rate (95% interval) | target | CPU a decision |")
    print("|---|---|---|---|---|---|")
    missed = [bot for bot in bots if not measure(bot, TRIALS[bot], sections)]
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
