"""Where every piece of a game is, and the small steps that several rules share."""

from collections.abc import Iterable
from typing import Final, NamedTuple, Self

from tobago_tools.game.actions import CLUE, MAP_SHIFT, SUBJECT_SHIFT
from tobago_tools.game.events import Log
from tobago_tools.game.luck import Luck
from tobago_tools.game.phases import ACTING, PLACING
from tobago_tools.game.setup import GameSetup
from tobago_tools.game.tally import Tally
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.treasures import Cards, TreasureCard

MAPS: Final = tuple(range(len(MAP_COLOURS)))
NOWHERE: Final = -1
Pile = tuple[int, ...]


class Treasure(NamedTuple):
    """A raised treasure. Card i of `drawn` was seen by `owners[i]`; `cards` are them shuffled."""

    treasure_map: int
    space: int
    owners: Pile
    drawn: Cards
    cards: Cards


class Trip(NamedTuple):
    """A move so far: where its legs ended, and where it picked up amulets."""

    by_amulet: bool
    path: Pile = ()
    pickups: Pile = ()


class Pieces:
    """All that moves in a game. Lists are by seat or map, of immutable values: a copy is cheap."""

    # fmt: off
    __slots__ = (
        "_plays", "amulets", "asked", "cars", "clues", "discarded_gold", "discards", "free_roses",
        "gold", "hands", "last_taker", "located", "log", "luck", "lying", "mover", "phase", "pile",
        "player", "raised", "reason", "reshuffles", "resume", "roses", "setup", "sites",
        "supply", "tally", "treasure", "treasure_deck", "trip", "turned", "turns",
    )
    # fmt: on

    def __init__(
        self, setup: GameSetup, luck: Luck, log: Log | None = None, tally: Tally | None = None
    ) -> None:
        players, rules = setup.players, setup.rules
        self.setup = setup
        self.luck = luck
        self.log = log
        self.tally = tally
        self.phase = PLACING
        self.resume = ACTING  # the phase to go back to after a move or a treasure
        self.player = 0  # who decides now
        self.mover = 0  # whose turn it is
        self.turns = 0
        self.reason = ""  # why the game ended

        self.cars = [NOWHERE] * players
        self.hands: list[Pile] = [()] * players
        self.free_roses = [rules.roses] * players  # -1 while a raiser has one more out
        self.amulets = list(rules.start_amulets_for(players))
        self.gold: list[Cards] = [()] * players
        self._plays: list[Pile | None] = [None] * players

        self.sites = [setup.geometry.all] * len(MAPS)
        self.clues: list[Pile] = [()] * len(MAPS)
        self.roses: list[Pile] = [()] * len(MAPS)  # their owners, oldest first
        self.located = 0  # the mask of the located maps' sites
        self.lying = 0  # the mask of the amulets on the island
        self.supply = rules.amulets - sum(self.amulets)

        self.pile: Pile = ()  # top first, as is the treasure deck
        self.discards: Pile = ()
        self.reshuffles = 0
        self.treasure_deck: Cards = ()
        self.discarded_gold: Cards = ()
        self.raised: tuple[tuple[Treasure, int], ...] = ()  # each with its count of cards turned

        self.trip = Trip(False)
        self.treasure = Treasure(0, NOWHERE, (), (), ())  # the one raised last
        self.turned = 0  # how many of its cards have been turned up
        self.asked = 0  # the rose whose owner is being offered the card
        self.last_taker = 0

    def copy(self) -> Self:
        """A copy without log or tally."""
        twin = object.__new__(type(self))
        twin.log = twin.tally = None
        twin.setup, twin.luck, twin.reason = self.setup, self.luck, self.reason
        twin.phase, twin.resume, twin.turns = self.phase, self.resume, self.turns
        twin.player, twin.mover, twin.trip = self.player, self.mover, self.trip
        twin.cars, twin.hands, twin.gold = self.cars[:], self.hands[:], self.gold[:]
        twin.free_roses, twin.amulets = self.free_roses[:], self.amulets[:]
        twin.sites, twin.clues, twin.roses = self.sites[:], self.clues[:], self.roses[:]
        twin.located, twin.lying, twin.supply = self.located, self.lying, self.supply
        twin.pile, twin.discards, twin.reshuffles = self.pile, self.discards, self.reshuffles
        twin.treasure_deck, twin.discarded_gold = self.treasure_deck, self.discarded_gold
        twin.raised, twin.treasure, twin._plays = self.raised, self.treasure, self._plays[:]
        twin.turned, twin.asked, twin.last_taker = self.turned, self.asked, self.last_taker
        return twin

    @property
    def scores(self) -> list[int]:
        """Each seat's gold cards and starting gold."""
        return list(map(sum, self.gold, self.setup.start_gold))

    @property
    def winners(self) -> list[int]:
        """The winning seats; none unless the game has ended by its last treasure."""
        if self.reason != "deck":
            return []
        scores = self.scores
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    @property
    def on_offer(self) -> TreasureCard:
        """The card turned up last."""
        return self.treasure.cards[self.turned - 1]

    def clue_plays(self, player: int) -> Pile:
        """The clue actions open to a player; the same tuple until a map or their hand changes."""
        plays = self._plays[player]
        if plays is None:
            plays = self._plays[player] = self.clue_plays_on(MAPS, player)
        return plays

    def can_play_clue(self, player: int) -> bool:
        """Whether `clue_plays` has any, without listing them all."""
        if self._plays[player] is None and self.free_roses[player] > 0:
            masks = self.setup.masks
            for card in self.hands[player]:
                for sites in self.sites:
                    if (left := masks[card] & sites) and left != sites:
                        return True
        return bool(self.clue_plays(player))

    def clue_plays_on(self, maps: Iterable[int], player: int) -> Pile:
        plays: Pile = ()
        if self.free_roses[player] > 0:
            masks, hand = self.setup.masks, self.hands[player]
            for treasure_map in maps:
                sites = self.sites[treasure_map]
                if sites.bit_count() > 1:
                    for card in hand:
                        left = masks[card] & sites
                        if left and left != sites:  # `narrows`, without the call
                            play = CLUE | treasure_map << MAP_SHIFT | card << SUBJECT_SHIFT
                            if play not in plays:
                                plays += (play,)
        return plays

    def can_lose_marker(self, treasure_map: int) -> bool:
        count = self.sites[treasure_map].bit_count()
        return 2 <= count <= self.setup.rules.marker_limit and bool(self.clues[treasure_map])

    def set_hand(self, player: int, hand: Pile) -> None:
        self.hands[player] = hand
        self._plays[player] = None

    def set_sites(self, treasure_map: int, sites: int) -> None:
        was_located = self.located and self.sites[treasure_map].bit_count() == 1
        self.sites[treasure_map] = sites
        self._plays = [None] * len(self.cars)
        if not was_located:
            if sites.bit_count() == 1 and self.clues[treasure_map]:
                self.located |= sites
        else:  # another map may be located on the same space
            self.located = 0
            for m in MAPS:
                if self.sites[m].bit_count() == 1 and self.clues[m]:
                    self.located |= self.sites[m]

    def add_clue(self, player: int, treasure_map: int, card: int) -> None:
        self.clues[treasure_map] += (card,)
        self.add_rose(player, treasure_map)
        self.set_sites(treasure_map, self.sites[treasure_map] & self.setup.masks[card])

    def add_rose(self, player: int, treasure_map: int) -> None:
        self.roses[treasure_map] += (player,)
        self.free_roses[player] -= 1

    def fill_hand(self, player: int) -> Pile:
        """Draw up to a full hand, as far as the cards go, and return those drawn."""
        wanted = self.setup.hand_size - len(self.hands[player])
        if wanted > len(self.pile) and self.discards:
            self.pile += tuple(self.luck.reshuffle(self.reshuffles, self.discards))
            self.discards = ()
            self.reshuffles += 1
        drew, self.pile = self.pile[:wanted], self.pile[wanted:]
        self.hands[player] += drew
        self._plays[player] = None
        return drew

    def pick_up(self, space: int) -> None:
        self.lying ^= 1 << space
        self.amulets[self.mover] += 1
        if self.tally:
            self.tally.amulets_picked_up += 1
