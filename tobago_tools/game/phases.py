"""What a game is waiting for. Plain integers, since looking up an enum's member is slow."""

from typing import Final

PLACING: Final = 0
"""A player puts their car on the island."""
ACTING: Final = 1
"""The turn's one action is still to be taken."""
ACTED: Final = 2
"""The action is taken; amulets and raising remain, or the end of the turn."""
DRIVING: Final = 3
"""A move has picked up an amulet and has legs to spare."""
SHARING: Final = 4
"""A gold card is on offer."""
RESTARTING: Final = 5
"""A raised map needs its new first clue."""
OVER: Final = 6
