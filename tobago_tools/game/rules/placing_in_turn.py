"""The players place the open landmarks in turn, as at the table, and always leave room for all."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import or_

from tobago_tools.game.geometry import Geometry, bits, geometry_of, nth_bit
from tobago_tools.game.placement import free_spaces
from tobago_tools.game.rules.refusals import IllegalActionError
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
    def options(self) -> int:
        """The mask of the spaces on which the next landmark may stand."""
        options, failures = 0, 0
        for space in bits(self._free_for(self.to_place[0], self._standing)):
            if self._masks_with(space, _TRIES if failures < _MOST_FAILURES else 1):
                options |= 1 << space
            else:
                failures += 1
        return options

    def after(self, step: PlaceLandmark) -> "LandmarkPlacing":
        """With one more landmark standing. Raises IllegalActionError."""
        if reason := self._why_not(step):
            raise IllegalActionError(reason)
        if not (masks := self._masks_with(self._geometry.index[step.space], _TRIES)):
            raise IllegalActionError(
                f"with the {step.kind} on {step.space}, no room was found for the other landmarks"
            )
        places = {kind: self._geometry.spaces(mask) for kind, mask in masks.items()}
        facings = zip(places[STATUE], self.plan.facings.values(), strict=True)
        moved = {at: facing for at, facing in facings if at not in self.plan.facings}
        plan = self.plan.with_landmarks(places, moved)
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
        taken = reduce(or_, standing.values(), 0)
        return free_spaces(geometry, habits, taken, standing.get(kind, 0))

    def _masks_with(self, space: int, tries: int) -> dict[str, int] | None:
        """Each kind's spaces, with the next landmark on `space`. None if every try jams.

        The first try keeps what it can of the plan, and the others draw all the rest afresh.
        """
        first, stream = self.to_place[0], Stream(space, "room")
        for attempt in range(tries):
            masks = dict(self._standing) if attempt else self._plan_around(space)
            masks[first] = masks.get(first, 0) | 1 << space
            if all(self._fill(kind, masks, stream) for kind in self._planned):
                return masks
        return None

    def _plan_around(self, space: int) -> dict[str, int]:
        """The plan, less what is in the way of `space` and at least one of the next kind."""
        kind = self.to_place[0]
        pending = self._planned[kind] & ~self._standing.get(kind, 0)
        spacing = self.table.board.kind(kind, self.table.rules).spacing
        near = self._geometry.near(1 << space, spacing - 1) | 1 << space
        in_the_way = pending & near or pending & -pending
        gone = in_the_way | 1 << space
        return {name: mask & ~gone for name, mask in self._planned.items()}

    def _fill(self, kind: str, masks: dict[str, int], stream: Stream) -> bool:
        while masks.setdefault(kind, 0).bit_count() < self._planned[kind].bit_count():
            if not (free := self._free_for(kind, masks)):
                return False
            masks[kind] |= 1 << nth_bit(free, stream.below(free.bit_count()))
        return True

    @cached_property
    def _planned(self) -> dict[str, int]:
        return {kind: self._geometry.mask(at) for kind, at in self.plan.pinned.items()}

    @cached_property
    def _geometry(self) -> Geometry:
        return geometry_of(self.plan.island)

    def _with(self, places: dict[str, list[Hex]], board: Board) -> Board:
        facings = {each.space: each.facing for each in self.placed if each.facing is not None}
        return board.with_landmarks(places, facings)
