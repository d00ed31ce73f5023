"""Which spaces a deck can single out, and where a map can get stuck."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.island_model import IslandModel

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
