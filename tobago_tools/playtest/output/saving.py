"""The files that a playtest writes. They are tried before the first game, not after the last."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tobago_tools.files.source import refuse_to_overwrite
from tobago_tools.model.findings import CannotOpenError, UsageError
from tobago_tools.playtest.output import rows


def claim_files(report: str | None, csv_path: str | None, force: bool) -> None:
    if report and csv_path and os.path.realpath(report) == os.path.realpath(csv_path):
        raise UsageError(f"--report and --csv cannot both be {report}")
    if report is not None:
        from tobago_tools.playtest.output.report import OPENING

        _claim(report, OPENING, force)
    if csv_path is not None:
        _claim(csv_path, rows.OPENING, force)


def _claim(path: str, opening: str, force: bool) -> None:
    """Without `force`, only an earlier playtest's file, known by its `opening`, is replaced."""
    target = Path(path)
    with _writing(path):
        if target.exists() and not target.is_file():
            raise CannotOpenError(f"cannot write {path}: it is not a regular file")
        if target.exists() and not force:
            with target.open("rb") as file:
                if file.read(len(opening)) not in (b"", opening.encode()):
                    refuse_to_overwrite(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        existed = os.path.lexists(target)
        target.open("ab").close()
        if not existed:
            target.unlink()


@contextmanager
def streamed(path: str) -> Iterator[Callable[[str], None]]:
    """Whatever is written is on disk at once, so that a run that dies leaves its rows."""
    with _writing(path):
        file = Path(path).open("wb")  # noqa: SIM115 - closed below, outside `_writing`

    def write(text: str) -> None:
        with _writing(path):
            file.write(text.encode())
            file.flush()

    try:
        yield write
    finally:
        with suppress(OSError):  # only after a write that has already been reported
            file.close()


@contextmanager
def _writing(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotOpenError(f"cannot write {path}: {str(error.strerror).lower()}") from None
