"""The one rule for every file that a command writes.

An output never replaces an input. A command's files are written all or not at all. Without
`--force`, only our own unaltered output is replaced. Boards, decks, puzzles and records are the
user's own from the moment they are written, since they may be the only copy of a lucky seed.
"""

import os
from collections.abc import Collection, Mapping
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from tobago_tools.files.saving.journal import input_named, note_saving
from tobago_tools.files.saving.replacing import (
    Data,
    as_bytes,
    replace_files,
    require_writable,
    writing,
)
from tobago_tools.files.saving.state import is_unaltered_output, locked, remember_output
from tobago_tools.files.source import Source, read_source
from tobago_tools.model.findings import UsageError

OutputPath = TypeVar("OutputPath", str, Path)


def check_outputs(*paths: str | Path | None, force: bool) -> None:
    """Refuse now what `write_outputs` would refuse. Call it after loading, before long work."""
    _check([(os.fspath(path), None) for path in paths if path is not None], force)


def write_outputs(
    files: Mapping[OutputPath, Data], force: bool, content: Collection[OutputPath] = ()
) -> None:
    """Write files, making their folders. Those in `content` are the user's own from now on.

    write_outputs({"island.png": picture}, force)
    write_outputs({"game.yaml": record, "events.jsonl": events}, force, content=["game.yaml"])
    """
    if not files:
        return
    named = [(os.fspath(path), data) for path, data in files.items()]
    with locked(min(os.path.realpath(path) for path in files)):
        _check(named, force)
        for path in files.keys() - content:
            data = files[path]
            remember_output(
                path, BytesIO(as_bytes(data)) if isinstance(data, str | bytes) else data
            )
        replace_files(dict(named))


def write_edit(before: Source, text: str) -> None:
    """Replace the text of a file that was read, in its own encoding, unless it has changed."""
    write_edits({before: text})


def write_edits(texts: Mapping[Source, str]) -> None:
    """Like `write_edit`, for several files: all of them or none."""
    if not texts:
        return
    with locked(min(before.path for before in texts)):
        for before in texts:
            if read_source(before.path) != before:
                raise UsageError(f"{before.path} changed on disk meanwhile, so nothing was written")
        replace_files({before.path: before.encode(text) for before, text in texts.items()})


def _check(files: Collection[tuple[str, Data | None]], force: bool) -> None:
    targets: set[str] = set()
    for path, data in files:
        note_saving()
        require_writable(path)
        if (target := os.path.normcase(os.path.realpath(path))) in targets:
            raise UsageError(f"two outputs name the same file, {path}: give each its own")
        targets.add(target)
        if name := input_named(path):
            which = "" if name == path else f" ({name})"
            raise UsageError(
                f"{path} is a file that this command reads{which}: choose another name"
            )
        if not force and os.path.lexists(path) and not _loses_nothing(path, data):
            raise UsageError(f"{path} already exists: choose another name, or add --force")


def _loses_nothing(path: str, data: Data | None) -> bool:
    if not os.path.isfile(path):
        return False
    new = as_bytes(data) if isinstance(data, str | bytes) else b""
    with writing(path), Path(path).open("rb") as file:
        return file.read(len(new) + 1) in (b"", new) or is_unaltered_output(path)
