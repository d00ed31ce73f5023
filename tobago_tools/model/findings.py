"""What is wrong with content, and where."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import Hex


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Location:
    """A stretch of one line of a file, counted from 1, with that line's text."""

    path: str
    line: int = 1
    column: int = 1
    length: int = 0
    text: str = ""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


Subject = tuple[Hashable, ...]
"""A part of the content, such as ("hex", space), ("card", clue) or ("key", "map")."""


@dataclass(frozen=True)
class Finding:
    """One cause, its mend and its place.

    Checks work on values and name what a finding is `about`, best first; whoever read the
    file turns the first subject it knows into the `location`. `paste` holds ready YAML lines.
    `left_out` counts the findings that a `more-findings` note stands for.
    """

    code: str
    message: str
    mend: str = ""
    severity: Severity = Severity.ERROR
    spaces: tuple[Hex, ...] = ()
    clues: tuple[Clue, ...] = ()
    about: tuple[Subject, ...] = ()
    paste: tuple[str, ...] = ()
    location: Location | None = None
    left_out: tuple[tuple[Severity, int], ...] = ()

    def __str__(self) -> str:
        place = f"{self.location}: " if self.location else ""
        return f"{place}{self.severity}[{self.code}] {self.message}"


@dataclass(frozen=True)
class FileReport:
    """`ok` is false if the file, or one that it names, has a finding that fails the run."""

    path: str
    ok: bool
    proved: tuple[str, ...]
    sampled: tuple[str, ...]
    checked: tuple[str, ...]


@dataclass(frozen=True)
class Validation:
    """`skipped` lists the YAML files that are not Tobago content."""

    ok: bool
    findings: tuple[Finding, ...]
    files: tuple[FileReport, ...] = ()
    skipped: tuple[str, ...] = ()


class TobagoError(Exception):
    """A fault that is not ours, with a message for the user and the exit status it earns."""

    exit_status = 1

    def __reduce__(self) -> tuple[object, ...]:
        # Pickle would call the constructor with `args`, which few subclasses can take.
        return Exception.__new__, (type(self), *self.args), vars(self)


class UsageError(TobagoError):
    """A request that cannot be carried out as asked."""

    exit_status = 2


class CannotOpenError(UsageError):
    """A file that is missing, unreadable or unwritable."""


class ContentError(TobagoError):
    """Content that cannot be used, with everything found wrong in it."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(str(finding) for finding in self.findings)


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is Severity.ERROR]
