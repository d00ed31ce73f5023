from dataclasses import replace
from itertools import combinations

import pytest

from tests.support import needs_published, published_boards
from tobago_tools.checks.difficulty import Level, difficulty_of, weighed
from tobago_tools.design.puzzles import search
from tobago_tools.design.puzzles.making import NoPuzzleError, make_puzzles
from tobago_tools.design.puzzles.search import Search
from tobago_tools.files.loading import load_table
from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.content import Deck, Puzzle, Table
from tobago_tools.model.hexes import parse_space
from tobago_tools.model.island import Island
from tobago_tools.proofs.island_model import IslandModel

PELICAN = load_table("pelican").value


def strip(row, *cards):
    board = Board(Island.from_rows([row]), pinned={"hut": (), "palm": (), "statue": ()})
    return Table(board, Deck(tuple(map(parse_clue, cards))))


def sites(masks, clues):
    left = masks.all
    for clue in clues:
        left &= masks.of_clue(clue)
    return masks.spaces(left)


def is_puzzle(masks, clues):
    shorter = combinations(clues, len(clues) - 1)
    return len(sites(masks, clues)) == 1 and all(len(sites(masks, some)) > 1 for some in shorter)


def refusal(table, **wishes):
    with pytest.raises(NoPuzzleError) as caught:
        make_puzzles(table, 7, **wishes)
    return str(caught.value)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("island", ["pelican", "sandpiper", "heron"])
def test_twenty_sound_puzzles_with_twenty_answers_at_every_level(island, level):
    table = load_table(island).value
    puzzles = [made.puzzle for made in make_puzzles(table, 3, 20, level)]
    assert len({puzzle.answer for puzzle in puzzles}) == 20
    for puzzle in puzzles:
        masks = Masks(puzzle.board)
        assert sites(masks, puzzle.clues) == (puzzle.answer,)
        assert is_puzzle(masks, puzzle.clues)
        assert set(puzzle.clues) <= set(table.deck.clues)
        assert (difficulty_of(puzzle).level, difficulty_of(puzzle).order) == (level, puzzle.clues)


@needs_published
def test_every_published_island_gives_twenty_puzzles():
    for number, board in enumerate(published_boards()):
        made = make_puzzles(replace(PELICAN, board=board), number, 20, list(Level)[number % 3])
        assert len({each.puzzle.answer for each in made}) == 20


@pytest.mark.parametrize("seed", range(4))
def test_the_search_finds_what_trying_every_set_of_cards_finds(seed):
    table = load_table("sandpiper").value
    board = place_landmarks(table.board, table.rules, seed)
    masks, clues = Masks(board), Stream(seed).shuffled(table.deck.clues)[:13]
    sets = (some for size in range(1, 14) for some in combinations(clues, size))
    expected = {
        frozenset(some): difficulty_of(Puzzle(board, some)).level
        for some in sets
        if is_puzzle(masks, some)
    }
    assert expected
    search = Search(weighed(board, clues), masks.all, masks.all, seed)
    assert search.lengths() == sorted({len(some) for some in expected})
    for level in (None, *Level):
        found = [frozenset(card.clue for card in chain) for chain in search.chains(level, None)]
        assert len(found) == len(set(found))
        assert set(found) == {some for some, its in expected.items() if level in (None, its)}


def test_no_answer_repeats_until_every_possible_one_is_used():
    table = load_table("sandpiper").value
    made = make_puzzles(table, 2, 70)
    masks = Masks(made[0].puzzle.board)
    possible = {
        space
        for space in table.board.island.spaces
        if sites(masks, [c for c in table.deck.clues if space in sites(masks, [c])]) == (space,)
    }
    assert {each.puzzle.answer for each in made[: len(possible)]} == possible
    assert len({frozenset(each.puzzle.clues) for each in made}) == 70


def test_a_chosen_answer_and_length_are_kept_and_the_clues_differ():
    made = make_puzzles(PELICAN, 7, 6, answer=parse_space("F7"), length=5)
    assert {(str(each.puzzle.answer), len(each.puzzle.clues)) for each in made} == {("F7", 5)}
    assert len({frozenset(each.puzzle.clues) for each in made}) == 6


def test_a_larger_count_adds_to_the_same_set_and_another_seed_gives_another():
    assert make_puzzles(PELICAN, 1, 8)[:3] == make_puzzles(PELICAN, 1, 3)
    assert make_puzzles(PELICAN, 1, 3) != make_puzzles(PELICAN, 2, 3)


def test_an_answer_with_a_look_alike_is_refused_by_name():
    reason = refusal(strip("B J J M", "in beach", "in jungle"), answer=parse_space("B1"))
    assert reason.startswith("B1 cannot be told from C1 by any card")
    assert reason.endswith("a treasure can be hidden at A1")


def test_an_answer_that_only_a_missing_negation_would_single_out_is_refused():
    reason = refusal(strip("B J M", "not in beach", "in jungle"), answer=parse_space("C1"))
    assert reason.startswith("C1 cannot be told from B1 by any card")


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"count": 3}, "allow only 2 puzzles, not 3: use --count 2"),
        ({"length": 3}, "no puzzle of 3 clues: without a needless clue, --clues can be 1 or 2"),
        ({"level": Level.HARD}, "allow no hard puzzle: try --difficulty easy"),
    ],
)
def test_a_refusal_says_what_can_be_had(wishes, reason):
    table = strip("B J J M", "in beach", "in jungle", "not next to beach")
    assert refusal(table, **wishes).endswith(reason)


def test_a_deck_that_singles_out_nothing_is_refused():
    assert "no space of this island can be singled out" in refusal(strip("B B J J", "in beach"))
    assert "no card of this deck" in refusal(strip("B B J J", "in lake"))


def test_a_refusal_names_the_seed_when_landmarks_were_open():
    assert "Seed 7 placed the open landmarks" in refusal(PELICAN, level=Level.HARD, length=2)


def test_a_search_that_gave_up_does_not_claim_that_nothing_exists(monkeypatch):
    monkeypatch.setattr(search, "SEARCH_STEPS", 100)
    assert refusal(PELICAN, length=9).startswith("a long search found no puzzle of 9 clues")


@pytest.mark.parametrize("fault", ["ambiguous", "needless", "impossible"])
def test_a_chain_that_z3_rejects_is_never_handed_out(monkeypatch, fault):
    """z3 gets another island than the search did, so the search's chain is wrong for it."""
    table = strip("B J J M", "in jungle", "not next to beach")
    rows = {"ambiguous": "B J J J", "needless": "B M J M", "impossible": "B J M M"}
    other = strip(rows[fault]).board
    monkeypatch.setattr(
        "tobago_tools.design.puzzles.making.IslandModel", lambda _, rules: IslandModel(other, rules)
    )
    assert "the proof rejected" in refusal(table)
