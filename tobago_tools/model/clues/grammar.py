"""Reads a clue in any ordinary wording."""

import re
from dataclasses import replace

from tobago_tools.model.clues.forms import Clue, Form, Target
from tobago_tools.model.clues.vocabulary import STANDARD_VOCABULARY, Vocabulary, plain_name
from tobago_tools.model.words import closest

LONGEST_REACH = 99

WORDINGS = {
    Form.IN_SIGHT_OF: "(?:with)?in[ -](?:sight|view)[ -]of {X}",
    Form.NEXT_TO: "(?:next[ -]to|adjacent to|beside|bordering|by) {X}",
    Form.WITHIN: "within {N}(?: (?:spaces?|hex(?:es)?|steps?))? (?:of|from) {X}",
    Form.IN: "(?:in|inside|on|at) {X}",
}
"""What may follow `not`, for each form. The first that fits is taken."""

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SLOTS = {
    "X": "(?:(?:the|an?|any) )?(?P<size>(?:largest|biggest|longest) )?(?P<name>.+)",
    "N": f"(?P<number>-?[0-9]{{1,9}}|{'|'.join(_NUMBERS)})",
}
_OPENING = "(?:(?:the )?treasure (?:is|lies) |it is |it's )?(?P<negated>not[ -])?"
_PATTERNS = {form: re.compile(_OPENING + text.format(**_SLOTS)) for form, text in WORDINGS.items()}
_HELP = "a clue is [not] in / next to / in sight of / within N of, then [largest] and its target"
_HALF_A_RELATION = re.compile(r"(the|an?|largest|not)$|(sight|site|view)( |$)")


class ClueError(ValueError):
    """Words that are not a clue, with the mend."""

    def __init__(self, message: str, mend: str) -> None:
        super().__init__(message)
        self.mend = mend


def parse_clue(text: str, vocabulary: Vocabulary = STANDARD_VOCABULARY) -> Clue:
    """Read a clue. A target that `vocabulary` lacks is kept as written."""
    words = plain_name(text).rstrip(".!")
    fits = ((form, match) for form, it in _PATTERNS.items() if (match := it.fullmatch(words)))
    form, match = next(fits, (Form.IN, None))
    name = match and vocabulary.lookup(match["name"])
    if not match or (not name and _HALF_A_RELATION.match(match["name"])):
        raise ClueError(f"'{text}' is not a clue", _nearest_clue(words, vocabulary))
    written = filter(None, [match.groupdict().get("number")])
    numbers = tuple(_NUMBERS.index(n) + 1 if n in _NUMBERS else int(n) for n in written)
    if not all(1 <= number <= LONGEST_REACH for number in numbers):
        raise ClueError(f"'{text}' has no usable distance", f"use 1 to {LONGEST_REACH}")
    target = Target(name or match["name"], "largest" if match["size"] else "")
    clue = Clue(form, (target,), numbers, bool(match["negated"]))
    if target.size and name and name not in vocabulary.terrains:
        raise ClueError(
            f"'{text}' is not a clue: only a terrain has a largest area",
            f"did you mean '{replace(clue, targets=(Target(name),))}'?",
        )
    return clue


def plain_clues(vocabulary: Vocabulary) -> list[Clue]:
    """Every card of the forms that the box has, plainest first."""
    return [
        Clue(form, (Target(name, size),), (), negated)
        for size in ("", "largest")
        for negated in (False, True)
        for form in (Form.IN, Form.NEXT_TO, Form.IN_SIGHT_OF)
        for name in (vocabulary.terrains if size else vocabulary.targets)
    ]


def _nearest_clue(words: str, vocabulary: Vocabulary) -> str:
    match = closest(words, map(str, plain_clues(vocabulary)), 0.75)
    return f"did you mean '{match}'?" if match else _HELP
