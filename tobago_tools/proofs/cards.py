"""Can a card be unplayable, or locate a treasure on its own, under any legal placement?"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import IN_THE_BOX
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.proofs.solver import blaming
from tobago_tools.proofs.terms import FALSE, TRUE, Term, all_of, any_of, at_most, exactly, none_of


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
    usual = [it for it in clues if it.form in IN_THE_BOX or model.is_settled(it)]
    # One question clears all the cards of an ordinary deck.
    with blaming(usual, model.open_kinds):
        any_suspect = solver.possible(legal, any_of(_suspect(model.holds(it)) for it in usual))
    for clue in clues:
        if clue in usual and not any_suspect:
            continue
        with blaming([clue], model.open_kinds):
            holds = model.holds(clue)
            flaws = {
                Flaw.NEVER_TRUE: none_of(holds.values()),
                Flaw.ALWAYS_TRUE: all_of(holds.values()),
                Flaw.LOCATES_ALONE: exactly(1, holds.values()),
            }
            suspect = _suspect(holds) if clue in usual else _suspect_nearby(model, clue)
            if suspect == FALSE or not solver.possible(legal, suspect):
                continue
            flaw = Flaw.NEVER_TRUE  # the worst, so an example of it needs no further question
            if solver.true_among(holds.values()):
                flaw = next(flaw for flaw, term in flaws.items() if solver.possible(legal, term))
        true = solver.true_among(holds.values()) if flaw is Flaw.LOCATES_ALONE else set()
        site = next((space for space, term in holds.items() if term in true), None)
        yield FlawedCard(clue, flaw, site, placement.example() if placement else None)


def _suspect(holds: dict[Hex, Term]) -> Term:
    return any_of((at_most(1, holds.values()), all_of(holds.values())))


def _suspect_nearby(model: IslandModel, clue: Clue) -> Term:
    """As `_suspect`, less what the spaces at the landmarks rule out wherever those stand.

    Such questions need no counting over the whole island, and so are far smaller.
    """
    holds, neighbours = model.holds(clue), model.board.island.neighbours
    kinds = [name for name in clue.names if name in model.open_kinds]

    def can_be(kind: str, is_flawed: Callable[[list[Term]], Term], wide: bool) -> bool:
        ways = (
            all_of(
                (stands, is_flawed([holds[it] for it in (at, *(neighbours[at] if wide else ()))]))
            )
            for at, stands in model.stands(kind).items()
        )
        return model.solver.conceivable(any_of(ways))

    several = [kind for kind in kinds if model.open_kinds[kind] > 1]
    few = all(can_be(kind, none_of, wide=False) for kind in several) and all(
        can_be(kind, partial(at_most, 1), wide=True) for kind in kinds
    )
    every = all(can_be(kind, all_of, wide) for wide in (False, True) for kind in kinds[::-1])
    everywhere = holds.values()
    return any_of(
        (at_most(1, everywhere) if few else FALSE, all_of(everywhere) if every else FALSE)
    )
