import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import run, run_json
from tobago_tools.files.loading import load
from tobago_tools.model.hexes import space_names

NO_LANDMARKS = "huts: []\npalms: []\nstatues: []\n"
TIED = "map: J J B J J M\ndeck: {cards: [in largest jungle, next to mountain]}\n" + NO_LANDMARKS


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(*arguments):
    return run("puzzle", "new", *arguments, "-o", "set")


def written(folder="set"):
    return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


@pytest.mark.parametrize("board", ["pelican", "heron", "frigate"])
def test_the_files_hold_what_is_reported_and_pass_validate(board):
    flags = ("--seed", 5, "--count", 3, "--difficulty", "medium", "-o", "set")
    report = run_json("puzzle", "new", board, *flags)
    assert list(written()) == ["puzzle-01.yaml", "puzzle-02.yaml", "puzzle-03.yaml"]
    for entry in report["puzzles"]:
        loaded = load(entry["path"])
        puzzle = loaded.value
        assert [str(clue) for clue in puzzle.clues] == entry["clues"]
        assert str(puzzle.answer) == entry["answer"]
        assert {k: space_names(at) for k, at in puzzle.board.pinned.items()} == report["landmarks"]
    checked = run_json("validate", "set", "--strict")
    assert checked["ok"]
    assert [note["code"] for note in checked["diagnostics"]] == ["difficulty"] * 3
    assert all("medium" in note["message"] for note in checked["diagnostics"])


def test_a_puzzle_outlives_the_board_deck_and_rules_that_it_was_made_from():
    sources = {
        "isle.yaml": "name: 'Skattön: #1'\nlegend: {W: swamp}\nmap: W W B W W M\nhuts: [A1, C1]\n"
        "palms: []\nstatues: []\nlandmarks: {well: {count: 1}}\n",
        "deck.yaml": "cards: [in largest swamp, next to mountain]\n",
        "rules.yaml": "landmark_spacing: 2\ntied_areas_all_count: true\n",
    }
    for name, text in sources.items():
        Path(name).write_text(text, encoding="utf-8")
    assert new("isle.yaml", "--deck", "deck.yaml", "--rules", "rules.yaml").exit_code == 0
    for name in sources:
        Path(name).unlink()
    assert run("validate", "set", "--strict").exit_code == 0
    assert "Skattön: #1 1" in run("solve", "set/puzzle-01.yaml").stdout


def test_the_seed_and_the_landmarks_are_shown_but_no_answer():
    output = new("pelican", "--seed", 7).stdout
    puzzle = load("set/puzzle-01.yaml").value
    assert "Seed 7 placed the huts, palms and statues" in output
    assert f"huts: {', '.join(space_names(puzzle.board.pinned['hut']))}" in output
    landmarks = [space for spaces in puzzle.board.pinned.values() for space in spaces]
    assert len(re.findall(rf"\b{puzzle.answer}\b", output)) == landmarks.count(puzzle.answer)


def test_a_chosen_seed_is_reported_and_makes_the_same_files_in_any_process():
    seed = run_json("puzzle", "new", "--count", 5, "-o", "set")["seed"]
    command = ["-m", "tobago_tools", "puzzle", "new", "--count", "5", "--seed", str(seed)]
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    subprocess.run([sys.executable, *command], env=environment, check=True, capture_output=True)
    assert written("puzzles") == written()


def test_one_existing_file_stops_the_whole_set_unless_forced():
    Path("set").mkdir()
    Path("set/puzzle-03.yaml").write_text("mine")
    result = new("--seed", 1, "--count", 3)
    assert (result.exit_code, written()) == (2, {"puzzle-03.yaml": b"mine"})
    assert "--force" in result.stderr
    assert new("--seed", 1, "--count", 3, "--force").exit_code == 0
    assert written()["puzzle-03.yaml"] != b"mine"


def test_force_keeps_and_names_the_rest_of_a_longer_set():
    new("--seed", 1, "--count", 2)
    before = written()
    result = new("--seed", 2, "--force")
    assert "puzzle-02.yaml" in result.stderr
    assert written()["puzzle-02.yaml"] == before["puzzle-02.yaml"]


def test_a_folder_in_the_way_is_found_before_anything_is_written():
    Path("set/puzzle-02.yaml").mkdir(parents=True)
    assert new("--seed", 1, "--count", 2, "--force").exit_code == 2
    assert not Path("set/puzzle-01.yaml").exists()


def test_a_file_is_not_taken_for_the_folder():
    Path("set").write_text("mine")
    assert "not a folder" in new("--force").stderr
    assert Path("set").read_text() == "mine"


@pytest.mark.parametrize(
    ("flags", "status", "reason"),
    [
        (["--answer", "c3"], 1, "C3 cannot be told from B4 by any card"),
        (["--answer", "F7", "--count", "900"], 1, "use --count"),
        (["--clues", "1"], 1, "--clues can be 2 to"),
        (["--answer", "A1"], 2, "A1 is ocean"),
        (["--answer", "Z99"], 2, "Z99 is off the map"),
        (["--answer", "here"], 2, "not the name of a space"),
        (["--clues", "0"], 2, "1 to 30 clues"),
        (["--count", "0"], 2, "--count"),
    ],
)
def test_a_refusal_gives_its_reason_and_writes_nothing(flags, status, reason):
    result = new("pelican", "--seed", 7, *flags)
    assert (result.exit_code, Path("set").exists()) == (status, False)
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (TIED, "tie-for-largest"),
        ("map: . . .\n", "no-land"),
        ("map: B J M\n", "no room"),
        ("map: B J M\ndeck: {cards: [in swamp]}\n" + NO_LANDMARKS, "swamp"),
    ],
)
def test_a_faulty_board_makes_no_puzzles(text, reason):
    Path("isle.yaml").write_text(text)
    result = new("isle.yaml")
    assert (result.exit_code, Path("set").exists()) == (1, False)
    assert reason in result.output


def test_what_the_board_allows_its_puzzles_allow():
    Path("isle.yaml").write_text(TIED + "allow: [tie-for-largest]\n")
    assert new("isle.yaml").exit_code == 0
    assert run("validate", "set", "--strict").exit_code == 0
