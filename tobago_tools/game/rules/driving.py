"""Moves: legs, and the amulets picked up where they end.

Only amulets make one way to a space differ from another. So a `MOVE` names a goal and takes
a cheapest way there; where the goal holds an amulet and legs are left, the same move goes on.
"""

from collections.abc import Sequence

from tobago_tools.game.actions import move
from tobago_tools.game.phases import DRIVING
from tobago_tools.game.pieces import Pieces, Pile, Trip

_NEW_TRIPS = {by_amulet: Trip(by_amulet) for by_amulet in (False, True)}


def legs_left(game: Pieces) -> int:
    return game.setup.rules.legs - game.setup.roads.cost(game.trip.path)


def round_trip(game: Pieces, legs: int) -> Pile:
    """The move out and back, which picks up an amulet that lies under the car."""
    roads, car = game.setup.roads, game.cars[game.player]
    return (move(car),) if 0 < roads.cost(roads.round_trip(car)) <= legs else ()


def set_off(game: Pieces, goal: int | None, by_amulet: bool) -> None:
    """Begin a move that is already paid for. Without a goal the car stays."""
    if not game.log:  # only a log or an amulet makes the way matter
        if goal is None:
            return
        lying = game.lying
        if not lying >> goal & 1:
            stopovers = game.setup.drives.stopovers
            near_goal = lying and lying & stopovers[goal]
            if not (near_goal and near_goal & stopovers[game.cars[game.player]]):
                game.cars[game.player] = goal
                return
    game.trip, game.resume = _NEW_TRIPS[by_amulet], game.phase
    drive_on(game, goal)


def drive_on(game: Pieces, goal: int | None) -> None:
    if goal is not None:
        _follow(game, way_to(game, goal))
        if game.trip.pickups[-1:] == (goal,) and _can_go_on(game, goal):
            game.phase = DRIVING
            return
    _arrive(game)


def _can_go_on(game: Pieces, car: int) -> bool:
    return game.setup.roads.reach(car, legs_left(game)) != 1 << car


def drive_path(game: Pieces, path: Sequence[int], by_amulet: bool) -> None:
    """Drive along a given path, as one whole move that is already paid for."""
    game.trip, game.resume = _NEW_TRIPS[by_amulet], game.phase
    _follow(game, path)
    _arrive(game)


def _picks_up(game: Pieces, by_amulet: bool) -> bool:
    return not by_amulet or game.setup.rules.amulet_move_picks_up


def way_to(game: Pieces, goal: int) -> list[int]:
    """Where each leg ends when the car is sent to `goal`."""
    roads, car = game.setup.roads, game.cars[game.player]
    return roads.round_trip(car) if goal == car else roads.route(car, goal, avoid=game.lying)


def _follow(game: Pieces, path: Sequence[int]) -> None:
    by_amulet, so_far, pickups = game.trip
    for space in path:
        game.cars[game.player] = space
        if game.lying >> space & 1 and _picks_up(game, by_amulet):
            game.pick_up(space)
            pickups += (space,)
    game.trip = Trip(by_amulet, (*so_far, *path), pickups)


def _arrive(game: Pieces) -> None:
    game.phase = game.resume
    if game.log:
        by_amulet, path, pickups = game.trip
        game.log.move(game.player, path, "amulet" if by_amulet else "turn")
        for space in pickups:
            game.log.pickup(game.player, space)
