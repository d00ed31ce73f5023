from dataclasses import replace

import pytest

from tests.support import ROOT, run, run_json
from tobago_tools.checks.table import check_table
from tobago_tools.design.edits import painting
from tobago_tools.design.fix.search import fix_board
from tobago_tools.files.loading import load_source, load_table
from tobago_tools.files.source import Source
from tobago_tools.model.chance import Stream
from tobago_tools.model.findings import errors_in

SMALL = (ROOT / "boards" / "sandpiper.yaml").read_text()
TIED = SMALL.replace(" . J J J R B", " . S J J R B")
VOLCANIC = (ROOT / "boards" / "cormorant.yaml").read_text()
THIN = """\
map: [".JJB.", "JJMB.", ".LMSS", "JSSB.", ".RBB."]
huts: []
palms: []
statues: []
deck:
  cards: [in sight of ocean, {clue: in jungle, copies: 20}]
"""


def table_of(text):
    return load_source(Source("board.yaml", text)).value


def codes(table):
    return {error.code for error in errors_in(check_table(table).findings)}


def changes(before, after):
    hexes = {*before.island.letters.items()} ^ {*after.island.letters.items()}
    old, new = (
        {(kind, at) for kind, places in board.pinned.items() for at in places}
        for board in (before, after)
    )
    return len({space for space, _ in hexes}) + len(old - new)


@pytest.mark.parametrize(
    ("text", "code", "most_changes"),
    [
        (TIED, "tie-for-largest", 1),
        (VOLCANIC.replace("F F S L L M", "F F S S L M"), "tie-for-smallest", 1),
        (VOLCANIC.replace("V", "M").replace("M: {name", "V: {name"), "missing-target", 4),
        (VOLCANIC + "huts: [G7]\n", "landmark-on-blocked", 1),
        (VOLCANIC.replace("count: 2,", "at: [D3, M10],"), "wrong-ground", 1),
        (VOLCANIC.replace("count: 1,", "count: 1, terrain: lake,"), "no-room", 2),
        (SMALL.replace("L", "M"), "missing-target", 3),
        (SMALL + "  . . . . . . . . . .\n   S S . . . . . . . .\n", "split-island", 1),
        (SMALL + "  ..........\n   ..........\n  ..........\n   S.........\n", "split-island", 1),
        (SMALL + "huts: [A1, H5]\n", "landmark-in-ocean", 1),
        (SMALL + "huts: [Z40, C5]\n", "landmark-in-ocean", 1),
        (SMALL + "huts: [C5, D5, H5]\n", "landmarks-too-close", 1),
        (SMALL + "huts: [C4, C5, D5, D4]\n", "landmarks-too-close", 4),
        (SMALL + "huts: [C5]\npalms: [C5]\n", "shared-space", 1),
        (SMALL + "statues: {A4: NE}\n", "statue-on-coast", 1),
        (SMALL + "palms: []\n", "missing-target", 0),
        (SMALL + "landmarks: {statue: {count: 5}}\n", "no-room", 4),
        (SMALL + "landmarks: {hut: {count: 30}}\n", "no-room", 0),
        (THIN.replace("huts: []\n", "").replace("in sight of ocean, ", ""), "no-room", 0),
        (THIN, "unplayable-card", 1),
    ],
)
def test_an_error_is_cleared_by_a_small_change_to_the_file(tmp_path, text, code, most_changes):
    path, table = tmp_path / "board.yaml", table_of(text)
    assert code in codes(table)
    path.write_text(f"# mine\n{text}")
    assert run("board", "fix", path, "--write").exit_code == 0
    after = load_table(path).value
    assert codes(after) == set()
    assert changes(table.board, after.board) <= most_changes
    assert sorted(after.board.facings.values()) == sorted(table.board.facings.values())
    assert path.read_text().startswith("# mine\n")


@pytest.mark.parametrize("seed", range(4))
def test_a_board_damaged_at_random_is_mended(seed):
    table, stream = table_of(SMALL), Stream(seed)
    board = table.board
    for space in stream.shuffled(board.island.spaces)[:14]:
        board = painting.paint(board, stream.choice("BJLMRS"), [space]).board
    spaces = stream.shuffled(board.island.spaces)
    board = board.with_landmarks({"hut": spaces[:4], "palm": spaces[3:6], "statue": spaces[6:8]})
    assert codes(replace(table, board=board))
    fixed = fix_board(replace(table, board=board))
    assert codes(replace(table, board=fixed.board)) == set() == set(fixed.remaining)


def test_without_write_the_change_is_only_shown(tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text(TIED)
    result = run("board", "fix", path)
    assert result.exit_code == 0
    assert "\n@@" in result.stdout
    assert "break the tie for the largest jungle" in result.stdout
    assert "--write" in result.stdout
    assert path.read_text() == TIED


@pytest.mark.parametrize("text", [SMALL, TIED + "allow: [tie-for-largest]\n"])
def test_a_sound_board_and_an_allowed_finding_are_left_alone(tmp_path, text):
    path = tmp_path / "board.yaml"
    path.write_text(text)
    assert run_json("board", "fix", path, "--write")["diff"] == []


def test_an_error_that_is_not_the_boards_remains_and_is_reported(tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text(TIED + "deck: {extends: standard, cards: [in volcano]}\n")
    result = run("board", "fix", path, "--write")
    assert result.exit_code == 1
    assert codes(load_table(path).value) == {"unknown-target"}
    assert "No small change to the board clears 1 error" in result.stdout


def test_a_kind_that_lacks_ground_gets_more_of_its_terrain_and_keeps_its_count():
    table = table_of(VOLCANIC.replace("wreck: {count: 2", "wreck: {count: 7"))
    fixed = fix_board(table)
    assert (fixed.remaining, fixed.board.counts["wreck"]) == ((), 7)
    assert len(fixed.board.island.hexes_of("reef")) == len(table.board.island.hexes_of("reef")) + 2
