"""One file's findings are capped, with a count of the rest."""

import pytest

from tests.support import run, run_json, write
from tobago_tools.model.findings import Finding, Location, Severity
from tobago_tools.reporters.capping import capped

REST = "this file has 50 more findings, which are not shown: 50 errors"


@pytest.fixture
def game(tmp_path):
    moves = "".join(f"  - expect scores {gold}, 0\n" for gold in range(1, 151))
    return write(tmp_path, "game.yaml", f"board: pelican\nplayers: 2\nmoves:\n{moves}")


@pytest.mark.parametrize("form", ["text", "json", "github", "sarif"])
def test_every_format_counts_the_rest(game, form):
    result = run("validate", game, "--format", form)
    assert result.exit_code == 1
    assert REST in result.stdout
    assert "100, 0" in result.stdout
    assert "101, 0" not in result.stdout
    assert form in ("json", "sarif") or "Checked 1 file: 150 errors." in result.stdout


def test_a_command_that_fails_on_the_file_is_capped_too(game):
    assert REST in run("simulate", "--script", game).stdout
    failure = run_json("simulate", "--script", game)
    assert len(failure["diagnostics"]) == len(failure["error"].splitlines()) == 101


def test_a_flood_hides_no_graver_finding_no_other_code_and_no_other_file():
    def found(code, severity, path="a"):
        return Finding(code, "", severity=severity, location=Location(path))

    rare = [
        found("x", Severity.ERROR),
        found("y", Severity.WARNING),
        found("z", Severity.NOTE, "b"),
    ]
    told = capped([found("flood", Severity.WARNING)] * 200 + rare)
    assert told[-4:-1] == rare
    assert told[-1].left_out == ((Severity.WARNING, 102),)
