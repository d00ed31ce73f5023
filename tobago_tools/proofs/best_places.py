"""Where the open landmarks let clues single out the most spaces."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.proofs.dead_ends import look_alikes
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.optimum import fewest
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.proofs.solver import UndecidedError
from tobago_tools.proofs.terms import Term, all_of, any_of, at_least, negation, none_of


@dataclass(frozen=True)
class BestPlaces:
    board: Board
    proved_most: bool


def best_places(
    placement: OpenPlacement, clues: Sequence[Clue], good_guess: Callable[[], Board]
) -> BestPlaces:
    """A legal placement must exist. Of equally good ones, one without a flawed card is taken.

    z3 is quick to reach every space where that can be done. Otherwise it starts from the guess.
    """
    model, solver = placement.model, placement.model.solver
    stands = {kind: model.stands(kind) for kind in model.open_kinds}
    places = [term for terms in stands.values() for term in terms.values()]
    lost, start = _never_singled_out(model, clues), []
    with suppress(UndecidedError):
        if solver.possible(placement.legal, none_of(lost)):
            start = sorted(solver.true_among(places))
    if not start:
        guess = good_guess()
        start = [stands[kind][space] for kind in stands for space in guess.pinned[kind]]
    optimum = fewest(solver, lost, places, placement.legal, start=start)
    board = placement.board_where(optimum.true)
    unsettled = [model.holds(clue).values() for clue in clues if not model.is_settled(clue)]
    sound = all_of(all_of((at_least(2, holds), negation(all_of(holds)))) for holds in unsettled)
    with suppress(UndecidedError):
        as_found = (term for term in places if term in optimum.true)
        if not solver.possible(sound, placement.legal, *as_found) and solver.possible(
            sound, placement.legal, optimum.bound
        ):
            board = placement.example()
    return BestPlaces(board, optimum.proved)


def _never_singled_out(model: IslandModel, clues: Sequence[Clue]) -> list[Term]:
    """A literal for each space that only the cards about open landmarks can free of its rivals."""
    settled = model.sites(clue for clue in clues if model.is_settled(clue))
    unsettled = [model.holds(clue) for clue in clues if not model.is_settled(clue)]
    lost = []
    for true_here, group in look_alikes(model.spaces, settled).items():
        left = sorted(frozenset(model.spaces).intersection(*(settled[clue] for clue in true_here)))
        if len(left) == 1:
            continue
        for space in group:
            rivals_gone = all_of(
                any_of(all_of((holds[space], negation(holds[rival]))) for holds in unsettled)
                for rival in left
                if rival != space
            )
            lost.append(model.solver.named(negation(rivals_gone)))
    return lost
