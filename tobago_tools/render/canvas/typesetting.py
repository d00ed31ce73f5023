"""Text beyond the plain case: joined and right-to-left scripts, and fonts on this computer."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import groupby
from pathlib import Path

import uharfbuzz

from tobago_tools.render.canvas.lettering import Font, is_right_to_left, legible, own_fonts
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
    return character.isspace() or character in "\u200b\u200c\u200d\u200e\u200f\ufe0e\ufe0f"


def plain_font(label: Label) -> Font | None:
    """Its usual font, if a label can be set in that letter by letter, from left to right."""
    font = own_fonts(label.bold)[0]
    for each in legible(label.text):
        joins = unicodedata.bidirectional(each) in (*_RIGHT_TO_LEFT, "NSM", "BN")
        if joins or each > "\uffff" or not font.has(each):
            return None
    return None if label.right_to_left else font


def outlined(label: Label) -> Group:
    """A label as shapes."""
    glyphs, x = [], 0.0
    for run, font, backwards in _runs(label):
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


def _runs(label: Label) -> Iterator[tuple[str, Font, bool]]:
    """Stretches of one font, direction and script, from left to right."""
    text, bold = legible(label.text), label.bold
    fonts: list[Font] = []
    for character in text:
        clings = _only_steers(character) or unicodedata.category(character).startswith("M")
        stays = fonts and clings and (fonts[-1].has(character) or not font_for(character, bold))
        fonts.append(fonts[-1] if stays else font_for(character, bold) or own_fonts(bold)[0])
    scripts = list(_scripts(text))
    for (font, _, level), run in groupby(
        _visual_order(text, runs_right_to_left(label)),
        key=lambda it: (fonts[it[0]], scripts[it[0]], it[1]),
    ):
        yield "".join(text[index] for index, _ in sorted(run)), font, level % 2 == 1


def runs_right_to_left(label: Label) -> bool:
    return is_right_to_left(label.text) if label.right_to_left is None else label.right_to_left


def _scripts(text: str) -> Iterator[str]:
    """A letter's Unicode name begins with its script; anything else goes with the letter before."""
    script = ""
    for character in text:
        if character.isalpha():
            script = unicodedata.name(character, "").partition(" ")[0]
        yield script


def _visual_order(text: str, right_to_left: bool) -> list[tuple[int, int]]:
    """Each character's index and level by Unicode's bidi algorithm, from left to right."""
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    storage.update(base_level=int(right_to_left), base_dir="R" if right_to_left else "L")
    # The algorithm drops joiners, which shaping needs. An accent keeps their place.
    algorithm.get_embedding_levels(re.sub("[\u200b-\u200d]", "\u0300", text), storage)
    for index, character in enumerate(storage["chars"]):
        character["index"] = index
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(storage, False)
    return [(character["index"], character["level"]) for character in storage["chars"]]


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
