"""Pictures as PNG, drawn by resvg, which needs no system library."""

import math

import resvg_py

from tobago_tools.render.canvas.lettering import BOLD_FONT, PLAIN_FONT
from tobago_tools.render.canvas.scene import Picture
from tobago_tools.render.canvas.svg import to_svg

_ZOOM = 2
_MOST_PIXELS = 36_000_000


def to_png(picture: Picture, width: int | None = None) -> bytes:
    """A picture as a PNG `width` pixels wide; by default a hex is about 110, less on a huge map."""
    box, svg = picture.box, to_svg(picture, outlines=True)
    largest = math.sqrt(_MOST_PIXELS / (box.width * box.height))
    zoom = min(width / box.width if width else _ZOOM, largest)
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg,
            width=max(round(box.width * zoom), 1),
            font_files=[str(PLAIN_FONT), str(BOLD_FONT)],
            skip_system_fonts=True,
        )
    )
