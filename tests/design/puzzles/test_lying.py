"""Puzzles that lie, held against the naive reading of every clue."""

import random

import pytest

from tests.naive import NaiveBoard
from tests.pdfs import page_texts
from tests.random_content import random_clues, random_pinned
from tests.support import run, run_json, write
from tobago_tools import load, solve, validate
from tobago_tools.checks.difficulty import Level, difficulty_of
from tobago_tools.design.puzzles.making import make_puzzles
from tobago_tools.files.loading import load_table
from tobago_tools.game.masks import sites_by_step
from tobago_tools.model.content import Puzzle
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.lies import can_fit, count_lies

TINY = """
board: {map: [B B J J, B S J M]}
lies: 1
clues: [in jungle, in beach, next to mountain, not in beach]
"""


def fits(board, clues, lies):
    naive = NaiveBoard(board)
    true_at = [naive.sites(str(clue)) for clue in clues]
    return [at for at in naive.spaces if sum(at not in sites for sites in true_at) == lies]


@pytest.mark.parametrize("seed", range(12))
def test_z3_and_the_masks_count_lies_as_the_naive_reading_does(seed):
    chance = random.Random(seed)
    board, clues, lies = random_pinned(chance), random_clues(chance, 4), 1 + seed % 2
    model, expected = IslandModel(board), fits(board, clues, lies)
    steps = [step.sites for step in count_lies(model, clues, lies)]
    assert list(steps[-1]) == expected
    assert sites_by_step(Puzzle(board, tuple(clues), lies=lies))[1 : len(steps) + 1] == steps
    assert can_fit(model, clues, lies) == bool(expected)
    assert not can_fit(model, clues, lies, *expected)


@pytest.mark.parametrize(("name", "lies"), [("cormorant", 1), ("sandpiper", 2)])
def test_a_made_puzzle_has_one_fit_no_space_without_a_lie_and_no_spare_clue(name, lies):
    made = make_puzzles(load_table(name).value, 5, count=3, lies=lies)
    assert len({each.puzzle.answer for each in made}) == 3
    for puzzle in (each.puzzle for each in made):
        board, clues = puzzle.board, puzzle.clues
        assert fits(board, clues, lies) == [puzzle.answer]
        assert fits(board, clues, 0) == []
        for dropped in clues:
            assert fits(board, [it for it in clues if it != dropped], lies) != [puzzle.answer]
        assert difficulty_of(puzzle).level is not Level.EASY


def test_from_the_command_to_the_booklet(tmp_path):
    flags = ("--lies", 1, "--seed", 2, "--clues", 6, "--difficulty", "hard", "-o", tmp_path)
    (made,) = run_json("puzzle", "new", "pelican", *flags)["puzzles"]
    assert (len(made["clues"]), made["difficulty"], load(made["path"]).value.lies) == (6, "hard", 1)
    assert validate(made["path"], strict=True).ok
    (lie,) = run_json("solve", made["path"])["lies"]
    assert f"'{lie}', is a lie" in run("solve", made["path"]).stdout
    assert "is a lie" not in run("solve", made["path"], "--hint").stdout
    assert run_json("render", made["path"], "--answer")["drawn"][0]["sites"] == [made["answer"]]
    assert run("render", tmp_path, "-o", tmp_path / "booklet.pdf").exit_code == 0
    text = " ".join(page_texts(tmp_path / "booklet.pdf"))
    for words in ("Exactly one clue is a lie", "cannot all be true", "The lie:", made["answer"]):
        assert words in text


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("lies: 1", "lies: 3", "ambiguous"),
        ("lies: 1", "lies: 4", "contradiction"),
        ("lies: 1", "lies: 5", "wrong-value"),
        ("lies: 1", "lies: 1\nanswer: A1", "wrong-answer"),
        ("in beach,", "in jungle,", "redundant-clue"),
    ],
)
def test_a_faulty_puzzle_with_lies_is_told_why(tmp_path, old, new, code):
    findings = validate(write(tmp_path, "p.yaml", TINY.replace(old, new, 1))).findings
    assert code in {finding.code for finding in findings}


def test_a_lie_is_never_easy():
    assert run("puzzle", "new", "--lies", 1, "--difficulty", "easy").exit_code == 2


def test_a_marker_can_be_struck_out_among_clues():
    before = solve("pelican", ["in the largest lake"]).sites
    after = solve("pelican", ["in the largest lake", f"not {before[0]}".lower()])
    assert (after.ok, after.sites, str(after.steps[1].clue)) == (
        True,
        before[1:],
        f"not {before[0]}",
    )
    assert solve("pelican", ["in jungle", f"not {before[0]}"]).steps[1].verdict == "redundant"
    assert "never has a marker" in run("solve", "cormorant", "not G7").stderr
