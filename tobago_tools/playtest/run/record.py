"""The result of one game of a playtest, kept until its batch is added up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tobago_tools.game.tally import Tally
from tobago_tools.playtest.run.plan import Deal


@dataclass(slots=True)
class GameRecord:
    """A game's result. Seats count from 0; `island` is the one drawn from a sections file."""

    deal: Deal
    island: str
    reason: str
    turns: int
    decisions: int
    scores: Sequence[int]
    winners: Sequence[int]
    stuck_maps: int
    tally: Tally

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def treasure_clues(self) -> list[int]:
        return [clues for _, clues in self.tally.treasures]

    @property
    def margin(self) -> int:
        """How far the best score is ahead of the second best."""
        *_, second, first = sorted(self.scores)
        return first - second


class Failure(NamedTuple):
    """A game that ended because a bot failed."""

    deal: Deal
    island: str
    message: str
