"""CPU time of generating islands, placing landmarks and fitting decks."""

from statistics import median

from measuring import print_table, timed

from tobago_tools.design.decks.fit import fit_deck
from tobago_tools.design.generate.board import generate_board
from tobago_tools.design.placement.best import best_placement
from tobago_tools.files.loading import load_table
from tobago_tools.model.content import Table


def row(job, islands, runs, outcome):
    seconds = [each for _, each in runs]
    return job, islands, f"{median(seconds):.2f} s", f"{max(seconds):.2f} s", outcome


def main():
    default = load_table().value
    deck, rules = default.deck, default.rules
    made = {size: timed(generate_board, size, size, deck, rules) for size in range(60, 151)}
    rows = [row("`generate`", "each size from 60 to 150", made.values(), f"{len(made)} made")]
    for sizes in (range(91, 111), range(141, 151)):
        tables = [Table(made[size][0], deck, rules) for size in sizes]
        span = f"{sizes[0]} to {sizes[-1]} spaces"
        runs = [timed(best_placement, table) for table in tables]
        whole = sum(best.possible == len(best.board.island.spaces) for best, _ in runs)
        proved = sum(best.proved_most for best, _ in runs)
        outcome = f"{whole} of {len(runs)} reach every space; {proved} proved the most"
        rows.append(row("`place --best`", span, runs, outcome))
        runs = [timed(fit_deck, table, 1) for table in tables]
        proved = sum(fit.proved_fewest for fit, _ in runs)
        rows.append(row("`deck fit`", span, runs, f"{proved} of {len(runs)} proved the fewest"))
    print_table(("job", "islands", "median", "slowest", "outcome"), rows)


if __name__ == "__main__":
    main()
