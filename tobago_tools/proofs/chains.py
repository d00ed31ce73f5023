"""Follows a chain of clues on a board whose landmarks, as far as they are named, are pinned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.solver import UndecidedError
from tobago_tools.proofs.terms import negation


class Verdict(StrEnum):
    NARROWS = "narrows"
    REDUNDANT = "redundant"
    CONTRADICTS = "contradicts"
    UNKNOWN = "unknown"
    MARKS = "marks"
    """Where clues may lie: it counts against some spaces, but rules none out yet."""


@dataclass(frozen=True)
class ChainStep:
    """`sites` are those left after the clue; for an `unknown` verdict, those before it.

    For a contradiction, `conflict` holds clues that clash and of which none can be dropped.
    """

    clue: Clue
    verdict: Verdict
    sites: tuple[Hex, ...]
    conflict: tuple[Clue, ...] = ()


def follow_chain(model: IslandModel, clues: Sequence[Clue]) -> Iterator[ChainStep]:
    """Goes on past a redundant clue, and ends at a contradiction or an unknown."""
    chain: list[Clue] = []
    sites = model.spaces
    for clue in clues:
        try:
            step = _step(model, chain, sites, clue)
        except UndecidedError:
            step = ChainStep(clue, Verdict.UNKNOWN, sites)
        yield step
        if step.verdict is Verdict.NARROWS:
            chain.append(clue)
            sites = step.sites
        elif step.verdict is not Verdict.REDUNDANT:
            return


def _step(model: IslandModel, chain: list[Clue], sites: tuple[Hex, ...], clue: Clue) -> ChainStep:
    if not model.can_lie_outside([*chain, clue]):
        return ChainStep(
            clue, Verdict.CONTRADICTS, (), (*_fewest_keeping(model, chain, clue), clue)
        )
    if not model.solver.possible(*map(model.obeys, chain), negation(model.obeys(clue))):
        return ChainStep(clue, Verdict.REDUNDANT, sites)
    true_at = model.sites([clue])[clue]
    return ChainStep(clue, Verdict.NARROWS, tuple(site for site in sites if site in true_at))


def _fewest_keeping(model: IslandModel, chain: list[Clue], failing: Clue) -> list[Clue]:
    """Drops clues in a fixed order, since z3's own cores are neither minimal nor stable."""
    kept = list(chain)
    for clue in chain:
        others = [other for other in kept if other != clue]
        if not model.can_lie_outside([*others, failing]):
            kept = others
    return kept
