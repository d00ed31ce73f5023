"""Reads a clue as the cards print it, in any language, by trying the headings that could fit."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import permutations, product

from tobago_tools.model.clues import Clue, ClueError, Form, Target, Vocabulary, parse_clue
from tobago_tools.model.clues.forms import CONNECTIVES
from tobago_tools.model.clues.grammar import MOST_PARTS, with_quotes
from tobago_tools.model.clues.vocabulary import plain_name
from tobago_tools.model.phrasebook.book import SIZES
from tobago_tools.model.texts import told
from tobago_tools.model.words import closest, quoted
from tobago_tools.render.clues.wording import LINE_BREAK, Wording

_LONGEST_TEXT = 400
_PUNCTUATION = re.compile("[\"'\u2018-\u201f\u00ab\u00bb.,!]")
_DOTTED_OR_NOT = re.compile("i\u0307|\u0131")  # Turkish pairs its two i's and I's the other way


_Reading = tuple[Form | None, tuple[Clue, ...]]
"""A connective, or None, and the parts in the order typed."""


def _in_english(reading: _Reading) -> str:
    return f" {reading[0]} ".join(map(with_quotes, reading[1]))


def _plain(text: str) -> str:
    folded = plain_name(_PUNCTUATION.sub("", text.replace(LINE_BREAK, " "))).casefold()
    return _DOTTED_OR_NOT.sub("i", folded)


class HeadingReader:
    """Reads the headings of a board's cards, and English that names only what the board has.

    >>> from tobago_tools.model.clues import STANDARD_VOCABULARY
    >>> from tobago_tools.model.phrasebook import bundled_phrasebook
    >>> german = HeadingReader(Wording(bundled_phrasebook("de")), STANDARD_VOCABULARY)
    >>> print(german.read("nicht neben einer Hütte"))
    not next to hut
    """

    def __init__(self, wording: Wording, vocabulary: Vocabulary) -> None:
        self.wording, self.vocabulary = wording, vocabulary
        self.targets = [
            *map(Target, vocabulary.targets),
            *(Target(name, size) for name in vocabulary.terrains for size in SIZES),
        ]
        self.known: dict[str, list[Clue]] = {}
        self.tried: set[tuple[Form, tuple[int, ...]]] = set()

    def learn_titles(self, titles: Mapping[Clue, str]) -> None:
        for clue, title in titles.items():
            self.known.setdefault(_plain(told(title, self.wording.words)), []).append(clue)

    def read(self, text: str) -> Clue:
        typed = _plain(text[:_LONGEST_TEXT])
        found = {*self._simple(typed)} or {*self._joined(typed)}
        meant = sorted(map(_in_english, found))
        if meant[1:]:
            raise ClueError(
                f"'{text}' is the heading of {quoted(meant, 'and of', 3)}",
                "type the one that you mean in English",
            )
        if meant:
            # The grammar refuses what is no card, such as a distance of 500, in any language.
            return parse_clue(meant[0], self.vocabulary)
        with suppress(ClueError):
            clue = parse_clue(text, self.vocabulary)
            if all(name in self.vocabulary.targets for name in clue.names):
                return clue
        language = self.wording.words.language
        message = f"'{text}' is not the heading of a card in '{language}' on this board"
        raise ClueError(message, self._mend(typed))

    def _mend(self, typed: str) -> str:
        if guess := closest(typed, self._headings(typed), 0.7):
            return f"did you mean '{self.wording.heading(self.known[guess][0])}'?"
        example = self.wording.heading(Clue(Form.NEXT_TO, (self.targets[0],)))
        return f"type it in quotes as the card prints it, such as '{example}'"

    def _simple(self, typed: str) -> Iterator[_Reading]:
        return ((None, (clue,)) for clue in self._headings(typed).get(typed, []))

    def _joined(self, typed: str) -> Iterator[_Reading]:
        for form in CONNECTIVES:
            for parts in self._parts(typed, form, MOST_PARTS):
                yield form, parts

    def _headings(self, typed: str) -> dict[str, list[Clue]]:
        """Those of the clues without parts, for every number that could be in the text."""
        # A language may spell out a number that has a sentence of its own.
        numbers = {1, 2, *(int(digits[:9]) for digits in re.findall("[0-9]+", typed)[:2])}
        for form in set(Form).difference(CONNECTIVES):
            count = form.count("{N}") + form.count("{M}")
            for chosen in product(sorted(numbers), repeat=count):
                if (form, chosen) not in self.tried:
                    self.tried.add((form, chosen))
                    self._learn(form, chosen)
        return self.known

    def _learn(self, form: Form, numbers: tuple[int, ...]) -> None:
        for targets in permutations(self.targets, form.target_count):
            for negated in (False, True):
                clue = Clue(form, targets, numbers, negated)
                self.known.setdefault(_plain(self.wording.heading(clue)), []).append(clue)

    def _parts(self, typed: str, form: Form, most: int) -> Iterator[tuple[Clue, ...]]:
        said = self.wording.words.say(f"heading.{form.name.lower()}", first="\0", last="\0")
        before, joint, after = map(_plain, said.split("\0")[:3])
        if most < 2 or not (typed.startswith(before) and typed.endswith(after)):
            return
        inner = typed.removeprefix(before).removesuffix(after)
        for match in list(re.finditer(re.escape(joint) or " ", inner))[:20]:
            first, last = inner[: match.start()].strip(), inner[match.end() :].strip()
            for _, tail in self._simple(last):
                yield from (head + tail for _, head in self._simple(first))
                yield from (head + tail for head in self._parts(first, form, most - 1))
