"""The islands in a folder, and starting another there."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from tobago_tools.design.edits.edit import rename
from tobago_tools.design.edits.resizing import blank_board
from tobago_tools.design.text.board import new_board_text, rewrite
from tobago_tools.files.bundled import STANDARD_DECK, bundled_files
from tobago_tools.files.kinds import inferred_kind
from tobago_tools.files.loading import load, load_source
from tobago_tools.files.ownership import read_if_ours
from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.files.yaml.nodes import Mapping
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.rules import STANDARD

_MOST_FILES = 500


def islands_in(folder: str) -> Iterator[tuple[str, Board | str]]:
    """Each path with its board, or with why that cannot be read. It looks one folder deep."""
    paths = (path for depth in ("", "*/") for path in sorted(Path(folder).glob(f"{depth}*.y*ml")))
    for path in islice((it for it in paths if it.parent.name != "puzzles"), _MOST_FILES):
        try:
            found = read_if_ours(path)
            if found and isinstance(found[1], Mapping) and inferred_kind(found[1]) == "board":
                table = load_source(found[0], STANDARD_DECK, STANDARD.name, ("board",)).value
                yield str(path), table.board
        except TobagoError as error:
            yield str(path), str(error).splitlines()[0]


def bundled_islands() -> dict[str, Board]:
    """Without sections, which the editor cannot open."""
    loaded = {name: load(path).value for name, path in bundled_files("board").items()}
    return {name: it.board for name, it in loaded.items() if isinstance(it, Table)}


def start_island(folder: str, name: str, model: str | None) -> str:
    """Write open sea, or a copy of a bundled island, under a free name. Returns the path."""
    text = new_board_text(rename(blank_board(), name).board)
    if model:
        loaded = load(bundled_files("board")[model])
        board = loaded.value.board
        text = rewrite(loaded.source, rename(replace(board, name=""), name or board.name).board)
    home = Path(folder, "boards") if Path(folder, "boards").is_dir() else Path(folder)
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:40] or f"my-{model or 'island'}"
    paths = (home / (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml") for n in count(1))
    path = next(it for it in paths if not it.exists())
    write_outputs({path: text}, force=False, content=[path])
    return str(path)
