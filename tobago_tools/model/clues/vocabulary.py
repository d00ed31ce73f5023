"""The names that clues can use on a board."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tobago_tools.model.clues.forms import Clue, Target
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Terrain
from tobago_tools.model.landmarks import PALM, STANDARD_LANDMARKS
from tobago_tools.model.words import plural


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
        """The clue with its targets in the singular, where this vocabulary knows them."""
        targets = (Target(self.lookup(name) or name, size) for name, size in clue.targets)
        return replace(clue, targets=tuple(targets))


STANDARD_VOCABULARY = Vocabulary.of(STANDARD_TERRAINS, STANDARD_LANDMARKS)
