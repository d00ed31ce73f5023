import pytest

from tests.support import run, run_json
from tobago_tools import load, validate


def new(folder, *flags):
    return run_json("puzzle", "new", "pelican", "--seed", 7, "-o", folder, *flags)["puzzles"]


def test_a_set_rises_and_has_no_answer_twice(tmp_path):
    made = new(tmp_path, "--difficulty", "hard, Easy,medium", "--count", 8)
    assert [it["difficulty"] for it in made] == ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 2
    assert [it["work"] for it in made] == sorted(it["work"] for it in made)
    assert len({it["answer"] for it in made}) == 8
    assert [load(it["path"]).value.name[-2:] for it in made] == [f" {n}" for n in range(1, 9)]


def test_one_seed_gives_each_level_its_own_answers(tmp_path):
    wishes = [("--difficulty", level) for level in ("easy", "medium", "hard")] + [("--lies", 1)]
    sets = [new(tmp_path / str(wish[1]), *wish, "--count", 3) for wish in wishes]
    assert len({it["answer"] for made in sets for it in made}) == 12


@pytest.mark.parametrize(
    ("board", "spaces"), [("pelican", 12), ("cormorant", 25), ("frigate", 20), ("tern", 30)]
)
def test_a_part_is_a_sound_little_island_with_a_story(tmp_path, board, spaces):
    run("puzzle", "new", board, "--seed", 3, "--spaces", spaces, "--count", 3, "-o", tmp_path)
    puzzles = [load(path).value for path in sorted(tmp_path.iterdir())]
    assert [len(it.board.island.spaces) for it in puzzles] == [spaces] * 3
    assert len({it.credit.story for it in puzzles} - {""}) == 3
    assert {it.code for it in validate(tmp_path).findings} == {"difficulty"}


def test_no_single_clue_gives_away_a_puzzle_on_a_part(tmp_path):
    flags = ("--seed", 1, "--spaces", 20, "--difficulty", "easy", "--count", 3, "-o", tmp_path)
    run("puzzle", "new", "tern", *flags)
    assert min(len(load(path).value.clues) for path in tmp_path.iterdir()) >= 2


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("--difficulty easy,hard --count 1", 2, "at least 2 puzzles"),
        ("--difficulty easy,hard --answer F7", 2, "no answer may come twice"),
        ("--difficulty easy,,hard", 2, "is not one of"),
        ("--spaces 20 --answer F7", 2, "new names"),
        ("--spaces 8 --difficulty easy,hard", 1, "on 8 spaces"),
    ],
)
def test_a_set_that_cannot_be_is_refused_whole(tmp_path, flags, status, said):
    result = run("puzzle", "new", "--seed", 1, "-o", tmp_path, *flags.split())
    assert (result.exit_code, list(tmp_path.iterdir())) == (status, [])
    assert said in result.stderr
