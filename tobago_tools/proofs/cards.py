"""Can a card be unplayable, or locate a treasure on its own, under any legal placement?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.proofs.terms import TRUE, Term, all_of, any_of, at_most, exactly, none_of


class Flaw(Enum):
    NEVER_TRUE = auto()
    ALWAYS_TRUE = auto()
    LOCATES_ALONE = auto()


@dataclass(frozen=True)
class FlawedCard:
    """`placement` shows how it happens, for a card that depends on open landmarks."""

    clue: Clue
    flaw: Flaw
    site: Hex | None = None
    placement: Board | None = None


def flawed_cards(
    model: IslandModel, clues: Sequence[Clue], placement: OpenPlacement | None = None
) -> Iterator[FlawedCard]:
    """Without `placement` the clues must be settled."""
    solver, legal = model.solver, placement.legal if placement else TRUE
    suspect = {clue: _suspect(model.holds(clue)) for clue in clues}
    if not solver.possible(legal, any_of(suspect.values())):
        return
    for clue in clues:
        if not solver.possible(legal, suspect[clue]):
            continue
        holds = model.holds(clue)
        flaws = {
            Flaw.NEVER_TRUE: none_of(holds.values()),
            Flaw.ALWAYS_TRUE: all_of(holds.values()),
            Flaw.LOCATES_ALONE: exactly(1, holds.values()),
        }
        flaw = next(flaw for flaw, term in flaws.items() if solver.possible(legal, term))
        true = solver.true_among(holds.values()) if flaw is Flaw.LOCATES_ALONE else set()
        site = next((space for space, term in holds.items() if term in true), None)
        yield FlawedCard(clue, flaw, site, placement.example() if placement else None)


def _suspect(holds: dict[Hex, Term]) -> Term:
    return any_of((at_most(1, holds.values()), all_of(holds.values())))
