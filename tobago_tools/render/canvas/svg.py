"""Pictures as SVG, for a file or for a page, and as an HTML page that needs no other file."""

import zlib
from base64 import b64encode
from collections.abc import Iterable
from html import escape

from tobago_tools.render.canvas.lettering import legible
from tobago_tools.render.canvas.palette import PAPER
from tobago_tools.render.canvas.scene import (
    Bitmap,
    Group,
    Item,
    Label,
    Picture,
    Shape,
    Stamp,
    Window,
    number,
)
from tobago_tools.render.canvas.typesetting import outlined, plain_font, runs_right_to_left

_PLAIN = "'DejaVu Sans',Verdana,sans-serif"
_BOLD = "'DejaVu Serif',Georgia,serif"
_ID = "\0"  # stands for the start of every id until the picture is complete
_STYLE = (
    f"body{{margin:0;padding:1rem;background:{PAPER}}}"
    "svg{display:block;margin:0 auto 2rem;max-width:100%;height:auto;break-inside:avoid}"
)


def to_svg(picture: Picture, overlay: str = "", outlines: bool = False) -> str:
    """A picture as SVG. With `outlines`, text that needs shaping or other fonts becomes paths."""
    box = picture.box
    view = " ".join(map(number, (box.left, box.top, box.width, box.height)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" width="{number(box.width)}" '
        f'height="{number(box.height)}" role="img" '
        f'aria-label="{escape(legible(picture.description))}">'
        f"{markup(picture.items, outlines)}{overlay}</svg>"
    )


def markup(items: Iterable[Item], outlines: bool = False) -> str:
    """Items as one `<g>`, for use inside any SVG. Only equal drawings share ids."""
    writer = _Writer(outlines)
    body = writer.all(items)
    text = (
        f'<g direction="ltr" stroke-linecap="round" stroke-linejoin="round" '
        f'font-family="{_PLAIN}"><defs>{"".join(writer.definitions)}</defs>{body}</g>'
    )
    return text.replace(_ID, f"t{zlib.crc32(text.encode()):x}-")


class _Writer:
    def __init__(self, outlines: bool) -> None:
        self.outlines = outlines
        self.definitions: list[str] = []
        self.stamps: dict[Stamp, str] = {}

    def all(self, items: Iterable[Item]) -> str:
        return "".join(map(self.one, items))

    def one(self, item: Item) -> str:
        match item:
            case Shape():
                return _path(item) if item.path else ""
            case Label() if self.outlines and not plain_font(item):
                return self.one(outlined(item))
            case Label():
                return _text(item)
            case Stamp():
                return f'<use href="#{self.stamp_id(item)}"/>'
            case Group(items=(Stamp() as stamp,), name=""):
                return f'<use href="#{self.stamp_id(stamp)}"{_transform(item)}/>'
            case Group():
                name = f' class="{item.name}"' if item.name else ""
                return f"<g{name}{_transform(item)}>{self.all(item.items)}</g>"
            case Bitmap():
                return _image(item)
            case Window():
                clip = self.define("clipPath", f'<path d="{item.path}"/>')
                return f'<g clip-path="url(#{clip})">{self.all(item.items)}</g>'

    def stamp_id(self, stamp: Stamp) -> str:
        if stamp not in self.stamps:
            self.stamps[stamp] = self.define("g", self.all(stamp.items))
        return self.stamps[stamp]

    def define(self, element: str, content: str) -> str:
        name = f"{_ID}{len(self.definitions)}"
        self.definitions.append(f'<{element} id="{name}">{content}</{element}>')
        return name


def _transform(group: Group) -> str:
    steps = [
        f"translate({number(group.x)} {number(group.y)})" if group.x or group.y else "",
        f"scale({number(group.scale, 4)})" if group.scale != 1 else "",
        f"rotate({number(group.turn)})" if group.turn else "",
    ]
    return f' transform="{" ".join(filter(None, steps))}"' if any(steps) else ""


def _path(shape: Shape) -> str:
    text = f'<path d="{shape.path}" fill="{shape.fill or "none"}"'
    if shape.stroke:
        text += f' stroke="{shape.stroke}" stroke-width="{number(shape.width)}"'
    if shape.dash:
        text += f' stroke-dasharray="{" ".join(map(number, shape.dash))}"'
    if shape.opacity != 1:
        text += f' opacity="{number(shape.opacity)}"'
    return text + "/>"


def _image(bitmap: Bitmap) -> str:
    box, artwork = bitmap.box, bitmap.artwork
    return (
        f'<image x="{number(box.left)}" y="{number(box.top)}" width="{number(box.width)}" '
        f'height="{number(box.height)}" '
        f'href="data:{artwork.media_type};base64,{b64encode(artwork.data).decode()}"/>'
    )


def _text(label: Label) -> str:
    font = f' font-family="{_BOLD}" font-weight="bold"' if label.bold else ""
    text = escape(legible(label.text))
    if runs_right_to_left(label):  # SVG's own `direction` would also swap the anchor's ends
        text = f"\N{RIGHT-TO-LEFT EMBEDDING}{text}\N{POP DIRECTIONAL FORMATTING}"
    return (
        f'<text x="{number(label.x)}" y="{number(label.y)}" font-size="{number(label.size)}" '
        f'fill="{label.colour}" text-anchor="{label.anchor}"{font}>'
        f"{text}</text>"
    )


def to_html(pictures: Iterable[Picture], title: str, language: str) -> str:
    body = "\n".join(map(to_svg, pictures))
    return (
        f'<!doctype html>\n<html lang="{escape(language)}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(legible(title))}</title>\n<style>{_STYLE}</style>\n</head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )
