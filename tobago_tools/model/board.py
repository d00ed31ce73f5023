"""A board: an island and its landmarks, pinned or still open."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_uppercase, digits

from tobago_tools.model.artwork import Artwork
from tobago_tools.model.clues import Vocabulary
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import Island
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, STATUE, Habits, LandmarkKind
from tobago_tools.model.rules import Rules
from tobago_tools.model.texts import Credit


@dataclass(frozen=True)
class Board:
    """A kind in `pinned` stands exactly there. Any other kind is open: placed at set-up.

    `counts` holds the open kinds that the board itself numbers; the rules number the rest.
    A pinned statue that `facings` leaves out gets its facing at set-up.
    """

    island: Island
    name: str = ""
    pinned: Mapping[str, tuple[Hex, ...]] = field(default_factory=dict)
    facings: Mapping[Hex, Direction] = field(default_factory=dict)
    counts: Mapping[str, int] = field(default_factory=dict)
    habits: Mapping[str, Habits] = field(default_factory=dict)
    pictures: Mapping[str, Artwork] = field(default_factory=dict)
    credit: Credit = field(default_factory=Credit)

    @cached_property
    def landmark_kinds(self) -> tuple[str, ...]:
        """Hut, palm and statue, then the board's own kinds by name."""
        own = {*self.pinned, *self.counts} - set(STANDARD_LANDMARKS)
        return (*STANDARD_LANDMARKS, *sorted(own))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        island = self.island
        return Vocabulary.of(island.terrains.values(), self.landmark_kinds, island.region_hexes)

    @cached_property
    def ferries(self) -> tuple[str, ...]:
        """The kinds of landmark between which cars cross."""
        return tuple(it for it in self.landmark_kinds if self.habits.get(it, Habits()).ferry)

    def kind(self, name: str, rules: Rules) -> LandmarkKind:
        """Where landmarks of this name may stand, under these rules."""
        habits = self.habits.get(name, Habits())
        coast = habits.coast or ("never" if name == STATUE else "any")
        return LandmarkKind(name, habits.spacing or rules.landmark_spacing, coast, habits.terrains)

    def landmark_count(self, kind: str, rules: Rules) -> int:
        if kind in self.pinned:
            return len(self.pinned[kind])
        return self.counts.get(kind, rules.landmarks.get(kind, 0))

    def open_landmarks(self, rules: Rules) -> dict[str, int]:
        """How many of each kind are still to be placed; kinds with none are left out."""
        return {
            kind: count
            for kind in self.landmark_kinds
            if kind not in self.pinned and (count := self.landmark_count(kind, rules))
        }

    def with_landmarks(
        self, places: Mapping[str, Iterable[Hex]], facings: Mapping[Hex, Direction] | None = None
    ) -> "Board":
        """This board with the given kinds pinned, in place of where they stood before."""
        pinned = {**self.pinned, **{kind: tuple(sorted(at)) for kind, at in places.items()}}
        known = {**self.facings, **(facings or {})}
        return replace(
            self,
            pinned=pinned,
            facings={at: known[at] for at in pinned.get(STATUE, ()) if at in known},
            counts={kind: count for kind, count in self.counts.items() if kind not in pinned},
        )

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from tobago_tools.render.island.board import board_svg

        return board_svg(self)


def free_letter(name: str, taken: Container[str]) -> str:
    """A map letter for a new terrain: one of its own, if it can be."""
    signs = ascii_uppercase + digits
    for letter in name.upper() + signs:
        if letter in signs and letter not in taken:
            return letter
    raise UsageError("every letter and digit stands for a terrain already")
