"""One record in the browser's storage, which several tabs may have open."""

import os
from typing import TYPE_CHECKING

from tobago_tools.model.findings import UsageError
from tobago_tools.web.handling import Json

if TYPE_CHECKING:
    from tobago_tools.web.browser.hosting import Ask

FORMAT = 1
"""A draft has `files` and the path of its `board`. A game has its `record`, a game file."""


class TakenError(Exception):
    """Another tab has written the record since this one read it."""


class Shelf:
    def __init__(self, ask: "Ask", key: str) -> None:
        self._ask, self.key, self.stamp = ask, key, ""
        """`stamp` changes with each writing, and is empty while nothing is stored."""

    async def newer(self) -> Json | None:
        """The record, unless this tab knows it as it is."""
        record: Json | None = await self._ask("newer", self.key, self.stamp)
        if record and record["format"] > FORMAT:
            raise UsageError("This was stored by a newer version of this page: reload it.")
        self.stamp = record["stamp"] if record else self.stamp
        return record

    async def put(self, record: Json) -> bool:
        """Whether the browser has kept it. If not, the page says so. Raises TakenError."""
        stamp = fresh_key()
        stamped = {**record, "format": FORMAT, "stamp": stamp}
        outcome: str = await self._ask("put", self.key, self.stamp, stamped)
        if outcome == "taken":
            raise TakenError
        if outcome == "kept":
            self.stamp = stamp
        return outcome == "kept"


def fresh_key() -> str:
    return os.urandom(6).hex()
