"""Which spaces a deck can single out, and where a map can get stuck."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.proofs.terms import FALSE, Term, all_of, at_least, implies, negation, none_of

Sites = Mapping[Clue, frozenset[Hex]]


@dataclass(frozen=True)
class DeadEnd:
    """Sites that no card can narrow, and a legal chain that leaves exactly those."""

    spaces: tuple[Hex, ...]
    chain: tuple[Clue, ...]


@dataclass(frozen=True)
class Reach:
    """`possible` are the spaces that some chain singles out."""

    possible: tuple[Hex, ...]
    dead_ends: tuple[DeadEnd, ...]


def look_alikes(spaces: Iterable[Hex], sites: Sites) -> dict[tuple[Clue, ...], list[Hex]]:
    """The spaces grouped by the cards that are true there. No chain can split a group."""
    true_at: dict[Hex, list[Clue]] = {space: [] for space in spaces}
    for clue, where in sites.items():
        for space in where:
            true_at[space].append(clue)
    groups: dict[tuple[Clue, ...], list[Hex]] = {}
    for space, clues in true_at.items():
        groups.setdefault(tuple(clues), []).append(space)
    return groups


def deck_reach(model: IslandModel, clues: Sequence[Clue]) -> Reach:
    """For settled clues. A group is reached if its own cards rule out all other spaces."""
    sites = model.sites(clues)
    possible, dead_ends = [], []
    for true_here, group in look_alikes(model.spaces, sites).items():
        if len(group) == len(model.spaces) or model.can_lie_outside(true_here, group):
            continue
        if len(group) == 1:
            possible += group
        else:
            dead_ends.append(DeadEnd(tuple(group), quick_chain(model.spaces, sites, group[0])))
    return Reach(tuple(possible), tuple(dead_ends))


def quick_chain(spaces: Iterable[Hex], sites: Sites, goal: Hex) -> tuple[Clue, ...]:
    """A legal chain that narrows toward `goal` as far as any can; not proved shortest."""
    usable = [clue for clue, where in sites.items() if goal in where]
    left, chain = frozenset(spaces), []
    while usable := [clue for clue in usable if not left <= sites[clue]]:
        chain.append(min(usable, key=lambda clue: len(left & sites[clue])))
        left &= sites[chain[-1]]
    return tuple(chain)


def worst_dead_end(
    placement: OpenPlacement, clues: Sequence[Clue]
) -> tuple[tuple[Hex, ...], Board] | None:
    """The largest dead end that any legal placement allows, with such a placement."""
    model, solver = placement.model, placement.model.solver
    settled = model.sites(clue for clue in clues if model.is_settled(clue))
    # Each card about an open landmark is true at the whole dead end, or at none of it.
    true_there = {clue: solver.variable() for clue in clues if not model.is_settled(clue)}
    survives: dict[Hex, Term] = {}
    worst: tuple[tuple[Hex, ...], Board] | None = None
    size = 1
    groups = look_alikes(model.spaces, settled).items()
    for true_here, group in sorted(groups, key=lambda pair: -len(pair[1])):
        if len(group) <= size:
            break
        left = frozenset(model.spaces).intersection(*(settled[clue] for clue in true_here))
        for space in sorted(left - survives.keys()):
            played = (
                implies(there, model.holds(clue)[space]) for clue, there in true_there.items()
            )
            survives[space] = solver.named(all_of(played))
        no_card_narrows = (
            implies(survives[space], implies(model.holds(clue)[space], there))
            for space in group
            for clue, there in true_there.items()
        )
        rivals_gone = none_of(survives[space] for space in sorted(left - set(group)))
        some_card_played = negation(all_of(survives.get(space, FALSE) for space in model.spaces))
        stuck = all_of((*no_card_narrows, rivals_gone, some_card_played))
        members = [survives[space] for space in group]
        while size < len(group) and solver.possible(
            placement.legal, stuck, at_least(size + 1, members)
        ):
            true = solver.true_among(members)
            worst = tuple(space for space in group if survives[space] in true), placement.example()
            size = len(worst[0])
    return worst
