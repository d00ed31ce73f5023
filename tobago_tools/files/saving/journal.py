"""Which files the running command has read and saved."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from tobago_tools.model.findings import Finding
from tobago_tools.model.words import listed


@dataclass
class Journal:
    """`read` is keyed by device and inode, which are the same however a path is spelt."""

    read: dict[tuple[int, int], str] = field(default_factory=dict)
    saved: list[str] = field(default_factory=list)
    notes: dict[tuple[str, str], Finding] = field(default_factory=dict)
    means_to_save: bool = False

    def outcome(self) -> str:
        """What an interrupted command says of its files, if it had any to save."""
        if self.saved:
            return f"Already saved: {listed(dict.fromkeys(self.saved), most=3)}."
        return "Nothing was saved." if self.means_to_save else ""


_running: list[Journal] = []


@contextmanager
def keeping_journal() -> Iterator[Journal]:
    """Surrounds one command. Outside it nothing is noted."""
    _running.append(Journal())
    try:
        yield _running[-1]
    finally:
        _running.pop()


def note_input(path: str | os.PathLike[str]) -> None:
    """From now on, no output of this command may replace the file."""
    for journal in _running:
        with suppress(OSError):
            journal.read.setdefault(_identity(path), os.fspath(path))


def note_for_user(notes: Iterable[Finding]) -> None:
    """Notes on how a file was read, which every command passes on, each once."""
    for journal in _running:
        for note in notes:
            path = note.location.path if note.location else ""
            journal.notes.setdefault((path, note.message), note)


def input_named(path: str | os.PathLike[str]) -> str | None:
    """The name under which this command read the file, if it did."""
    if os.path.realpath(path).endswith(".py"):  # a bot's source is read by Python, not by us
        for module in list(sys.modules.values()):
            note_input(getattr(module, "__file__", None) or "")
    with suppress(OSError):
        for journal in _running:
            return journal.read.get(_identity(path))
    return None


def note_saving(saved: Iterable[str] = ()) -> None:
    """The command means to save something, and has now saved these files."""
    for journal in _running:
        journal.means_to_save = True
        journal.saved.extend(saved)


def _identity(path: str | os.PathLike[str]) -> tuple[int, int]:
    status = os.stat(path)  # noqa: PTH116
    # Some network drives give every file the inode 0.
    return status.st_dev, status.st_ino or hash(os.path.normcase(os.path.realpath(path)))
