"""Making as few as possible of some terms true."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tobago_tools.proofs.solver import Solver, UndecidedError
from tobago_tools.proofs.terms import Term, at_most


@dataclass(frozen=True)
class Optimum:
    """`true` are the literals that hold in the best example, and `bound` admits no worse one."""

    true: set[Term]
    bound: Term
    proved: bool


def fewest(
    solver: Solver,
    costs: Sequence[Term],
    watched: Iterable[Term],
    *conditions: Term,
    start: Sequence[Term] = (),
) -> Optimum:
    """Halve the range in which the fewest true `costs` can lie. The conditions must be possible.

    With `start`, which describes a good example, it asks instead for one better each time.
    A question that z3 cannot decide ends the search in that direction, and the claim of proof.
    """
    literals = [*costs, *watched]
    if not solver.possible(*conditions, *start):
        raise ValueError("nothing meets these conditions")
    true = solver.true_among(literals)
    least = proved_least = 0
    while least < (best := sum(cost in true for cost in costs)):
        goal = best - 1 if start else (least + best - 1) // 2
        try:
            if solver.possible(*conditions, at_most(goal, costs)):
                true = solver.true_among(literals)
            else:
                least = proved_least = goal + 1
        except UndecidedError:
            least = goal + 1
    return Optimum(true, at_most(best, costs), proved_least == best)
