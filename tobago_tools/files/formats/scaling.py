"""The small, upright sRGB copy of a picture. Importing this needs Pillow."""

import io
import struct
from contextlib import suppress
from math import ceil

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageStat

from tobago_tools.files import limits
from tobago_tools.model.artwork import Artwork

_ROWS_AT_ONCE = 32
_MODE_OF_PROFILE = {"GRAY": "L", "CMYK": "CMYK"}


def small_copy(path: str, side: int) -> Artwork:
    """No longer than `side` either way. Raises Pillow's errors."""
    with Image.open(path, formats=("PNG", "JPEG")) as file:
        if file.width * file.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        kind = "png" if file.format == "PNG" else "jpeg"
        file.draft(None, (side, side))
        image = _shrunk(file, side)
        # Only the orientation is carried over: Pillow cannot write back every camera's tags.
        with suppress(SyntaxError, ValueError, struct.error):
            image.getexif()[ExifTags.Base.Orientation] = file.getexif().get(
                ExifTags.Base.Orientation
            )
        image = _in_srgb(ImageOps.exif_transpose(image), file.info.get("icc_profile"))
    alpha, colours, copy = image.getchannel("A"), image.convert("RGB"), io.BytesIO()
    opaque = alpha.getextrema() == (255, 255)
    drawn = colours if opaque else image
    drawn.info.clear()
    drawn.save(copy, kind, quality=90)
    seen = alpha if alpha.getbbox() else None  # older Pillows divide by zero on an empty mask
    average = bytes(round(mean) for mean in ImageStat.Stat(colours, seen).mean)
    return Artwork(path, copy.getvalue(), f"image/{kind}", *image.size, f"#{average.hex()}", opaque)


def _shrunk(file: Image.Image, side: int) -> Image.Image:
    """Strip by strip, since each step on the whole picture would make another copy of it."""
    factor = max(1, max(file.size) // (2 * side))
    mode = "CMYK" if file.mode == "CMYK" else "RGBA"
    image = Image.new(mode, (ceil(file.width / factor), ceil(file.height / factor)))
    step = factor * _ROWS_AT_ONCE
    for top in range(0, file.height, step):
        strip = file.crop((0, top, file.width, min(top + step, file.height)))
        if strip.mode.startswith("I"):
            strip = strip.point(lambda grey: grey / 257)  # 16 bits, which `convert` would clip
        image.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    image.thumbnail((side, side))
    return image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that is damaged, or is for other colours, is passed over as browsers do."""
    result = image.convert("RGBA")
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            mode = _MODE_OF_PROFILE.get(own.profile.xcolor_space.strip(), "RGB")
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.buildTransform(own, srgb, mode, "RGB").apply(image.convert(mode))
            colours.putalpha(result.getchannel("A"))
            return colours
    return result
