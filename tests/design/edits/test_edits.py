"""The edits that the shell and the browser share."""

from itertools import combinations, product, starmap

import pytest

from tobago_tools.design.edits import painting, placing, resizing
from tobago_tools.design.edits.edit import spaces_named
from tobago_tools.model.board import Board
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, Hex, parse_space, space_names
from tobago_tools.model.island import Island, Terrain
from tobago_tools.model.rules import STANDARD, Rules

B2, C2, C3, D3, A1 = map(parse_space, ["B2", "C2", "C3", "D3", "A1"])
ISLAND = Island.from_rows(
    [". . B B .", " . J J B J", ". B S J M", " . B B M ."], [Terrain("W", "swamp")]
)
OPEN = Board(ISLAND)
BOARD = OPEN.with_landmarks({"hut": [B2], "statue": [C3]}, {C3: Direction.NE})


def test_blocks_are_read_as_in_a_spreadsheet():
    spaces = spaces_named(ISLAND, ["c3:b2", "A1,B2"])
    assert space_names(spaces) == ["A1", "B2", "C2", "B3", "C3"]


@pytest.mark.parametrize("word", ["swamp", "Swamps", "w", "W"])
def test_a_terrain_goes_by_its_name_or_its_letter(word):
    assert painting.paint(BOARD, word, [A1]).board.island.rows[0] == "W.BB."


def test_fill_paints_one_area_and_no_other_of_its_terrain():
    rows = painting.fill(BOARD, "lake", [C2]).board.island.rows
    assert rows == ("..BB.", ".LLBJ", ".BSLM", ".BBM.")


def test_fill_of_the_ocean_stops_at_land_and_at_the_edge():
    rows = painting.fill(BOARD, "lake", [A1]).board.island.rows
    assert rows == ("LLBB.", "LJJBJ", "LBSJM", "LBBM.")


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (lambda: painting.paint(BOARD, "jungel", [A1]), "did you mean 'jungle'"),
        (lambda: painting.paint(BOARD, "hut", [A1]), "a landmark, not a terrain"),
        (lambda: painting.paint(BOARD, "sea", [B2]), "hut on B2 would stand in the ocean"),
        (lambda: painting.paint(BOARD, "lake", [parse_space("F1")]), "F1 is off the map"),
        (lambda: painting.fill(resizing.blank_board("", 50, 50), "lake", [A1]), "at most 2,000"),
        (lambda: placing.place(BOARD, STANDARD, "hut", [A1]), "A1 is ocean"),
        (lambda: placing.place(BOARD, STANDARD, "palm", [B2]), "a hut stands on B2"),
        (lambda: placing.place(BOARD, STANDARD, "jungle", [C2]), "not a kind of landmark"),
        (lambda: placing.place(BOARD, STANDARD, "hut", [C2], Direction.E), "only a statue"),
        (lambda: placing.move(BOARD, B2, A1), "A1 is ocean"),
        (lambda: placing.move(BOARD, B2, C3), "a statue stands on C3"),
        (lambda: placing.remove(BOARD, STANDARD, [C2]), "no landmark stands on C2"),
        (lambda: placing.turn(BOARD, B2), "no statue"),
        (lambda: spaces_named(ISLAND, ["A1:ZZZ9999"]), "off the map"),
        (lambda: spaces_named(ISLAND, ["4C"]), "'4C' is not a space"),
        (lambda: resizing.crop(resizing.blank_board()), "all ocean"),
        (lambda: resizing.grow(BOARD, right=10**9), "cannot be"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(edit, complaint):
    with pytest.raises(UsageError, match=complaint):
        edit()


def test_one_hut_where_huts_were_open_says_one_not_four():
    assert "now has 1 hut, not 4" in placing.place(OPEN, STANDARD, "huts", [B2]).notes[1]


def test_a_statue_keeps_its_facing_when_it_moves_and_turns_clockwise():
    moved = placing.move(BOARD, C3, D3).board
    assert moved.facings == {D3: Direction.NE}
    assert placing.turn(moved, D3).board.facings == {D3: Direction.E}


def test_a_kind_of_ones_own_keeps_its_number_when_left_open():
    board = BOARD.with_landmarks({"well": [C2, D3]})
    opened = placing.leave_open(board, STANDARD, board.landmark_kinds).board
    assert opened == Board(ISLAND, counts={"well": 2})


def test_legal_spaces_keep_the_spacing_and_statues_off_the_coast():
    assert space_names(placing.legal_spaces(BOARD, Rules(landmark_spacing=3), "hut")) == [
        "E2",
        "E3",
        "D4",
    ]
    assert space_names(placing.legal_spaces(BOARD, STANDARD, "statue", C3)) == ["C2", "C3", "D3"]


def assert_same_shape(before, after):
    assert list(before.island.letters.values()) == list(after.island.letters.values())
    moved = dict(zip(before.island.spaces, after.island.spaces, strict=True))
    for one, other in combinations(moved, 2):
        assert one.distance(other) == moved[one].distance(moved[other])
    assert after.pinned == {"hut": (moved[B2],), "statue": (moved[C3],)}
    assert after.facings == {moved[C3]: Direction.NE}


@pytest.mark.parametrize(("top", "left"), list(product(range(4), range(2))))
def test_growing_and_cropping_keep_every_neighbour_and_landmark(top, left):
    grown = resizing.grow(BOARD, top=top, left=left, bottom=1).board
    assert_same_shape(BOARD, grown)
    for margin in (0, 1):
        assert_same_shape(BOARD, resizing.crop(grown, margin).board)
    assert resizing.crop(grown).board == resizing.crop(BOARD).board


def test_growing_says_which_spaces_were_renamed():
    assert resizing.grow(BOARD, bottom=1).notes[1:] == ("No space was renamed.",)
    assert resizing.grow(BOARD, top=1).notes[1:] == (
        "Every space in an odd row was renamed, 1 row down: C1 is now C2.",
        "Every space in an even row was renamed, 1 row down and 1 column right: B2 is now C3.",
        "The landmarks moved with their spaces: hut B2 to C3 and statue C3 to C4.",
    )


def test_trimming_never_enlarges_the_map_and_keeps_the_lands_shape():
    for land in combinations(starmap(Hex, product(range(5), range(4))), 2):
        board = painting.paint(resizing.blank_board("", 4, 5), "beach", land).board
        after = resizing.trim(board).board.island
        assert after.width <= 4
        assert after.height <= min(5, land[1].row - land[0].row + 4)
        assert Hex.distance(*after.spaces) == Hex.distance(*land)
