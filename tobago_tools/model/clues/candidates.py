"""Clues to offer: for a deck that needs more cards, or in place of words that are not a clue."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import permutations

from tobago_tools.model.clues.forms import (
    CONNECTIVES,
    IN_THE_BOX,
    NOT_OF_THE_OCEAN,
    Clue,
    Form,
    Target,
)
from tobago_tools.model.clues.vocabulary import STANDARD_VOCABULARY, Vocabulary, name_fault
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
    Form.MEETING: [(2,), (3,), (4,)],
    Form.LARGE_AREA: [(3,), (5,), (8,)],
    Form.SMALL_AREA: [(1,), (3,), (5,)],
}
_IDLE_OF_THE_OCEAN = (*NOT_OF_THE_OCEAN, Form.FLANKED, Form.BETWEEN_TWO)  # every line ends in it


def single_clues(targets: Sequence[Target]) -> Iterator[Clue]:
    """Every form about these targets, with small numbers; without `not`, `or` and `and`."""
    for form in (form for form in Form if form not in CONNECTIVES):
        for named in permutations(targets, form.target_count):
            is_repeat = form is Form.FLANKED and named[0] > named[1]
            if not (is_repeat or (Target(OCEAN) in named and form in _IDLE_OF_THE_OCEAN)):
                yield from (Clue(form, named, it) for it in _USUAL_NUMBERS.get(form, [()]))


_LIKELY_MEANT = {
    r"\b(an?|the|spaces?|hex(es)?|steps?) ": "",
    PLACE_WORD.pattern: "",
    r"\bcoast(line)?\b": OCEAN,
    r"^(not )?(\w+) (away )?from\b": r"\1exactly \2 from",
    r"exactly (far|away) from\b": "at least 3 from",
    r"^outside( of)?\b": "not in",
    r"^.*\bisn.t\b": "not",
    r"^surrounded by land$": f"not next to {OCEAN}",
    r"\bsurrounded by\b": "next to at least 6",
    r"\bnear\b": "next to",
    r"\babove\b": "north of",
    r"\bbelow\b": "south of",
}
"""Too loose to read a card by, but a better guide to the nearest form than the spelling is."""


def clues_like(written: str, vocabulary: Vocabulary) -> Iterator[str]:
    """What words that were not understood may have meant, likeliest first. Not all can be read."""
    words = written
    for pattern, meant in _LIKELY_MEANT.items():
        words = re.sub(pattern, meant, words)
    plain = [] if numbers_in(words) else plain_clues(vocabulary)
    clues = {str(clue): clue for clue in (*_filled_in(words, vocabulary), *plain)}
    for text in get_close_matches(words[:80], clues.keys() - {written}, n=5, cutoff=0.72):
        # A long name that both have would make any two forms look alike.
        shared = "|".join(re.escape(name) for name in clues[text].names if name in words)
        if closest(re.sub(shared, "", words), [re.sub(shared, "", text)]):
            yield text


def _filled_in(words: str, vocabulary: Vocabulary) -> Iterator[Clue]:
    """Each form, with the names and numbers that the words have."""
    each = re.findall(r"\w+", words)
    names = list(dict.fromkeys(filter(None, map(vocabulary.lookup, each))))[:3]
    if not names and vocabulary is STANDARD_VOCABULARY:  # no board says what a name can be
        names = [it for it in each[1:][-1:] if not (looks_like_grammar(it) or name_fault(it, ()))]
    targets = list(map(Target, names))
    numbers = (*numbers_in(words), 2)[:2]
    numbers = numbers if numbers[0] < numbers[-1] else (numbers[0], numbers[0] + 1)
    usable = (form for form in Form if "{N}" in form or not numbers_in(words))
    for form in (form for form in usable if form not in CONNECTIVES):
        slots = numbers[: form.count("{N}") + form.count("{M}")]
        for chosen in permutations(targets, form.target_count):
            yield Clue(form, chosen, slots, negated=words.startswith("not "))
