"""Where the pieces stood after each event, and how much of that a seat is shown."""

from collections.abc import Container, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from tobago_tools.game.events import Log
from tobago_tools.game.geometry import bits
from tobago_tools.game.phases import SHARING
from tobago_tools.game.pieces import NOWHERE, Pieces, Pile, Treasure
from tobago_tools.game.redealing import seen_by
from tobago_tools.game.rules.ending import DECK
from tobago_tools.model.content import Table
from tobago_tools.model.hexes import space_names
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.treasures import Cards, faces, names_field


class Position(NamedTuple):
    """The pieces at one moment, less the piles. `treasure` is the one being shared."""

    turn: int
    mover: int
    cars: Pile
    hands: tuple[Pile, ...]
    gold: tuple[Cards, ...]
    scores: Pile
    amulets: Pile
    free_roses: Pile
    sites: Pile
    clues: tuple[Pile, ...]
    roses: tuple[Pile, ...]
    lying: int
    statue_turns: int
    treasure_cards_left: int
    treasure: Treasure | None
    turned: int
    asked: int

    @classmethod
    def of(cls, game: Pieces) -> Self:
        sharing = game.phase == SHARING and game.clues[game.treasure.treasure_map]
        return cls(
            game.turns,
            game.mover,
            tuple(game.cars),
            tuple(game.hands),
            tuple(game.gold),
            tuple(game.scores),
            tuple(game.amulets),
            tuple(game.free_roses),
            tuple(game.sites),
            tuple(game.clues),
            tuple(game.roses),
            game.lying,
            len(game.raised) - (game.reason == DECK),
            len(game.treasure_deck),
            game.treasure if sharing else None,
            game.turned,
            game.asked,
        )


class Chronicle(Log):
    """A log that also keeps, for each event of `game`, the position just after it."""

    game: Pieces

    def __init__(self) -> None:
        super().__init__()
        self.positions: list[Position] = []

    def copy_for(self, game: Pieces) -> Self:
        """The same log so far, which goes on with a copy of the game."""
        twin = copy(self)
        twin.game, twin.events, twin.positions = game, self.events[:], self.positions[:]
        return twin

    def _add(self, kind: str, **fields: Any) -> None:
        super()._add(kind, **fields)
        self.positions.append(Position.of(self.game))


def shown(
    position: Position, table: Table, seats: Container[int | None], cards: Sequence[str]
) -> dict[str, Any]:
    """The position as JSON, with the secrets of these seats only. `cards` words each card."""
    board, spaces = table.board, table.board.island.spaces
    return {
        "turn": position.turn,
        "mover": position.mover if position.turn else None,
        "players": [
            {
                "car": None if car == NOWHERE else str(spaces[car]),
                "score": position.scores[seat],
                "gold": faces(position.gold[seat]),
                **names_field("gold_names", position.gold[seat]),
                "amulets": position.amulets[seat],
                "roses": max(position.free_roses[seat], 0),
                "hand_size": len(position.hands[seat]),
                "hand": [cards[card] for card in position.hands[seat]] if seat in seats else None,
            }
            for seat, car in enumerate(position.cars)
        ],
        "maps": {
            colour: _map(position, table, number, cards)
            for number, colour in enumerate(MAP_COLOURS)
        },
        "landmarks": {kind: space_names(at) for kind, at in board.pinned.items()},
        "facings": {
            str(at): facing.turned(position.statue_turns).name
            for at, facing in sorted(board.facings.items())
        },
        "amulets": [str(spaces[space]) for space in bits(position.lying)],
        "treasure_cards_left": position.treasure_cards_left,
        "treasure": _treasure(position, table, seats),
    }


def _map(position: Position, table: Table, number: int, cards: Sequence[str]) -> dict[str, Any]:
    clues, owners, treasure = position.clues[number], position.roses[number], position.treasure
    if treasure and treasure.treasure_map == number:
        owners = treasure.owners  # some have taken their roses back
    spaces = table.board.island.spaces
    sites = [str(spaces[space]) for space in bits(position.sites[number])] if clues else []
    return {
        "clues": [{"clue": cards[c], "seat": seat} for c, seat in zip(clues, owners, strict=False)],
        "sites": sites,
        "has_markers": 0 < len(sites) <= max(table.rules.marker_limit, 1),
    }


def _treasure(
    position: Position, table: Table, seats: Container[int | None]
) -> dict[str, Any] | None:
    if not (treasure := position.treasure):
        return None
    turned = treasure.cards[: position.turned]
    seen = [seen_by(treasure, s) if s in seats else None for s in range(len(position.cars))]
    names = [None if cards is None else [card.name or None for card in cards] for cards in seen]
    return {
        "map": MAP_COLOURS[treasure.treasure_map],
        "space": str(table.board.island.spaces[treasure.space]),
        "size": len(treasure.cards),
        "turned": faces(turned),
        **names_field("turned_names", turned),
        "seen": [None if cards is None else faces(cards) for cards in seen],
        **({"seen_names": names} if table.rules.treasures else {}),
        "roses": list(position.roses[treasure.treasure_map]),
        "asked": position.asked,
    }
