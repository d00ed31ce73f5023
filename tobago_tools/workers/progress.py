"""One line on the terminal that shows the stages of `model.progress` while they last."""

import math
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic
from typing import TYPE_CHECKING

from tobago_tools.model.progress import WATCHER, Stage
from tobago_tools.model.words import printable

if TYPE_CHECKING:
    from rich.console import RenderableType

QUIET_SECONDS = 1.5
"""A command that ends sooner shows nothing. Python's own start makes it about two seconds."""
_REDRAW_SECONDS = 0.25
_BRIEF_SECONDS = 1.0  # an inner stage that is younger would only flicker


@contextmanager
def progress_shown() -> Iterator[None]:
    """Show the stages inside this block on standard error, if that is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    line = _ProgressLine()
    token = WATCHER.set(line.showing)
    try:
        yield
    finally:
        WATCHER.reset(token)
        line.erase()


class _ProgressLine:
    """Drawn by a thread, since the work may be inside z3 for a long time."""

    def __init__(self) -> None:
        self._due = monotonic() + QUIET_SECONDS
        self._stages: list[Stage] = []
        self._over = threading.Event()
        self._drawing: threading.Thread | None = None

    @contextmanager
    def showing(self, stage: Stage) -> Iterator[None]:
        self._stages.append(stage)
        try:
            if not self._drawing:
                self._over.clear()
                self._drawing = threading.Thread(target=self._draw, daemon=True)
                self._drawing.start()
            yield
        finally:
            self._stages.remove(stage)
            if not self._stages:
                self.erase()

    def erase(self) -> None:
        self._over.set()
        if self._drawing and self._drawing.is_alive():
            self._drawing.join()
        self._drawing = None

    def _draw(self) -> None:
        if self._over.wait(max(self._due - monotonic(), _REDRAW_SECONDS)):
            return
        from rich.console import Console
        from rich.live import Live

        with Live(
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        ) as live:
            while not self._over.is_set():
                if stages := self._stages.copy():
                    live.update(_line(stages), refresh=True)
                self._over.wait(_REDRAW_SECONDS)


def _line(stages: Sequence[Stage]) -> "RenderableType":
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    now = monotonic()
    lasting = [stages[0], *(each for each in stages[1:] if now - each.started > _BRIEF_SECONDS)]
    lead = next((each for each in lasting if (each.total or 0) > 1), lasting[0])
    words = " > ".join(map(_words, lasting))
    row = Table.grid(padding=(0, 1))
    row.add_row(
        ProgressBar(
            total=lead.total if (lead.total or 0) > 1 else None, completed=lead.done, width=20
        ),
        Text(printable(f"{words}, {_time(lead, now)}"), no_wrap=True, overflow="ellipsis"),
    )
    return row


def _words(stage: Stage) -> str:
    if (stage.total or 0) > 1:
        return f"{stage.doing} {stage.done:,}/{stage.total:,}"
    return f"{stage.doing} {stage.done:,}" if stage.done else stage.doing


def _time(stage: Stage, now: float) -> str:
    spent = now - stage.started
    if stage.total and 0 < stage.done < stage.total:
        left = spent * (stage.total - stage.done) / stage.done
        return f"about {timedelta(seconds=math.ceil(left))} to go"
    return f"{timedelta(seconds=round(spent))} so far"
