"""A cheap guess at a table's spread, from treasure maps alone: no cars, no gold and no players.

A map starts with the sharper of two random cards, and then takes the sharpest of four at a time
until one site is left. That finds a treasure about a hundred times faster than a game does.
"""

from collections.abc import Iterable, Sequence

from tobago_tools.game.clue_masks import clue_mask
from tobago_tools.game.geometry import geometry_of
from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import targets_of
from tobago_tools.model.content import Table
from tobago_tools.playtest.stats.spread import spread_of

OPENING_CHOICE = 2
CHOICE = 4
MOST_HANDS = 12
MAPS_PER_PLACEMENT = 100

_Map = Sequence[tuple[int, ...]]
"""The hands that one map chooses from in turn, as places in the deck."""


class Screening:
    """Tries tables that differ a little from one, all with the same luck."""

    def __init__(self, table: Table, seed: int, maps: int) -> None:
        self._table = table
        stream, cards = Stream(seed, "screen"), len(table.deck.cards)
        placements = max(1, maps // MAPS_PER_PLACEMENT)
        hands = [
            tuple(stream.below(cards) for _ in range(CHOICE))
            for _ in range(placements * MAPS_PER_PLACEMENT + MOST_HANDS)
        ]
        draws = [
            (hands[first][:OPENING_CHOICE], *hands[first + 1 : first + MOST_HANDS])
            for first in range(len(hands) - MOST_HANDS)
        ]
        self._maps = [draws[number::placements] for number in range(placements)]
        self._landmarks = [
            Masks(place_landmarks(table.board, table.rules, stream.below(10**9))).landmarks
            for _ in range(placements)
        ]
        self._masks = {clue: self._masks_of(table, clue) for clue in table.deck.clues}

    def score(self, table: Table) -> float:
        """The spread, times the share of maps that were located, so that no dead end pays.

        It is 0 for a fault that is quick to see, which saves asking the checks.
        """
        old, new = self._table.board.island.terrain_at, table.board.island.terrain_at
        repainted = {name for at in old if old[at] != new[at] for name in (old[at], new[at])}
        changed = {
            clue: self._masks_of(table, clue)
            for clue in table.deck.clues
            if clue not in self._masks or _depends_on(clue, repainted)
        }
        if _has_tie(table, changed) or any(map(self._is_spoilt, changed.items())):
            return 0.0
        masks = [changed.get(clue) or self._masks[clue] for clue in table.deck.cards]
        found = [0] * len(new)
        for deck, maps in zip(zip(*masks, strict=True), self._maps, strict=True):
            _locate(deck, maps, found)
        return spread_of(found) * sum(found) / (len(self._maps) * MAPS_PER_PLACEMENT)

    def _is_spoilt(self, card: tuple[Clue, list[int]]) -> bool:
        """Whether a card is left with one site or none, where it had more."""
        clue, masks = card
        before = self._masks.get(clue, masks)
        return min(map(int.bit_count, masks)) < min(2, *map(int.bit_count, before))

    def _masks_of(self, table: Table, clue: Clue) -> list[int]:
        """Where the clue is true, for each placement of the landmarks."""
        geometry = geometry_of(table.board.island)
        if clue.names_any(table.board.landmark_kinds):
            return [clue_mask(geometry, clue, landmarks) for landmarks in self._landmarks]
        return [clue_mask(geometry, clue, {})] * len(self._landmarks)


def _depends_on(clue: Clue, terrains: set[str]) -> bool:
    """A clue with no target, such as one on an area's size, depends on them all."""
    targetless = any(not part.targets for part in clue.parts or [clue])
    return bool(terrains) and (targetless or clue.names_any(terrains))


def _has_tie(table: Table, clues: Iterable[Clue]) -> bool:
    island, may_tie = table.board.island, table.rules.tied_areas_all_count
    return not may_tie and any(island.is_tied(*target) for target in targets_of(clues))


def _locate(deck: Sequence[int], maps: Sequence[_Map], found: list[int]) -> None:
    """Count each map's treasure in `found`. Nearly all of the search's time is spent here."""
    spaces = len(found)
    everywhere = (1 << spaces) - 1
    for hands in maps:
        best, fewest = everywhere, spaces
        for hand in hands:
            sites = best
            for card in hand:
                left = sites & deck[card]
                if left and (count := left.bit_count()) < fewest:
                    best, fewest = left, count
            if fewest == 1:
                found[best.bit_length() - 1] += 1
                break
