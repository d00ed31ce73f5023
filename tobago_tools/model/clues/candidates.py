"""Clues to offer: for a deck that needs more cards, or in place of words that are not a clue."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from tobago_tools.model.clues.forms import (
    CONNECTIVES,
    IN_THE_BOX,
    NOT_OF_THE_OCEAN,
    Clue,
    Form,
    Target,
)
from tobago_tools.model.clues.vocabulary import Vocabulary
from tobago_tools.model.clues.wordings import PLACE_WORD, looks_like_grammar, numbers_in
from tobago_tools.model.island import OCEAN
from tobago_tools.model.words import closest


def plain_clues(vocabulary: Vocabulary) -> list[Clue]:
    """Every card of the forms that the box has, plainest first."""
    return [
        Clue(form, (Target(name, size),), (), negated)
        for size in ("", "largest")
        for negated in (False, True)
        for form in IN_THE_BOX
        for name in (vocabulary.terrains if size else vocabulary.targets)
    ]


_USUAL_NUMBERS: dict[Form, list[tuple[int, ...]]] = {
    Form.WITHIN: [(3,), (4,)],
    Form.EXACTLY: [(2,), (3,), (4,)],
    Form.BETWEEN: [(2, 3), (2, 4), (3, 4)],
    Form.AT_LEAST: [(2,), (3,), (4,), (5,)],
    Form.NEXT_TO_SEVERAL: [(2,), (3,), (4,)],
}


def single_clues(targets: Sequence[Target]) -> Iterator[Clue]:
    """Every form about these targets, with small numbers; without `not`, `or` and `and`."""
    for form in (form for form in Form if form not in CONNECTIVES):
        for named in permutations(targets, 1 + form.count("{Y}")):
            if named[0].name != OCEAN or form not in NOT_OF_THE_OCEAN:
                yield from (Clue(form, named, it) for it in _USUAL_NUMBERS.get(form, [()]))


_LIKELY_MEANT = {
    r"\b(an?|the|spaces?|hex(es)?|steps?) ": "",
    PLACE_WORD.pattern: "",
    r"\bcoast(line)?\b": OCEAN,
    r"^(not )?(\w+) (away )?from\b": r"\1exactly \2 from",
    r"exactly (far|away) from\b": "at least 3 from",
    r"^outside( of)?\b": "not in",
    r"^.*\bisn.t\b": "not",
    r"\bnear\b": "next to",
    r"\babove\b": "north of",
    r"\bbelow\b": "south of",
}
"""Too loose to read a card by, but a better guide to the nearest form than the spelling is."""


def nearest_form(written: str, vocabulary: Vocabulary) -> str:
    """The mend for words that were not understood."""
    words = written
    for pattern, meant in _LIKELY_MEANT.items():
        words = re.sub(pattern, meant, words)
    filled_in = list(map(str, _filled_in(words, vocabulary)))
    plain = [] if numbers_in(words) else list(map(str, plain_clues(vocabulary)))
    if match := closest(words, {*filled_in, *plain} - {written}, 0.72):
        return f"did you mean '{match}'?"
    nearest = closest(words, set(filled_in) - {written}, 0)
    return f"the nearest form is '{nearest}'; `tobago explain bad-clue` lists them all"


def _filled_in(words: str, vocabulary: Vocabulary) -> Iterator[Clue]:
    """Each form, with the names and numbers that the words have."""
    each = re.findall(r"\w+", words)
    names = list(dict.fromkeys(filter(None, map(vocabulary.lookup, each))))[:3]
    own = [word for word in each[1:][-1:] if not looks_like_grammar(word)]
    targets = list(map(Target, names or own or ["X"]))
    numbers = (*numbers_in(words), 2)[:2]
    numbers = numbers if numbers[0] < numbers[-1] else (numbers[0], numbers[0] + 1)
    usable = (form for form in Form if "{N}" in form or not numbers_in(words))
    for form in (form for form in usable if form not in CONNECTIVES):
        wanted = form.count("{X}") + form.count("{Y}")
        slots = numbers[: form.count("{N}") + form.count("{M}")]
        for chosen in permutations(targets + [Target("Y")] * (wanted > len(targets)), wanted):
            yield Clue(form, chosen, slots, negated=words.startswith("not "))
