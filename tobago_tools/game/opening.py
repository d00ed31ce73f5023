"""Set-up: the cars, the deal and the opening clues."""

from typing import TYPE_CHECKING

from tobago_tools.game.masks import narrows
from tobago_tools.game.position import Position

if TYPE_CHECKING:
    from tobago_tools.game.state import State


def place_car(game: "State", space: int) -> None:
    """Place the next car. After the last, deal and begin the first turn."""
    game.cars[game.player] = space
    if game.player + 1 < game.setting.players:
        game.player += 1
        return
    _deal(game)
    for player in range(game.setting.players):
        _turn_opening_clue(game, player)
    game.begin_turn(0)


def _deal(game: Position) -> None:
    setting = game.setting
    cards = tuple(game.luck.clue_pile(setting.box.cards))
    dealt = setting.players * setting.hand_size
    for player in range(setting.players):
        game.set_hand(player, cards[player : dealt : setting.players])
    game.pile = cards[dealt:]
    game.treasure_deck = tuple(game.luck.treasure_deck(setting.rules))
    if game.log:
        game.log.setup(setting, game.cars, game.hands, game.treasure_deck)


def _turn_opening_clue(game: Position, player: int) -> None:
    turned_before = len(game.discards)
    while game.pile and game.free_roses[player] > 0:
        card, game.pile = game.pile[0], game.pile[1:]
        if narrows(game.setting.masks[card], game.sites[player]):
            game.add_clue(player, player, card)
            if game.log:
                game.log.opening(player, card, game.sites[player], game.discards[turned_before:])
            return
        game.discards += (card,)
