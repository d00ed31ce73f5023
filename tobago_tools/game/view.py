"""What one player may know of a game."""

from collections.abc import Iterator
from functools import partial
from itertools import repeat
from typing import NamedTuple

from tobago_tools.game.phases import DRIVING, SHARING
from tobago_tools.game.pieces import NOWHERE, Pile
from tobago_tools.game.redealing import Redealer, seen_by
from tobago_tools.game.roads import Roads
from tobago_tools.game.rules.driving import legs_left
from tobago_tools.game.state import State
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Clue
from tobago_tools.model.rules import Rules
from tobago_tools.model.treasures import CURSE, Cards


class Glimpse(NamedTuple):
    """A treasure as one player knows it: how many cards it had, those seen, those turned up."""

    treasure_map: int
    size: int
    seen: Cards
    turned: Cards


_glimpse = partial(tuple.__new__, Glimpse)  # `Glimpse._make`, at a third of the cost


class View:
    """A read-only window on the game, always up to date. `chance` is this seat's own stream.

    Tuples are by seat or by map. Sets of spaces are bit masks, and `masks[card]` is where
    the clue `deck[card]` is true.
    """

    # fmt: off
    __slots__ = (
        "_curses", "_curses_in", "_game", "_seen", "_seen_in", "chance", "geometry", "masks",
        "rules", "seat",
    )
    # fmt: on

    def __init__(self, game: State, seat: int, chance: Stream) -> None:
        self._game = game
        self.seat = seat
        self.chance = chance
        self.rules: Rules = game.setup.rules
        self.geometry: Roads = game.setup.roads
        self.masks = game.setup.masks
        # The last answers to two slow questions, each with what it was worked out from.
        self._seen: Cards = ()
        self._seen_in: object = None
        self._curses = 0
        self._curses_in: object = None

    def follow(self, copy: State, chance: Stream) -> None:
        """Look at a copy of the game instead, such as an imagined one, with another stream."""
        self._game, self.chance = copy, chance

    def imagine(self, chance: Stream) -> State:
        """A whole game that fits all this player knows, with everything hidden dealt afresh."""
        return next(self.imagine_many(chance))

    def imagine_many(self, chance: Stream) -> Iterator[State]:
        """Any number of such games, all of this moment. It is quicker than `imagine` for each."""
        return map(Redealer(self._game, self.seat).deal, repeat(chance))

    @property
    def board(self) -> Board:
        return self._game.setup.board

    @property
    def deck(self) -> tuple[Clue, ...]:
        return self._game.setup.prepared.clues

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
    def can_play_clue(self) -> bool:
        return self._game.can_play_clue(self.seat)

    @property
    def cars(self) -> Pile:
        return tuple(self._game.cars)

    @property
    def car(self) -> int:
        return self._game.cars[self.seat]

    @property
    def in_reach(self) -> int:
        """The spaces to which a whole move can take this player's car, once it is placed."""
        car = self._game.cars[self.seat]
        return 0 if car == NOWHERE else self._game.setup.drives.in_reach[car]

    @property
    def legs_left(self) -> int:
        """The legs of the move under way, or else of a new one."""
        return legs_left(self._game) if self._game.phase == DRIVING else self.rules.legs

    @property
    def amulets(self) -> Pile:
        return tuple(self._game.amulets)

    @property
    def supply(self) -> int:
        """How many amulets are neither held nor lying."""
        return self._game.supply

    @property
    def lying(self) -> int:
        """The spaces on which amulets lie."""
        return self._game.lying

    @property
    def free_roses(self) -> Pile:
        return tuple(max(count, 0) for count in self._game.free_roses)

    @property
    def gold(self) -> tuple[Cards, ...]:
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
        if game.phase != SHARING:
            return None
        treasure = game.treasure
        if self._seen_in is not treasure:
            self._seen_in, self._seen = treasure, seen_by(treasure, self.seat)
        treasure_map, _, _, _, cards = treasure
        fields = treasure_map, len(cards), self._seen, cards[: game.turned]
        return _glimpse(fields)

    @property
    def curses_gone(self) -> int:
        """How many curses this player saw, in the open or not, in the treasures shared so far."""
        raised = self._game.raised
        if self._curses_in is not raised:
            count = 0
            for treasure, turned in raised:
                if CURSE in treasure.cards:
                    seen = seen_by(treasure, self.seat)
                    count += max(seen.count(CURSE), treasure.cards[:turned].count(CURSE))
            self._curses_in, self._curses = raised, count
        return self._curses

    @property
    def raised(self) -> tuple[Glimpse, ...]:
        """The treasures shared so far."""
        return tuple(
            Glimpse(it.treasure_map, len(it.cards), seen_by(it, self.seat), it.cards[:turned])
            for it, turned in self._game.raised
        )
