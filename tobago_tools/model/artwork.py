"""A designer's own picture of a terrain or a landmark."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Artwork:
    """The picture in the file at `path`, which is absolute.

    `data` is a small copy as PNG or JPEG, without the file's metadata. `colour` is its average.
    `link` is the path as the board's file spells it. Where Pillow is not there to unpack `data`,
    `pixels` has the same picture as RGBA, packed by zlib.
    """

    path: str
    data: bytes = field(repr=False)
    media_type: str
    width: int
    height: int
    colour: str
    opaque: bool
    link: str = field(default="", compare=False)
    pixels: bytes = field(default=b"", compare=False, repr=False)
