"""Slow work in a process of its own."""

import os
import time
from functools import partial

import pytest

from tobago_tools.design.edits.resizing import blank_board
from tobago_tools.model.findings import TobagoError
from tobago_tools.web.host import CancelledError, OvertakenError
from tobago_tools.web.local.runner import Worker


@pytest.fixture(scope="module")
def worker():
    running = Worker("os")
    yield running
    running.stop()


def always():
    return True


def test_work_that_nobody_wants_any_more_is_ended(worker):
    first = worker.call(os.getpid, wanted=always)
    with pytest.raises(OvertakenError):
        worker.call(partial(time.sleep, 3600), wanted=lambda: False)
    assert worker.call(os.getpid, wanted=always) not in (first, os.getpid())


def test_a_refusal_comes_back_in_its_own_words(worker):
    with pytest.raises(TobagoError, match="cannot be 0 by 0"):
        worker.call(partial(blank_board, "", 0, 0), wanted=always)


def test_a_process_that_dies_is_reported_and_replaced(worker):
    with pytest.raises(TobagoError, match="stopped before it was done"):
        worker.call(partial(os._exit, 1), wanted=always)
    assert worker.call(partial(abs, -2), wanted=always) == 2


def test_work_can_be_cancelled(worker):
    def cancel_but_want():
        worker.cancel()
        return True

    with pytest.raises(CancelledError):
        worker.call(partial(time.sleep, 3600), wanted=cancel_but_want)
