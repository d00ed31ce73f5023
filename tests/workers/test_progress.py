import io
import sys
import threading

import pytest

from tests.processes import wait_until
from tobago_tools.model.progress import stage, tracked
from tobago_tools.workers import progress
from tobago_tools.workers.progress import progress_shown

ERASE_LINE = "\x1b[2K"


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def use_stderr(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "120")
    for wait in ("QUIET_SECONDS", "_REDRAW_SECONDS", "_BRIEF_SECONDS"):
        monkeypatch.setattr(progress, wait, 0.01)

    def use(stream):
        monkeypatch.setattr(sys, "stderr", stream)
        return stream

    return use


def test_nested_stages_share_a_line_that_is_erased_when_they_end(use_stderr):
    screen = use_stderr(Terminal())
    with progress_shown():
        for number in tracked(range(3), "Checking [files]"):
            with stage("Proving"):
                wanted = f"Checking [files] {number}/3 > Proving"
                wait_until(lambda wanted=wanted: wanted in screen.getvalue())
        assert "to go" in screen.getvalue()
        assert screen.getvalue().endswith(ERASE_LINE)


def test_quick_work_shows_nothing(use_stderr, monkeypatch):
    screen = use_stderr(Terminal())
    monkeypatch.setattr(progress, "QUIET_SECONDS", 600)
    with progress_shown():
        assert list(tracked("abc", "Spelling")) == ["a", "b", "c"]
    assert screen.getvalue() == ""


def test_nothing_draws_into_a_pipe(use_stderr):
    use_stderr(io.StringIO())
    before = set(threading.enumerate())
    with progress_shown(), stage("Proving"):
        assert set(threading.enumerate()) <= before


def test_a_stage_that_is_never_finished_is_erased_too(use_stderr):
    screen = use_stderr(Terminal())
    with progress_shown():
        steps = tracked(range(3), "Counting")
        next(steps)
        wait_until(lambda: "Counting 0/3" in screen.getvalue())
    assert screen.getvalue().endswith(ERASE_LINE)
