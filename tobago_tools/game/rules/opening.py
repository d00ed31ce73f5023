"""The start of a game: placing the cars, dealing, and the opening clues."""

from tobago_tools.game.masks import narrows
from tobago_tools.game.pieces import MAPS, Pieces


def place_car(game: Pieces, space: int) -> bool:
    """Place the next car. After the last, deal and return True."""
    game.cars[game.player] = space
    if game.player + 1 < game.setup.players:
        game.player += 1
        return False
    _deal(game)
    for player in MAPS[: game.setup.players]:  # seats past the last map open none
        _turn_opening_clue(game, player)
    return True


def _deal(game: Pieces) -> None:
    setup = game.setup
    cards = tuple(game.luck.clue_pile(setup.prepared.cards))
    dealt = setup.players * setup.hand_size
    for player in range(setup.players):
        game.set_hand(player, cards[player : dealt : setup.players])
    game.pile = cards[dealt:]
    game.treasure_deck = tuple(game.luck.treasure_deck(setup.rules))
    if game.log:
        game.log.setup(setup, game.cars, game.hands, game.treasure_deck)


def _turn_opening_clue(game: Pieces, player: int) -> None:
    turned_before = len(game.discards)
    while game.pile and game.free_roses[player] > 0:
        card, game.pile = game.pile[0], game.pile[1:]
        if narrows(game.setup.masks[card], game.sites[player]):
            game.add_clue(player, player, card)
            if game.log:
                game.log.opening(player, card, game.sites[player], game.discards[turned_before:])
            return
        game.discards += (card,)
