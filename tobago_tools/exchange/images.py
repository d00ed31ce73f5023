"""Pictures as RGB images of an exact size, which other programs count on."""

import io

from PIL import Image

from tobago_tools.render.canvas.png import to_png
from tobago_tools.render.canvas.scene import Box, Picture, at


def to_image(picture: Picture, size: tuple[int, int]) -> Image.Image:
    """The picture must be opaque. It is cut by less than a pixel, if `size` suits it."""
    # resvg rounds a picture's size to whole units, so the units must be pixels.
    box = picture.box
    scale = max(size[0] / box.width, size[1] / box.height)
    centred = at((-box.middle[0], -box.middle[1]), *picture.items)
    filling = at((size[0] / 2, size[1] / 2), centred, scale=scale)
    with Image.open(io.BytesIO(to_png(Picture(Box(0, 0, *size), (filling,)), size[0]))) as drawn:
        return drawn.convert("RGB").resize(size)


def png_bytes(image: Image.Image, dpi: int | None = None) -> bytes:
    data = io.BytesIO()
    image.save(data, "png", dpi=dpi and (dpi, dpi))
    return data.getvalue()


def square_around(box: Box) -> Box:
    side, (x, y) = max(box.width, box.height), box.middle
    return Box(x - side / 2, y - side / 2, side, side)
