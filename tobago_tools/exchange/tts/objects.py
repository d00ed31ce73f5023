"""Tabletop Simulator's objects, and the images that they name.

x runs east and z north, in units of about an inch. An image is upright at a `rotY` of 180.
"""

import hashlib
import itertools
import math
from collections.abc import Sequence
from typing import Any

from PIL import Image

from tobago_tools.exchange.cards import Card, Pile
from tobago_tools.exchange.images import png_bytes, to_image
from tobago_tools.exchange.names import file_stem
from tobago_tools.model.progress import tracked
from tobago_tools.render.canvas.palette import WHITE, channels
from tobago_tools.render.canvas.scene import Point

State = dict[str, Any]
"""One object, as the saved file has it."""

_TABLE_TOP = 1.0
_TILE_WIDTH = 2
"""Of a square tile at scale 1."""
_BOX, _CIRCLE = 0, 2
_COLUMNS, _ROWS = 10, 7
_CARD_PIXELS = (408, 570)
"""The most that keep a full sheet within 4096 pixels."""


class Images:
    """The images so far, by file name. `address` is where the game will find their folder."""

    def __init__(self, address: str) -> None:
        self.address = address.rstrip("/")
        self.files: dict[str, bytes] = {}
        self.sheet_keys = itertools.count(1)  # two decks that share a key mix up their faces

    def add(self, name: str, image: Image.Image) -> str:
        """Returns its address. The game never loads one twice, so it changes with the image."""
        data = png_bytes(image)
        file = f"{file_stem(name)}-{hashlib.sha256(data).hexdigest()[:8]}.png"
        self.files[file] = data
        return f"{self.address}/{file}"


def _state(name: str, nickname: str, scale: float = 1, colour: str = WHITE, **more: Any) -> State:
    turned = {"rotX": 0, "rotY": 180, "rotZ": 0}
    scaled = {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    shares = (round(channel / 255, 3) for channel in channels(colour))
    return {
        "Name": name,
        "Nickname": _plain(nickname),
        "Transform": {"posX": 0, "posY": _TABLE_TOP, "posZ": 0, **turned, **scaled},
        "ColorDiffuse": dict(zip("rgb", shares, strict=True)),
        "Locked": False,
        "Tooltip": True,
        **more,
    }


def _plain(text: str) -> str:
    """The game reads square brackets as markup."""
    return text.replace("[", "(").replace("]", ")")


def laid(state: State, place: Point, height: float = 0, turn: int = 0, **more: Any) -> State:
    """The object at an x and z, `height` above the table and turned clockwise by degrees."""
    moved = {"posX": round(place[0], 4), "posY": _TABLE_TOP + height, "posZ": round(place[1], 4)}
    return state | more | {"Transform": state["Transform"] | moved | {"rotY": (180 + turn) % 360}}


def tile(
    nickname: str,
    image: str,
    width: float,
    thickness: float,
    rim: str | None = None,
    description: str = "",
) -> State:
    """Square; or with the colour of a `rim`, round."""
    shape = {"Type": _CIRCLE if rim else _BOX, "Thickness": thickness}
    custom = {
        "ImageURL": image,
        "ImageSecondaryURL": image,
        "CustomTile": shape | {"Stackable": False, "Stretch": True},
    }
    more = {"CustomImage": custom, "Description": _plain(description)}
    return _state("Custom_Tile", nickname, width / _TILE_WIDTH, rim or WHITE, **more)


def cube(nickname: str, width: float, colour: str) -> State:
    state = _state("BlockSquare", nickname, width, colour)
    state["Transform"]["scaleY"] = width
    return state


def bag(nickname: str, colour: str, piece: State, count: int) -> State:
    return _state("Bag", nickname, 0.8, colour, ContainedObjects=[piece] * count)


def deck(nickname: str, advice: str, pile: Pile, images: Images) -> State:
    """Face down. A pile of one is a single card, since the game shows no such deck."""
    back = images.add(f"{pile.name} back", to_image(pile.back.picture(), _CARD_PIXELS))
    # In an order of their own, so that another shuffle needs no new images.
    different, room = sorted(set(pile.cards), key=lambda card: card.name), _COLUMNS * _ROWS
    sheets: dict[str, State] = {}
    cards: dict[Card, State] = {}
    for first in range(0, len(different), room):
        key = next(images.sheet_keys)
        on_sheet = different[first : first + room]
        sheet = _sheet(pile.name, on_sheet, len(pile.cards) == 1, images)
        sheets[str(key)] = sheet = sheet | {"BackURL": back}
        for slot, card in enumerate(on_sheet):
            cards[card] = _face_down(
                "Card",
                card.heading,
                card.meaning,
                CardID=100 * key + slot,
                CustomDeck={str(key): sheet},
            )
    contained = [cards[card] for card in pile.cards]
    if len(contained) == 1:
        return contained[0] | {"Name": "CardCustom"}
    return _face_down(
        "DeckCustom",
        nickname,
        advice,
        Hands=False,
        HideWhenFaceDown=False,
        DeckIDs=[card["CardID"] for card in contained],
        CustomDeck=sheets,
        ContainedObjects=contained,
    )


def _face_down(name: str, nickname: str, description: str, **more: Any) -> State:
    state = _state(
        name, nickname, Description=_plain(description), Hands=True, HideWhenFaceDown=True
    )
    state["Transform"]["rotZ"] = 180
    return state | more


def _sheet(name: str, cards: Sequence[Card], single: bool, images: Images) -> State:
    least = 1 if single else 2  # the game's own dialog takes no narrower sheet for a deck
    columns = max(min(len(cards), _COLUMNS), least)
    rows = max(math.ceil(len(cards) / columns), least)
    width, height = _CARD_PIXELS
    sheet = Image.new("RGB", (columns * width, rows * height), WHITE)
    for slot, card in enumerate(tracked(cards, "Drawing cards")):
        corner = (slot % columns * width, slot // columns * height)
        sheet.paste(to_image(card.face.picture(), _CARD_PIXELS), corner)
    grid = {"NumWidth": columns, "NumHeight": rows, "BackIsHidden": True, "UniqueBack": False}
    return {"FaceURL": images.add(f"{name} cards", sheet), **grid}
