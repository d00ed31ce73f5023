"""A good placement, found quickly on bit masks, for z3 to improve on or to prove best."""

from functools import reduce
from operator import or_

from tobago_tools.game.clue_masks import clue_mask
from tobago_tools.game.geometry import bits
from tobago_tools.game.masks import Masks, single_out
from tobago_tools.game.placement import free_spaces, place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Table

_MOVES_PER_SPACE = 25
_WORK = 600_000  # moves times spaces, since a move takes longer to weigh on a larger island


def good_placement(table: Table) -> Board:
    """Move one landmark at a time, now and then for the worse so as not to get stuck."""
    board, rules, clues = table.board, table.rules, table.deck.clues
    kinds, stream = list(board.open_landmarks(rules)), Stream(0, "best")
    masks = Masks(place_landmarks(board, rules, 0))
    geometry, standing = masks.geometry, dict(masks.landmarks)
    settled = [masks.of_clue(clue) for clue in clues if not clue.names_any(kinds)]
    unsettled = [clue for clue in clues if clue.names_any(kinds)]

    def possible(places: dict[str, int]) -> int:
        cards = [clue_mask(geometry, clue, places) for clue in unsettled]
        return single_out(cards, masks.all, tuple(settled)).possible.bit_count()

    best = standing
    most = score = possible(standing)
    size = len(geometry.hexes)
    moves = min(_MOVES_PER_SPACE * size, _WORK // size)
    for move in range(moves):
        if most == size:
            break
        kind = stream.choice(kinds)
        lifted = 1 << stream.choice(bits(standing[kind]))
        staying = standing[kind] ^ lifted
        free = free_spaces(
            geometry, board.kind(kind, rules), reduce(or_, standing.values()), staying
        )
        trial = {**standing, kind: staying | 1 << stream.choice(bits(free | lifted))}
        slack = 1 + (stream.random() < 0.3 * (1 - move / moves))
        if (found := possible(trial)) > score - slack:
            standing, score = trial, found
            if score > most:
                best, most = standing, score
    return board.with_landmarks({kind: geometry.spaces(best[kind]) for kind in kinds})
