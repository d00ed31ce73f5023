"""What lies on the table for a game or a puzzle."""

from dataclasses import dataclass

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.deck import Deck
from tobago_tools.model.hexes import Hex
from tobago_tools.model.rules import STANDARD, Rules


@dataclass(frozen=True)
class Table:
    """A board with the deck and the rules that it is played with."""

    board: Board
    deck: Deck
    rules: Rules = STANDARD


@dataclass(frozen=True)
class Puzzle:
    """Clues that should leave exactly one site on a board."""

    board: Board
    clues: tuple[Clue, ...]
    answer: Hex | None = None
    name: str = ""
    rules: Rules = STANDARD
