"""Reads a clue in any ordinary wording. A name that the board defines wins over the grammar."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn

from tobago_tools.model.clues import wordings
from tobago_tools.model.clues.candidates import clues_like
from tobago_tools.model.clues.forms import (
    COMPASS,
    CONNECTIVES,
    NOT_OF_THE_OCEAN,
    Clue,
    Form,
    Target,
)
from tobago_tools.model.clues.vocabulary import STANDARD_VOCABULARY, Vocabulary, plain_name
from tobago_tools.model.clues.wordings import looks_like_grammar
from tobago_tools.model.island import OCEAN

LONGEST_REACH = 99
MOST_PARTS = 3
_LONGEST_TEXT = 400
_NUMBERS = {
    **dict.fromkeys((Form.EXACTLY, Form.BETWEEN), (0, LONGEST_REACH, "distance")),
    Form.NEXT_TO_SEVERAL: (1, 6, "count: a space has six neighbours"),
    Form.MEETING: (2, 7, "count: a space and its neighbours are seven hexes"),
    **dict.fromkeys((Form.LARGE_AREA, Form.SMALL_AREA), (1, 2000, "size")),
}
"""The least and the most of a form's numbers, and what they are, unless they are steps from 1."""

_GLUE = "\t"  # stands for the spaces inside a name, so that no pattern splits it
_QUOTED = re.compile(
    r"""["\u201c\u201d\u201e]([^"\u201c\u201d]+)["\u201c\u201d]|(?<!\S)'(.+?)'(?!\w)"""
)
_ARTICLE = re.compile("(?:(?P<one>an?|any) |the )?(?P<rest>.+)")
_SIZE = re.compile("(?:(?P<largest>largest|biggest|longest)|smallest|shortest) (?P<rest>.+)")
_HALF_A_RELATION = re.compile(r"(the|an?|largest|smallest|not)$|(sight|site|view)( |$)")
_JOINTS = {form: re.compile(f",? (?:{wordings.WORDINGS[form]}) ") for form in CONNECTIVES}
_NOR = re.compile(",? nor ")


class ClueError(ValueError):
    """Words that are not a clue, with the mend."""

    def __init__(self, message: str, mend: str) -> None:
        super().__init__(message, mend)
        self.mend = mend

    def __str__(self) -> str:
        return str(self.args[0])


def parse_clue(text: str, vocabulary: Vocabulary = STANDARD_VOCABULARY) -> Clue:
    """Read a clue. A target that `vocabulary` lacks is kept as written."""
    return _Reader(text, vocabulary).clue()


def nearest_form(written: str, vocabulary: Vocabulary) -> str:
    """The mend for words that were not understood: a clue that is valid and near, if any is."""
    for text in clues_like(written, vocabulary):
        with suppress(ClueError):
            parse_clue(text, vocabulary)
            return f"did you mean '{text}'?"
    return "choose one of the forms that `tobago explain bad-clue` lists"


def with_quotes(clue: Clue) -> str:
    """The clue as a deck file must spell it, to be read rightly without a board."""

    def quoted(target: Target) -> Target:
        plain = not looks_like_grammar(target.name) or _QUOTED.search(target.name)
        return target if plain else Target(f'"{target.name}"', target.size)

    return str(clue.retargeted(quoted))


