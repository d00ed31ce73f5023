"""Ctrl-C stops a command wherever it lands, and the command says whether it saved."""

import signal
import time

import pytest
import z3

from tests.support import run
from tobago_tools.design.changes import board_edits, change
from tobago_tools.workers.interrupts import ctrl_c_never_lost


@pytest.fixture(autouse=True)
def _hear_ctrl_c():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


class Interrupting:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)


def test_ctrl_c_in_a_destructor_is_raised_a_moment_later():
    reached = []

    def work():
        Interrupting()
        for _ in range(1000):
            time.sleep(0.01)
        reached.append("the end")

    with pytest.raises(KeyboardInterrupt), ctrl_c_never_lost():
        work()
    assert not reached


def test_ctrl_c_in_a_destructor_of_z3_keeps_the_file_from_being_written(cove, monkeypatch):
    before, rewrite, release = cove.read_bytes(), board_edits.rewrite, z3.z3.Z3_dec_ref

    def interrupted_release(*arguments):
        monkeypatch.setattr(z3.z3, "Z3_dec_ref", release)
        signal.raise_signal(signal.SIGINT)
        release(*arguments)

    def rewrite_and_release(*arguments):
        text = rewrite(*arguments)
        monkeypatch.setattr(z3.z3, "Z3_dec_ref", interrupted_release)
        z3.Bool("dropped at once")
        return text

    monkeypatch.setattr(board_edits, "rewrite", rewrite_and_release)
    result = run("board", "grow", cove)
    assert (result.exit_code, result.stderr) == (130, "Stopped. Nothing was saved.\n")
    assert cove.read_bytes() == before


def test_a_command_stopped_after_saving_says_so(cove, monkeypatch):
    before = cove.read_bytes()
    monkeypatch.setattr(change, "diff_lines", lambda *_: signal.raise_signal(signal.SIGINT))
    result = run("board", "grow", cove)
    assert (result.exit_code, result.stderr) == (130, f"Stopped. Already saved: {cove}.\n")
    assert cove.read_bytes() != before
