"""The files of a new content pack."""

import json
import os
from dataclasses import replace
from pathlib import Path

from tobago_tools.design.puzzles.making import make_puzzles
from tobago_tools.design.puzzles.saving import puzzle_text
from tobago_tools.design.starter.origin import Origin
from tobago_tools.files.kinds import FORMATS
from tobago_tools.files.loading import load_table
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.files.schemas import schema_text
from tobago_tools.files.writing import board_lines, file_text

WORKFLOW = ".github/workflows/tobago.yml"
_TEMPLATES = Path(__file__).with_name("templates")


def write_pack(folder: Path, tools: Origin, force: bool) -> list[Path]:
    """Writes nothing if any file is in the way."""
    files = {folder / name: text for name, text in _pack(tools).items()}
    if not os.path.lexists(ignore := folder / ".gitignore"):  # a repository may have its own
        files[ignore] = _template("gitignore")
    check_outputs(*files, force=force)
    write_outputs(files, force, content=files)
    return list(files)


def _pack(tools: Origin) -> dict[str, str]:
    table = load_table().value
    table = replace(table, board=replace(table.board, name="My island"))
    board = [*board_lines(table.board), "deck: ../clues/deck.yaml", "rules: ../clues/rules.yaml"]
    workflow = _template("workflow.yml").replace("@REV@", json.dumps(tools.rev or "HEAD"))
    return {
        "README.md": _template("README.md"),
        "boards/island.yaml": _with_schema("board", file_text("board", board)),
        "clues/deck.yaml": _with_schema("deck", _template("deck.yaml")),
        "clues/rules.yaml": _with_schema("rules", _template("rules.yaml")),
        "puzzles/first.yaml": _with_schema("puzzle", puzzle_text(make_puzzles(table, seed=1)[0])),
        ".pre-commit-config.yaml": _template("pre-commit.yaml"),
        WORKFLOW: workflow.replace("@URL@", json.dumps(tools.url)),
        **{f".schemas/{kind}.json": schema_text(kind) for kind in FORMATS},
    }


def _template(name: str) -> str:
    return (_TEMPLATES / f"{name}.in").read_text(encoding="utf-8")


def _with_schema(kind: str, text: str) -> str:
    return f"# yaml-language-server: $schema=../.schemas/{kind}.json\n{text}"
