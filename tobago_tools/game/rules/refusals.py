"""Why an action is illegal, in words that name the rule it breaks."""

import operator
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from tobago_tools.game import actions
from tobago_tools.game.actions import AMULET, card_of, kind_of, map_of, space_of
from tobago_tools.game.phases import ACTED, ACTING, DRIVING, OVER, PLACING, RESTARTING, SHARING
from tobago_tools.game.pieces import Pieces
from tobago_tools.game.roads import Roads
from tobago_tools.game.rules.driving import legs_left, round_trip
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.words import counted, listed

_WHOLE_ACTIONS = (
    *(actions.END, actions.TAKE, actions.PASS, actions.STAY, actions.EXCHANGE),
    *(actions.STAY | AMULET, actions.EXCHANGE | AMULET),
)


class IllegalActionError(TobagoError):
    """An action that the rules forbid, with the reason."""


def plain_int(action: Any) -> Any:
    """An integer of any type, such as numpy's, as an `int`. Anything else stays as it is."""
    try:
        return action if isinstance(action, bool) else operator.index(action)
    except TypeError:
        return action


def why_illegal(game: Pieces, action: object) -> str | None:
    """Why the action is illegal, in lower case and without a full stop; None if it is legal."""
    if type(action) is not int or not _is_action(game, action):
        return f"{action!r:.60} is not an action of this game"
    if reason := _out_of_turn(game, action):
        return reason
    kind = kind_of(action)
    if kind == actions.MOVE:
        return _why_not_move(game, space_of(action), bool(action & AMULET))
    if kind == actions.CLUE:
        return _why_not_clue(game, card_of(action), map_of(action))
    if kind == actions.REMOVE:
        return _why_not_remove(game, space_of(action), map_of(action))
    if kind == actions.RAISE:
        return _why_not_raise(game, map_of(action))
    if action == actions.EXCHANGE and not game.setup.rules.exchange_is_action:
        return "under these rules exchanging the hand is not an action; only an amulet buys it"
    return None


def why_illegal_path(game: Pieces, path: Sequence[int], by_amulet: bool = False) -> str | None:
    """Like `why_illegal`, for a whole move given by where each leg ends."""
    roads, legs = game.setup.roads, game.setup.rules.legs
    if game.phase == DRIVING:
        return f"{_who(game)} is in the middle of a move"
    if reason := _out_of_turn(game, actions.STAY | AMULET * by_amulet):
        return reason
    if not all(0 <= end < len(roads.hexes) for end in path):
        return "a leg must end on land"
    if (cost := roads.cost(path)) > legs:
        fault = f"a move has at most {counted(legs, 'leg')}, and this one has {cost}"
        return fault + _slow_ground(roads, path)
    for start, end in pairwise([game.cars[game.player], *path]):
        if start == end:
            return f"a leg goes to another space, and the car is on {roads.hexes[end]} already"
        if not roads.legs[start] >> end & 1:
            ferries = (f", or from one {kind} to another" for kind in game.setup.board.ferries)
            return (
                f"{roads.hexes[start]} to {roads.hexes[end]} is not one leg: a leg goes to "
                f"another space of the car's area, or to a neighbouring space{''.join(ferries)}"
            )
    return None


def _slow_ground(roads: Roads, path: Sequence[int]) -> str:
    """The end of a refusal, where a way costs more than it looks."""
    slow = {roads.island.terrain_at[roads.hexes[end]]: roads.costs[end] for end in path}
    costs = [f"on {name} counts as {cost}" for name, cost in slow.items() if cost > 1]
    return f": a leg that ends {listed(costs, 'and one')}" if costs else ""


def _is_action(game: Pieces, action: int) -> bool:
    subject, treasure_map, by_amulet = space_of(action), map_of(action), bool(action & AMULET)
    if action in _WHOLE_ACTIONS or action == actions.raise_treasure(treasure_map):
        return True
    if action == actions.clue(subject, treasure_map, by_amulet):
        return 0 <= subject < len(game.setup.masks)
    return 0 <= subject < len(game.setup.geometry.hexes) and action in (
        actions.move(subject, by_amulet),
        actions.place(subject),
        actions.remove(subject, treasure_map),
    )


def _who(game: Pieces) -> str:
    return f"player {game.player + 1}"


