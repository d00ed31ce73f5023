"""The forms of clue. What each means is for the masks and the z3 model to say, each by itself."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from tobago_tools.model.hexes import Hex


class Form(StrEnum):
    """Each value is how files and messages spell the form: X, Y are targets and N, M numbers."""

    IN = "in {X}"
    NEXT_TO = "next to {X}"
    IN_SIGHT_OF = "in sight of {X}"
    WITHIN = "within {N} of {X}"
    EXACTLY = "exactly {N} from {X}"
    BETWEEN = "{N} to {M} from {X}"
    AT_LEAST = "at least {N} from {X}"
    NORTH = "north of {X}"
    SOUTH = "south of {X}"
    EAST = "east of {X}"
    WEST = "west of {X}"
    IN_LINE = "in line with {X}"
    CLOSER = "closer to {X} than {Y}"
    NEXT_TO_SEVERAL = "next to at least {N} {X}"
    FLANKED = "between {X} and {Y}"
    BETWEEN_TWO = "between two {X}"
    IN_CLEAR_LINE = "in clear line with {X}"
    MEETING = "where {N} terrains meet"
    LARGE_AREA = "in an area of at least {N}"
    SMALL_AREA = "in an area of at most {N}"
    OR = "or"
    AND = "and"

    @property
    def target_count(self) -> int:
        return self.count("{X}") + self.count("{Y}")


COMPASS = (Form.NORTH, Form.SOUTH, Form.EAST, Form.WEST)
CONNECTIVES = (Form.OR, Form.AND)
IN_THE_BOX = (Form.IN, Form.NEXT_TO, Form.IN_SIGHT_OF)
NOT_OF_THE_OCEAN = (*COMPASS, Form.IN_LINE)  # it lies on every side of the island


class Target(NamedTuple):
    """A terrain, kind of landmark, region or the ocean. `size` is largest, smallest or empty."""

    name: str
    size: str = ""

    def __str__(self) -> str:
        return f"{self.size} {self.name}".lstrip()


@dataclass(frozen=True)
class Clue:
    """One clue. Its `str()` is its identifier in files, and is not what a card shows.

    >>> import tobago_tools
    >>> print(tobago_tools.solve("pelican", ["Not next to the Sea"]).steps[0].clue)
    not next to ocean
    """

    form: Form
    targets: tuple[Target, ...]
    numbers: tuple[int, ...] = ()
    negated: bool = False
    parts: tuple["Clue", ...] = ()
    """The clues that `or` or `and` joins. `targets` then holds all of theirs."""
    doubtful: bool = field(default=False, compare=False, repr=False)
    """It was written with an unknown name that looks like grammar, and without quotes."""

    @classmethod
    def joining(cls, form: Form, parts: Iterable["Clue"]) -> "Clue":
        """An `or` has its negated parts last, so that its `not` has only one reading."""
        parts = tuple(sorted(parts, key=lambda part: part.negated and form is Form.OR))
        doubtful = any(part.doubtful for part in parts)
        return cls(form, tuple(targets_of(parts)), parts=parts, doubtful=doubtful)

    def __str__(self) -> str:
        if self.parts:
            return f" {self.form} ".join(map(str, self.parts))
        slots = dict(zip("XY", map(str, self.targets), strict=False))
        slots |= zip("NM", map(str, self.numbers), strict=False)
        return "not " * self.negated + self.form.format(**slots)

    @property
    def arguments(self) -> tuple["Clue | Target | int", ...]:
        """What the form's mask and formula are given: the parts, or the targets and numbers."""
        return self.parts or (*self.targets, *self.numbers)

    @property
    def names(self) -> tuple[str, ...]:
        """Those of its targets. A clue such as `where 3 terrains meet` has none."""
        return tuple(dict.fromkeys(target.name for target in self.targets))

    @property
    def opposite(self) -> "Clue":
        """The clue that is true at exactly the other spaces."""
        if self.parts:
            other = Form.AND if self.form is Form.OR else Form.OR
            return Clue.joining(other, (part.opposite for part in self.parts))
        return replace(self, negated=not self.negated)

    def retargeted(self, change: Callable[[Target], Target]) -> "Clue":
        if self.parts:
            return Clue.joining(self.form, (part.retargeted(change) for part in self.parts))
        return replace(self, targets=tuple(map(change, self.targets)))

    def names_any(self, names: Container[str]) -> bool:
        return any(target.name in names for target in self.targets)


@dataclass(frozen=True, kw_only=True)
class StruckMarker(Clue):
    """`not C4`: what an amulet does to a map. `solve` takes it among clues; it is on no card."""

    space: Hex
    form: Form = Form.IN
    targets: tuple[Target, ...] = ()

    def __str__(self) -> str:
        return f"not {self.space}"


def targets_of(clues: Iterable[Clue]) -> list[Target]:
    """Each once, in the order of the clues."""
    return list(dict.fromkeys(target for clue in clues for target in clue.targets))


def names_in(clues: Iterable[Clue]) -> list[str]:
    return list(dict.fromkeys(name for name, _ in targets_of(clues)))
