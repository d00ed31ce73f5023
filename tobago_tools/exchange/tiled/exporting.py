"""A board as a Tiled map, with a tileset of its terrains and landmarks to paint with."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tobago_tools.exchange.names import file_stem
from tobago_tools.exchange.tiled.remainder import PROPERTY, remainder_text
from tobago_tools.files.links import with_pictures, with_rule_pictures
from tobago_tools.files.loading import Loaded
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import OCEAN, OCEAN_LETTER
from tobago_tools.model.landmarks import STATUE
from tobago_tools.render.canvas.palette import island_looks
from tobago_tools.render.canvas.png import to_png
from tobago_tools.render.canvas.scene import Box, Item, Picture, Shape
from tobago_tools.render.island.icons import icon_on
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.island.layout import hex_path
from tobago_tools.render.island.legend import terrain_tile

_WIDTH, _HEIGHT = 112, 128
_TILE_BOX = Box(-_WIDTH / 4, -_HEIGHT / 4, _WIDTH / 2, _HEIGHT / 2)
_Key = str | tuple[str, Direction | None]
"""A map letter, or a kind of landmark with its facing."""


@dataclass(frozen=True)
class _Tile:
    name: str
    drawing: Item
    properties: dict[str, str]


def tiled_files(loaded: Loaded[Table], path: str) -> dict[str, bytes]:
    """The map at `path`, and in a folder beside it the tiles and the board's own pictures."""
    if Path(path).suffix.lower() != ".tmx":
        raise UsageError(f"this writes a Tiled map: give a name such as island.tmx, not '{path}'")
    board, folder = loaded.value.board, f"{Path(path).stem}-tiles"
    beside: dict[str, bytes] = {}
    links: dict[str, str] = {}

    def copied(picture: Artwork) -> Artwork:
        name = Path(picture.path).name
        link = links.setdefault(picture.path, f"{folder}/pictures/{len(links) + 1}-{name}")
        beside[link] = Path(picture.path).read_bytes()
        return replace(picture, link=link)

    tiles = dict(_tiles(board))
    root = _add(
        None,
        "map",
        version="1.8",
        tiledversion="1.8.2",
        orientation="hexagonal",
        renderorder="right-down",
        width=board.island.width,
        height=board.island.height,
        tilewidth=_WIDTH,
        tileheight=_HEIGHT,
        infinite=0,
        hexsidelength=_HEIGHT // 2,
        staggeraxis="y",
        staggerindex="odd",
        backgroundcolor=DEEP_WATER.deep,
        nextlayerid=3,
        nextobjectid=sum(map(len, board.pinned.values())) + 1,
    )
    rules = with_rule_pictures(loaded.value.rules, copied)
    remainder = _add(_add(root, "properties"), "property", name=PROPERTY)
    remainder.text = remainder_text(with_pictures(board, copied), rules, loaded)
    beside |= _add_tileset(root, list(tiles.values()), folder)
    _add_layers(root, board, {key: number for number, key in enumerate(tiles, 1)})
    indent(root, " ")
    text = tostring(root, "UTF-8", xml_declaration=True) + b"\n"
    return {path: text} | {str(Path(path).parent / link): data for link, data in beside.items()}


def _tiles(board: Board) -> Iterator[tuple[_Key, _Tile]]:
    water = Shape(hex_path(Hex(0, 0)), DEEP_WATER.deep, DEEP_WATER.ripple, 0.5)
    yield OCEAN_LETTER, _Tile(OCEAN, water, {"terrain": OCEAN})
    looks = island_looks(board.island)
    for letter, terrain in board.island.terrains.items():
        properties = {"terrain": terrain.name, "letter": letter}
        properties |= {"blocked": "true"} if terrain.blocked else {}
        yield letter, _Tile(terrain.name, terrain_tile(looks[terrain.name]), properties)
    for kind in board.landmark_kinds:
        for facing in (None, *Direction) if kind == STATUE else (None,):
            properties = {"landmark": kind} | ({} if facing is None else {"facing": facing.name})
            yield (kind, facing), _Tile(kind, icon_on(board, kind, facing), properties)


def _add_tileset(root: Element, tiles: list[_Tile], folder: str) -> dict[str, bytes]:
    """Returns the tiles' images, by their paths from the map."""
    size = {"tilewidth": _WIDTH, "tileheight": _HEIGHT, "tilecount": len(tiles), "columns": 0}
    tileset = _add(root, "tileset", firstgid=1, name="Tobago", **size)
    images = {}
    for number, tile in enumerate(tiles):
        element = _add(tileset, "tile", id=number, type=tile.name)
        properties = _add(element, "properties")
        for name, value in tile.properties.items():
            _add(properties, "property", name=name, value=value)
        link = f"{folder}/{file_stem(f'{number + 1:02} {tile.name}')}.png"
        _add(element, "image", source=link, width=_WIDTH, height=_HEIGHT)
        images[link] = to_png(Picture(_TILE_BOX, (tile.drawing,)), _WIDTH)
    return images


def _add_layers(root: Element, board: Board, numbers: dict[_Key, int]) -> None:
    island = board.island
    layer = _add(root, "layer", id=1, name="Terrain", width=island.width, height=island.height)
    rows = (",".join(str(numbers[letter]) for letter in row) for row in island.rows)
    _add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = _add(root, "objectgroup", id=2, name="Landmarks")
    pieces = [(kind, space) for kind, spaces in board.pinned.items() for space in spaces]
    for number, (kind, space) in enumerate(pieces, 1):
        gid = numbers[kind, board.facings.get(space) if kind == STATUE else None]
        left = (2 * space.column + space.row % 2) * _WIDTH // 2
        bottom = space.row * _HEIGHT * 3 // 4 + _HEIGHT
        place = {"x": left, "y": bottom, "width": _WIDTH, "height": _HEIGHT}
        _add(group, "object", id=number, name=kind, gid=gid, **place)


def _add(parent: Element | None, tag: str, /, **attributes: object) -> Element:
    texts = {key: str(value) for key, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)
