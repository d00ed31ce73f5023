"""Faults of the landmarks: pinned where they may not stand, or too many to fit."""

from tobago_tools.checks.layout import broken_rule
from tobago_tools.model.findings import Finding
from tobago_tools.model.words import counted, listed, plural
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.placement import (
    OpenPlacement,
    Shortfall,
    broken_demands,
)

OFF_LAND = frozenset({"landmark-in-ocean", "landmark-on-blocked"})


def check_pinned(model: IslandModel) -> list[Finding]:
    return [broken_rule(model.board, model.rules, demand) for demand in broken_demands(model)]


def check_room(placement: OpenPlacement) -> list[Finding]:
    return [_no_room(placement.model, shortfall) for shortfall in placement.shortfalls()]


def _no_room(model: IslandModel, shortfall: Shortfall) -> Finding:
    kind, fit = shortfall.kind, shortfall.would_fit
    habits = model.board.kind(kind, model.rules)
    terms = f"at least {habits.spacing} apart"
    if habits.ground:
        terms += f" and {habits.ground}"
    if shortfall.beside:
        terms += f", beside the {listed(map(plural, shortfall.beside))}"
    would = f"only {fit}" if fit else "none"
    mend = f"add {listed(habits.terrains, 'or') or 'land'}"
    mend += {"never": " away from the coast", "only": " on the coast", "any": ""}[habits.coast]
    if fit:  # with none at all, the cards that name them could never be played
        mend += f", or ask for fewer with 'landmarks: {{{kind}: {{count: {fit}}}}}'"
    return Finding(
        "no-room",
        f"there is no room for {counted(model.open_kinds[kind], kind)} {terms}: "
        f"{would if shortfall.proved_most else f'at least {fit}'} would fit",
        mend,
        about=(("kind", kind), ("rules", "landmarks")),
    )
