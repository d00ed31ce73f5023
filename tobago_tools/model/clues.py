"""Clues: how they are written, and the distances at which they are true."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Terrain
from tobago_tools.model.landmarks import PALM, STANDARD_LANDMARKS
from tobago_tools.model.words import closest, plural

LONGEST_REACH = 99


class Relation(StrEnum):
    IN = "in"
    NEXT_TO = "next to"
    IN_SIGHT_OF = "in sight of"
    WITHIN = "within"


_DISTANCES = {Relation.IN: (0, 0), Relation.NEXT_TO: (1, 1), Relation.IN_SIGHT_OF: (1, 2)}


@dataclass(frozen=True, order=True)
class Clue:
    """One clue. `target` is a terrain, a kind of landmark or the ocean; `reach` is within's N."""

    relation: Relation
    target: str
    negated: bool = False
    largest: bool = False
    reach: int = 0

    def __str__(self) -> str:
        relation = f"within {self.reach} of" if self.reach else str(self.relation)
        return f"{'not ' * self.negated}{relation} {'largest ' * self.largest}{self.target}"

    @property
    def distances(self) -> tuple[int, int]:
        """The least and greatest distance to the target at which the clue, without `not`, holds."""
        return _DISTANCES.get(self.relation, (1, self.reach))

    @property
    def opposite(self) -> "Clue":
        return replace(self, negated=not self.negated)


def plain_name(text: str) -> str:
    """The one spelling of a terrain's or a landmark's name."""
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


_SYNONYMS = {
    **dict.fromkeys(("sea", "seas", "oceans"), OCEAN),
    **dict.fromkeys(("palm tree", "palm trees", "palmtree", "palmtrees"), PALM),
    **dict.fromkeys(("scrub", "scrubs", "scrub land", "scrub lands"), "scrubland"),
    **dict.fromkeys(("mountain range", "mountain ranges"), "mountain"),
}


@dataclass(frozen=True)
class Vocabulary:
    """What clues can name on a board, and the other words for each."""

    terrains: tuple[str, ...]
    landmarks: tuple[str, ...]
    spellings: Mapping[str, str]

    @classmethod
    def of(cls, terrains: Iterable[Terrain], landmarks: Iterable[str]) -> "Vocabulary":
        terrains, kinds = tuple(terrains), tuple(landmarks)
        names = tuple(dict.fromkeys(terrain.name for terrain in terrains))
        spellings = {
            **_SYNONYMS,
            **{f"{name}{end}": name for name in (*names, *kinds) for end in ("s", "es")},
            **{plural(name): name for name in (*names, *kinds)},
            **{terrain.plural: terrain.name for terrain in terrains if terrain.plural},
            **{name: name for name in (*names, *kinds, OCEAN)},
        }
        return cls(names, kinds, spellings)

    @property
    def targets(self) -> tuple[str, ...]:
        return (*self.terrains, *self.landmarks, OCEAN)

    def lookup(self, words: str) -> str | None:
        """The target that these words name, if any."""
        name = plain_name(words)
        shorter = re.sub(r" (area|region|space|hex|tile)(s|es)?$", "", name)
        return self.spellings.get(name) or self.spellings.get(shorter.replace("-", " "))

    def respell(self, clue: Clue) -> Clue:
        """The clue with its target in the singular, where this vocabulary knows it."""
        return replace(clue, target=self.lookup(clue.target) or clue.target)


STANDARD_VOCABULARY = Vocabulary.of(STANDARD_TERRAINS, STANDARD_LANDMARKS)


class ClueError(ValueError):
    """Words that are not a clue, with the mend."""

    def __init__(self, message: str, mend: str) -> None:
        super().__init__(message)
        self.mend = mend


_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDING = re.compile(
    rf"""(?:(?:the\ )?treasure\ (?:is|lies)\ |it\ is\ |it's\ )?
    (?P<negated>not[ -])?
    (?:(?P<sight>(?:with)?in[ -](?:sight|view)[ -]of)
      |(?P<next>next[ -]to|adjacent\ to|beside|bordering|by)
      |within\ (?P<reach>-?[0-9]{{1,9}}|{"|".join(_NUMBERS)})
        (?:\ (?:spaces?|hex(?:es)?|steps?))?\ (?:of|from)
      |in|inside|on|at)
    \ (?:(?:the|an?|any)\ )?
    (?P<largest>(?:largest|biggest|longest)\ )?
    (?P<target>.+)""",
    re.VERBOSE,
)
_FORM = "a clue is [not] in / next to / in sight of / within N of, then [largest] and its target"
_HALF_A_RELATION = re.compile(r"(the|an?|largest|not)$|(sight|site|view)( |$)")


def parse_clue(text: str, vocabulary: Vocabulary = STANDARD_VOCABULARY) -> Clue:
    """Read a clue in any ordinary wording. A target that `vocabulary` lacks is kept as written."""
    words = plain_name(text).rstrip(".!")
    match = _WORDING.fullmatch(words)
    target = match and vocabulary.lookup(match["target"])
    if not match or (not target and _HALF_A_RELATION.match(match["target"])):
        raise ClueError(f"'{text}' is not a clue", _nearest_clue(words, vocabulary))
    relation, reach = Relation.IN, 0
    if match["sight"]:
        relation = Relation.IN_SIGHT_OF
    elif match["next"]:
        relation = Relation.NEXT_TO
    elif number := match["reach"]:
        relation = Relation.WITHIN
        reach = _NUMBERS.index(number) + 1 if number in _NUMBERS else int(number)
        if not 1 <= reach <= LONGEST_REACH:
            raise ClueError(f"'{text}' has no usable distance", f"use 1 to {LONGEST_REACH}")
    clue = Clue(
        relation, target or match["target"], bool(match["negated"]), bool(match["largest"]), reach
    )
    if clue.largest and target and target not in vocabulary.terrains:
        raise ClueError(
            f"'{text}' is not a clue: only a terrain has a largest area",
            f"did you mean '{replace(clue, largest=False)}'?",
        )
    return clue


def _nearest_clue(words: str, vocabulary: Vocabulary) -> str:
    clues = (
        str(Clue(relation, target, negated, largest))
        for relation in _DISTANCES
        for target in vocabulary.targets
        for negated in (False, True)
        for largest in (False, True)[: 1 + (target in vocabulary.terrains)]
    )
    match = closest(words, clues, 0.75)
    return f"did you mean '{match}'?" if match else _FORM
