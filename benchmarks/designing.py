"""CPU time of generating islands, placing landmarks and fitting decks, beside one validation."""

import time
from statistics import median

from tobago_tools.checks.table import check_table
from tobago_tools.design.decks.fit import fit_deck
from tobago_tools.design.generate.board import generate_board
from tobago_tools.design.placement.best import best_placement
from tobago_tools.files.loading import load_table
from tobago_tools.model.table import Table


def timed(job, *arguments):
    start = time.process_time()
    return job(*arguments), time.process_time() - start


def main():
    default = load_table().value
    deck, rules = default.deck, default.rules
    unit = median(timed(check_table, default)[1] for _ in range(5))
    print(f"checking the default island: {unit:.2f} s")

    def report(what, runs, outcome=""):
        seconds = [each for _, each in runs]
        middle = median(seconds)
        figures = f"median {middle:.2f} s ({middle / unit:.1f} checks), most {max(seconds):.2f} s"
        print(f"{what}: {figures} {outcome}")

    made = {size: timed(generate_board, size, size, deck, rules) for size in range(60, 151)}
    report("generate, each size from 60 to 150", made.values())
    for sizes in (range(91, 111), range(141, 151)):
        tables = [Table(made[size][0], deck, rules) for size in sizes]
        span = f"{sizes[0]} to {sizes[-1]} spaces"
        runs = [timed(best_placement, table) for table in tables]
        whole = sum(best.possible == len(best.board.island.spaces) for best, _ in runs)
        proved = sum(best.proved_most for best, _ in runs)
        report(f"best, {span}", runs, f"({whole} of {len(runs)} reach all, {proved} proved)")
        runs = [timed(fit_deck, table, 1) for table in tables]
        report(f"fit, {span}", runs, f"({sum(fit.proved_fewest for fit, _ in runs)} proved)")


if __name__ == "__main__":
    main()
