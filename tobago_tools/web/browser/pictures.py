"""Pictures without Pillow: the browser makes the small copy of each before any file names it."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from tobago_tools.files import limits
from tobago_tools.files.formats.artwork import KEPT_PIXELS, PictureError, PictureFault
from tobago_tools.model.artwork import Artwork

if TYPE_CHECKING:
    from tobago_tools.web.browser.hosting import Ask

_OPENINGS = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}


class Pictures:
    def __init__(self, ask: "Ask") -> None:
        self._ask = ask
        self._made: dict[bytes, Artwork | PictureFault] = {}

    async def prepare(self, data: bytes) -> None:
        """Any file may be offered: those that are no pictures are passed over."""
        kind = next((it for opening, it in _OPENINGS.items() if data.startswith(opening)), None)
        if not kind or len(data) > limits.PICTURE_BYTES or sha256(data).digest() in self._made:
            return
        copy = await self._ask("scaled", data, kind, KEPT_PIXELS, limits.PICTURE_PIXELS)
        if isinstance(copy, str):
            made: Artwork | PictureFault = PictureFault[copy]
        else:
            copy |= {part: bytes(copy[part]) for part in ("data", "pixels")}
            made = Artwork("", media_type=kind, **copy)
        self._made[sha256(data).digest()] = made

    def read(self, path: str) -> Artwork:
        made = self._made.get(sha256(Path(path).read_bytes()).digest(), PictureFault.NO_PICTURE)
        if isinstance(made, PictureFault):
            raise PictureError(*made.value)
        return replace(made, path=path)
