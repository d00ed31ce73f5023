"""The files that a playtest writes. Rows are gathered away from the file that they replace."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO

from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.files.saving.replacing import Data, writing
from tobago_tools.model.findings import TobagoError
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.stats.requirements import RequirementResult
from tobago_tools.playtest.stats.results import Results

_GROWTH_BETWEEN_SAVES = 1.2


class GatheredRows:
    """With no earlier file to lose, the rows so far are saved now and then, in case of a crash."""

    def __init__(self, path: str, file: IO[bytes], heading: str) -> None:
        self.path, self.file = path, file
        self._heading = heading
        self._saves_early = not os.path.lexists(path)
        self._saved_bytes = 0

    def add(self, rows: str) -> None:
        with writing(self.path):
            self.file.write((rows if self.file.tell() else self._heading + rows).encode())
            self.file.flush()
        if self._saves_early and self.file.tell() > _GROWTH_BETWEEN_SAVES * self._saved_bytes:
            with suppress(TobagoError):  # the last save will tell
                write_outputs({self.path: self.file}, force=False)
            self._saved_bytes = self.file.seek(0, os.SEEK_END)


@contextmanager
def gathering_rows(path: str, heading: str) -> Iterator[GatheredRows]:
    with writing(path):
        file = tempfile.TemporaryFile()  # noqa: SIM115 - closed below, outside `writing`
    try:
        yield GatheredRows(path, file, heading)
    finally:
        with suppress(OSError):  # only after a write that has already been reported
            file.close()


def save_results(
    results: Results,
    judged: Sequence[RequirementResult],
    prose: Prose,
    report: str | None,
    rows: GatheredRows | None,
    force: bool,
) -> list[str]:
    """Returns the paths that were written: none if the run stopped before any game had ended."""
    if not results.tested.games:
        return []
    files: dict[str, Data] = {}
    if report is not None:
        from tobago_tools.playtest.output.report import report_page

        files[report] = report_page(results, judged, prose)
    if rows:
        files[rows.path] = rows.file
    write_outputs(files, force)
    return list(files)
