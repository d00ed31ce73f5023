"""A board with its deck and rules, as the part of a link that follows the `#`.

Version 1 is `v1.DATA.end`. DATA is a board file in UTF-8, packed by zlib, in URL-safe base64
without padding. Whatever follows it is passed over: chat programs nibble at a link's end.
"""

import base64
import binascii
import re
import zlib
from collections.abc import Collection
from typing import Literal

from tobago_tools.files import limits
from tobago_tools.files.carrying import carried_keys
from tobago_tools.files.links import with_pictures, with_rule_pictures
from tobago_tools.files.writing import allow_lines, board_lines, file_text
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import english

VERSION = 1
_FORM = re.compile(r"v([0-9]{1,6})\.([A-Za-z0-9_-]*)")


class LinkError(UsageError):
    """`sentence` is the phrasebook's key for it, so that a page can say it in its own language."""

    def __init__(self, fault: Literal["cut", "newer", "large"]) -> None:
        self.sentence = f"site.link_{fault}"
        super().__init__(english().say(self.sentence))


def standalone_text(table: Table, allow: Collection[str] = ()) -> str:
    """A board file that names no other file, and so has no pictures."""
    board = with_pictures(table.board, lambda _: None)
    rules = with_rule_pictures(table.rules, lambda _: None)
    keys = [*carried_keys(table.deck, rules, None), *allow_lines(allow)]
    return file_text("board", [*board_lines(board), *keys])


def link_to_share(text: str) -> str:
    data = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    if len(data) > limits.LINK_CHARACTERS:
        raise UsageError("this island is too large for a link: download it, and send the file")
    return f"v{VERSION}.{data}.end"


def file_in_link(link: str) -> bytes:
    """Raises LinkError."""
    if not (found := _FORM.match(link)):
        raise LinkError("cut")
    if int(found[1]) > VERSION:
        raise LinkError("newer")
    if len(found[2]) > limits.LINK_CHARACTERS:
        raise LinkError("large")
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(found[2] + "==")
        data = unpacker.decompress(packed, limits.FILE_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise LinkError("cut") from None
    if len(data) > limits.FILE_BYTES:
        raise LinkError("large")
    if not unpacker.eof:
        raise LinkError("cut")
    return data
