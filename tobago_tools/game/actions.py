"""Actions are plain integers: a kind, whether an amulet pays, a map, and a space or a card.

Seats and maps count from 0, a space is an index into `island.spaces`, and a card an index
into `deck.clues`. Build an action with the functions here, and read one with `kind_of`,
`map_of`, `space_of`, `card_of` and `action & AMULET`. `END`, `STAY`, `EXCHANGE`, `TAKE` and
`PASS` are whole actions, as are `STAY | AMULET` and `EXCHANGE | AMULET`.
"""

from typing import Final

MOVE: Final = 0
"""Drive to a space by a shortest way. On an amulet with legs to spare, the move may go on."""
STAY: Final = 1
"""Move no legs, or no more legs."""
CLUE: Final = 2
EXCHANGE: Final = 3
REMOVE: Final = 4
RAISE: Final = 5
TAKE: Final = 6
PASS: Final = 7
PLACE: Final = 8
END: Final = 9

KIND_BITS: Final = 15
AMULET: Final = 16
MAP_SHIFT: Final = 5
SUBJECT_SHIFT: Final = 7


def place(space: int) -> int:
    """Put the car on its first space."""
    return PLACE | space << SUBJECT_SHIFT


def move(space: int, by_amulet: bool = False) -> int:
    return MOVE | AMULET * by_amulet | space << SUBJECT_SHIFT


def clue(card: int, treasure_map: int, by_amulet: bool = False) -> int:
    """Play a clue. The free clue that restarts a raised map is the same action."""
    return CLUE | AMULET * by_amulet | treasure_map << MAP_SHIFT | card << SUBJECT_SHIFT


def remove(space: int, treasure_map: int) -> int:
    """Spend an amulet to remove a marker."""
    return REMOVE | AMULET | treasure_map << MAP_SHIFT | space << SUBJECT_SHIFT


def raise_treasure(treasure_map: int) -> int:
    return RAISE | treasure_map << MAP_SHIFT


def kind_of(action: int) -> int:
    return action & KIND_BITS


def map_of(action: int) -> int:
    return action >> MAP_SHIFT & 3


def space_of(action: int) -> int:
    return action >> SUBJECT_SHIFT


card_of = space_of
