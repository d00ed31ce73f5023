"""Reads `treasures:`, the cards that a rules file adds to the treasure deck."""

import re
from typing import Annotated

from pydantic import Field

from tobago_tools.files import limits
from tobago_tools.files.document import Document
from tobago_tools.files.formats.artwork import PictureLink, read_artwork
from tobago_tools.files.yaml.nodes import Mapping
from tobago_tools.files.yaml.shapes import MappingShape, PlayersText
from tobago_tools.model.clues.vocabulary import LONGEST_NAME, plain_name
from tobago_tools.model.texts import longest, on_one_line
from tobago_tools.model.treasures import NamedTreasure

# A game file lists cards with commas, and names plain gold by its number.
_NAME = re.compile(rf"(?!curse$)[^\W\d_][^,;]{{0,{LONGEST_NAME - 1}}}(?<!\.)", re.IGNORECASE)


class TreasureShape(MappingShape):
    gold: int = Field(ge=0, le=limits.CARDS, description="What it is worth.")
    copies: int = Field(1, ge=1, le=limits.CARDS, description="How many there are.")
    amulets: int = Field(0, ge=0, le=limits.CARDS, description="Its taker gets so many.")
    safe: bool = Field(False, description="A curse passes over it.")
    title: PlayersText = Field("", description="What the card says, if not its name.")
    picture: PictureLink = None


Treasures = Annotated[
    dict[str, TreasureShape], Field(description="Further cards by name: crown: {gold: 7}.")
]


def read_treasures(
    document: Document, node: Mapping, shapes: Treasures
) -> dict[NamedTreasure, int]:
    """Each card with its copies. Call after the node has been fitted to its shape."""
    cards = {}
    for key, value in node.pairs("treasures"):
        name, shape = on_one_line(key.text), shapes[key.text]
        assert isinstance(value, Mapping)
        if not (_NAME.fullmatch(name) and name.isprintable()):
            mend = f"begin with a letter, use no comma, and keep to {LONGEST_NAME} characters"
            mend = "set 'curses' instead" if plain_name(name) == "curse" else mend
            document.report("bad-name", f"'{name}' cannot name a treasure card", mend, key)
        if longest(title := on_one_line(shape.title)) > limits.TITLE_CHARACTERS:
            message = f"this title is longer than {limits.TITLE_CHARACTERS} characters"
            document.report("too-large", message, "shorten it", value.get("title") or key)
        picture = read_artwork(document, value)
        card = NamedTreasure(shape.gold, name, shape.amulets, shape.safe, picture, title)
        cards[card] = shape.copies
    return cards
