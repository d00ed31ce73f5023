"""The largest dead end that any placement of the open landmarks allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.dead_ends import look_alikes
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.proofs.solver import UndecidedError
from tobago_tools.proofs.terms import FALSE, Term, all_of, at_least, implies, negation, none_of

REFINING_STEPS = 3_000_000


@dataclass(frozen=True)
class WorstDeadEnd:
    spaces: tuple[Hex, ...]
    placement: Board
    proved_largest: bool = True


def worst_dead_end(
    placement: OpenPlacement,
    clues: Sequence[Clue],
    bad_enough: int | None = None,
    known: WorstDeadEnd | None = None,
) -> WorstDeadEnd | None:
    """A dead end lies within one group of spaces that the settled cards cannot tell apart.

    On a very large island the exact size is a hard covering problem. So once a dead end is
    `bad_enough` to settle the verdict, larger ones are sought on a small budget only.
    One that is `known` already spares the questions up to its size.
    """
    solver, search = placement.model.solver, _Search(placement, clues)
    worst, size = known, len(known.spaces) if known else 1
    # Groups without rivals are the easy ones, and what they reach spares questions on the rest.
    for group, rivals in sorted(search.groups, key=lambda pair: (bool(pair[1]), -len(pair[0]))):
        if len(group) <= size:
            continue
        stuck = search.stuck_within(group, rivals)
        members = [search.survives[space] for space in group]
        while size < len(group):
            larger = (placement.legal, stuck, at_least(size + 1, members))
            if worst and bad_enough and size >= bad_enough:
                try:
                    found = solver.possible_within(REFINING_STEPS, *larger)
                except UndecidedError:
                    return replace(worst, proved_largest=False)
            else:
                found = solver.possible(*larger)
            if not found:
                break
            true = solver.true_among(members)
            spaces = tuple(space for space in group if search.survives[space] in true)
            worst, size = WorstDeadEnd(spaces, placement.example()), len(spaces)
    return worst


def placements_with_dead_ends(placement: OpenPlacement, clues: Sequence[Clue]) -> Iterator[Board]:
    """One for each group of spaces that can hold a dead end. If there is none, that is proved."""
    search = _Search(placement, clues)
    for group, rivals in search.groups:
        stuck = search.stuck_within(group, rivals)
        several = at_least(2, (search.survives[space] for space in group))
        if placement.model.solver.possible(placement.legal, stuck, several):
            yield placement.example()


class _Search:
    """Each card about an open landmark is true at the whole dead end, and played, or at none."""

    def __init__(self, placement: OpenPlacement, clues: Sequence[Clue]) -> None:
        self.model = model = placement.model
        settled = model.sites(clue for clue in clues if model.is_settled(clue))
        self.played = {clue: model.solver.variable() for clue in clues if clue not in settled}
        self.survives: dict[Hex, Term] = {}
        everywhere = frozenset(model.spaces)
        self.groups = [
            (group, everywhere.intersection(*(settled[clue] for clue in true_here)) - set(group))
            for true_here, group in look_alikes(model.spaces, settled).items()
            if len(group) > 1
        ]

    def stuck_within(self, group: list[Hex], rivals: frozenset[Hex]) -> Term:
        """`rivals` are the other spaces that only cards about open landmarks could rule out."""
        model, survives, played = self.model, self.survives, self.played.items()
        for space in sorted({*group, *rivals} - survives.keys()):
            obeyed = (implies(is_played, model.holds(clue)[space]) for clue, is_played in played)
            survives[space] = model.solver.named(all_of(obeyed))
        no_card_narrows = (
            implies(survives[space], implies(model.holds(clue)[space], is_played))
            for space in group
            for clue, is_played in played
        )
        rivals_are_gone = none_of(survives[space] for space in sorted(rivals))
        whole_island = all_of(survives[at] if at in group else FALSE for at in model.spaces)
        return all_of((*no_card_narrows, rivals_are_gone, negation(whole_island)))
