"""What a game needs on the table, to compare with what the box holds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import BOX_PLAYERS
from tobago_tools.model.treasures import TreasureCard
from tobago_tools.render.own_rules import treasure_title


@dataclass(frozen=True)
class Components:
    """`others` counts curses and amulets, each player's cars and roses, and each map's markers.

    `further_seats` has the roses of each player past the box's four, who needs a car too.
    """

    clues: Counter[Clue] = field(default_factory=Counter)
    gold: Counter[TreasureCard] = field(default_factory=Counter)
    landmarks: Counter[str] = field(default_factory=Counter)
    others: Counter[str] = field(default_factory=Counter)
    further_seats: Counter[int] = field(default_factory=Counter)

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
        seats = Counter(dict.fromkeys(range(BOX_PLAYERS, rules.most_players), rules.roses))
        cards = Counter(table.deck.cards), Counter(rules.gold_cards)
        return cls(*cards, +Counter(landmarks), +others, seats)

    def __sub__(self, other: "Components") -> "Components":
        """What these have beyond the other."""
        return Components(
            self.clues - other.clues,
            self.gold - other.gold,
            self.landmarks - other.landmarks,
            self.others - other.others,
            self.further_seats - other.further_seats,
        )

    @property
    def treasure_cards(self) -> int:
        return self.gold.total() + self.others["curses"]

    def entries(self, words: Phrasebook) -> Iterator[str]:
        """A line of a packing list for each sort of thing but clue cards."""
        if plain := sum(copies for card, copies in self.gold.items() if not card.name):
            yield words.say("kit.gold_cards", count=plain, values=self.gold_values(words))
        for card, copies in self.gold.items():
            if card.name:
                yield words.say("kit.named_card", count=copies, name=treasure_title(card, words))
        if self.landmarks:
            kinds = self.landmarks.items()
            yield words.listed(words.say("common.landmarks", count=n, kind=it) for it, n in kinds)
        for name, count in self.others.items():
            yield words.say(f"kit.{name}", count=count)
        for seat, roses in self.further_seats.items():
            yield words.say("kit.further_seat", player=seat + 1, count=roses)

    def gold_values(self, words: Phrasebook) -> str:
        values = sorted((card.gold, copies) for card, copies in self.gold.items() if not card.name)
        return words.listed(words.say("kit.worth", count=n, value=value) for value, n in values)
