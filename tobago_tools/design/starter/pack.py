"""The files of a new content pack."""

import json
import os
from dataclasses import replace
from functools import cache
from pathlib import Path

from tobago_tools.design.starter.origin import Origin
from tobago_tools.files.kinds import FORMATS
from tobago_tools.files.loading import load_source, load_table
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.files.schemas import schema_text
from tobago_tools.files.source import Source
from tobago_tools.files.writing import board_lines, file_text
from tobago_tools.model.content import Puzzle

WORKFLOW = ".github/workflows/tobago.yml"
_TEMPLATES = Path(__file__).with_name("templates")


def write_pack(folder: Path, tools: Origin | None, force: bool) -> list[Path]:
    """Writes nothing if any file is in the way. Without `tools`, there is nothing for git or CI."""
    texts = _content()
    if tools:
        texts["README.md"] += _template("README-ci.md")
        texts |= _checks(tools)
    files = {folder / name: text for name, text in texts.items()}
    if tools and not os.path.lexists(ignore := folder / ".gitignore"):  # it may have its own
        files[ignore] = _template("gitignore")
    check_outputs(*files, force=force)
    write_outputs(files, force, content=files)
    return list(files)


@cache
def sample_puzzle() -> Puzzle:
    """The one in every new pack. It never changes, so that older packs' samples are known too."""
    puzzle: Puzzle = load_source(Source("sample", _template("puzzle.yaml"))).value
    return puzzle


def _content() -> dict[str, str]:
    island = replace(load_table().value.board, name="My island")
    board = [*board_lines(island), "deck: ../clues/deck.yaml", "rules: ../clues/rules.yaml"]
    return {
        "README.md": _template("README.md"),
        "boards/island.yaml": _with_schema("board", file_text("board", board)),
        "clues/deck.yaml": _with_schema("deck", _template("deck.yaml")),
        "clues/rules.yaml": _with_schema("rules", _template("rules.yaml")),
        "puzzles/first.yaml": _with_schema("puzzle", _template("puzzle.yaml")),
        **{f".schemas/{kind}.json": schema_text(kind) for kind in FORMATS},
    }


def _checks(tools: Origin) -> dict[str, str]:
    workflow = _template("workflow.yml").replace("@REV@", json.dumps(tools.rev or "HEAD"))
    return {
        ".pre-commit-config.yaml": _template("pre-commit.yaml"),
        WORKFLOW: workflow.replace("@URL@", json.dumps(tools.url)),
    }


def _template(name: str) -> str:
    return (_TEMPLATES / f"{name}.in").read_text(encoding="utf-8")


def _with_schema(kind: str, text: str) -> str:
    return f"# yaml-language-server: $schema=../.schemas/{kind}.json\n{text}"
