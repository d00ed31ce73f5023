"""A file's text, however it was saved."""

import codecs
import os
import re
import stat
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tobago_tools.files import limits
from tobago_tools.files.saving.journal import note_input
from tobago_tools.model.findings import CannotOpenError, ContentError, Finding, Location, UsageError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Source:
    """`text` is exactly what the file holds, line ends included, less the byte order mark."""

    path: str
    text: str
    encoding: str = "utf-8"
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


def read_source(path: str | os.PathLike[str]) -> Source:
    name = os.fspath(path)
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
    bom, encodings = _likely_encodings(data)
    if len(data) > limits.FILE_BYTES:
        message = f"this file is larger than {limits.FILE_BYTES // 2**20} MiB"
        finding = Finding("too-large", message, "make it smaller", location=Location(path))
        raise UnreadableError(finding, data[len(bom) :].decode(encodings[0], "replace"))
    for encoding in encodings:
        try:
            return Source(path, data[len(bom) :].decode(encoding), encoding, bom)
        except UnicodeDecodeError:
            continue
    finding = Finding(
        "not-text",
        "this is not a text file",
        "save it as plain text, in UTF-8",
        location=Location(path),
    )
    raise UnreadableError(finding, data[len(bom) :].decode(encodings[0], "replace"))


def _likely_encodings(data: bytes) -> tuple[bytes, tuple[str, ...]]:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return bom, (encoding,)
    if data[:2].count(0) == 1:
        return b"", ("utf-16-le" if data[0] else "utf-16-be",)
    return b"", ("utf-8", "cp1252")


def _reason(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file"
    return str(getattr(error, "strerror", None) or error).lower()
