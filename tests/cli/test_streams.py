import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, run, write

NAME = "::error::x ##[error]y"


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "boards" / "sandpiper.yaml").read_text()
    lines = [line for line in text.splitlines() if not line.startswith("name:")]
    return write(tmp_path, "odd.yaml", "\n".join([f'name: "{NAME}"', *lines]))


@pytest.mark.parametrize("command", ["simulate", "render", "analyze", "puzzle new"])
def test_a_name_starts_no_workflow_command(board, command):
    output = run(*command.split(), board).output
    assert "error::x" in output
    assert "##[" not in output
    assert not any(line.lstrip().startswith("::") for line in output.splitlines())


def test_json_still_holds_the_very_name(board):
    named = board.rename(board.with_name("##[error]y.yaml"))
    output = run("validate", named, "--format", "json").stdout
    assert "##[" not in output
    assert json.loads(output)["files"][0]["path"] == str(named)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["--help", "render pelican", "validate clues --format github"])
def test_a_full_disk_is_a_plain_error(command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [sys.executable, "-m", "tobago_tools", *command.split()],
            cwd=ROOT,
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
        )
    assert result.returncode == 2
    assert result.stderr == "Error: cannot print the output: No space left on device\n"
