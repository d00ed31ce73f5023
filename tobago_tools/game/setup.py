"""What stays the same: in all games on a table (`PreparedTable`), and in one (`GameSetup`)."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

from tobago_tools.game import actions
from tobago_tools.game.clue_masks import Ground, clue_mask
from tobago_tools.game.geometry import bits, geometry_of
from tobago_tools.game.placement import Placer
from tobago_tools.game.roads import Roads, ferry_stops, roads_with
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import TobagoError, UsageError
from tobago_tools.model.hexes import Direction
from tobago_tools.model.rules import FEWEST_PLAYERS, MOST_PLAYERS, STANDARD, Rules
from tobago_tools.model.words import counted, listed

Row = TypeVar("Row")
_PLACEMENTS_OF_FERRIES_KEPT = 64


class CannotDealError(TobagoError):
    """A table at which no game can begin."""


class _BySpace(dict[int, Row]):
    """A table with a row per space, each worked out when it is first needed."""

    def __init__(self, row: Callable[[int], Row]) -> None:
        self._row = row

    def __missing__(self, space: int) -> Row:
        self[space] = row = self._row(space)
        return row


class Drives:
    """The moves that a car has from each space, on these roads and under these rules."""

    def __init__(self, roads: Roads, rules: Rules) -> None:
        self.roads, self._legs = roads, rules.legs
        exchange = (actions.EXCHANGE,) if rules.exchange_is_action else ()
        self.turn_actions = _BySpace(lambda car: self._moves(car, rules.legs) + exchange)
        self.moves_on = [_BySpace(partial(self._moves, legs=legs)) for legs in range(rules.legs)]
        self.amulet_actions = _BySpace(self._amulet_actions)
        self.in_reach = _BySpace(lambda car: roads.reach(car, rules.legs))
        self.stopovers = _BySpace(lambda car: roads.reach(car, max(rules.legs - 1, 0)))

    def _moves(self, car: int, legs: int) -> tuple[int, ...]:
        goals = bits(self.roads.reach(car, legs) ^ 1 << car)
        return (actions.STAY, *(actions.move(goal) for goal in goals))

    def _amulet_actions(self, car: int) -> tuple[int, ...]:
        plain = (*self._moves(car, self._legs), actions.EXCHANGE)
        return tuple(action | actions.AMULET for action in plain)


class PreparedTable:
    """A table made ready for play. Make it once and use it for any number of seeds."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rules = rules = table.rules
        self.geometry = geometry = geometry_of(table.board.island)
        self.placer = Placer(table.board, rules)
        self.clues = table.deck.clues
        self.card_of = {clue: card for card, clue in enumerate(self.clues)}
        self.cards = tuple(self.card_of[clue] for clue in table.deck.cards)
        self.terrain_masks = [clue_mask(geometry, clue, {}) for clue in self.clues]
        self.landmark_cards = [
            card
            for clue, card in self.card_of.items()
            if clue.names_any(table.board.landmark_kinds)
        ]
        self.placings = tuple(actions.place(space) for space in bits(geometry.all))
        self.drives = lru_cache(_PLACEMENTS_OF_FERRIES_KEPT)(
            lambda ferries: Drives(roads_with(geometry, ferries), rules)
        )
        self.landings = _BySpace(self._landings)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.table,)  # all the rest is worked out from it

    def _landings(self, statue: int) -> tuple[int, ...]:
        """For each facing, the mask of the space where the amulet lands, or 0."""
        stops = self.rules.amulets_stop_at_ocean
        spaces = (self.geometry.landing(statue, facing, stops) for facing in Direction)
        return tuple(0 if space is None else 1 << space for space in spaces)


class GameSetup:
    """One game's `board`, its open landmarks placed from the seed, and each card's mask."""

    __slots__ = (
        "_board",
        "_placement",
        "_seed",
        "drives",
        "geometry",
        "hand_size",
        "masks",
        "players",
        "prepared",
        "roads",
        "rules",
        "start_gold",
        "statues",
    )

    def __init__(self, prepared: PreparedTable, players: int, seed: int) -> None:
        _check_deal(prepared, players)
        self.prepared = prepared
        self.players, self._seed = players, seed
        self.rules = prepared.rules
        self.geometry = prepared.geometry
        self.hand_size = prepared.rules.hand_for(players)
        self.start_gold = prepared.rules.start_gold_for(players)
        self._placement = landmarks, facings = prepared.placer.place(seed)
        self._board: Board | None = None
        self.drives = prepared.drives(ferry_stops(prepared.table.board, landmarks))
        self.roads = self.drives.roads
        self.statues = tuple([(self.geometry.index[at], int(way)) for at, way in facings.items()])
        masks, ground = prepared.terrain_masks.copy(), Ground(self.geometry, landmarks)
        for card in prepared.landmark_cards:
            masks[card] = ground.sites(prepared.clues[card])
        self.masks = tuple(masks)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.prepared, self.players, self._seed)

    @property
    def board(self) -> Board:
        """The board with its landmarks placed. Most games of a playtest never ask for it."""
        self._board = self._board or self.prepared.placer.board_with(self._placement)
        return self._board


def check_players(players: int, rules: Rules | None = None) -> None:
    """Without `rules`, only a number that no rules allow is refused."""
    if FEWEST_PLAYERS <= players <= (rules.most_players if rules else MOST_PLAYERS):
        return
    counts = (rules or STANDARD).player_counts
    game = "Tobago" if counts == STANDARD.player_counts else "this game"
    fault = f"{game} is for {listed(counts, 'or')} players, not {players}"
    hint = f"; 'most_players' in the rules can allow up to {MOST_PLAYERS}"
    raise UsageError(fault + hint if players > counts[-1] else fault)


def _check_deal(prepared: PreparedTable, players: int) -> None:
    check_players(players, prepared.rules)
    if not prepared.geometry.all:
        raise CannotDealError("the island has no land")
    for kind, places in prepared.table.board.pinned.items():
        if adrift := [at for at in places if at not in prepared.geometry.index]:
            raise CannotDealError(f"the {kind} on {adrift[0]} stands in the ocean")
    cards, needed = len(prepared.cards), prepared.rules.clue_cards_needed(players)
    if cards < needed:
        raise CannotDealError(
            f"the deck has {counted(cards, 'card')}, but {players} players need {needed} "
            "for their hands and the opening clues"
        )
    if sum(prepared.rules.start_amulets_for(players)) > prepared.rules.amulets:
        raise CannotDealError("the players start with more amulets than the supply has")
