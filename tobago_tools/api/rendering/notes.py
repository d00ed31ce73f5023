"""Notes on what could not be drawn as asked: a look, a translated name or a character."""

from collections.abc import Sequence

from tobago_tools.files.phrasebooks import untranslated_notes
from tobago_tools.model.board import Board
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.words import quoted
from tobago_tools.render.canvas.palette import unusable_wishes
from tobago_tools.render.canvas.scene import Picture
from tobago_tools.render.canvas.typesetting import missing_characters


def drawing_notes(board: Board, words: Phrasebook, pictures: Sequence[Picture]) -> list[str]:
    """All the notes on these pictures of a board."""
    return [
        *unusable_wishes(board.island.legend),
        *untranslated_notes(words, board.vocabulary.targets),
        *font_notes(pictures),
    ]


def font_notes(pictures: Sequence[Picture]) -> list[str]:
    missing = missing_characters(item for picture in pictures for item in picture.items)
    if not missing:
        return []
    return [
        f"No font on this computer has {quoted(missing, most=8)}, so boxes stand in their place: "
        "install one that has, such as Noto, and draw again."
    ]
