"""How often a playtest says something false, where the truth is known.

python benchmarks/false_remarks.py [RUNS]
"""

import random
import sys
from collections import Counter
from dataclasses import replace

from measuring import print_table

from tobago_tools.cli.shared.options import usable_cores
from tobago_tools.files.loading import load_table
from tobago_tools.playtest.run.plan import FIRST_LOOK, MOST_LOOKS, Plan, Role, Variant
from tobago_tools.playtest.run.rounds import run_playtest
from tobago_tools.playtest.run.workers import local_workers
from tobago_tools.playtest.stats.differences import confirmed, suspected
from tobago_tools.playtest.stats.estimates import Sums, estimate, estimate_text
from tobago_tools.playtest.stats.verdicts import SeatVerdict, seat_verdict

GAMES, USUAL_GAMES = 200, 1000
DRAWN_RUNS = 2000


def differences(runs):
    """The deck in reverse order deals other games from a seed, but is the same deck."""
    table = load_table().value
    level = replace(table, deck=replace(table.deck, cards=table.deck.cards[::-1]))
    others = (Role.BASELINE, Role.AGAINST)
    variants = {Role.TESTED: Variant(level), **dict.fromkeys(others, Variant(table))}
    suspicions = remarks = 0
    with local_workers(usable_cores()) as workers:
        for seed in range(1, runs + 1):
            results = run_playtest(Plan(variants, ("scripted",) * 4, GAMES, seed), workers)
            if results.stopped:
                sys.exit("stopped")
            suspicions += any(suspected(results, role) for role in others)
            remarks += any(confirmed(results, role) for role in others)
    yield row("suspects a difference between level islands", suspicions, runs)
    yield row("confirms it", remarks, runs)


def until_sure(rates, chance):
    wins = Counter()
    for look in range(MOST_LOOKS):
        games = FIRST_LOOK << look
        wins.update(chance.choices(range(len(rates)), rates, k=games - wins.total()))
        seats = [trials(wins[seat], games) for seat in range(len(rates))]
        if (verdict := seat_verdict(seats, MOST_LOOKS)) is not SeatVerdict.UNDECIDED:
            break
    return verdict


def one_look(rates, chance):
    wins = Counter(chance.choices(range(len(rates)), rates, k=USUAL_GAMES))
    return seat_verdict([trials(wins[seat], USUAL_GAMES) for seat in range(len(rates))])


def verdicts():
    chance = random.Random(1)
    for rates in ((27, 25, 25, 23), (28, 25, 24, 23), (31, 26, 23, 20)):
        unfair = sum(one_look(rates, chance) is SeatVerdict.UNFAIR for _ in range(DRAWN_RUNS))
        words = f"of {USUAL_GAMES:,} games calls {'/'.join(map(str, rates))}% `unfair`"
        yield row(words, unfair, DRAWN_RUNS)
    for words, rates, wrong in (
        ("calls four equal seats `unfair`", (25, 25, 25, 25), SeatVerdict.UNFAIR),
        ("calls 28/24/24/24% `fair`", (28, 24, 24, 24), SeatVerdict.FAIR),
    ):
        errors = sum(until_sure(rates, chance) is wrong for _ in range(DRAWN_RUNS))
        yield row(f"with `--until-sure`, {words}", errors, DRAWN_RUNS)


def trials(hits, tries):
    return Sums(tries, hits, tries, hits, hits, tries)


def row(words, hits, runs):
    return words, f"{hits:,} of {runs:,}", estimate_text(estimate(trials(hits, runs), True), True)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 100
    print_table(("a run", "runs", "rate (95% interval)"), [*differences(runs), *verdicts()])
