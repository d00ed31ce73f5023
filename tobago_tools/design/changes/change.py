"""What a change to a file did, and the two ways to make one: a new file, or an edit."""

import difflib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tobago_tools.files.saving.outputs import check_outputs, write_edit, write_outputs
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.model.board import Board
from tobago_tools.model.content import Deck
from tobago_tools.model.findings import Finding, UsageError

_PICTURES = (".png", ".svg", ".pdf", ".html", ".jpg", ".jpeg")


@dataclass(frozen=True)
class Change:
    """`path` is empty where the content is only shown. `facts` are figures such as the seed."""

    content: Board | Deck
    notes: tuple[str, ...]
    path: str = ""
    diff: Sequence[str] = ()
    saved: bool = False
    findings: Sequence[Finding] = ()
    facts: Mapping[str, object] = field(default_factory=dict)


def require_new(path: str, force: bool) -> None:
    """Refuse a folder, a picture's name or a file in the way. Call it after loading the inputs."""
    if path == "-" or path.endswith(("/", os.sep)) or Path(path).is_dir():
        raise UsageError(f"'{path}' is not a file's name: give one such as mine.yaml")
    if Path(path).suffix.lower() in _PICTURES:
        raise UsageError(
            f"this writes YAML, not a picture: save it as {Path(path).with_suffix('.yaml')}, "
            "and draw that with `tobago render`"
        )
    check_outputs(path, force=force)
    if Path(path).suffix.lower() in (".tmx", ".tmj"):
        raise UsageError(
            f"this writes YAML, not a Tiled map: save it as {Path(path).with_suffix('.yaml')}, "
            "and make the map with `tobago export tiled`"
        )


def create(
    new: Source, content: Board | Deck, notes: tuple[str, ...], force: bool, dry_run: bool
) -> Change:
    """Write a new file. A source without a path is only shown."""
    new, path, saving = as_named(new), new.path, bool(new.path) and not dry_run
    if path:
        require_new(path, force)
    before = read_source(path).text if dry_run and os.path.lexists(path) else ""
    if saving:
        write_outputs({path: new.text}, force, content=[path])
    return Change(content, notes, path, diff_lines(path, before, new.text), saving)


def update(
    before: Source, text: str, content: Board | Deck, notes: tuple[str, ...], dry_run: bool
) -> Change:
    """Replace a file's text in its own encoding, unless it has changed since it was read."""
    if saving := text != before.text and not dry_run:
        write_edit(before, text)
    return Change(content, notes, before.path, diff_lines(before.path, before.text, text), saving)


def diff_lines(path: str, before: str, after: str) -> list[str]:
    """A unified diff, without line ends."""
    lines = (Source(path, text.rstrip("\r\n")).lines if text else [] for text in (before, after))
    return list(difflib.unified_diff(next(lines), next(lines), path, path, lineterm=""))
