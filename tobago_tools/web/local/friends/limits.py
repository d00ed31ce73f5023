"""How much a guest may ask. A seated friend's share is their own, whatever others do."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from tobago_tools.web.handling import Who

LARGEST_REQUEST = 4096
WINDOW_SECONDS = 5
REQUESTS_OF_A_DEVICE = 300
REQUESTS_OF_ONLOOKERS_AT_AN_ADDRESS = 2000
AT_ONCE_FOR_A_DEVICE = 10
WAITING_ONLOOKERS = 64


class OverLimitError(Exception):
    pass


class Limits:
    def __init__(self) -> None:
        self._window = 0.0
        self._asked: Counter[str] = Counter()
        self._at_once: Counter[str] = Counter()

    def count(self, who: Who, address: str) -> None:
        """One more request. Raises OverLimitError."""
        if (window := time.monotonic() // WINDOW_SECONDS) != self._window:
            self._window, self._asked = window, Counter()
        shares = {who.device: REQUESTS_OF_A_DEVICE} if who.device else {}
        if who.role == "onlooker":
            shares[address] = REQUESTS_OF_ONLOOKERS_AT_AN_ADDRESS
        if any(self._asked[share] >= most for share, most in shares.items()):
            raise OverLimitError
        self._asked.update(shares.keys())

    @contextmanager
    def answering(self, who: Who, will_wait: bool) -> Iterator[None]:
        """Raises OverLimitError."""
        shares = {who.device: AT_ONCE_FOR_A_DEVICE} if who.device else {}
        if who.role == "onlooker" and will_wait:  # so a friend can still come and join
            shares["onlookers"] = WAITING_ONLOOKERS
        if any(self._at_once[share] >= most for share, most in shares.items()):
            raise OverLimitError
        self._at_once += Counter(shares.keys())
        try:
            yield
        finally:
            self._at_once -= Counter(shares.keys())
