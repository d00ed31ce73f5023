"""Which spaces a deck can single out, and where a map can get stuck."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.model.progress import tracked
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.shortest import ChainFinder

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
    chains = ChainFinder(model.spaces, sites)
    possible, dead_ends = [], []
    groups = look_alikes(model.spaces, sites).items()
    for true_here, group in tracked(groups, "Looking for dead ends"):
        if len(group) == len(model.spaces) or model.can_lie_outside(true_here, group):
            continue
        if len(group) == 1:
            possible += group
        else:
            dead_ends.append(DeadEnd(tuple(group), chains.quick(group[0])))
    return Reach(tuple(possible), tuple(dead_ends))
