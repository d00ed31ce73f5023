"""Placing the open landmarks so that as many spaces as possible can hold a treasure."""

from dataclasses import dataclass
from functools import partial

from tobago_tools.checks.landmarks import check_room
from tobago_tools.design.edits.edit import Edit
from tobago_tools.design.placement.first_guess import good_placement
from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import NoRoomError, amulet_landings
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.progress import stage
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed, plural
from tobago_tools.proofs.best_places import best_places
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.proofs.solver import Solver

STEPS_PER_QUESTION = 10_000_000
"""Less than a check gets: running out here only means settling for the best found so far."""


@dataclass(frozen=True)
class BestPlacement(Edit):
    """`possible` counts the spaces that some chain of clues singles out."""

    possible: int = 0
    proved_most: bool = True


@stage("Finding the best places")
def best_placement(table: Table, steps: int = STEPS_PER_QUESTION) -> BestPlacement:
    """Pinned landmarks stay. Raises NoRoomError if the open ones do not fit."""
    board, rules, clues = table.board, table.rules, table.deck.clues
    kinds = board.open_landmarks(rules)
    proved, placed = True, "Every landmark is pinned already, so none was placed."
    if kinds:
        placement = OpenPlacement(IslandModel(board, rules, Solver(steps)))
        if faults := check_room(placement):
            raise NoRoomError(f"{faults[0].message}; {faults[0].mend}")
        best = best_places(placement, clues, partial(good_placement, table))
        statues = best.board.pinned[STATUE] if STATUE in kinds else ()
        board = best.board.with_landmarks(
            {}, {at: _longest_view(board, at, rules) for at in statues}
        )
        where = "; ".join(f"{plural(kind)} on {listed(board.pinned[kind])}" for kind in kinds)
        proved, placed = best.proved_most, f"Placed {where}."
    masks = Masks(board)
    possible = masks.endings(clues).possible
    count, never = possible.bit_count(), masks.spaces(masks.all ^ possible)
    spaces = counted(len(board.island.spaces), "space")
    if not never:
        return BestPlacement(board, (placed, f"All {spaces} can hold treasure: proved."), count)
    notes = [placed, f"{count} of {spaces} can hold treasure: all but {listed(never, most=8)}."]
    if kinds:
        notes.append(
            "That is proved the most that any placement allows."
            if proved
            else "That is the best found, but not proved the most: the search ran out of budget."
        )
    return BestPlacement(board, tuple(notes), count, proved)


def _longest_view(board: Board, statue: Hex, rules: Rules) -> Direction:
    """Facings change no clue, so a statue may as well look across the island."""
    landings = amulet_landings(board, statue, rules)
    return max(landings, key=lambda facing: statue.distance(landings[facing]))
