"""A file's text, however it was saved."""

import math
import os
import re
import stat
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import charset_normalizer

from tobago_tools.files import limits
from tobago_tools.files.saving.journal import note_input
from tobago_tools.model.findings import (
    CannotOpenError,
    ContentError,
    Finding,
    Location,
    Severity,
    UsageError,
)

_WINDOWS = "cp1252"
_ENCODINGS = ["utf_8", _WINDOWS, "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
_BOM = "\ufeff"
_KEY_END = re.compile(r""":[\s"\[{]""")
_WORD_BEYOND_ASCII = re.compile(r"\S{0,20}[^\0-\x7f]\S{0,20}")
_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Source:
    """`text` is exactly what the file holds, line ends included, less the byte order mark."""

    path: str
    text: str
    encoding: str = "utf_8"
    bom: bytes = b""

    def encode(self, text: str) -> bytes:
        """New text in the form in which this file was saved."""
        try:
            return self.bom + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            raise UsageError(
                f"{self.path} is saved as {self.encoding}, which has no "
                f"'{error.object[error.start]}': save it as UTF-8 first"
            ) from None

    def encoding_notes(self) -> list[Finding]:
        """Only Unicode can be told from the bytes. Any other reading is a guess, and says so."""
        word = _WORD_BEYOND_ASCII.search(self.text) if self.encoding == _WINDOWS else None
        if not word:
            return []
        message = (
            f"this file is not UTF-8, so it was read as Windows-1252, which gives '{word[0]}' "
            "here; if that is wrong, save it as UTF-8"
        )
        mend, place = "save it as UTF-8", self.location(*word.span())
        return [Finding("not-unicode", message, mend, Severity.NOTE, location=place)]

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_END.split(self.text)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(end.end() for end in _LINE_END.finditer(self.text))]

    @property
    def newline(self) -> str:
        first = _LINE_END.search(self.text)
        return first[0] if first else "\n"

    def line_of(self, offset: int) -> int:
        """The index into `lines` of the line that holds an offset."""
        return bisect_right(self.line_starts, offset) - 1

    def location(self, start: int, end: int) -> Location:
        """The stretch between two offsets, cut at the end of its first line."""
        line = self.line_of(start)
        column, text = start - self.line_starts[line], self.lines[line]
        length = min(end - start, len(text.rstrip()) - column)
        return Location(self.path, line + 1, column + 1, max(length, 1), text)


class UnreadableError(ContentError):
    """A file that is too large or is not text. `beginning` is as much as could be made out."""

    def __init__(self, finding: Finding, beginning: str = "") -> None:
        super().__init__([finding])
        self.beginning = beginning


_unsaved: ContextVar[dict[str, Source] | None] = ContextVar("unsaved", default=None)


@contextmanager
def as_if_saved(sources: Iterable[Source]) -> Iterator[None]:
    """Lets files that name one another be read back together, before any is written."""
    token = _unsaved.set({os.path.realpath(source.path): source for source in sources})
    try:
        yield
    finally:
        _unsaved.reset(token)


def read_source(path: str | os.PathLike[str]) -> Source:
    name = os.fspath(path)
    if (unsaved := _unsaved.get()) and (source := unsaved.get(os.path.realpath(name))):
        return decode_source(name, source.encode(source.text))
    try:
        # Checked before opening, since opening a pipe or a device may never return.
        if not stat.S_ISREG(Path(name).stat().st_mode):
            kind = "a folder" if Path(name).is_dir() else "not a regular file"
            raise CannotOpenError(f"cannot open {name}: it is {kind}")
        with Path(name).open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise CannotOpenError(f"cannot open {name}: {_reason(error)}") from None
    note_input(name)
    return decode_source(name, data)


def decode_source(path: str, data: bytes) -> Source:
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than {limits.FILE_BYTES // 2**20} MiB"
        raise _unreadable(path, data, "too-large", message, "make it smaller")
    # A map is no prose, so the library's measure of mess cannot choose: the count of keys does.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    encoding = max(
        sorted((each.encoding for each in readings), key=_ENCODINGS.index),
        key=lambda name: len(_KEY_END.findall(data.decode(name))),
        default=None,
    )
    if not encoding or (encoding == _WINDOWS and data.startswith(_BOM.encode())):
        mend = "save it as plain text, in UTF-8"
        raise _unreadable(path, data, "not-text", "this is not a text file", mend)
    text = data.decode(encoding)
    bom = _BOM.encode(encoding) if text.startswith(_BOM) else b""
    return Source(path, text.removeprefix(_BOM), encoding, bom)


def _unreadable(path: str, data: bytes, code: str, message: str, mend: str) -> UnreadableError:
    finding = Finding(code, message, mend, location=Location(path))
    return UnreadableError(finding, data.replace(b"\0", b"").decode("ascii", "ignore"))


def _reason(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file"
    return str(getattr(error, "strerror", None) or error).lower()
