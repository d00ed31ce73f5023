from dataclasses import replace
from itertools import combinations

import pytest

from tests.game.tables import tables
from tobago_tools.game import placement
from tobago_tools.game.placement import NoRoomError, place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import Island
from tobago_tools.model.rules import STANDARD


def assert_legal(board, rules):
    everything = [at for places in board.pinned.values() for at in places]
    assert len(set(everything)) == len(everything)
    assert set(everything) <= set(board.island.spaces)
    for kind, places in board.pinned.items():
        assert len(places) == rules.landmarks.get(kind, 0)
        assert all(a.distance(b) >= rules.landmark_spacing for a, b in combinations(places, 2))
    assert not board.island.coast & set(board.pinned["statue"])
    assert set(board.facings) == set(board.pinned["statue"])


def test_each_seed_places_landmarks_legally_in_its_own_way():
    board = tables()["standard"].board
    placed = [place_landmarks(board, STANDARD, seed) for seed in range(50)]
    for each in placed:
        assert_legal(each, STANDARD)
    assert len({str(each.pinned) for each in placed}) == 50
    assert {facing for each in placed for facing in each.facings.values()} == set(Direction)
    assert place_landmarks(board, STANDARD, 7) == placed[7]


def test_pinned_landmarks_stay_and_keep_their_spaces_to_themselves():
    row = [Hex(0, column) for column in range(5)]
    board = Board(
        Island.from_rows(["BBBBB"]),
        pinned={"statue": (row[0], row[1]), "palm": (), "hut": (row[2], row[3])},
        facings={row[0]: Direction.W},
        counts={"well": 1},
    )
    placed = place_landmarks(board, STANDARD, 1)
    assert placed.pinned == {**board.pinned, "well": (row[4],)}
    assert placed.facings[row[0]] == Direction.W
    assert row[1] in placed.facings


def test_the_only_placement_of_a_tight_board_is_found():
    rules = replace(STANDARD, landmarks={"hut": 30})
    placed = place_landmarks(Board(Island.from_rows(["B" * 117])), rules, 1)
    assert [at.column for at in placed.pinned["hut"]] == list(range(0, 117, 4))


def fits(island, wanted, spacing, taken=()):
    if not wanted:
        return True
    (kind, count), *rest = wanted
    free = [
        s for s in island.spaces if s not in taken and (kind != "statue" or s not in island.coast)
    ]
    return any(
        all(a.distance(b) >= spacing for a, b in combinations(places, 2))
        and fits(island, rest, spacing, (*taken, *places))
        for places in combinations(free, count)
    )


def test_the_search_finds_room_exactly_where_brute_force_does(monkeypatch):
    monkeypatch.setattr(placement, "RANDOM_TRIES", 0)
    chance, verdicts = Stream(4), []
    for seed in range(80):
        island = Island.from_rows(
            "".join(chance.choice("BBBBBB.") for _ in range(5)) for _ in "1234"
        )
        counts = {"statue": chance.below(2), "hut": 2 + chance.below(3), "palm": chance.below(4)}
        rules = replace(STANDARD, landmarks=counts, landmark_spacing=3 + chance.below(2))
        verdicts.append(fits(island, list(counts.items()), rules.landmark_spacing))
        if verdicts[-1]:
            assert_legal(place_landmarks(Board(island), rules, seed), rules)
        else:
            with pytest.raises(NoRoomError, match="there is no room"):
                place_landmarks(Board(island), rules, seed)
    assert 15 < sum(verdicts) < 65


def test_a_search_that_gives_up_does_not_claim_that_there_is_no_room(monkeypatch):
    monkeypatch.setattr(placement, "SEARCH_STEPS", 20_000)
    monkeypatch.setattr(placement, "JOSTLES", 1_000)
    board, rules = (
        Board(Island.from_rows(["B" * 20] * 20)),
        replace(STANDARD, landmarks={"hut": 38}),
    )
    with pytest.raises(NoRoomError, match="a long search found no room for 38 huts"):
        place_landmarks(board, rules, 1)


def test_kinds_that_compete_for_the_same_spaces_are_settled_whichever_must_go_first(monkeypatch):
    """The palms need every fourth space, and the huts would take the first of them."""
    monkeypatch.setattr(placement, "SEARCH_STEPS", 20_000)
    rules = replace(STANDARD, landmarks={"hut": 12, "palm": 30})
    assert_legal(place_landmarks(Board(Island.from_rows(["B" * 117])), rules, 1), rules)


def test_a_packing_too_deep_for_the_exhaustive_search_is_still_found(monkeypatch):
    monkeypatch.setattr(placement, "SEARCH_STEPS", 20_000)
    rules = replace(STANDARD, landmarks={"hut": 28, "palm": 3, "statue": 3})
    assert_legal(place_landmarks(Board(Island.from_rows(["B" * 20] * 15)), rules, 1), rules)
