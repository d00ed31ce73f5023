"""Writes a played game's record and events."""

from collections.abc import Iterator
from pathlib import Path

from tobago_tools.files.source import refuse_to_overwrite, write_file
from tobago_tools.game.events import json_lines
from tobago_tools.scripts.playing import Played

_EVENTS_BEGIN = b'{"event": "setup"'


def save_game(played: Played, record: str | None, events: str | None, force: bool) -> Iterator[str]:
    """Yields each path once it is written. Writes neither file if one is in the way."""
    texts = {events: json_lines(played.events)} if events else {}
    if record:
        texts[record] = played.record()
    for path, text in texts.items():
        if not force and not _loses_nothing(Path(path), text.encode()):
            refuse_to_overwrite(path)
    for path, text in texts.items():
        write_file(path, text, force=True)
        yield path


def _loses_nothing(path: Path, new: bytes) -> bool:
    """Nobody edits an events file, so a newer one may replace it. A record may hold their work."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            old = file.read(len(new) + 1)
    except (OSError, ValueError):
        return False
    return old in (b"", new) or (old.startswith(_EVENTS_BEGIN) and new.startswith(_EVENTS_BEGIN))
