"""Telling the user of characters that this computer cannot draw."""

from collections.abc import Sequence

from tobago_tools.model.words import quoted
from tobago_tools.render.canvas.scene import Picture
from tobago_tools.render.canvas.typesetting import missing_characters


def font_notes(pictures: Sequence[Picture]) -> list[str]:
    missing = missing_characters(item for picture in pictures for item in picture.items)
    if not missing:
        return []
    return [
        f"No font on this computer has {quoted(missing, most=8)}, so boxes stand in their place: "
        "install one that has, such as Noto, and draw again."
    ]
