"""Faults of the landmarks: pinned where they may not stand, or too many to fit."""

from tobago_tools.model.findings import Finding
from tobago_tools.model.hexes import Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.words import counted, listed, plural
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.placement import (
    Demand,
    OpenPlacement,
    PlacementRule,
    Shortfall,
    broken_demands,
)

OFF_LAND = frozenset({"landmark-in-ocean", "landmark-on-blocked"})


def check_pinned(model: IslandModel) -> list[Finding]:
    return [_broken(model, demand) for demand in broken_demands(model)]


def _broken(model: IslandModel, demand: Demand) -> Finding:
    kind, space = demand.kinds[-1], demand.space

    def finding(code: str, message: str, mend: str, *spaces: Hex) -> Finding:
        about = (("landmark", kind, spaces[-1]), ("hex", spaces[-1]))
        return Finding(code, message, mend, spaces=spaces, about=about)

    island, habits = model.board.island, model.board.kind(kind, model.rules)
    if space in island.blocked and demand.rule is PlacementRule.ON_LAND:
        message = f"the {kind} at {space} is on {island.describe(space)}"
        return finding("landmark-on-blocked", message, "move it onto a space", space)
    if demand.rule is PlacementRule.ON_LAND:
        last = Hex(island.height - 1, island.width - 1)
        where = "in the ocean" if island.on_map(space) else f"off the map, which ends at {last}"
        return finding(
            "landmark-in-ocean", f"the {kind} at {space} is {where}", "move it onto land", space
        )
    if demand.rule is PlacementRule.SUITING_GROUND:
        where = "on the coast" if space in island.coast else "inland"
        if not habits.suits_terrain(island, space):
            where = f"on {island.terrain_at[space]}"
        if kind != STATUE or where != "on the coast":
            return finding(
                "wrong-ground",
                f"the {kind} at {space} stands {where}, but it must stand {habits.ground}",
                "move it, or change its 'terrain' or 'coast' under 'landmarks:'",
                space,
            )
        return finding(
            "statue-on-coast",
            f"the statue at {space} stands on the coast",
            "move it to a space with land on all six sides",
            space,
        )
    if demand.rule is PlacementRule.ONE_A_SPACE:
        message = f"the {demand.kinds[0]} and the {kind} both stand at {space}"
        return finding("shared-space", message, "move one: a space holds one landmark", space)
    gaps = listed(f"{space.distance(other)} from the one at {other}" for other in demand.others[:4])
    return finding(
        "landmarks-too-close",
        f"two {plural(kind)} are too close: the one at {space} is at distance {gaps}",
        f"keep {plural(kind)} at least {habits.spacing} spaces apart",
        space,
        *demand.others,
    )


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
