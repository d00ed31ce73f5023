"""The forms of clue. What each means is for the masks and the z3 model to say, each by itself."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple


class Form(StrEnum):
    """Each value is how files and messages spell the form: X is its target, N its number."""

    IN = "in {X}"
    NEXT_TO = "next to {X}"
    IN_SIGHT_OF = "in sight of {X}"
    WITHIN = "within {N} of {X}"


class Target(NamedTuple):
    """A terrain, a kind of landmark or the ocean. `size` picks among a terrain's areas."""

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

    def __str__(self) -> str:
        slots = dict(zip("XY", map(str, self.targets), strict=False))
        slots |= zip("NM", map(str, self.numbers), strict=False)
        return "not " * self.negated + self.form.format(**slots)

    @property
    def names(self) -> tuple[str, ...]:
        """The terrains, kinds of landmark and ocean that it names."""
        return tuple(dict.fromkeys(target.name for target in self.targets))

    @property
    def opposite(self) -> "Clue":
        return replace(self, negated=not self.negated)

    def names_any(self, names: Container[str]) -> bool:
        return any(target.name in names for target in self.targets)


def targets_of(clues: Iterable[Clue]) -> list[Target]:
    """Each once, in the order of the clues."""
    return list(dict.fromkeys(target for clue in clues for target in clue.targets))


def names_in(clues: Iterable[Clue]) -> list[str]:
    return list(dict.fromkeys(name for name, _ in targets_of(clues)))
