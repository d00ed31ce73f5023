"""The players place the open landmarks in turn, as at the table, and always leave room for all."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from tobago_tools.game.geometry import Geometry, bits, geometry_of, nth_bit
from tobago_tools.game.placement import free_spaces
from tobago_tools.game.refusals import IllegalActionError
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.moves import PlaceLandmark

_TRIES = 12
_MOST_FAILURES = 100
"""On a crowded board the search for more spaces ends here, so that nobody waits for it."""


@dataclass(frozen=True)
class LandmarkPlacing:
    """`plan` is a whole legal placement that agrees with all that has been `placed`.

    A space is offered only with such a plan for it, so there is always one to offer.
    """

    table: Table
    players: int
    plan: Board
    placed: tuple[PlaceLandmark, ...] = ()

    @cached_property
    def to_place(self) -> tuple[str, ...]:
        """The kind of each landmark that is left, in the order of placing."""
        counts = self.table.board.open_landmarks(self.table.rules)
        return tuple(kind for kind, n in counts.items() for _ in range(n))[len(self.placed) :]

    @property
    def player(self) -> int:
        return len(self.placed) % self.players

    @cached_property
    def board(self) -> Board:
        """The board with only the landmarks that stand so far."""
        places: dict[str, list[Hex]] = {}
        for each in self.placed:
            places.setdefault(each.kind, []).append(each.space)
        return self._with(places, self.table.board)

    @cached_property
    def options(self) -> dict[Hex, Board]:
        """Each space on which the next landmark may stand, with a plan for the rest."""
        kind, geometry = self.to_place[0], self._geometry
        free, failures = self._free_for(kind, self._standing), 0
        plans = {at: self.plan for at in self.plan.pinned[kind] if free >> geometry.index[at] & 1}
        for space in (geometry.hexes[index] for index in bits(free)):
            if space in plans or failures == _MOST_FAILURES:
                continue
            if plan := self._plan_with(space):
                plans[space] = plan
            else:
                failures += 1
        return dict(sorted(plans.items()))

    def after(self, step: PlaceLandmark) -> "LandmarkPlacing":
        """With one more landmark standing. Raises IllegalActionError."""
        if reason := self._why_not(step):
            raise IllegalActionError(reason)
        in_plan = step.space in self.plan.pinned[step.kind]
        if not (plan := self.plan if in_plan else self._plan_with(step.space)):
            raise IllegalActionError(
                f"with the {step.kind} on {step.space}, no room was found for the other landmarks"
            )
        placing = replace(self, placed=(*self.placed, step))
        return replace(placing, plan=placing._with({}, plan))

    def _why_not(self, step: PlaceLandmark) -> str | None:
        if not self.to_place:
            return "no landmark is left to place"
        kind, index = self.to_place[0], self._geometry.index.get(step.space)
        if (step.player - 1, step.kind) != (self.player, kind):
            return f"player {self.player + 1} must first place the next {kind}"
        if (step.facing is None) == (kind == STATUE):
            return "a statue, and no other landmark, is placed with a facing such as 'facing NE'"
        if index is None or not self._free_for(kind, self._standing) >> index & 1:
            habits = self.table.board.kind(kind, self.table.rules)
            return (
                f"the {kind} cannot stand on {step.space}: it needs a free space "
                f"{habits.ground + ', ' if habits.ground else ''}"
                f"at least {habits.spacing} from any other {kind}"
            )
        return None

    @cached_property
    def _standing(self) -> dict[str, int]:
        return {kind: self._geometry.mask(at) for kind, at in self.board.pinned.items()}

    def _free_for(self, kind: str, standing: dict[str, int]) -> int:
        habits, geometry = self.table.board.kind(kind, self.table.rules), self._geometry
        return free_spaces(geometry, habits, sum(standing.values()), standing.get(kind, 0))

    def _plan_with(self, space: Hex) -> Board | None:
        """Keep what the plan allows and draw the rest, a few times over. None if that jams."""
        geometry, (first, *rest) = self._geometry, self.to_place
        stream = Stream(geometry.index[space], "room")
        for attempt in range(_TRIES):
            standing = defaultdict(int, self._standing)
            standing[first] |= geometry.mask([space])
            for kind in rest:
                if not (free := self._free_for(kind, standing)):
                    break
                planned = geometry.mask(self.plan.pinned[kind]) if attempt % 2 == 0 else 0
                free = free & planned or free
                standing[kind] |= 1 << nth_bit(free, stream.below(free.bit_count()))
            else:
                places = {kind: geometry.spaces(standing[kind]) for kind in self.to_place}
                facings = zip(places.get(STATUE, ()), self.plan.facings.values(), strict=False)
                return self.plan.with_landmarks(places, dict(facings))
        return None

    @cached_property
    def _geometry(self) -> Geometry:
        return geometry_of(self.plan.island)

    def _with(self, places: dict[str, list[Hex]], board: Board) -> Board:
        facings = {each.space: each.facing for each in self.placed if each.facing is not None}
        return board.with_landmarks(places, facings)