class _Reader:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = text, vocabulary
        words = plain_name(text).rstrip(".!")
        self.words = words[opening.end() :] if (opening := wordings.OPENING.match(words)) else words

    def clue(self) -> Clue:
        if len(self.words) > _LONGEST_TEXT:
            raise ClueError(f"'{self.text[:60]}...' is too long for a clue", "write one a line")
        if match := self._known(self.words):
            return self._built(*match)
        words = wordings.in_usual_words(self._with_names_glued())
        joints = [form for form, joint in _JOINTS.items() if joint.search(words)]
        if len(joints) + bool(_NOR.search(words)) > 1:
            self._refuse("mixes 'or' with 'and'", "use only one of them on a card")
        if _NOR.search(words):
            words = re.sub(r"\bneither |^not ", "", words, count=1)
            return self._joined(Form.AND, [part.opposite for part in self._parts(words, _NOR)])
        if joints:
            words = re.sub(r"\b(either|both) ", "", words, count=1)
            return self._joined(joints[0], self._parts(words, _JOINTS[joints[0]]))
        return self._simple(words)

    def _with_names_glued(self) -> str:
        words = _QUOTED.sub(lambda it: f'"{it[1] or it[2]}"'.replace(" ", _GLUE), self.words)
        names = [name for name in self.vocabulary.spellings if " " in name and name in words]
        for name in sorted(filter(looks_like_grammar, names), key=len, reverse=True):
            words = words.replace(name, name.replace(" ", _GLUE))
        return words

    def _fitting(self, words: str) -> Iterator[tuple[Form, re.Match[str]]]:
        for form, pattern in wordings.PATTERNS.items():
            if match := pattern.fullmatch(words):
                yield form, match

    def _known(self, words: str) -> tuple[Form, re.Match[str]] | None:
        """The reading with the longest name, among those in which the board has every name."""
        for form, match in reversed(list(self._fitting(words))):
            names = (self._target(phrase).name for phrase in _slots(match, "XY"))
            if all(name in self.vocabulary.spellings for name in names):
                return form, match
        return None

    def _simple(self, words: str) -> Clue:
        known = self._known(words)
        if not known and (coast := wordings.COAST.fullmatch(words)):
            negated = bool(coast["negated"]) != bool(coast["inland"])
            return Clue(Form.NEXT_TO, (Target(OCEAN),), negated=negated)
        return self._built(*(known or next(self._fitting(words), None) or self._not_understood()))

    def _parts(self, words: str, joint: re.Pattern[str]) -> list[Clue]:
        parts, relation = list[Clue](), ""
        for written in (item for piece in joint.split(words) for item in piece.split(", ")):
            if (own := self._relation(written)) is None:
                parts.append(self._borrowing(relation, written, parts, joint))
            else:
                relation = own
                parts.append(self._simple(written))
            if joint is _JOINTS[Form.OR] and parts[1:] and parts[-2].negated > parts[-1].negated:
                self._two_readings(parts[-2], parts[-1], joint)
        return parts

    def _relation(self, written: str) -> str | None:
        """The words that a part can lend to the next, such as `next to `. None for a bare name."""
        known = self._known(written)
        if not known and wordings.COAST.fullmatch(written):
            return ""
        if not (reading := known or next(self._fitting(written), None)):
            return None
        form, match = reading
        lends = form.target_count == 1 and form is not Form.BETWEEN_TWO
        return written[: match.start("X")] if lends else ""

    def _borrowing(
        self, relation: str, name: str, before: list[Clue], joint: re.Pattern[str]
    ) -> Clue:
        """A bare name borrows the words before it: `in jungle or beach`."""
        if not relation:
            self._not_understood()
        last, bare = before[-1], name.removeprefix("not ")
        if relation.startswith("not") and joint is not _NOR:
            self._two_readings(last, self._simple(relation[4:] + name), joint)
        clue = self._simple("not " * (bare != name) + relation + bare)
        if joint is _JOINTS[Form.OR] and clue.form is Form.AT_LEAST:
            self._either(Clue.joining(Form.AND, (last, clue)), Clue.joining(Form.OR, (last, clue)))
        size, target = last.targets[0].size, clue.targets[0]
        if size and not target.size and target.name in self.vocabulary.terrains:
            self._refuse(
                "can be read in two ways",
                f"write its last part in full: '{clue}' or "
                f"'{clue.retargeted(lambda it: Target(it.name, size))}'",
            )
        return clue

    def _two_readings(self, negated: Clue, other: Clue, joint: re.Pattern[str]) -> NoReturn:
        neither = Clue.joining(Form.AND, (negated, other.opposite))
        either = Clue.joining(
            Form.OR, (negated, other if joint is _JOINTS[Form.OR] else other.opposite)
        )
        self._either(neither, either)

    def _either(self, one: Clue, other: Clue) -> NoReturn:
        self._refuse("can be read in two ways", f"write '{one}' or '{other}'")

    def _joined(self, form: Form, parts: list[Clue]) -> Clue:
        if len(parts) > MOST_PARTS:
            self._refuse(f"joins {len(parts)} clues", f"a card holds at most {MOST_PARTS}")
        if len(set(parts)) < len(parts):
            self._refuse("says the same thing twice", "drop one of the two")
        return Clue.joining(form, parts)

    def _target(self, phrase: str) -> Target:
        article = _ARTICLE.fullmatch(phrase.replace(_GLUE, " "))
        words, size = article["rest"] if article else phrase, ""
        if not self.vocabulary.lookup(words) and (sized := _SIZE.fullmatch(words)):
            words, size = sized["rest"], "largest" if sized["largest"] else "smallest"
        if not self.vocabulary.lookup(words) and (quoted := _QUOTED.fullmatch(words)):
            words = plain_name(quoted[1] or quoted[2])
        return Target(self.vocabulary.lookup(words) or words, size)

    def _built(self, form: Form, match: re.Match[str]) -> Clue:
        phrases = _slots(match, "XY")
        targets = tuple(map(self._target, phrases))
        numbers = tuple(map(wordings.number_in, _slots(match, "NM")))
        unknown = [
            name
            for (name, _), phrase in zip(targets, phrases, strict=True)
            if name not in self.vocabulary.spellings and not (name and phrase.endswith('"'))
        ]
        for name in unknown:
            self._check_unknown(name)
        doubtful = any(map(looks_like_grammar, unknown))
        if form is Form.FLANKED and targets[0] == targets[1]:
            form, targets = Form.BETWEEN_TWO, targets[:1]
        clue = Clue(form, targets, numbers, bool(match["negated"]), doubtful=doubtful)
        self._check_numbers(clue)
        if targets:
            self._check_targets(clue, phrases[0])
        return clue

    def _check_unknown(self, name: str) -> None:
        if not name or _HALF_A_RELATION.match(name):
            self._not_understood()
        for gap in re.finditer(r"(?:^|(?<= ))(?P<dash>- )?(?=\S)", name):
            rest = name[gap.end() :]
            fits = gap["dash"] and (any(self._fitting(rest)) or wordings.COAST.fullmatch(rest))
            if fits or (gap.start() and self._known(rest)):
                self._refuse(
                    f"holds a second clue, '{rest}'",
                    "give each card a line of its own, with its '-' right under the one above; "
                    "or join them with 'and' or 'or'",
                )

    def _check_numbers(self, clue: Clue) -> None:
        least, most, what = _NUMBERS.get(clue.form, (1, LONGEST_REACH, "distance"))
        if not all(least <= number <= most for number in clue.numbers):
            self._refuse(f"has no usable {what}", f"use {least} to {most}")
        if list(clue.numbers) != sorted(clue.numbers):
            mended = replace(clue, numbers=clue.numbers[::-1])
            self._refuse("has the larger number first", f"did you mean '{mended}'?")

    def _check_targets(self, clue: Clue, phrase: str) -> None:
        first = clue.targets[0]
        for name, size in clue.targets:
            if size and name in self.vocabulary.spellings and name not in self.vocabulary.terrains:
                plain = clue.retargeted(lambda target: Target(target.name))
                self._refuse(
                    f"is not a clue: only a terrain has a {size} area", f"did you mean '{plain}'?"
                )
        if first.name == OCEAN and clue.form in NOT_OF_THE_OCEAN:
            self._refuse(
                "is not a clue: the ocean lies on every side of the island",
                "name a terrain or a landmark instead, or write 'on the coast'",
            )
        if clue.form in COMPASS and (article := _ARTICLE.match(phrase)) and article["one"]:
            self._refuse(
                f"can be read in two ways: of any one {first}, or of them all",
                f"only the second is a clue: write '{clue}'",
            )
        if clue.targets[1:] == (first,):
            self._refuse("compares a thing with itself", "name two different things")

    def _not_understood(self) -> NoReturn:
        self._refuse("is not a clue", nearest_form(self.words, self.vocabulary))

    def _refuse(self, fault: str, mend: str) -> NoReturn:
        raise ClueError(f"'{self.text}' {fault}", mend)


def _slots(match: re.Match[str], names: str) -> list[str]:
    return [match[name] for name in names if name in match.re.groupindex]
