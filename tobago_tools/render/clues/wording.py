"""What a card says: its heading, and its meaning for someone who has not read the rules.

The sentences are the topics `heading` and `meaning` of a phrasebook, keyed by the form's name.
"""

from collections.abc import Collection, Container
from dataclasses import dataclass, field, replace
from functools import reduce

from tobago_tools.model.board import Board
from tobago_tools.model.clues import STANDARD_VOCABULARY, Clue, Form
from tobago_tools.model.phrasebook import Phrasebook, english

LINE_BREAK = "|"


@dataclass(frozen=True)
class Wording:
    """Words for the clues of a board. `terrains` are those that a treasure can lie in.

    `blockers` are the terrains that end a clear line.

    >>> from tobago_tools.model.clues import parse_clue
    >>> Wording().heading(parse_clue("not in beach"))
    'NOT on the beach'
    """

    words: Phrasebook = field(default_factory=english)
    terrains: Container[str] = STANDARD_VOCABULARY.terrains
    landmarks: Container[str] = STANDARD_VOCABULARY.landmarks
    blockers: tuple[str, ...] = ()

    @classmethod
    def of(cls, board: Board | None, words: Phrasebook | None = None) -> "Wording":
        words = words or english()
        if board is None:
            return cls(words)
        island = board.island
        terrains = {it.name for it in island.terrains.values() if not it.blocked}
        # A region with land in it is spoken of as a terrain is.
        terrains |= {it.name for it in island.regions if island.letters.keys() & it.hexes}
        blockers = tuple(it.name for it in island.terrains_drawn if it.blocks_view)
        words = _with_regions(words, board.vocabulary.regions)
        return cls(words, terrains, board.landmark_kinds, blockers)

    def heading(self, clue: Clue) -> str:
        return " ".join(self.lines(clue))

    def lines(self, clue: Clue) -> tuple[str, ...]:
        """The heading in the lines of a card. An `or` or an `and` has a line for each part."""
        if clue.parts:
            joining = f"heading.{clue.form.name.lower()}"
            text = reduce(
                lambda first, last: self.words.say(joining, first=first, last=last),
                map(self.heading, clue.parts),
            )
        else:
            text = self._say("heading", clue, clue.form.name.lower(), clue.negated, *clue.numbers)
        return tuple(filter(None, map(str.strip, text.split(LINE_BREAK))))

    def meaning(self, clue: Clue) -> str:
        """Whole sentences that say where the treasure is, with no word that needs the rules."""
        say = self.words.say
        if clue.parts:
            parts = " ".join(
                say("meaning.part", number=number, sentence=self._meaning(part))
                for number, part in enumerate(clue.parts, 1)
            )
            text = say(f"meaning.{clue.form.name.lower()}", count=len(clue.parts), parts=parts)
        else:
            text = self._meaning(clue)
        sizes = sorted({size for _, size in clue.targets if size})
        notes = [say(f"meaning.{size}") for size in sizes]
        if any(part.form is Form.IN_CLEAR_LINE for part in (clue, *clue.parts)):
            notes += self.view_notes()
        return " ".join([text, *notes])

    def view_notes(self) -> list[str]:
        """What ends a clear line, if anything does."""
        names = self.words.listed(map(self.words.name, self.blockers), "or")
        return [self.words.say("meaning.blockers", names=names)] if names else []

    def _meaning(self, clue: Clue) -> str:
        key, negated, numbers = clue.form.name.lower(), clue.negated, clue.numbers
        match _steps(clue):
            case (0, 0):
                key, numbers = "in", ()
            case (1, None):
                key, negated, numbers = "in", not negated, ()
            case (0, int(most)):
                key, negated, numbers = "far", not negated, (most + 1 if negated else most,)
            case (least, None):
                key, numbers = "far", (least - negated,)
            case (1, int(most)):
                key, numbers = "near", (most + negated,)
            case (least, int(most)):
                key = "exactly" if least == most and not negated else "between"
                numbers = (least, most)
        return self._say("meaning", clue, key, negated, *numbers)

    def _say(self, topic: str, clue: Clue, key: str, negated: bool, *numbers: int) -> str:
        """With the sentence for the target's sort, where there is one."""
        key, name = f"{topic}.{'not_' * negated}{key}", next(iter(clue.names), "")
        sort = "terrain" if name in self.terrains else "landmark" if name in self.landmarks else ""
        if f"{key}_{sort}" in english().sentences:
            key = f"{key}_{sort}"
        slots: dict[str, object] = dict(zip("xy", clue.targets, strict=False))
        slots |= zip(("count", "low"), reversed(numbers), strict=False)
        return self.words.say(key, **slots)


def _with_regions(words: Phrasebook, regions: Collection[str]) -> Phrasebook:
    """There is only one of a region, so a card says `the bay` where it would say `a lake`."""
    if not regions:
        return words
    names = {region: words.forms_of_region(region) for region in regions}
    fallback = words.fallback and _with_regions(words.fallback, regions)
    return replace(words, names={**words.names, **names}, fallback=fallback)


def _steps(clue: Clue) -> tuple[int, int | None] | None:
    """The least and the most steps to the target, for the clues that say no more than that."""
    match clue.form, clue.numbers:
        case (Form.NEXT_TO, _) | (Form.NEXT_TO_SEVERAL, (1,)):
            return 1, 1
        case Form.IN_SIGHT_OF, _:
            return 1, 2
        case Form.WITHIN, (most,):
            return 1, most
        case Form.EXACTLY | Form.BETWEEN, numbers:
            return numbers[0], numbers[-1]
        case Form.AT_LEAST, (least,):
            return least, None
    return None
