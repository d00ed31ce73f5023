from dataclasses import replace
from itertools import combinations

import pytest

from tests.support import needs_published, published_boards
from tobago_tools.checks.table import check_setup
from tobago_tools.design.placement.best import best_placement
from tobago_tools.files.loading import load_deck, load_table
from tobago_tools.game.masks import Masks, single_out
from tobago_tools.game.placement import NoRoomError
from tobago_tools.model.board import Board
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.hexes import parse_space
from tobago_tools.model.island import Island
from tobago_tools.model.rules import STANDARD

DECK = load_deck().value
PELICAN = load_table().value


def possible(board, deck):
    masks = Masks(board)
    return single_out(map(masks.of_clue, deck.clues), masks.all).possible.bit_count()


def test_every_space_of_the_default_island_can_hold_treasure():
    best = best_placement(PELICAN)
    assert possible(best.board, DECK) == best.possible == 100
    assert not best.board.open_landmarks(STANDARD)
    assert set(best.board.facings) == set(best.board.pinned["statue"])
    assert check_setup(replace(PELICAN, board=best.board), 4) == []
    assert best == best_placement(PELICAN)


@needs_published
def test_published_islands_reach_every_space():
    for board in published_boards()[::11]:
        assert best_placement(Table(board, DECK)).possible == len(board.island.spaces)


@pytest.mark.parametrize("rows", [["JJJJBB", "JJJSSB", "MJJSSB", "MMJJSS"], ["JJJJJJJ"] * 3])
def test_the_proved_most_is_the_most_that_trying_every_placement_finds(rows):
    board = Board(Island.from_rows(rows))
    table = Table(board, DECK, replace(STANDARD, landmarks={"hut": 2}))
    pairs = (pair for pair in combinations(board.island.spaces, 2) if pair[0].distance(pair[1]) > 3)
    most = max(possible(board.with_landmarks({"hut": pair}), DECK) for pair in pairs)
    best = best_placement(table)
    assert (best.possible, best.proved_most) == (most, True)
    assert most < len(board.island.spaces)
    assert "proved the most that" in best.notes[-1]


def test_a_search_that_runs_out_of_budget_does_not_claim_a_proof():
    best = best_placement(replace(PELICAN, deck=Deck(DECK.cards[18:])), steps=300_000)
    assert not best.proved_most
    assert "not proved" in best.notes[-1]


def test_pinned_landmarks_stay():
    huts = (parse_space("B2"), parse_space("J10"))
    table = replace(PELICAN, board=PELICAN.board.with_landmarks({"hut": huts, "palm": ()}))
    board = best_placement(table).board
    assert (board.pinned["hut"], board.pinned["palm"], len(board.pinned["statue"])) == (huts, (), 3)
    assert best_placement(replace(table, board=board)).board == board


@pytest.mark.parametrize("rows", [["JJ", "BB"], [".."]])
def test_landmarks_that_do_not_fit_are_refused(rows):
    with pytest.raises(NoRoomError, match="no room for 4 huts"):
        best_placement(Table(Board(Island.from_rows(rows)), DECK))


@pytest.mark.parametrize(
    ("rows", "ending"),
    [(["JJ", "BB"], "{hut: {count: 1}}'"), ([".."], "none would fit; add land")],
)
def test_fewer_landmarks_are_suggested_only_where_some_fit(rows, ending):
    with pytest.raises(NoRoomError) as caught:
        best_placement(Table(Board(Island.from_rows(rows)), DECK))
    assert str(caught.value).endswith(ending)
