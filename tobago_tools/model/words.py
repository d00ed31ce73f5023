"""Small helpers for messages in plain English."""

import difflib
import unicodedata
from collections.abc import Iterable

_SEEN_AS_TEXT = "\u200c\u200d"  # joiners: ordinary spelling in several scripts


def plural(noun: str) -> str:
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "s"


def counted(count: int, noun: str) -> str:
    """`1 hut`, `4 huts`."""
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def listed(items: Iterable[object], joiner: str = "and", most: int | None = None) -> str:
    """`A1, B2 and C3`; with `most`, a longer list ends `and 7 more`."""
    names = [str(item) for item in items]
    if most is not None and len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}"


def quoted(items: Iterable[object], joiner: str = "and", most: int | None = None) -> str:
    return listed((f"'{item}'" for item in items), joiner, most)


def closest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    matches = difflib.get_close_matches(word[:80].lower(), list(choices), 1, likeness)
    return matches[0] if matches else None


def suggestion(word: str, choices: Iterable[str], likeness: float = 0.6) -> str:
    """The mend for a word that is not one of `choices`."""
    names = list(choices)
    if match := closest(word, names, likeness):
        return f"did you mean '{match}'?"
    return f"choose from {listed(names, 'or', most=24)}"


def printable(text: str) -> str:
    """Users' text on one line, with whatever could steer a terminal spelt out instead."""
    if text.isprintable():
        return text
    return "".join(_spelt_out(character) for character in text)


def _spelt_out(character: str) -> str:
    steers = unicodedata.category(character) in {"Cc", "Cf", "Cs", "Zl", "Zp"}
    if steers and character not in _SEEN_AS_TEXT:
        return character.encode("unicode_escape").decode("ascii")
    return character
