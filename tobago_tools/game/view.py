"""What one player may know of a game."""

from typing import NamedTuple

from tobago_tools.game.driving import legs_left
from tobago_tools.game.geometry import Geometry
from tobago_tools.game.luck import CURSE
from tobago_tools.game.phases import DRIVING, SHARING
from tobago_tools.game.pieces import Pile, Treasure
from tobago_tools.game.redealing import redeal, seen_by
from tobago_tools.game.state import State
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Clue
from tobago_tools.model.rules import Rules


class Glimpse(NamedTuple):
    """A treasure as one player knows it: how many cards it had, those seen, those turned up."""

    treasure_map: int
    size: int
    seen: Pile
    turned: Pile


class View:
    """A read-only window on the game, always up to date. `chance` is this seat's own stream.

    Tuples are by seat or by map. Sets of spaces are bit masks, and `masks[card]` is where
    the clue `deck[card]` is true.
    """

    __slots__ = ("_game", "board", "chance", "deck", "geometry", "masks", "rules", "seat")

    def __init__(self, game: State, seat: int, chance: Stream) -> None:
        self._game = game
        self.seat = seat
        self.chance = chance
        self.board: Board = game.setup.board
        self.rules: Rules = game.setup.rules
        self.geometry: Geometry = game.setup.geometry
        self.deck: tuple[Clue, ...] = game.setup.prepared.clues
        self.masks = game.setup.masks

    def imagine(self, chance: Stream) -> State:
        """A whole game that fits all this player knows, with everything hidden dealt afresh."""
        return redeal(self._game, self.seat, chance)

    @property
    def phase(self) -> int:
        return self._game.phase

    @property
    def mover(self) -> int:
        """The seat whose turn it is."""
        return self._game.mover

    @property
    def turns(self) -> int:
        return self._game.turns

    @property
    def hand(self) -> Pile:
        return self._game.hands[self.seat]

    @property
    def hand_sizes(self) -> Pile:
        return tuple(len(hand) for hand in self._game.hands)

    @property
    def clue_plays(self) -> Pile:
        """The clue actions that this hand allows, whether or not one can be paid for now."""
        return self._game.clue_plays(self.seat)

    @property
    def cars(self) -> Pile:
        return tuple(self._game.cars)

    @property
    def legs_left(self) -> int:
        """The legs of the move under way, or else of a new one."""
        return legs_left(self._game) if self._game.phase == DRIVING else self.rules.legs

    @property
    def amulets(self) -> Pile:
        return tuple(self._game.amulets)

    @property
    def lying(self) -> int:
        """The spaces on which amulets lie."""
        return self._game.lying

    @property
    def free_roses(self) -> Pile:
        return tuple(max(count, 0) for count in self._game.free_roses)

    @property
    def gold(self) -> tuple[Pile, ...]:
        """Each seat's gold cards, all of which were taken in the open."""
        return tuple(self._game.gold)

    @property
    def scores(self) -> Pile:
        """Each seat's gold cards and starting gold, added up."""
        return tuple(self._game.scores)

    @property
    def sites(self) -> Pile:
        return tuple(self._game.sites)

    @property
    def located(self) -> int:
        """The spaces on which located treasures lie."""
        return self._game.located

    @property
    def clues(self) -> tuple[Pile, ...]:
        return tuple(self._game.clues)

    @property
    def roses(self) -> tuple[Pile, ...]:
        """The owners of each map's roses, oldest first."""
        return tuple(self._game.roses)

    @property
    def clue_cards_left(self) -> int:
        return len(self._game.pile)

    @property
    def treasure_cards_left(self) -> int:
        return len(self._game.treasure_deck)

    @property
    def sharing(self) -> Glimpse | None:
        """The treasure being shared. The last card turned up is the one on offer."""
        game = self._game
        return self._glimpse(game.treasure, game.turned) if game.phase == SHARING else None

    @property
    def curses_gone(self) -> int:
        """How many curses this player saw, in the open or not, in the treasures shared so far."""
        return sum(
            max(seen_by(treasure, self.seat).count(CURSE), treasure.cards[:turned].count(CURSE))
            for treasure, turned in self._game.raised
            if CURSE in treasure.cards
        )

    @property
    def raised(self) -> tuple[Glimpse, ...]:
        """The treasures shared so far."""
        return tuple(self._glimpse(treasure, turned) for treasure, turned in self._game.raised)

    def _glimpse(self, treasure: Treasure, turned: int) -> Glimpse:
        cards = treasure.cards
        seen = seen_by(treasure, self.seat)
        return Glimpse(treasure.treasure_map, len(cards), seen, cards[:turned])
