"""Any rules that a file can set, on scraps of land, give a game that ends."""

from dataclasses import fields, replace

import pytest

from tests.game.invariants import assert_nothing_lost_or_made
from tests.game.tables import tables, walk
from tests.random_content import VOLCANO
from tobago_tools.bots.search import SearchBot
from tobago_tools.game.luck import Luck
from tobago_tools.game.setup import CannotDealError, GameSetup, PreparedTable
from tobago_tools.game.state import State
from tobago_tools.game.view import View
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island
from tobago_tools.model.rules import Rules


def odd_table(chance):
    width, height = 1 + chance.below(5), 1 + chance.below(4)
    rows = [
        "B" + "".join(chance.choice("BJLMRSV.") for _ in range(width - 1)) for _ in range(height)
    ]
    island = Island(tuple(rows), (VOLCANO,))
    statues = tuple(sorted({chance.choice(island.spaces) for _ in range(3)}))
    rules = Rules(
        hand_size=1 + chance.below(3),
        hand_size_two_players=1 + chance.below(6),
        roses=chance.choice([1, 2, 15]),
        amulets=chance.choice([0, 1, 20]),
        legs=chance.choice([0, 1, 2, 20]),
        marker_limit=chance.choice([0, 2, 100]),
        landmarks={},
        gold=chance.choice([{}, {0: 3}, {3: 1}, {1: 5, 6: 7}]),
        curses=chance.choice([0, 1, 8]),
        safe_cards=chance.choice([0, 3, 100]),
        start_gold=chance.choice([(), (0, 7)]),
        turn_limit=chance.choice([1, 30, 30, 30]),
        **{field.name: bool(chance.below(2)) for field in fields(Rules) if field.type is bool},
    )
    cards = tables()["standard"].deck.cards + tables()["invented"].deck.cards
    cards = tuple(chance.choice(cards) for _ in range(16))
    return Table(Board(island, pinned={"statue": statues}), Deck(cards), rules)


def test_games_at_odd_tables_keep_the_invariants_and_end():
    reasons = set()
    for seed in range(120):
        chance = Stream(seed)
        game = State(GameSetup(PreparedTable(odd_table(chance)), 2 + seed % 3, seed), Luck(seed))
        for step, legal in enumerate(walk(game, seed)):
            view = View(game, game.player, chance)
            assert_nothing_lost_or_made(game)
            assert_nothing_lost_or_made(view.imagine(chance))
            if len(legal) > 1 and step % 16 == seed % 16:
                assert SearchBot(playouts=1).choose(view, legal) in legal
        reasons.add(game.reason)
    assert reasons == {"deck", "stalled", "turn-limit"}


def test_a_table_that_cannot_be_dealt_says_why():
    table = tables()["standard"]
    for changed, words in [
        (replace(table, deck=Deck(table.deck.cards[:19])), "19 cards, but 4 players need 20"),
        (replace(table, board=Board(Island.from_rows([".."]))), "no land"),
        (replace(table, board=table.board.with_landmarks({"hut": [Hex(0, 0)]})), "A1 .* ocean"),
    ]:
        with pytest.raises(CannotDealError, match=words):
            GameSetup(PreparedTable(changed), 4, 1)
