from itertools import permutations

import pytest

from tobago_tools.checks.difficulty import Level, difficulty_of, weighed
from tobago_tools.files.loading import load_table
from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.content import Puzzle
from tobago_tools.model.island import Island

STRIP = Board(Island.from_rows(["B J J J M L S J"]))
TABLE = load_table("pelican").value
PELICAN = place_landmarks(TABLE.board, TABLE.rules, 1)


def measured(board, *clues):
    return difficulty_of(Puzzle(board, tuple(map(parse_clue, clues))))


@pytest.mark.parametrize(
    ("clue", "work"),
    [
        ("in jungle", 4 * 1),
        ("not in jungle", 4 * 2),
        ("next to mountain", 2 * 2),
        ("not next to mountain", 6 * 3),
        ("in sight of mountain", 4 * 3),
        ("within 3 of mountain", 6 * 4),
        ("within 50 of mountain", 7 * 6),
        ("in largest jungle", 3 * 1 + 4),
    ],
)
def test_the_work_of_a_first_clue_is_its_sites_times_its_effort(clue, work):
    assert measured(STRIP, clue).work == work


def test_the_best_order_counts_whatever_order_is_written():
    # Two spaces next to the mountain at 2 each, then a look at both: 6. The other way is 12.
    difficulty = measured(STRIP, "in jungle", "next to mountain")
    assert [str(clue) for clue in difficulty.order] == ["next to mountain", "in jungle"]
    assert str(difficulty) == "easy (work 6)"


def test_a_clue_that_the_best_way_never_needs_adds_no_work():
    difficulty = measured(STRIP, "not in lake", "in jungle", "in jungle", "next to mountain")
    assert (difficulty.work, len(difficulty.order)) == (6, 2)


def test_the_levels_meet_where_the_manual_says():
    assert [Level.of(work) for work in (79, 80, 159, 160)] == ["easy", "medium", "medium", "hard"]


@pytest.mark.parametrize("seed", range(25))
def test_no_order_is_less_work_than_the_best(seed):
    stream, everywhere = Stream(seed), Masks(PELICAN).all
    space = stream.below(100)
    true_there = [card for card in weighed(PELICAN, TABLE.deck.clues) if card.sites >> space & 1]
    cards = stream.shuffled(true_there)[:5]

    def work_of(order):
        left, work = everywhere, 0
        for number, card in enumerate(order):
            if any(left & ~later.sites for later in order[number:]):
                tested = left if number else card.sites
                work += card.counting + card.effort * tested.bit_count()
                left &= card.sites
        return work

    difficulty = difficulty_of(Puzzle(PELICAN, tuple(card.clue for card in cards)))
    assert difficulty.exact
    assert difficulty.work == min(map(work_of, permutations(cards)))


def test_with_too_many_orders_to_try_the_work_is_called_an_upper_bound():
    board = Board(Island.from_rows(["S" * 30] * 30))
    wells = {f"well{n}": [space] for n, space in enumerate(board.island.spaces[:300])}
    clues = tuple(parse_clue(f"not next to {kind}") for kind in wells)
    difficulty = difficulty_of(Puzzle(board.with_landmarks(wells), clues))
    assert not difficulty.exact
    assert str(difficulty).startswith("hard (work at most ")
