"""Everything that a deck can and cannot do on a board whose landmarks are pinned."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.dead_ends import DeadEnd, deck_reach, quick_chain
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.terms import any_of, at_most, implies


@dataclass(frozen=True)
class Analysis:
    """`shortest` has, for each space, a fewest-cards chain that leaves only it, or None."""

    board: Board
    cards: dict[Clue, tuple[Hex, ...]]
    contradictions: tuple[tuple[Clue, Clue], ...]
    shortest: dict[Hex, tuple[Clue, ...] | None]
    dead_ends: tuple[DeadEnd, ...]

    def strength(self, clue: Clue) -> float:
        """The share of the island that the card rules out."""
        return 1 - len(self.cards[clue]) / len(self.shortest)


def analyse(model: IslandModel, clues: Sequence[Clue]) -> Analysis:
    """Raises UndecidedError if any part cannot be proved."""
    sites = model.sites(clues)
    reach = deck_reach(model, clues)
    chains = shortest_chains(model, clues, reach.possible)
    pairs = combinations((clue for clue in clues if sites[clue]), 2)
    return Analysis(
        board=model.board,
        cards={clue: tuple(sorted(where)) for clue, where in sites.items()},
        contradictions=tuple((a, b) for a, b in pairs if sites[a].isdisjoint(sites[b])),
        shortest={space: chains.get(space) for space in model.spaces},
        dead_ends=reach.dead_ends,
    )


def shortest_chains(
    model: IslandModel, clues: Sequence[Clue], goals: Sequence[Hex]
) -> dict[Hex, tuple[Clue, ...]]:
    """For goals that can be singled out: z3 shortens a quick chain until it proves it cannot."""
    solver, sites = model.solver, model.sites(clues)
    played = {clue: solver.variable() for clue in clues}
    rules = [implies(played[clue], model.obeys(clue)) for clue in clues]
    for space, lies_here in model.treasure.items():
        rules.append(
            any_of([lies_here, *(played[clue] for clue in clues if space not in sites[clue])])
        )
    locates = solver.variable()
    for rule in rules:
        solver.require(implies(locates, rule))
    chains = {}
    for goal in goals:
        chain = quick_chain(model.spaces, sites, goal)
        while solver.possible(
            locates, model.treasure[goal], at_most(len(chain) - 1, played.values())
        ):
            true = solver.true_among(played.values())
            chosen = {clue: sites[clue] for clue in clues if played[clue] in true}
            chain = quick_chain(model.spaces, chosen, goal)
        chains[goal] = chain
    return chains
