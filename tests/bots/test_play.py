"""How the built-in bots play. Their strength is measured by benchmarks/bot_strength.py."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from tests.game.tables import TABLES, new_game, snapshot, tables, walk
from tests.support import needs_published, published_boards
from tobago_tools.bots.match import Seats, play_game
from tobago_tools.bots.registry import BUILT_IN, bot_maker
from tobago_tools.bots.scripted import ScriptedBot
from tobago_tools.bots.search import SearchBot
from tobago_tools.game.actions import PASS, TAKE
from tobago_tools.game.events import Log
from tobago_tools.game.luck import CURSE
from tobago_tools.game.phases import ACTING, OVER, SHARING
from tobago_tools.game.pieces import Treasure
from tobago_tools.game.rules.refusals import why_illegal
from tobago_tools.game.setup import PreparedTable
from tobago_tools.game.state import State
from tobago_tools.game.view import View
from tobago_tools.model.chance import Stream
from tobago_tools.model.treasures import TreasureCard


@needs_published
def test_scripted_games_on_the_published_islands_end_by_the_deck():
    reasons = Counter()
    for number, board in enumerate(published_boards()):
        prepared = PreparedTable(replace(tables()["standard"], board=board))
        for game in range(15):
            names = ("scripted",) * (2 + game % 3)
            reasons[play_game(prepared, 100 * number + game, names).state.reason] += 1
    assert reasons["deck"] >= 0.99 * reasons.total()


@pytest.mark.parametrize("table", ["swamp", "invented"])
def test_scripted_beats_three_random_bots_from_every_seat(table):
    prepared, wins = PreparedTable(tables()[table]), 0
    for seed in range(60):
        names = ["scripted" if seat == seed % 4 else "random" for seat in range(4)]
        wins += play_game(prepared, seed, names).state.winners == [seed % 4]
    assert wins >= 0.9 * 60


@pytest.mark.parametrize("table", TABLES)
def test_bots_play_the_same_game_when_every_action_is_listed_and_checked(table):
    for seed in range(10):
        names = ("scripted", "scripted", "scripted", "random")[: 2 + seed % 3]
        quick, checked = (Seats(new_game(table, len(names), seed), names, seed) for _ in range(2))
        quick.play()
        while checked.state.phase != OVER:
            checked.state.apply(checked.choose())
        checked.state.setup = quick.state.setup
        assert snapshot(quick.state) == snapshot(checked.state)
        assert quick.decisions == checked.decisions


def checked_step(game, action, step=State.step):
    assert why_illegal(game, action) is None
    step(game, action)


@pytest.mark.parametrize("table", TABLES)
def test_search_plays_legally_and_keeps_to_its_seed(table, monkeypatch):
    monkeypatch.setitem(BUILT_IN, "hasty", partial(SearchBot, playouts=1))
    monkeypatch.setattr(State, "step", checked_step)
    logs = [Log(), Log()]
    for log in logs:
        play_game(PreparedTable(tables()[table]), 2, ("hasty", "scripted", "scripted"), log)
    bot_maker.cache_clear()
    assert logs[0].events == logs[1].events


def offered(card, own, others, table="standard"):
    """Seat 0 has one rose and first call on `card`; seat 1 saw `others`, and nobody the last."""
    game = new_game(table, 2, 1)
    next(legal for legal in walk(game, 1) if game.phase == ACTING)
    drawn = tuple(TreasureCard(it) if type(it) is int else it for it in (*others, own, card))
    game.roses[0] = owners = (1,) * len(others) + (0,)
    game.treasure = Treasure(0, 0, owners, drawn, drawn[::-1])
    game.phase, game.turned, game.asked = SHARING, 1, len(others)
    game.treasure_deck = game.treasure_deck[len(drawn) :]
    return game


def answer(bot, game):
    return bot.choose(View(game, 0, Stream(1)), game.legal_actions())


@pytest.mark.parametrize("bot", [ScriptedBot, SearchBot])
def test_a_bot_takes_the_best_gold_and_waits_for_better_that_it_has_seen(bot):
    assert answer(bot(), offered(6, own=2, others=(3, 3))) == TAKE
    assert answer(bot(), offered(2, own=6, others=(3, 3))) == PASS


def test_scripted_takes_poor_gold_when_it_has_seen_a_curse_or_fears_one():
    assert answer(ScriptedBot(), offered(2, own=CURSE, others=(6, 6))) == TAKE
    game = offered(3, own=4, others=(5, 5))
    game.gold[0] = (TreasureCard(6),)
    assert answer(ScriptedBot(), game) == PASS
    game.treasure_deck = game.treasure_deck[:3]  # both curses are among the last few cards
    assert answer(ScriptedBot(), game) == TAKE


def test_scripted_counts_the_amulets_of_a_card_on_offer_and_of_one_that_it_has_seen():
    chest, _ = tables()["ferried"].rules.treasures  # 4 gold and 2 amulets, and safe
    assert answer(ScriptedBot(), offered(4, 6, (3, 3), "ferried")) == PASS
    assert answer(ScriptedBot(), offered(chest, 6, (3, 3), "ferried")) == TAKE
    game = offered(5, chest, (3, 3), "ferried")
    game.treasure_deck = tuple(game.setup.rules.treasure_cards)  # no curse can have been drawn
    assert answer(ScriptedBot(), game) == PASS


def test_bots_can_take_over_for_some_turns():
    game = new_game("standard", 3, 4)
    Seats(game, ("scripted",) * 3, 4).play(turns=5)
    assert (game.turns, game.phase, game.player) == (6, ACTING, 2)
