"""Repainting single spaces of a new island until a deck can tell its spaces apart.

These are quick tests on bit masks that steer the search. The verdict is the prover's.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tobago_tools.checks.reach import WORRYING_DEAD_END
from tobago_tools.design.generate.terrain import RIVER, suits
from tobago_tools.game.masks import Masks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import targets_of
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island

MOST_ALIKE = WORRYING_DEAD_END - 1
"""Spaces that agree on every terrain card may form a dead end, and a larger one is a warning."""


class Flaws(NamedTuple):
    """How far an island is from sound, and the spaces where a change is likeliest to help."""

    weight: int
    spaces: list[Hex]


def flaws_of(island: Island, cards: Sequence[Clue]) -> Flaws:
    """Ties, cards with fewer than two sites and look-alike spaces. No card names a landmark."""
    masks = Masks(Board(island))
    weight, spaces = 0, list[Hex]()
    for target in (target for target in targets_of(cards) if target.size):
        areas = island.areas_of(*target)
        if len(areas) > 1:
            weight += len(areas)
            spaces += [space for area in areas for space in area.spaces if space in island.letters]
    groups = [masks.all]
    for card in cards:
        sites = masks.of_clue(card)
        if sites.bit_count() < 2 or sites == masks.all:
            weight += 2
            spaces += masks.spaces(sites or masks.all)
        parts = (part for group in groups for part in (group & sites, group & ~sites))
        groups = [part for part in parts if part.bit_count() > MOST_ALIKE]
    for group in groups:
        weight += group.bit_count() - MOST_ALIKE
        spaces += masks.spaces(group)
    return Flaws(weight, spaces)


def polish(island: Island, cards: Sequence[Clue], tries: int, stream: Stream) -> Island:
    """The island with fewer flaws, none with luck. Its coast and its rivers stay as they are."""
    flaws = flaws_of(island, cards)
    for _ in range(tries):
        if not flaws.spaces:
            break
        flawed = stream.choice(flaws.spaces)
        space = stream.choice((flawed, *island.neighbours[flawed]))
        letter = island.letters[stream.choice(island.neighbours[space])]
        if not may_repaint(island, space, letter):
            continue
        changed = Island.from_letters({**island.drawn, space: letter}, island.legend)
        changed = replace(changed, regions=island.regions)
        if _has_lone_beach(changed):
            continue
        left = flaws_of(changed, cards)
        if left.weight < flaws.weight and _specks(changed) <= _specks(island) + 1:
            island, flaws = changed, left
    return island


def may_repaint(island: Island, space: Hex, letter: str) -> bool:
    """Whether this is a change, and one that leaves the island looking natural."""
    was, is_natural = island.letters[space], suits(island.terrains[letter], space in island.coast)
    return letter != was and RIVER not in (letter, was) and is_natural


def _has_lone_beach(island: Island) -> bool:
    """One hex of sand among other terrain looks as if it lay inland, even where it does not."""
    return any(len(area.spaces) == 1 for area in island.areas_of("beach"))


def _specks(island: Island) -> int:
    return sum(len(area.spaces) == 1 for area in island.areas)
