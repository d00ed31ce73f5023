"""Everything that a deck can and cannot do on a board whose landmarks are pinned."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.model.progress import stage, tracked
from tobago_tools.proofs.dead_ends import DeadEnd, deck_reach
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.shortest import ChainFinder


@dataclass(frozen=True)
class Analysis:
    """`shortest` has, for each space, a fewest-cards chain that leaves only it, or None.

    For the spaces in `unproved` it is the shortest chain found: a shorter one may exist.
    """

    board: Board
    cards: dict[Clue, tuple[Hex, ...]]
    contradictions: tuple[tuple[Clue, Clue], ...]
    shortest: dict[Hex, tuple[Clue, ...] | None]
    dead_ends: tuple[DeadEnd, ...]
    unproved: tuple[Hex, ...] = ()

    def strength(self, clue: Clue) -> float:
        """The share of the island that the card rules out."""
        return 1 - len(self.cards[clue]) / len(self.shortest)


def analyse(model: IslandModel, clues: Sequence[Clue]) -> Analysis:
    """Raises UndecidedError if sites or dead ends cannot be proved."""
    with stage("Finding each card's sites"):
        sites = model.sites(clues)
    reach = deck_reach(model, clues)
    finder = ChainFinder(model.spaces, sites)
    goals = tracked(reach.possible, "Finding the shortest chains")
    found = {goal: finder.shortest(goal) for goal in goals}
    pairs = combinations((clue for clue in clues if sites[clue]), 2)
    return Analysis(
        board=model.board,
        cards={clue: tuple(sorted(where)) for clue, where in sites.items()},
        contradictions=tuple((a, b) for a, b in pairs if sites[a].isdisjoint(sites[b])),
        shortest={space: found[space].chain if space in found else None for space in model.spaces},
        dead_ends=reach.dead_ends,
        unproved=tuple(space for space in sorted(found) if not found[space].proved),
    )
