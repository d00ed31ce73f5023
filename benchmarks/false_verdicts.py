"""How often the summary's verdicts are wrong, and how often the intervals hold the truth.

python benchmarks/false_verdicts.py [RUNS]

Each table plays a pool of games. A run draws its games from that pool, with replacement, so the
pool's own figures are the exact truth.
"""

import random
import sys
from collections import Counter
from dataclasses import replace

from measuring import print_table

from tobago_tools.files.loading import load_table
from tobago_tools.model.clues import parse_clue
from tobago_tools.playtest.answers import answers
from tobago_tools.playtest.answers.answer import Verdict
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.batches import VariantPlayer
from tobago_tools.playtest.run.plan import Plan, Role, Variant
from tobago_tools.playtest.stats.estimates import Sums
from tobago_tools.playtest.stats.results import Results, Totals

POOL = 2000
SIZES = (30, 200, 1000)
RARE = 25
BOTS = ("scripted",) * 4


def tables():
    """Ordinary islands, and tables near the line of each verdict."""
    pelican = load_table().value
    rules, deck = pelican.rules, pelican.deck
    yield from (load_table(name).value for name in ("cormorant", "sandpiper"))
    yield replace(pelican, rules=replace(rules, start_gold=(0, 1, 2, 3), turn_limit=38))
    weak = map(parse_clue, ("not in smallest jungle", "within 6 of hut", "in largest lake"))
    rules = replace(rules, legs=1, tied_areas_all_count=True)
    yield replace(pelican, rules=rules, deck=replace(deck, cards=(*deck.cards, *weak)))


def runs_of(table, runs):
    """The truth, and then each run."""
    plan = Plan({Role.TESTED: Variant(table)}, BOTS, POOL, 1)
    player, chance = VariantPlayer(table, BOTS), random.Random(1)
    pool = [player.play(plan.deal(Role.TESTED, number)) for number in range(POOL)]

    def results(games):
        return Results(plan, {Role.TESTED: Totals.of(games, player.tabulator.columns(games))})

    truth = results(pool)
    sums = truth.tested.sums
    sums |= {figure: Sums(*(10**6 * each for each in sums[figure])) for figure in sums}
    truth.tested.endings = Counter({end: 10**6 * n for end, n in truth.tested.endings.items()})
    yield truth
    yield from (results(chance.choices(pool, k=size)) for size in SIZES for _ in range(runs))


def verdicts(results):
    return {answer.topic: answer.verdict for answer in answers(results, Prose())}


def rows(runs):
    counts = {size: Counter() for size in SIZES}
    for table in tables():
        played = runs_of(table, runs)
        truth = next(played)
        right = verdicts(truth)
        values = {it: truth.tested.estimate(it) for it in truth.tested.figures()}
        for run in played:
            count, said = counts[run.tested.games], verdicts(run)
            decided = [topic for topic in said if said[topic] is not Verdict.UNDECIDED]
            wrong = sum(said[topic] is not right[topic] for topic in decided)
            count.update(runs=1, decided=len(decided), wrong=wrong, wrong_runs=bool(wrong))
            for figure, true in values.items():
                if true and true.value and (found := run.tested.estimate(figure)):
                    sums = run.tested.sums.get(figure)
                    is_rare = sums and true.value * sums.base < RARE
                    count["rare" if is_rare else "common", not found.excludes(true.value)] += 1
    for size, count in counts.items():
        held = (count[it, True] / (count[it, True] + count[it, False]) for it in ("rare", "common"))
        yield (
            f"{size:,}",
            f"{count['wrong']} of {count['decided']:,}",
            f"{count['wrong_runs']} of {count['runs']}",
            *(f"{share:.1%}" for share in held),
        )


if __name__ == "__main__":
    headings = ("games", "false verdicts", "runs with one", "rare counts held", "others held")
    print_table(headings, list(rows(int(sys.argv[1]) if sys.argv[1:] else 100)))