def _out_of_turn(game: Pieces, action: int) -> str | None:
    kind, phase, who = kind_of(action), game.phase, _who(game)
    if phase == OVER:
        return "the game is over"
    if phase == PLACING:
        return None if kind == actions.PLACE else f"{who} must first put their car on the island"
    if phase == SHARING:
        if kind in (actions.TAKE, actions.PASS):
            return None
        return f"{who} must first take or pass the {game.on_offer.word} on offer"
    if phase == RESTARTING:
        treasure_map = game.treasure.treasure_map
        if action == actions.clue(card_of(action), treasure_map):
            return None
        return f"{who} must first start the {MAP_COLOURS[treasure_map]} map again, with a free clue"
    if phase == DRIVING:
        goes_on = action in (actions.STAY, actions.move(space_of(action)))
        return None if goes_on else f"{who} must first finish their move"
    if kind == actions.PLACE:
        return "cars are placed only at set-up"
    if kind in (actions.TAKE, actions.PASS):
        return "no treasure card is on offer"
    if kind == actions.END and phase == ACTING:
        return f"{who} must take one action in their turn, if only a move of no legs"
    if action & AMULET:
        return None if game.amulets[game.player] else f"{who} has no amulet to spend"
    if phase == ACTED and kind not in (actions.END, actions.RAISE):
        return f"a turn has exactly one action, and {who} has taken theirs; an amulet buys another"
    return None


def _why_not_move(game: Pieces, goal: int, by_amulet: bool) -> str | None:
    roads, rules, car = game.setup.roads, game.setup.rules, game.cars[game.player]
    legs = legs_left(game) if game.phase == DRIVING else rules.legs
    if goal == car:
        fetches = game.lying >> car & 1 and (rules.amulet_move_picks_up or not by_amulet)
        if fetches and round_trip(game, legs):
            return None
        return f"the car is on {roads.hexes[car]} already"
    if roads.reach(car, legs) >> goal & 1:
        return None
    fault = f"{roads.hexes[goal]} is more than {counted(legs, 'leg')} from {roads.hexes[car]}"
    way = roads.route(car, goal) if roads.rings(car)[-1] >> goal & 1 else []
    return fault + _slow_ground(roads, way)


def _why_not_clue(game: Pieces, card: int, treasure_map: int) -> str | None:
    clues, hand = game.setup.prepared.clues, game.hands[game.player]
    sites, colour = game.sites[treasure_map], MAP_COLOURS[treasure_map]
    if card not in hand:
        held = listed(f"'{clues[other]}'" for other in hand) or "no cards"
        return f"{_who(game)} does not hold '{clues[card]}', but {held}"
    if game.free_roses[game.player] <= 0:
        return f"a clue needs a compass rose, and {_who(game)} has none left"
    left = sites & game.setup.masks[card]
    if left == sites:
        return f"a clue must remove at least one site, and '{clues[card]}' removes none of {colour}"
    if not left:
        return f"a clue must leave at least one site, and '{clues[card]}' leaves {colour} none"
    return None


def _why_not_remove(game: Pieces, space: int, treasure_map: int) -> str | None:
    sites, colour = game.sites[treasure_map], MAP_COLOURS[treasure_map]
    if not game.clues[treasure_map]:
        return f"the {colour} map has no clue, so it shows no markers"
    if sites.bit_count() == 1:
        return f"an amulet removes a marker only where two or more show, and {colour} is located"
    if not game.can_lose_marker(treasure_map):
        return (
            f"the {colour} map has {sites.bit_count()} sites, and shows markers only at "
            f"{game.setup.rules.marker_limit} or fewer"
        )
    if not sites >> space & 1:
        return f"the {colour} map has no marker on {game.setup.geometry.hexes[space]}"
    return None


def _why_not_raise(game: Pieces, treasure_map: int) -> str | None:
    geometry, car = game.setup.geometry, game.cars[game.player]
    sites, colour = game.sites[treasure_map], MAP_COLOURS[treasure_map]
    if not game.clues[treasure_map]:
        return f"only a located treasure can be raised, and the {colour} map has no clue"
    if sites.bit_count() > 1:
        return f"only a located treasure can be raised, and {colour} has {sites.bit_count()} sites"
    if sites != 1 << car:
        return (
            f"the raiser's car must stand on the site: {colour} lies on "
            f"{geometry.spaces(sites)[0]}, and the car of {_who(game)} is on {geometry.hexes[car]}"
        )
    return None
