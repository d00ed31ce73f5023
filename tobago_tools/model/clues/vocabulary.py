"""The names that clues can use on a board."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

from tobago_tools.model.clues.forms import Clue, Target
from tobago_tools.model.clues.wordings import PLACE_WORD
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Terrain
from tobago_tools.model.landmarks import PALM, STANDARD_LANDMARKS
from tobago_tools.model.words import plural


def plain_name(text: str) -> str:
    """The one spelling of a terrain's or a landmark's name."""
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


LONGEST_NAME = 40
_TAKEN_FOR_GRAMMAR = re.compile(
    "(the|an?|any|largest|biggest|longest) |(the|an?|largest|not|)$|(sight|site|view)( |$)|.*[.!]$"
)


def name_fault(name: str, taken: Container[str]) -> tuple[str, str] | None:
    """Why a new terrain or kind of landmark cannot be called this, and the mend."""
    mend = f"choose a noun of its own, without 'the' or 'largest', of up to {LONGEST_NAME} letters"
    if name in taken:
        return f"'{name}' is already the name of something else", mend
    if _TAKEN_FOR_GRAMMAR.match(name) or not name.isprintable() or len(name) > LONGEST_NAME:
        return f"a clue could not name '{name}'", mend
    return None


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
    regions: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, terrains: Iterable[Terrain], landmarks: Iterable[str], regions: Iterable[str] = ()
    ) -> "Vocabulary":
        terrains, kinds, regions = tuple(terrains), tuple(landmarks), tuple(regions)
        names = tuple(dict.fromkeys(terrain.name for terrain in terrains))
        spellings = {
            **_SYNONYMS,
            **{f"{name}{end}": name for name in (*names, *kinds) for end in ("s", "es")},
            **{plural(name): name for name in (*names, *kinds)},
            **{terrain.plural: terrain.name for terrain in terrains if terrain.plural},
            **{name: name for name in (*names, *kinds, *regions, OCEAN)},
        }
        return cls(names, kinds, spellings, regions)

    @property
    def targets(self) -> tuple[str, ...]:
        return (*self.terrains, *self.landmarks, *self.regions, OCEAN)

    def lookup(self, words: str) -> str | None:
        """The target that these words name, if any."""
        name = plain_name(words)
        shorter = PLACE_WORD.sub("", name)
        return self.spellings.get(name) or self.spellings.get(shorter.replace("-", " "))

    def respell(self, clue: Clue) -> Clue:
        """The clue with its targets in the singular, where this vocabulary knows them."""
        return clue.retargeted(lambda it: Target(self.lookup(it.name) or it.name, it.size))


STANDARD_VOCABULARY = Vocabulary.of(STANDARD_TERRAINS, STANDARD_LANDMARKS)
