"""How often a bot wins against three others, on islands that no bot was tuned on.

    python benchmarks/bot_strength.py [scripted] [search]

Game n has seed n, the island of `frigate` that this seed draws, and the measured bot in seat
n % 4. Shared wins are split. `search` takes about half an hour.
"""

import argparse
import sys
from functools import cache
from typing import NamedTuple

from measuring import print_table

from tobago_tools.bots.match import play_game
from tobago_tools.files.loading import load
from tobago_tools.game.setup import PreparedTable
from tobago_tools.playtest.stats.estimates import Column, Sums, estimate

SEATS = 4
WHOLE_WIN = 12  # splits evenly among up to four winners


class Trial(NamedTuple):
    against: str
    games: int


TRIALS = {"scripted": Trial("random", 2000), "search": Trial("scripted", 400)}


def games(sections, bot, against, count):
    """Each game's outcome, and the seat of the measured bot."""
    prepared = cache(lambda island: PreparedTable(sections.table(island)))
    for seed in range(1, count + 1):
        names = [against] * SEATS
        names[seed % SEATS] = bot
        yield play_game(prepared(sections.island_for(seed)), seed, names), seed % SEATS


def row(bot, trial, sections):
    shares = []
    for outcome, seat in games(sections, bot, trial.against, trial.games):
        winners = outcome.state.winners
        shares.append(WHOLE_WIN // len(winners) if seat in winners else 0)
        wins = sum(shares) / WHOLE_WIN
        if len(shares) % (trial.games // 20) == 0:
            print(f"{bot}: {wins:.1f} wins in {len(shares)} games", file=sys.stderr)
    rate = estimate(Sums.of(Column(shares, [WHOLE_WIN] * len(shares))), is_rate=True)
    interval = f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"
    return f"`{bot}`", f"three `{trial.against}`", f"{wins:,.1f} of {trial.games:,}", interval


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bots", nargs="*", help=f"of {', '.join(TRIALS)}; all by default")
    bots = parser.parse_args().bots or list(TRIALS)
    if unknown := [bot for bot in bots if bot not in TRIALS]:
        parser.error(f"there is no trial for '{unknown[0]}'")
    sections = load("frigate").value
    rows = [row(bot, TRIALS[bot], sections) for bot in bots]
    print_table(("bot", "against", "wins", "rate (95% interval)"), rows)


if __name__ == "__main__":
    main()
