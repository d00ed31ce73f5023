"""What a game needs on the table, to compare with what the box holds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.model.phrasebook import Phrasebook


@dataclass(frozen=True)
class Components:
    """`others` counts curses and amulets, each player's cars and roses, and each map's markers."""

    clues: Counter[Clue] = field(default_factory=Counter)
    gold: Counter[int] = field(default_factory=Counter)
    landmarks: Counter[str] = field(default_factory=Counter)
    others: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, table: Table) -> "Components":
        board, rules = table.board, table.rules
        landmarks = {kind: board.landmark_count(kind, rules) for kind in board.landmark_kinds}
        others = Counter(
            curses=rules.curses,
            cars=1,
            roses=rules.roses,
            markers=rules.marker_limit,
            amulets=rules.amulets,
        )
        return cls(
            Counter(table.deck.cards), Counter(rules.gold_cards), +Counter(landmarks), +others
        )

    def __sub__(self, other: "Components") -> "Components":
        """What these have beyond the other."""
        return Components(
            self.clues - other.clues,
            self.gold - other.gold,
            self.landmarks - other.landmarks,
            self.others - other.others,
        )

    @property
    def treasure_cards(self) -> int:
        return self.gold.total() + self.others["curses"]

    def entries(self, words: Phrasebook) -> Iterator[str]:
        """A line of a packing list for each sort of thing but clue cards."""
        if self.gold:
            yield words.say(
                "kit.gold_cards", count=self.gold.total(), values=self.gold_values(words)
            )
        if self.landmarks:
            kinds = self.landmarks.items()
            yield words.listed(words.say("common.landmarks", count=n, kind=it) for it, n in kinds)
        for name, count in self.others.items():
            yield words.say(f"kit.{name}", count=count)

    def gold_values(self, words: Phrasebook) -> str:
        values = sorted(self.gold.items())
        return words.listed(words.say("kit.worth", count=n, value=value) for value, n in values)
