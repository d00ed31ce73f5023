"""The files of a new content pack."""

import json
import re
from dataclasses import replace
from importlib import metadata
from pathlib import Path

from tobago_tools.design.puzzles.making import make_puzzles
from tobago_tools.design.puzzles.saving import puzzle_text
from tobago_tools.files.kinds import FORMATS
from tobago_tools.files.loading import load_table
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.files.schemas import schema_text
from tobago_tools.files.writing import board_lines, file_text, scalar

URL_VARIABLE = "TOBAGO_TOOLS_URL"
_TEMPLATES = Path(__file__).with_name("templates")


def installed_from() -> str | None:
    """The git address that pip installed this copy from, if others can reach it."""
    try:
        origin = json.loads(
            metadata.distribution("tobago-tools").read_text("direct_url.json") or "{}"
        )
    except metadata.PackageNotFoundError:
        return None
    if "vcs_info" not in origin or not origin["url"].startswith("https://"):
        return None
    return re.sub(r"//[^/]*@", "//", origin["url"])  # a login must not end up in a public file


def write_pack(folder: Path, tools_url: str | None, force: bool) -> list[Path]:
    """Writes nothing if any file is in the way."""
    files = {folder / name: text for name, text in _pack(tools_url).items()}
    check_outputs(*files, force=force)
    write_outputs(files, force, content=files)
    return list(files)


def _pack(tools_url: str | None) -> dict[str, str]:
    table = load_table().value
    table = replace(table, board=replace(table.board, name="My island"))
    board = [*board_lines(table.board), "deck: ../clues/deck.yaml", "rules: ../clues/rules.yaml"]
    url = scalar(tools_url) if tools_url else f"${{{{ vars.{URL_VARIABLE} }}}}"
    return {
        "README.md": _template("README.md"),
        "boards/island.yaml": _with_schema("board", file_text("board", board)),
        "clues/deck.yaml": _with_schema("deck", _template("deck.yaml")),
        "clues/rules.yaml": _with_schema("rules", _template("rules.yaml")),
        "puzzles/first.yaml": _with_schema("puzzle", puzzle_text(make_puzzles(table, seed=1)[0])),
        ".pre-commit-config.yaml": _template("pre-commit.yaml"),
        ".github/workflows/tobago.yml": _template("workflow.yml").replace("@URL@", url),
        **{f".schemas/{kind}.json": schema_text(kind) for kind in FORMATS},
    }


def _template(name: str) -> str:
    text = (_TEMPLATES / f"{name}.in").read_text(encoding="utf-8")
    return text.replace("@URL_VARIABLE@", URL_VARIABLE)


def _with_schema(kind: str, text: str) -> str:
    return f"# yaml-language-server: $schema=../.schemas/{kind}.json\n{text}"
