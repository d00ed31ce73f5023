"""How a game ends."""

from tobago_tools.game.masks import narrows
from tobago_tools.game.phases import OVER
from tobago_tools.game.pieces import MAPS, Pieces

DECK = "deck"
STALLED = "stalled"
TURN_LIMIT = "turn-limit"


def finish(game: Pieces, reason: str) -> None:
    game.phase, game.reason = OVER, reason
    if game.tally:
        game.tally.close()
    if game.log:
        game.log.end(reason, game.scores, game.winners)


def is_stalled(game: Pieces, next_player: int) -> bool:
    """Whether nothing can change a map any more."""
    if game.located or game.can_play_clue(next_player):
        return False
    seats = range(game.setup.players)
    if any(game.can_play_clue(seat) for seat in seats):
        return False
    if (game.lying or any(game.amulets)) and any(game.can_lose_marker(m) for m in MAPS):
        return False
    # No clue can be played, so new cards come only from exchanging a hand.
    anyone_may = game.setup.rules.exchange_is_action or game.lying
    exchangers = [seat for seat in seats if anyone_may or game.amulets[seat]]
    spare = game.pile + game.discards
    if not spare or not any(game.free_roses[seat] > 0 for seat in exchangers):
        return True
    cards, masks = sum((game.hands[seat] for seat in exchangers), spare), game.setup.masks
    return not any(narrows(masks[card], sites) for card in cards for sites in game.sites)
