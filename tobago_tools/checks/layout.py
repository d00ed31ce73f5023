"""What keeps a table from being laid out, as far as that can be seen without z3."""

from tobago_tools.checks import clue_names, components, land, roads
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Finding
from tobago_tools.model.hexes import Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.placement_rules import Demand, PlacementRule, demands, pinned_kinds
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import listed, plural


def check_layout(table: Table, players: int) -> list[Finding]:
    """The errors that leave a game undefined, short of whether the open landmarks fit."""
    board, rules, island = table.board, table.rules, table.board.island
    findings = [
        *components.check_deck_size(table, [players]),
        *components.check_treasure_deck(rules),
        *components.check_start_amulets(rules, players),
        *clue_names.check_words(board.vocabulary, table.deck.clues),
    ]
    if not island.spaces:
        return [*findings, land.NO_LAND]
    broken = demands(board, rules, pinned_kinds(board), board.pinned.__getitem__)
    return [
        *findings,
        *roads.check_connected(board, rules),
        *roads.check_slow_ground(table),
        *land.check_ties(island, rules, table.deck.clues),
        *(broken_rule(board, rules, demand) for demand in broken),
    ]


def broken_rule(board: Board, rules: Rules, demand: Demand) -> Finding:
    kind, space = demand.kinds[-1], demand.space

    def finding(code: str, message: str, mend: str, *spaces: Hex) -> Finding:
        about = (("landmark", kind, spaces[-1]), ("hex", spaces[-1]))
        return Finding(code, message, mend, spaces=spaces, about=about)

    island, habits = board.island, board.kind(kind, rules)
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
