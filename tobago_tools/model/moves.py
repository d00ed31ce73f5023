"""The steps of a script: moves, expectations and handing over to bots. Players count from 1."""

from dataclasses import dataclass
from enum import StrEnum

from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.treasures import CardWord


@dataclass(frozen=True)
class PlaceLandmark:
    player: int
    kind: str
    space: Hex
    facing: Direction | None = None


@dataclass(frozen=True)
class PlaceCar:
    player: int
    space: Hex


@dataclass(frozen=True)
class PlayClue:
    player: int
    clue: Clue
    map: str
    by_amulet: bool = False


@dataclass(frozen=True)
class Move:
    """`path` is where each leg ends; it is empty to stay. An `unfinished` move may go on."""

    player: int
    path: tuple[Hex, ...]
    by_amulet: bool = False
    unfinished: bool = False


@dataclass(frozen=True)
class Exchange:
    player: int
    by_amulet: bool = False


@dataclass(frozen=True)
class RemoveMarker:
    player: int
    map: str
    space: Hex


@dataclass(frozen=True)
class Raise:
    """`cards` pins the order in which the drawn cards are turned up."""

    player: int
    map: str
    cards: tuple[CardWord, ...] = ()


@dataclass(frozen=True)
class Answer:
    """Take or pass the gold on offer. `card`, if given, must be its gold or its name."""

    player: int
    takes: bool
    card: CardWord | None = None


@dataclass(frozen=True)
class Restart:
    player: int
    clue: Clue
    map: str


@dataclass(frozen=True)
class EndTurn:
    player: int


@dataclass(frozen=True)
class HandOver:
    """Bots play this many turns, or to the end."""

    turns: int | None = None


class Fact(StrEnum):
    """What a script can assert."""

    SITES = "sites"
    SITE_COUNT = "site"
    AMULETS_HELD = "amulet"
    ROSES = "rose"
    GOLD = "gold"
    HAND_SIZE = "card"
    HAND = "hand"
    CAR = "car"
    AMULETS_LYING = "amulets lying"
    SCORES = "scores"
    WINNERS = "winners"
    ENDING = "ending"


@dataclass(frozen=True)
class Expect:
    """An assertion about a map, a player or the game. `value` holds names as they are printed."""

    fact: Fact
    value: tuple[str, ...]
    player: int = 0
    map: str = ""


TurnStep = PlayClue | Move | Exchange | RemoveMarker | Raise | EndTurn
PlayerStep = TurnStep | Answer | Restart | PlaceCar
Step = PlayerStep | PlaceLandmark | HandOver | Expect
