"""Pictures as RGB images of an exact size, which other programs count on."""

import io

from PIL import Image

from tobago_tools.render.canvas.png import to_png
from tobago_tools.render.canvas.scene import Box, Picture


def to_image(picture: Picture, size: tuple[int, int]) -> Image.Image:
    """The picture must be opaque. It is stretched by less than a pixel, if `size` suits it."""
    with Image.open(io.BytesIO(to_png(picture, size[0]))) as drawn:
        # Rounding can add an empty row, which would turn black.
        return drawn.crop(drawn.getbbox()).convert("RGB").resize(size)


def png_bytes(image: Image.Image, dpi: int | None = None) -> bytes:
    data = io.BytesIO()
    image.save(data, "png", dpi=dpi and (dpi, dpi))
    return data.getvalue()


def square_around(box: Box) -> Box:
    side, (x, y) = max(box.width, box.height), box.middle
    return Box(x - side / 2, y - side / 2, side, side)
