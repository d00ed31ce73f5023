from tests.support import run, run_json
from tobago_tools import validate


def test_a_pack_can_start_without_the_files_for_git_and_ci(tmp_path):
    result = run("init", tmp_path, "--no-ci")
    assert (result.exit_code, result.stderr) == (0, "")
    assert [path.name for path in tmp_path.glob(".*")] == [".schemas"]
    assert "pre-commit" not in result.stdout + (tmp_path / "README.md").read_text()
    assert validate(tmp_path, strict=True).ok


def test_the_sample_puzzle_is_drawn_only_while_it_is_alone_or_once_it_is_changed(tmp_path):
    def drawn():
        return len(run_json("render", tmp_path / "puzzles")["drawn"])

    run("init", tmp_path, "--no-ci")
    assert drawn() == 1
    run("puzzle", "new", "sandpiper", "--seed", 1, "--count", 2, "-o", tmp_path / "puzzles")
    assert drawn() == 2
    sample = tmp_path / "puzzles" / "first.yaml"
    sample.write_text(sample.read_text().replace("My island 1", "The first hunt"))
    assert drawn() == 3
