"""Actions as a person sees them: in parts, as a sentence, and as a step of a script."""

from collections.abc import Sequence
from typing import Any, Final

from tobago_tools.game import actions
from tobago_tools.game.actions import AMULET, card_of, kind_of, map_of, space_of
from tobago_tools.game.phases import DRIVING, RESTARTING
from tobago_tools.game.rules import driving
from tobago_tools.game.rules.placing_in_turn import LandmarkPlacing
from tobago_tools.game.state import State
from tobago_tools.model import moves
from tobago_tools.model.hexes import Direction
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import MAP_COLOURS

# Two kinds of action that come before the engine's game begins.
_LANDMARK: Final = actions.END + 1
LEAVE_TO_SEED: Final = actions.END + 2
_FACING_SHIFT: Final = 4

_KINDS = {
    actions.MOVE: "move",
    actions.STAY: "stay",
    actions.CLUE: "clue",
    actions.EXCHANGE: "exchange",
    actions.REMOVE: "remove",
    actions.RAISE: "raise",
    actions.TAKE: "take",
    actions.PASS: "pass",
    actions.PLACE: "car",
    actions.END: "end",
    LEAVE_TO_SEED: "seed",
}


def landmark(space: int, facing: Direction) -> int:
    return _LANDMARK | facing << _FACING_SHIFT | space << actions.SUBJECT_SHIFT


def landmarks_at(space: int, placing: LandmarkPlacing) -> list[int]:
    """The ways to put the next landmark on a space: only a statue has a choice of facing."""
    facings = Direction if placing.to_place[0] == STATUE else [Direction(0)]
    return [landmark(space, facing) for facing in facings]


def is_landmark_action(action: int, placing: LandmarkPlacing) -> bool:
    """Whether the action is legal while landmarks are placed."""
    space = space_of(action)
    return action == LEAVE_TO_SEED or (
        space >= 0 and bool(placing.options >> space & 1) and action in landmarks_at(space, placing)
    )


def landmark_step(action: int, placing: LandmarkPlacing) -> moves.PlaceLandmark:
    kind, space = placing.to_place[0], placing.plan.island.spaces[space_of(action)]
    facing = Direction(action >> _FACING_SHIFT & 7) if kind == STATUE else None
    return moves.PlaceLandmark(placing.player + 1, kind, space, facing)


def details(
    action: int, state: State, placing: LandmarkPlacing | None, cards: Sequence[str]
) -> dict[str, Any]:
    """A legal action in parts. `cards` words each card."""
    if placing and action != LEAVE_TO_SEED:
        step = landmark_step(action, placing)
        facing = {} if step.facing is None else {"facing": step.facing.name}
        return {"kind": "landmark", "landmark": step.kind, "space": str(step.space), **facing}
    kind, spaces = _KINDS[kind_of(action)], state.setup.geometry.hexes
    parts: dict[str, Any] = {"kind": kind, "amulet": bool(action & AMULET)}
    if kind in ("clue", "remove", "raise"):
        parts["map"] = MAP_COLOURS[map_of(action)]
    if kind in ("move", "remove", "car"):
        parts["space"] = str(spaces[space_of(action)])
    if kind == "clue":
        parts |= {"card": card_of(action), "clue": cards[card_of(action)]}
    elif kind == "move":
        way = driving.way_to(state, space_of(action))
        parts |= {"path": [str(spaces[stop]) for stop in way], "legs": state.setup.roads.cost(way)}
    elif kind in ("take", "pass"):
        card = state.on_offer
        parts |= {"gold": card.gold, **({"name": card.name} if card.name else {})}
    elif kind == "stay" and state.phase == DRIVING:
        parts["kind"] = "stop"
    return parts


def sentence(parts: dict[str, Any], words: Phrasebook) -> str:
    slots = dict(parts)
    if "map" in parts:
        slots["colour"] = words.say(f"story.{parts['map']}")
    if "facing" in parts:
        slots["facing"] = words.say(f"action.facing_{parts['facing'].lower()}")
    variant = "_facing" if "facing" in parts else "_by_amulet" * parts.get("amulet", False)
    return words.say(f"action.{parts['kind']}{variant}", **slots)


def step_of(action: int, state: State) -> moves.PlayerStep:
    """A legal action of the engine as a script would write it."""
    player, by_amulet, colour = state.player + 1, bool(action & AMULET), MAP_COLOURS[map_of(action)]
    spaces, subject = state.setup.geometry.hexes, space_of(action)
    match kind_of(action):
        case actions.MOVE:
            path = tuple(spaces[stop] for stop in driving.way_to(state, subject))
            return moves.Move(player, path, by_amulet)
        case actions.STAY:
            return moves.Move(player, (), by_amulet)
        case actions.CLUE if state.phase == RESTARTING:
            return moves.Restart(player, state.setup.prepared.clues[subject], colour)
        case actions.CLUE:
            return moves.PlayClue(player, state.setup.prepared.clues[subject], colour, by_amulet)
        case actions.EXCHANGE:
            return moves.Exchange(player, by_amulet)
        case actions.REMOVE:
            return moves.RemoveMarker(player, colour, spaces[subject])
        case actions.RAISE:
            return moves.Raise(player, colour)
        case actions.TAKE | actions.PASS:
            return moves.Answer(player, action == actions.TAKE)
        case actions.PLACE:
            return moves.PlaceCar(player, spaces[subject])
    return moves.EndTurn(player)
