"""Pictures as a web page that needs no other file."""

from collections.abc import Iterable
from html import escape

from tobago_tools.render.canvas.lettering import legible
from tobago_tools.render.canvas.palette import PAPER
from tobago_tools.render.canvas.scene import Picture
from tobago_tools.render.canvas.svg import to_svg

_STYLE = (
    f"body{{margin:0;padding:1rem;background:{PAPER}}}"
    "svg{display:block;margin:0 auto 2rem;max-width:100%;height:auto;break-inside:avoid}"
)


def to_html(pictures: Iterable[Picture], title: str) -> str:
    body = "\n".join(map(to_svg, pictures))
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(legible(title))}</title>\n<style>{_STYLE}</style>\n</head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )
