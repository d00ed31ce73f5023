import json
import shutil

import pytest
import yaml

from tests.support import run, run_json, write
from tobago_tools import load, validate
from tobago_tools.checks.difficulty import difficulty_of


@pytest.fixture
def pack(tmp_path):
    deck = write(tmp_path, "clues/deck.yaml", "format: tobago-deck/1\nextends: standard\n")
    board = tmp_path / "boards" / "isle.yaml"
    run("board", "new", board, "--from", "pelican", "--deck", deck)
    wishes = ("--seed", 2, "--difficulty", "easy,hard", "--story", "Dig!")
    assert run("puzzle", "new", board, *wishes, "-o", tmp_path / "puzzles").exit_code == 0
    return tmp_path


def stale(path):
    return [it for it in validate(path).findings if it.code == "stale-puzzle"]


def kept(path):
    puzzle = load(path).value
    return puzzle.name, puzzle.credit.story, difficulty_of(puzzle).level, puzzle.lies


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (["grow"], "the island has changed"),
        (["paint", "beach", "C2"], "the island has changed"),
        (["place", "--random", "--seed", 99], "the huts have changed"),
        (["landmark", "palm", "--count", 2], "the palms have changed"),
    ],
)
def test_a_changed_board_makes_its_puzzles_stale(pack, edit, reason):
    run("board", edit[0], pack / "boards/isle.yaml", *edit[1:])
    found = [(it.severity, it.message.split(": ")[-1]) for it in stale(pack / "puzzles")]
    assert found == [("warning", reason)] * 2


def test_credit_further_cards_and_more_ocean_do_not(pack):
    board = pack / "boards/isle.yaml"
    board.write_text(board.read_text() + "version: 2\n")
    run("deck", "add", pack / "clues/deck.yaml", "north of huts")
    run("board", "grow", board, "--right", 1)
    assert stale(pack / "puzzles") == []


def test_only_the_puzzle_that_lost_a_card_is_renewed(pack):
    first, second = sorted((pack / "puzzles").iterdir())
    gone = next(it for it in load(second).value.clues if it not in load(first).value.clues)
    run("deck", "remove", pack / "clues/deck.yaml", gone)
    assert [f"no card '{gone}'" in it.message for it in stale(pack / "puzzles")] == [True]
    before = first.read_bytes()
    assert [it["path"] for it in run_json("puzzle", "renew", pack)["puzzles"]] == [str(second)]
    assert (first.read_bytes(), stale(pack / "puzzles")) == (before, [])


def test_renewing_keeps_names_stories_levels_comments_and_the_form_of_a_file(pack):
    board, folder = pack / "boards/isle.yaml", pack / "puzzles"
    run("puzzle", "new", board, "--seed", 1, "--lies", 1, "-o", folder / "lying")
    paths = first, second, _ = sorted(folder.rglob("*.yaml"), key=lambda it: len(it.parts))
    text = "# for Sunday\n" + first.read_text().replace("clues:", "clues:  # in order")
    first.write_bytes(text.replace("\n", "\r\n").encode())
    second.write_text(json.dumps(yaml.safe_load(second.read_text())))
    before = [kept(path) for path in paths]
    run("board", "grow", board)
    assert "Would renew 3" in run("puzzle", "renew", pack, "--dry-run").stdout
    assert len(stale(folder)) == 3
    assert run("puzzle", "renew", pack).exit_code == 0
    assert [kept(path) for path in paths] == before
    assert validate(folder, strict=True).ok
    assert {b"# for Sunday", b"# in order"} <= set(first.read_bytes().split(b"\r\n"))
    assert json.loads(second.read_text())["made_from"] == "../boards/isle.yaml"


def test_a_part_is_stale_only_once_its_own_land_changes(pack):
    board, small = pack / "boards/isle.yaml", pack / "small"
    run("puzzle", "new", board, "--seed", 1, "--spaces", 15, "-o", small)
    run("board", "grow", board)
    assert stale(small) == []
    run("board", "generate", "--seed", 1, "-o", board, "--force")
    assert len(stale(small)) == 1
    run("puzzle", "renew", small)
    assert (stale(small), len(load(small / "puzzle-01.yaml").value.board.island.spaces)) == ([], 15)


def test_a_puzzle_without_its_board_is_still_good_and_quotes_no_other_file(pack):
    shutil.rmtree(pack / "clues")
    assert validate(pack / "puzzles", strict=True).ok
    write(pack, "boards/isle.yaml", "password: hunter2\n")
    assert [it.severity for it in stale(pack / "puzzles")] == ["note"] * 2
    result = run("puzzle", "renew", pack / "puzzles")
    assert (result.exit_code, "hunter2" in result.output) == (2, False)


def test_renewing_keeps_a_chosen_answer_and_length_or_says_that_it_cannot(pack):
    board, party = pack / "boards/isle.yaml", pack / "party"
    run("puzzle", "new", board, "--seed", 7, "--answer", "F7", "--clues", 5, "-o", party)
    run("board", "paint", board, "beach", "C2")
    (renewed,) = run_json("puzzle", "renew", party)["puzzles"]
    assert (renewed["answer"], len(renewed["clues"])) == ("F7", 5)
    path = party / "puzzle-01.yaml"
    path.write_text(before := path.read_text().replace("answer: F7,", "answer: A1,"))
    run("board", "paint", board, "jungle", "C2")
    assert "change 'answer' or 'clues' in 'made_with'" in run("puzzle", "renew", party).stderr
    assert path.read_text() == before
