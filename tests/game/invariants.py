"""What must hold at every step of every game."""

from collections import Counter

from tobago_tools.game.luck import CURSE
from tobago_tools.game.phases import PLACING, SHARING


def assert_nothing_lost_or_made(game):
    setup, rules = game.setup, game.setup.rules
    assert game.supply >= 0
    assert min(game.amulets) >= 0
    assert game.supply + sum(game.amulets) + game.lying.bit_count() == rules.amulets
    out = Counter(owner for roses in game.roses for owner in roses)
    for seat, free in enumerate(game.free_roses):
        assert free + out[seat] == rules.roses
        assert free >= (-1 if game.phase == SHARING and seat == game.mover else 0)
    if game.phase == PLACING:
        return

    clue_cards = sum((*game.hands, *game.clues), game.pile + game.discards)
    assert sorted(clue_cards) == sorted(setup.prepared.cards)
    assert max(map(len, game.hands)) <= setup.hand_size

    on_table = game.treasure.cards[game.turned - 1 :] if game.phase == SHARING else ()
    gone = [CURSE] * sum(treasure.cards.count(CURSE) for treasure, _ in game.raised)
    cards = sum(game.gold, (*game.treasure_deck, *game.discarded_gold, *on_table, *gone))
    assert Counter(cards) == Counter(rules.treasure_cards)

    located = 0
    for sites, clues in zip(game.sites, game.clues, strict=True):
        assert sites if clues else sites == setup.geometry.all
        assert all(sites & setup.masks[card] == sites for card in clues)
        located |= sites if clues and sites.bit_count() == 1 else 0
    assert game.located == located
