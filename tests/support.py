"""Helpers that tests of every part share."""

import json
import os
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from tobago_tools.cli.main import tobago
from tobago_tools.model.board import Board
from tobago_tools.model.island import Island

ROOT = Path(__file__).parent.parent
PUBLISHED = ROOT.parent / "shared" / "published"

needs_published = pytest.mark.skipif(
    not PUBLISHED.is_dir(), reason="the published boards are not part of the project"
)


def published_boards():
    """The 32 published islands, with open landmarks."""
    islands = json.loads((PUBLISHED / "islands.json").read_text())
    return [Board(Island.from_rows(rows), name) for name, rows in islands.items()]


def run(*arguments):
    """Run `tobago` in this process. A traceback fails the test."""
    return CliRunner().invoke(tobago, [str(part) for part in arguments], catch_exceptions=False)


def run_json(*arguments):
    return json.loads(run(*arguments, "--format", "json").stdout)


def write(folder, name, text):
    """Write a file from an indented block of text, and return its path."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8", newline="\n")
    return path


def symbolic_link(path, target):
    """Skips the test where there are none: Windows lets few users make one, and Wine pretends."""
    with suppress(OSError):
        path.symlink_to(target, target_is_directory=target.is_dir())
    if not path.is_symlink():
        pytest.skip("needs symbolic links")


def use_state_folder(monkeypatch, folder):
    for variable in ("XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(folder))


def outside_tool(found, name):
    """Skips the test where a tool that pip cannot install is missing, except in CI."""
    if not found:
        missing = pytest.fail if os.environ.get("TOBAGO_REQUIRE_TOOLS") else pytest.skip
        missing(f"{name} is not installed; .ci/run installs it")
    return found
