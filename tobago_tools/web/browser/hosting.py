"""What the browser's two hosts share. `page/worker.js` makes one of them, and calls its methods."""

import asyncio
import os
import sys
import tempfile
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Any

from tobago_tools.files.formats.artwork import PICTURE_READER
from tobago_tools.files.saving.replacing import writing
from tobago_tools.model.findings import TobagoError, UsageError
from tobago_tools.web.browser.pictures import Pictures
from tobago_tools.web.browser.shelf import Shelf
from tobago_tools.web.handling import HOST, Handlers, Json

Ask = Callable[..., Awaitable[Any]]
"""Calls one of the page's services in `page/host.js`, by its name."""

SITE = Path("/site")
"""Where the worker has put the site's own pack."""


class BrowserHost:
    """Around each request, it takes in what another tab has stored, and stores what has changed."""

    handlers = Handlers()
    shelf: Shelf

    def __init__(self, ask: Ask) -> None:
        self.ask, self.pictures, self._storing = ask, Pictures(ask), asyncio.Lock()
        # A stranger's pack becomes the current folder, and nothing in it may ever be imported.
        sys.path[:] = filter(None, sys.path)

    async def open(self, where: Json) -> Json:
        """Begin on what an address or the user names. What is refused replaces nothing."""
        PICTURE_READER.set(self.pictures.read)
        folder = Path.cwd()
        async with self._storing:
            try:
                return await self._open(where)
            except TobagoError as error:
                os.chdir(folder)
                return {"refused": str(error), "sentence": getattr(error, "sentence", "")}

    async def handle(self, path: str, body: str | None = None) -> Json:
        PICTURE_READER.set(self.pictures.read)
        async with self._storing:
            if record := await self.shelf.newer():
                await self._take_in(record)
        reply = await self.handlers.handle(HOST, path, None if body is None else body.encode())
        await self.store()
        return reply._asdict()

    async def store(self) -> None:
        async with self._storing:
            await self._store()

    async def enter(self, files: Mapping[str, bytes], folder: str = "") -> None:
        """Make a folder with these files the current one: a fresh one, unless it is named."""
        Path(folder := folder or tempfile.mkdtemp()).mkdir(exist_ok=True)
        os.chdir(folder)
        await self.lay_out(files)

    async def lay_out(self, files: Mapping[str, bytes]) -> None:
        for path, data in files.items():
            with writing(path):
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                Path(path).write_bytes(data)
            await self.pictures.prepare(bytes(data))

    async def stored_draft(self, key: str) -> tuple[Shelf, Json]:
        shelf = Shelf(self.ask, key)
        if record := await shelf.newer():
            return shelf, record
        raise UsageError(
            "That draft is not in this browser. A draft stays where it was made: "
            "to hand it on, use Share or Download in the editor."
        )

    async def _open(self, where: Json) -> Json:
        raise NotImplementedError

    async def _take_in(self, record: Json) -> None:
        raise NotImplementedError

    async def _store(self) -> None:
        raise NotImplementedError


def files_in(folder: Path) -> dict[str, bytes]:
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
