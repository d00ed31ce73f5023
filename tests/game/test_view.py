"""A view shows what its player may know, and nothing else."""

from itertools import islice

import pytest

from tests.game.invariants import assert_nothing_lost_or_made
from tests.game.tables import TABLES, new_game, snapshot, walk
from tobago_tools.bots.scripted import ScriptedBot
from tobago_tools.game.luck import CURSE, Luck
from tobago_tools.game.phases import PLACING, SHARING
from tobago_tools.game.view import View
from tobago_tools.model.chance import Stream

SHOWN = [name for name in dir(View) if not name.startswith(("_", "chance", "follow", "imagine"))]


def shown(game, seat):
    view = View(game, seat, Stream(0))
    return {name: getattr(view, name) for name in SHOWN}


def with_other_secrets(game, seat, chance):
    """The same game with all that `seat` cannot see moved about, without the engine's help."""
    twin = game.copy()
    twin.luck = Luck(chance.below(10**6))
    others = [other for other in range(len(game.cars)) if other != seat]
    cards = chance.shuffled(sum((game.hands[o] for o in others), game.pile + game.discards))
    for other in others:
        twin.set_hand(other, tuple(cards.pop() for _ in game.hands[other]))
    twin.pile, twin.discards = tuple(cards[: len(game.pile)]), tuple(cards[len(game.pile) :])
    deck = chance.shuffled(game.treasure_deck)

    def swapped(treasure, turned):
        """Swap a card that `seat` neither saw nor was shown with one of the deck."""
        drawn, cards = list(treasure.drawn), list(treasure.cards)
        for at, card in enumerate(drawn):
            hidden = treasure.owners[at : at + 1] != (seat,) and card in cards[turned:]
            if hidden and deck:
                drawn[at] = cards[cards.index(card, turned)] = deck.pop()
                deck.insert(0, card)
        unturned = chance.shuffled(cards[turned:])
        return treasure._replace(drawn=tuple(drawn), cards=(*cards[:turned], *unturned))

    twin.raised = tuple((swapped(treasure, turned), turned) for treasure, turned in game.raised)
    if game.phase == SHARING:
        twin.treasure = swapped(game.treasure, game.turned)
    twin.treasure_deck = tuple(deck)
    twin.discarded_gold = tuple(chance.shuffled(game.discarded_gold))
    return twin


@pytest.mark.parametrize("table", ["standard", "simple", "cursed"])
def test_a_view_is_the_same_whatever_is_hidden_from_its_player(table):
    game, chance, changed = new_game(table, 3, 2), Stream(2), 0
    for step, legal in enumerate(walk(game, 2)):
        seat = game.player
        twin = with_other_secrets(game, seat, chance)
        changed += snapshot(twin) != snapshot(game)
        assert shown(twin, seat) == shown(game, seat)
        assert twin.legal_actions() == legal
        views = [View(each, seat, Stream(step)) for each in (game, twin)]
        first, second = (snapshot(view.imagine(Stream(step))) for view in views)
        assert first == second
        if len(legal) > 1:
            assert len({ScriptedBot().choose(view, legal) for view in views}) == 1
        onlooker = (seat + 1) % 3
        assert shown(with_other_secrets(game, onlooker, chance), onlooker) == shown(game, onlooker)
    assert changed > 50


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("table", TABLES)
def test_an_imagined_game_is_a_whole_game_that_looks_the_same(table, seed):
    game = new_game(table, 2 + seed, seed)
    rules = game.setup.rules
    for step, legal in enumerate(walk(game, seed)):
        twin = View(game, game.player, Stream(0)).imagine(Stream(step))
        assert_nothing_lost_or_made(twin)
        assert shown(twin, game.player) == shown(game, game.player)
        assert twin.legal_actions() == legal
        drawn = len(rules.gold_cards) + rules.curses - len(twin.treasure_deck)
        assert CURSE not in twin.treasure_deck[: max(rules.safe_cards - drawn, 0)]


def test_cars_are_placed_before_anyone_has_seen_a_card():
    game = new_game("standard", 4, 1)
    hands = [shown(game, game.player)["hand"] for _ in walk(game, 1) if game.phase == PLACING]
    assert hands == [()] * 4


def test_a_player_sees_one_card_for_each_of_their_roses():
    game, checked = new_game("standard", 4, 3), 0
    for _ in walk(game, 3):
        if game.phase == SHARING and game.turned == 1 and game.treasure_deck:
            glimpses = [shown(game, seat)["sharing"] for seat in range(4)]
            roses = game.roses[game.treasure.treasure_map]
            assert [len(each.seen) for each in glimpses] == [roses.count(s) for s in range(4)]
            assert glimpses[0].size == len(roses) + 1
            checked += 1
    assert checked > 3


def test_many_imagined_games_are_those_imagined_one_by_one():
    game = new_game("cursed", 3, 1)
    for step, _ in enumerate(walk(game, 1)):
        view, chance = View(game, game.player, Stream(0)), Stream(step)
        for twin in islice(view.imagine_many(Stream(step)), 3):
            assert snapshot(twin) == snapshot(view.imagine(chance))


def test_a_view_that_is_kept_shows_what_a_new_one_does():
    game = new_game("cursed", 2, 3)
    kept = View(game, 0, Stream(0))
    for _ in walk(game, 3):
        can_play = kept.can_play_clue
        assert {name: getattr(kept, name) for name in SHOWN} == shown(game, 0)
        assert can_play == bool(kept.clue_plays)
