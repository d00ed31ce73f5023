"""Pages as a vector PDF, written by ReportLab."""

import io
import re
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, Final

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tobago_tools.model.artwork import Artwork
from tobago_tools.render.canvas.lettering import Font, legible, own_fonts, text_width
from tobago_tools.render.canvas.scene import (
    ANCHOR_SHARES,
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
from tobago_tools.render.canvas.typesetting import outlined, plain_font

_COMMAND = re.compile(r"([MLQCZ])([^MLQCZ]*)")
_POINTS_IN = {"M": 1, "L": 1, "Q": 2, "C": 3}
_FAR = 30_000  # a stamp's box only has to hold it; PDF readers need no tight one
_INVISIBLE: Final = 3
# Spelling streams out in ASCII is slow, and makes the file a quarter larger.
rl_config.useA85 = 0


def to_pdf(pages: Iterable[Picture], title: str = "") -> bytes:
    """Pages, measured in millimetres, as a PDF. The same pages always give the same bytes."""
    file = io.BytesIO()
    # Starting in a font of ours keeps Helvetica, which would not be embedded, out of the file.
    font: Any = _registered(own_fonts(False)[0])
    canvas = Canvas(file, invariant=True, initialFontName=font)
    canvas.setTitle(legible(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("tobago-tools")
    canvas.setViewerPreference("PrintScaling", "None")
    painter = _Painter(canvas)
    for page in pages:
        canvas.setPageSize((page.box.width * mm, page.box.height * mm))
        canvas.transform(mm, 0, 0, -mm, 0, page.box.height * mm)
        painter.paint([Stamp(page.items)])
        canvas.showPage()
    painter.define_stamps()
    canvas.save()
    return file.getvalue()


@cache
def _registered(font: Font) -> str:
    pdfmetrics.registerFont(TTFont(font.path.stem, str(font.path)))
    return font.path.stem


class _Pixels(ImageReader):
    """Answers what ReportLab would ask of Pillow."""

    def __init__(self, mode: str, data: bytes, artwork: Artwork, mask: "_Pixels | None") -> None:
        self.mode, self._data, self._dataA = mode, data, mask
        self._width, self._height = artwork.width, artwork.height

    @classmethod
    def of(cls, artwork: Artwork) -> "_Pixels":
        colours = bytearray(zlib.decompress(artwork.pixels))
        mask = cls("L", bytes(colours[3::4]), artwork, None)
        del colours[3::4]
        return cls("RGB", bytes(colours), artwork, mask)


class _Painter:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.stamps: dict[Stamp, str] = {}
        self.undefined: list[Stamp] = []
        self.resources: Any = pdfdoc.PDFResourceDictionary()

    def paint(self, items: Iterable[Item]) -> None:
        canvas = self.canvas
        for item in items:
            canvas.saveState()
            match item:
                case Shape():
                    self.shape(item)
                case Label():
                    self.label(item)
                case Stamp():
                    canvas.doForm(self.stamp_name(item))
                case Group():
                    canvas.transform(item.scale, 0, 0, item.scale, item.x, item.y)
                    if item.turn:
                        canvas.rotate(item.turn)
                    self.paint(item.items)
                case Bitmap():
                    self.bitmap(item)
                case Window():
                    canvas.addLiteral(f"{_operators(item.path)} W n")
                    self.paint(item.items)
            canvas.restoreState()

    def stamp_name(self, stamp: Stamp) -> str:
        if stamp not in self.stamps:
            self.stamps[stamp] = f"s{len(self.stamps)}"
            self.undefined.append(stamp)
        self.list_resource(pdfdoc.xObjectName(self.stamps[stamp]))
        return self.stamps[stamp]

    def list_resource(self, name: str) -> None:
        self.resources.XObject[name] = pdfdoc.PDFObjectReference(name)

    def bitmap(self, bitmap: Bitmap) -> None:
        box, drawn = bitmap.box, {"regName": ""}
        self.canvas.transform(box.width, 0, 0, -box.height, box.left, box.bottom)
        artwork = bitmap.artwork
        image = _Pixels.of(artwork) if artwork.pixels else ImageReader(io.BytesIO(artwork.data))
        self.canvas.drawImage(image, 0, 0, 1, 1, mask="auto", extraReturn=drawn)
        self.list_resource(drawn["regName"])

    def define_stamps(self) -> None:
        while self.undefined:
            stamp = self.undefined.pop()
            self.canvas.beginForm(self.stamps[stamp], -_FAR, -_FAR, _FAR, _FAR)
            # ReportLab leaves opacities out of a form's resources, so we list them ourselves.
            self.resources = pdfdoc.PDFResourceDictionary()
            self.resources.basicFonts()
            self.paint(stamp.items)
            self.canvas.endForm(Resources=self.resources)

    def shape(self, shape: Shape) -> None:
        if not shape.path:
            return
        canvas = self.canvas
        if shape.opacity != 1:
            name, opacity = f"o{round(shape.opacity * 100)}", shape.opacity
            self.resources.ExtGState[name] = pdfdoc.PDFDictionary({"ca": opacity, "CA": opacity})
            canvas.addLiteral(f"/{name} gs")
        if shape.fill:
            canvas.setFillColor(shape.fill)
        if shape.stroke:
            canvas.setStrokeColor(shape.stroke)
            canvas.setLineWidth(shape.width)
            canvas.setLineCap(1)
            canvas.setLineJoin(1)
            if shape.dash:
                canvas.setDash(list(shape.dash))
        paint = ("B" if shape.stroke else "f") if shape.fill else "S"
        canvas.addLiteral(f"{_operators(shape.path)} {paint}")

    def label(self, label: Label) -> None:
        canvas, text, font = self.canvas, legible(label.text), plain_font(label)
        if not font:
            self.paint([outlined(label)])
        canvas.setFillColor(label.colour)
        canvas.transform(label.size, 0, 0, -label.size, label.x, label.y)
        canvas.setFont(_registered(font or own_fonts(False)[0]), 1)
        if font:
            canvas.drawString(-canvas.stringWidth(text) * ANCHOR_SHARES[label.anchor], 0, text)
            return
        # Outlines cannot be searched or copied, so the words ride on an invisible dash.
        canvas.addLiteral(f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC")
        canvas.scale(text_width(text, 1, label.bold) or 1, 1)
        canvas.drawString(-ANCHOR_SHARES[label.anchor], 0, "\N{EM DASH}", mode=_INVISIBLE)
        canvas.addLiteral("EMC")


@lru_cache(maxsize=4096)
def _operators(path: str) -> str:
    """SVG path data as PDF path operators."""
    parts, here = [], 0j
    for command, text in _COMMAND.findall(path):
        if command == "Z":
            parts.append("h")
            continue
        values = [float(value) for value in text.split()]
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        for first in range(0, len(points), _POINTS_IN[command]):
            step = points[first : first + _POINTS_IN[command]]
            if command == "Q":
                pull, end = step
                step = [(here + 2 * pull) / 3, (end + 2 * pull) / 3, end]
            operator = "c" if len(step) == 3 else command.lower()
            parts += [*(f"{number(point.real)} {number(point.imag)}" for point in step), operator]
            here = step[-1]
    return " ".join(parts)
