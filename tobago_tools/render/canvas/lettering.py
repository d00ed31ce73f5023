"""The fonts that come with the package, and how much room text takes in them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, repeat
from pathlib import Path

import uharfbuzz

from tobago_tools.model.words import printable
from tobago_tools.render.canvas.palette import INK
from tobago_tools.render.canvas.scene import Anchor, Label, Point

_FOLDER = Path(__file__).parent / "fonts"
PLAIN_FONT = _FOLDER / "DejaVuSans.ttf"
BOLD_FONT = _FOLDER / "DejaVuSerif-Bold.ttf"
LINE_STEP = 1.3
_HINTS = "\u200b\u200e\u200f"
"""Unseen marks that are ordinary typing: where a line may break, and which way a sign goes."""


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path)))
        self.shaper = uharfbuzz.Font(self.face)

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def advance(self, character: str) -> float:
        glyph = self.shaper.get_nominal_glyph(ord(character))
        return float(self.shaper.get_glyph_h_advance(glyph) / self.face.upem)


@cache
def own_fonts(bold: bool) -> tuple[Font, ...]:
    """The bundled fonts to try, best first."""
    return (Font(BOLD_FONT), *own_fonts(False)) if bold else (Font(PLAIN_FONT),)


def legible(text: str) -> str:
    """Text as one line of characters that SVG, PDF and HTML can all hold."""
    shown = re.sub(f"[^{_HINTS}]+", lambda it: printable(it[0]), unicodedata.normalize("NFC", text))
    return shown.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


@cache
def _advance(character: str, bold: bool) -> float:
    # A full square for other fonts' letters keeps the layout the same on every machine.
    return next((font.advance(character) for font in own_fonts(bold) if font.has(character)), 1.0)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_advance(character, bold) for character in legible(text))


def fitted_label(
    text: str,
    point: Point,
    size: float,
    room: float,
    colour: str = INK,
    anchor: Anchor = "middle",
    bold: bool = False,
) -> Label:
    """A label that shrinks to fit `room`, down to half its size, and is then cut short."""
    most = room / (size / 2)
    if text_width(text, 1, bold) > most:
        text = text[: _longest_start(text, most - 1, bold)] + "…"
    size = min(size, room / (text_width(text, 1, bold) or 1))
    return Label(text, *point, size, colour, anchor, bold)


def is_right_to_left(text: str) -> bool:
    """As Unicode has it, a paragraph runs the way of its first letter."""
    kinds = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(kinds, "L") != "L"


def unbroken_words(text: str) -> list[str]:
    """The pieces between which a line may break. A no-break space holds two words together."""
    return [piece for _, piece in _pieces(text)]


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each with what joins it to the one before."""
    for word in re.findall(r"[\S\u00a0\u202f]+", text):
        pieces = [word]
        # Unicode's rules are slow, so they are asked only about writing that has no spaces.
        if "\u200b" in word or any(unicodedata.east_asian_width(it) in "WF" for it in word):
            pieces = _break_units(word)
        yield from zip(chain(" ", repeat("")), pieces, strict=False)


@lru_cache(maxsize=256)
def _break_units(word: str) -> list[str]:
    from uniseg.linebreak import line_break_units

    return list(line_break_units(word))


def wrapped(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """Wrap text into lines no wider than `room`, splitting only words that are wider."""
    lines: list[str] = []
    for joint, word in _pieces(text):
        if lines and text_width(lines[-1] + joint + word, size, bold) <= room:
            lines[-1] += joint + word
            continue
        while word:
            cut = max(_longest_start(word, room / size, bold), 1)
            lines.append(word[:cut])
            word = word[cut:]
    return lines


def _longest_start(text: str, room: float, bold: bool) -> int:
    for count, character in enumerate(text):
        room -= text_width(character, 1, bold)
        if room < -1e-9:
            return count
    return len(text)
