"""Raising a treasure: the cards, the offers, curses, the statues and the new map."""

from tobago_tools.game.phases import RESTARTING, SHARING
from tobago_tools.game.pieces import Pieces, Pile, Treasure
from tobago_tools.game.rules.ending import DECK, finish
from tobago_tools.model.treasures import CURSE, Cards, TreasureCard, best_unsafe


def begin(game: Pieces, treasure_map: int) -> None:
    raiser = game.player
    if game.setup.rules.raiser_adds_rose:
        game.add_rose(raiser, treasure_map)
    owners = game.roses[treasure_map]
    drawn = _draw(game, len(owners) + 1)
    cards = tuple(game.luck.mix(len(game.raised), drawn))
    game.treasure = Treasure(treasure_map, game.cars[raiser], owners, drawn, cards)
    game.resume, game.phase = game.phase, SHARING
    game.turned, game.last_taker = 0, raiser
    if game.log:
        game.log.raised(raiser, treasure_map, game.cars[raiser], cards)
    _turn_up(game)


def take(game: Pieces) -> None:
    player, treasure_map = game.player, game.treasure.treasure_map
    card, roses = game.treasure.cards[game.turned - 1], game.roses[treasure_map]
    game.gold[player] += (card,)
    game.roses[treasure_map] = roses[: game.asked] + roses[game.asked + 1 :]
    game.free_roses[player] += 1
    game.last_taker = player
    if amulets := card.amulets and min(card.amulets, game.supply):
        game.amulets[player] += amulets
        game.supply -= amulets
    if game.log:
        game.log.offer("take", player, card, amulets)
    _turn_up(game)


def decline(game: Pieces) -> None:
    card = game.treasure.cards[game.turned - 1]
    if game.log:
        game.log.offer("pass", game.player, card)
    if game.asked:
        game.asked -= 1
        game.player = game.roses[game.treasure.treasure_map][game.asked]
    else:
        game.discarded_gold += (card,)
        _turn_up(game)


def restarts(game: Pieces, player: int) -> Pile:
    """The clues with which a player can start the raised map again."""
    return game.clue_plays_on((game.treasure.treasure_map,), player)


def resume_turn(game: Pieces) -> None:
    game.phase, game.player = game.resume, game.mover


def _draw(game: Pieces, wanted: int) -> Cards:
    drawn, game.treasure_deck = game.treasure_deck[:wanted], game.treasure_deck[wanted:]
    if len(drawn) < wanted and (missing := min(wanted - len(drawn), len(game.discarded_gold))):
        discarded = list(game.discarded_gold)
        for card in game.luck.top_up(game.discarded_gold, missing):
            discarded.remove(card)
            drawn += (card,)
        game.discarded_gold = tuple(discarded)
    return drawn


def _turn_up(game: Pieces) -> None:
    cards, roses = game.treasure.cards, game.roses[game.treasure.treasure_map]
    if roses and game.turned < len(cards):
        game.turned += 1
        if cards[game.turned - 1] != CURSE:
            game.asked, game.player = len(roses) - 1, roses[-1]
            return
        _curse(game, roses)
    _clear_map(game)
    if not game.treasure_deck:
        finish(game, DECK)
        return
    _turn_statues(game)
    if game.setup.rules.restart_raised_map and restarts(game, game.last_taker):
        game.phase, game.player = RESTARTING, game.last_taker
    else:
        resume_turn(game)


def _curse(game: Pieces, roses: Pile) -> None:
    losses: dict[int, TreasureCard | None] = {}  # a card, or None for an amulet
    for player in sorted(set(roses)):
        if game.amulets[player]:
            game.amulets[player] -= 1
            game.supply += 1
            losses[player] = None
        elif (best := best_unsafe(gold := list(game.gold[player]))) is not None:
            losses[player] = best
            gold.remove(best)
            game.gold[player] = tuple(gold)
            game.discarded_gold += (best,)
    if game.tally:
        game.tally.curse(losses.values())
    if game.log:
        game.log.curse(losses)


def _clear_map(game: Pieces) -> None:
    treasure = game.treasure
    treasure_map = treasure.treasure_map
    if game.tally:
        game.tally.treasure(treasure.space, len(game.clues[treasure_map]), game.scores)
    game.raised += ((treasure, game.turned),)
    for card in treasure.cards[game.turned :]:
        if card != CURSE:
            game.discarded_gold += (card,)
    game.discards += game.clues[treasure_map]
    for player in game.roses[treasure_map]:
        game.free_roses[player] += 1
    game.clues[treasure_map] = game.roses[treasure_map] = ()
    game.set_sites(treasure_map, game.setup.geometry.all)


def _turn_statues(game: Pieces) -> None:
    # Every statue turns once a treasure, so its facing follows from their count.
    turns, landings, new = len(game.raised) - 1, game.setup.prepared.landings, []
    for statue, facing in game.setup.statues:
        landing = landings[statue][(facing + turns) % 6]
        if landing and game.supply and not landing & game.lying:
            game.lying |= landing
            game.supply -= 1
            new.append(landing.bit_length() - 1)
    if game.log:
        game.log.amulets(new)
