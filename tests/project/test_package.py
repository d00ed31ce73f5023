import os
import subprocess
import sys

import pytest

import tobago_tools
from tests.support import run
from tobago_tools.cli.main import COMMANDS


def python(*arguments, **variables):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env={**os.environ, **variables}, capture_output=True, text=True, check=True
    )


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_imports_neither_z3_nor_pydantic(command):
    result = python("-X", "importtime", "-m", "tobago_tools", *command.split(), "--help")
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert result.stdout.startswith("Usage: tobago")
    assert "click" in imported
    assert not imported & {"z3", "pydantic"}


@pytest.mark.parametrize("command", ["validate", "analyze"])
def test_the_same_input_prints_the_same_output_in_every_process(command):
    arguments = ("-m", "tobago_tools", command, "heron", "--format", "json")
    assert (
        python(*arguments, PYTHONHASHSEED="1").stdout
        == python(*arguments, PYTHONHASHSEED="2").stdout
    )


def test_the_public_names():
    errors = {"TobagoError", "UsageError", "CannotOpenError", "ContentError"}
    assert set(tobago_tools.__all__) == {
        "load",
        "validate",
        "solve",
        "analyze",
        "play",
        "new_game",
        *("Board", "Clue", "Hex", "Deck", "Rules", "Table", "Puzzle", "Loaded", "View"),
        *("Finding", "Validation", "Solution", "Analysis", "Played", "Game"),
        "IllegalActionError",
        *errors,
    }
    assert all(callable(getattr(tobago_tools, name)) for name in tobago_tools.__all__)


def test_a_misspelt_command_gets_a_suggestion():
    result = run("analyse")
    assert result.exit_code == 2
    assert "did you mean 'analyze'?" in result.stderr
