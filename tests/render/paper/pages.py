"""Reading the text of a page that is not yet a PDF."""

from tobago_tools.render.canvas.lettering import text_width
from tobago_tools.render.canvas.scene import ANCHOR_SHARES, Box, Group, Label, Stamp, Window


def labels(items, x=0.0, y=0.0, zoom=1.0):
    """Each label's text, and the box that it takes on the page."""
    for item in items:
        if isinstance(item, Label):
            width, height = text_width(item.text, item.size, item.bold), item.size * 0.7
            left, top = item.x - width * ANCHOR_SHARES[item.anchor], item.y - height
            yield item.text, Box(x + left * zoom, y + top * zoom, width * zoom, height * zoom)
        elif isinstance(item, Group):
            yield from labels(item.items, x + item.x * zoom, y + item.y * zoom, zoom * item.scale)
        elif isinstance(item, Stamp | Window):
            yield from labels(item.items, x, y, zoom)


def assert_tidy(items, room, covered=()):
    """All text lies inside `room`, and none on top of other text."""
    placed = [(text, box) for text, box in labels(items) if text not in covered]
    for count, (text, box) in enumerate(placed):
        assert room.holds((box.left, box.top)), text
        assert room.holds((box.right, box.bottom)), text
        for other_text, other in placed[:count]:
            beside = box.right <= other.left or other.right <= box.left
            assert beside or box.bottom <= other.top or other.bottom <= box.top, (text, other_text)
