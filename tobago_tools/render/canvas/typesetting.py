"""Text beyond the plain case: joined and right-to-left scripts, and fonts on this computer."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import groupby
from pathlib import Path

import uharfbuzz

from tobago_tools.render.canvas.lettering import Font, legible, own_fonts
from tobago_tools.render.canvas.scene import (
    ANCHOR_SHARES,
    Group,
    Item,
    Label,
    Shape,
    Stamp,
    Window,
    number,
)

_RIGHT_TO_LEFT = ("R", "AL")
_DIGITS = ("EN", "AN")
_EM = 100


def font_folders() -> list[Path]:
    windows = ("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts")
    return [
        *map(Path, ("/usr/share/fonts", "/usr/local/share/fonts")),
        *map(Path, ("/System/Library/Fonts", "/Library/Fonts")),
        *(Path.home() / own for own in (".fonts", ".local/share/fonts", "Library/Fonts")),
        *(Path(os.environ[name], below) for name, below in windows if name in os.environ),
    ]


@cache
def _system_fonts() -> tuple[Font, ...]:
    paths = (
        path
        for folder in font_folders()
        for path in folder.rglob("*.[tToO][tT][fFcC]")
        if path.is_file() and os.access(path, os.R_OK) and path.stat().st_size
        # This one has a placeholder for every character, and so would always win.
        if "lastresort" not in path.name.lower()
    )
    styled = ("bold", "italic", "oblique", "light", "thin", "black", "mono")
    plain_first = sorted(
        paths, key=lambda path: (any(w in path.name.lower() for w in styled), path)
    )
    return tuple(map(Font, plain_first))


@cache
def font_for(character: str, bold: bool = False) -> Font | None:
    """One of ours if it has the character, else one on this computer that has its outline."""
    for font in own_fonts(bold):
        if font.has(character):
            return font
    for font in _system_fonts():
        if font.has(character) and _outline(font, font.shaper.get_nominal_glyph(ord(character))):
            return font
    return None


def missing_characters(items: Iterable[Item]) -> list[str]:
    """The characters of a drawing that no font has, and that therefore show as boxes."""
    used = {character for text in _texts(items, set()) for character in legible(text)}
    return sorted(each for each in used if not _only_steers(each) and not font_for(each))


def _texts(items: Iterable[Item], seen: set[Stamp]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Label):
            yield item.text
        elif isinstance(item, Group | Window):
            yield from _texts(item.items, seen)
        elif isinstance(item, Stamp) and item not in seen:
            seen.add(item)
            yield from _texts(item.items, seen)


def _only_steers(character: str) -> bool:
    return character.isspace() or character in "\u200c\u200d\ufe0e\ufe0f"


def plain_font(label: Label) -> Font | None:
    """Its usual font, if a label can be set in that letter by letter, from left to right."""
    font = own_fonts(label.bold)[0]
    for each in legible(label.text):
        joins = unicodedata.bidirectional(each) in (*_RIGHT_TO_LEFT, "NSM", "BN")
        if joins or each > "\uffff" or not font.has(each):
            return None
    return font


def outlined(label: Label) -> Group:
    """A label as shapes. The line as a whole reads from left to right."""
    glyphs, x = [], 0.0
    for run, font, backwards in _runs(legible(label.text), label.bold):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(run)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if backwards else "ltr"
        uharfbuzz.shape(font.shaper, buffer)
        unit = _EM / font.face.upem
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            shape = Shape(_outline(font, info.codepoint), label.colour)
            glyphs.append(Group((shape,), x + place.x_offset * unit, -place.y_offset * unit))
            x += place.x_advance * unit
    scale = label.size / _EM
    return Group(tuple(glyphs), label.x - x * scale * ANCHOR_SHARES[label.anchor], label.y, scale)


def _runs(text: str, bold: bool) -> Iterator[tuple[str, Font, bool]]:
    """Stretches of one font, direction and script, from left to right."""
    fonts: list[Font] = []
    for character in text:
        clings = _only_steers(character) or unicodedata.category(character).startswith("M")
        stays = fonts and clings and (fonts[-1].has(character) or not font_for(character, bold))
        fonts.append(fonts[-1] if stays else font_for(character, bold) or own_fonts(bold)[0])
    letters = zip(text, fonts, _levels(text), _scripts(text), strict=True)
    for embedded, stretch in groupby(letters, key=lambda letter: letter[2] > 0):
        runs = [
            ("".join(letter[0] for letter in run), font, level == 1)
            for (font, level, _), run in groupby(stretch, key=lambda letter: letter[1:])
        ]
        yield from reversed(runs) if embedded else runs


def _scripts(text: str) -> Iterator[str]:
    """A letter's Unicode name begins with its script; anything else goes with the letter before."""
    script = ""
    for character in text:
        if character.isalpha():
            script = unicodedata.name(character, "").partition(" ")[0]
        yield script


def _levels(text: str) -> list[int]:
    """0 for left to right, 1 for right to left, 2 for a number within that."""
    kinds = [unicodedata.bidirectional(character) for character in text]
    levels, last = [0] * len(text), None
    for index, kind in enumerate(kinds):
        if kind == "L":
            last = None
        elif kind in _RIGHT_TO_LEFT or (last is not None and kind in (*_DIGITS, "NSM")):
            start = index if last is None else last + 1
            levels[start:index] = [1] * (index - start)
            levels[index], last = (2 if kind in _DIGITS else 1), index
    return levels


@cache
def _outline(font: Font, glyph: int) -> str:
    unit, path, pen = _EM / font.face.upem, [], uharfbuzz.DrawFuncs()

    def add(command: str, *arguments: float) -> None:
        points = zip(arguments[:-1:2], arguments[1::2], strict=True)  # the last is no coordinate
        path.append(
            command + " ".join(f"{number(x * unit)} {number(-y * unit)}" for x, y in points)
        )

    pen.set_move_to_func(partial(add, "M"))
    pen.set_line_to_func(partial(add, "L"))
    pen.set_quadratic_to_func(partial(add, "Q"))
    pen.set_cubic_to_func(partial(add, "C"))
    pen.set_close_path_func(partial(add, "Z"))
    font.shaper.draw_glyph(glyph, pen, None)
    return "".join(path)
