"""A playtest's sentences, names and numbers, in one language."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.model.texts import told
from tobago_tools.playtest.run.plan import Plan, Role
from tobago_tools.playtest.stats.estimates import Estimate, estimate_text, value_text
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.results import Totals
from tobago_tools.render.clues.wording import Wording

MOST_NAMED = 4


class _Count(int):
    """A number that still picks a plural, and is printed in groups of three digits."""

    mark: str

    def __new__(cls, number: int, mark: str) -> "_Count":
        count = super().__new__(cls, number)
        count.mark = mark
        return count

    def __str__(self) -> str:
        return f"{int(self):,}".replace(",", self.mark)


@dataclass(frozen=True)
class Prose:
    """The topics `playtest` and `figure` of a phrasebook, which `--lang` named as `lang`."""

    words: Phrasebook = field(default_factory=english)
    lang: str | None = None
    board: Board | None = None

    def say(self, key: str, /, **slots: object) -> str:
        mark = self.words.say("playtest.thousands", first="", last="")
        counts = {name: _Count(it, mark) for name, it in slots.items() if isinstance(it, int)}
        return self.words.say(f"playtest.{key}", **(slots | counts))

    def label(self, name: str) -> str:
        """What the measure of this name counts."""
        return self.words.say(f"figure.{name}")

    def value(self, totals: Totals, figure: Figure) -> str:
        """A figure without its interval, rounded as in the tables."""
        return value_text(totals.estimate(figure), figure.measure.is_rate, self.words)

    def estimate(self, found: Estimate | None, figure: Figure, signed: bool = False) -> str:
        return estimate_text(found, figure.measure.is_rate, signed, self.words)

    def number(self, number: float, style: str) -> str:
        return format(number, style).replace(".", self.say("decimal_point"))

    def some(self, items: Iterable[object], most: int = MOST_NAMED) -> str:
        """`A1, B2 and C3`; a longer list ends `and 7 more`."""
        names = list(items)
        if len(names) > most + 1:
            names = [*names[:most], self.say("more", count=len(names) - most)]
        return self.words.listed(names)

    def card(self, clue: Clue) -> str:
        """In English as files spell it, which is what a designer edits; else as it is printed."""
        return str(clue) if self.words.is_english else self._wording.heading(clue)

    @cached_property
    def _wording(self) -> Wording:
        return Wording.of(self.board, self.words)

    def quoted(self, clue: Clue) -> str:
        return self.say("quoted", card=self.card(clue))

    def subject(self, plan: Plan, topic: Topic, subject: str) -> str:
        """A seat, bot, card or space of the tested content."""
        if topic is Topic.CARD:
            return self.card(plan.tested.card_named[subject])
        return self.say("seat_number", seat=subject) if topic is Topic.SEAT else subject

    def variant(self, plan: Plan, role: Role) -> str:
        """The default island goes by its own name, and the rest as the command line named them."""
        variant = plan.variants[role]
        return told(variant.title, self.words) if role is Role.BASELINE else variant.name
