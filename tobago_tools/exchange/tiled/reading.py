"""A Tiled map as plain values: its tiles by cell, its objects, and what they are called."""

import cmath
import math
import os
from bisect import bisect_right, insort
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PureWindowsPath
from typing import Any

from pydantic import ValidationError
from pytiled_parser import OrderedPair, Tile, Tileset

from tobago_tools.exchange.tiled import documents
from tobago_tools.exchange.tiled.documents import MapError, Part, blaming, children, fields
from tobago_tools.exchange.tiled.grid import Cell, Grid
from tobago_tools.exchange.tiled.remainder import PROPERTY
from tobago_tools.files import limits
from tobago_tools.files.links import linked_path
from tobago_tools.files.saving.journal import note_input
from tobago_tools.model.findings import CannotOpenError

NUMBER_BITS = 0x0FFFFFFF
"""The rest of a tile's 32 bits say how it is flipped and turned."""
_NAMING_PROPERTIES = ("terrain", "landmark", "type", "class", "kind", "name", "biome")
_READ_PROPERTIES = (*_NAMING_PROPERTIES, "facing", "letter", "blocked", PROPERTY)
_LONGEST_NAME = 200
_TEMPLATE_NUMBERS = range(2**27, NUMBER_BITS, 2**20)
_NO_TILESET = Tileset(name="", tile_width=0, tile_height=0, tile_count=0, columns=0, firstgid=0)


@dataclass(frozen=True)
class Named:
    """What a tile or an object is called, best name first. Properties' keys are in lower case."""

    names: tuple[str, ...] = ()
    properties: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class MapObject:
    """`gid` is its tile's number with the flags, or 0. `rotation` is in degrees clockwise."""

    label: str
    named: Named
    cell: Cell
    gid: int
    rotation: float


@dataclass(frozen=True)
class _Template:
    """What objects inherit. `corners` are those of a polygon or a line."""

    fields: dict[str, Any] = field(default_factory=dict)
    properties: Mapping[str, str] = field(default_factory=dict)
    corners: Sequence[OrderedPair] = ()


class TiledMap:
    """The visible part of a map. `layers` are lowest first; `notes` say what was left out."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.layers: list[dict[Cell, int]] = []
        self.objects: list[MapObject] = []
        self.notes: list[str] = []
        self.tileset_faults: list[str] = []
        self._cells_left = limits.TILED_CELLS
        self._templates: dict[str, _Template] = {}
        self._tilesets: dict[int, Tileset | None] = {}
        root = documents.read_document(path, "map")
        with blaming("the map"):
            self.grid = _grid(fields(root))
            self.properties = _named(documents.properties_of(root)).properties
            self._links = {int(fields(it)["firstgid"]): it for it in children(root, "tileset")}
            self._firsts = sorted(self._links)
            if len(self._links) > limits.TILED_FILES:
                raise MapError(f"it has more than {limits.TILED_FILES} tilesets")
            self._first_of = {
                self._target(self.path, fields(link)["source"]): first
                for first, link in self._links.items()
                if "source" in fields(link)
            }
            self._read_layers(list(self._visible_layers(root, 0j, 0)))

    def tile(self, number: int) -> Named:
        tileset, first = self._tileset_of(number)
        if tileset is None:
            return Named()
        tile = (tileset.tiles or {}).get(number - first) or Tile(id=0)
        named = _named(tile.properties or {}, tile.class_)
        names = [*named.names, PureWindowsPath(tile.image or "").stem]
        if tileset.tile_count == 1 and number == first:  # the set is the tile
            names += [PureWindowsPath(tileset.image or "").stem, str(tileset.name)]
        return replace(named, names=tuple(name[:_LONGEST_NAME] for name in names if name))

    def _visible_layers(
        self, group: Part, offset: complex, depth: int
    ) -> Iterator[tuple[str, Part, complex]]:
        if depth > limits.NESTING:
            raise MapError(f"its groups of layers are more than {limits.NESTING} deep")
        for kind, layer in documents.layers_in(group):
            own = fields(layer)
            moved = offset + complex(float(own.get("offsetx", 0)), float(own.get("offsety", 0)))
            if not int(own.get("visible", 1)):
                self.notes.append(f"Left out {_layer_label(layer)}, which is hidden.")
            elif kind == "group":
                yield from self._visible_layers(layer, moved, depth + 1)
            else:
                yield kind, layer, moved

    def _read_layers(self, layers: list[tuple[str, Part, complex]]) -> None:
        ground = next((offset for kind, _, offset in layers if kind == "tilelayer"), 0j)
        for kind, layer, offset in layers:
            with blaming(_layer_label(layer)):
                if kind == "tilelayer":
                    self.layers.append(self._cells(layer))
                    if offset != ground:
                        self.notes.append(f"Ignored the offset of {_layer_label(layer)}.")
                elif kind == "objectgroup":
                    for part in children(layer, "object"):
                        self._add_object(part, offset - ground)

    def _cells(self, layer: Part) -> dict[Cell, int]:
        if not (blocks := documents.blocks_of(layer)):
            return {}
        self._cells_left -= sum(map(documents.block_size, blocks))
        if self._cells_left < 0:
            raise MapError(
                f"its layers hold more than {limits.TILED_CELLS:,} hexes once unpacked: "
                "make the map smaller, or hide some layers"
            )
        parsed = documents.parse_tile_layer(layer)
        pieces = [(it.coordinates, it.data) for it in parsed.chunks or ()]
        pieces = pieces or [(OrderedPair(0, 0), parsed.data or [])]
        cells = {}
        for block, (corner, rows) in zip(blocks, pieces, strict=True):
            if sum(map(len, rows)) != documents.block_size(block):
                raise MapError(
                    f"{_layer_label(layer)} is broken: it does not hold as many tiles as it says"
                )
            for y, row in enumerate(rows, int(corner[1])):
                cells.update({(x, y): gid for x, gid in enumerate(row, int(corner[0])) if gid})
        if not all(isinstance(gid, int) and 0 < gid < 2**32 for gid in cells.values()):
            raise ValueError
        return cells

    def _add_object(self, part: Part, offset: complex) -> None:
        link = fields(part).pop("template", None)
        template = self._template(link) if link else _Template()
        if "class" in fields(part):  # Tiled 1.9's word for it
            fields(part)["type"] = fields(part).pop("class")
        documents.fill(part, template.fields)
        found = documents.parse_object(part)
        named = _named({**template.properties, **found.properties}, found.name, found.class_)
        label = f"object {found.id}" + (f" ('{named.names[0][:40]}')" if named.names else "")
        if not found.visible:
            self.notes.append(f"Left out {label}, which is hidden.")
            return
        gid, size = int(getattr(found, "gid", 0)), complex(*found.size)
        middle = size / 2
        if corners := getattr(found, "points", template.corners):
            middle = sum(complex(*corner) for corner in corners) / len(corners)
        elif gid:
            middle = self._foot_of_tile(gid & NUMBER_BITS, size)
        rotation = float(found.rotation)
        at = offset + complex(*found.coordinates) + middle * cmath.rect(1, math.radians(rotation))
        cell = self.grid.cell_at(at.real, at.imag)
        self.objects.append(MapObject(label, named, cell, gid, rotation))

    def _foot_of_tile(self, number: int, size: complex) -> complex:
        """From a tile object's position to where it stands, which in a tall picture is low."""
        tileset, first = self._tileset_of(number)
        tileset = tileset or _NO_TILESET
        tile = (tileset.tiles or {}).get(number - first) or Tile(id=0)
        own_width = tile.width or tileset.tile_width or self.grid.tilewidth
        own_height = tile.height or tileset.tile_height or self.grid.tileheight
        width, height = size.real or own_width, size.imag or own_height
        anchor = "bottomleft" if tileset.alignment in (None, "unspecified") else tileset.alignment
        x = 0.0 if "left" in str(anchor) else width if "right" in str(anchor) else width / 2
        y = 0.0 if "top" in str(anchor) else height if "bottom" in str(anchor) else height / 2
        right, down = tileset.tile_offset or (0, 0)  # it is stretched with the picture
        x, y = x - right * width / own_width, y - down * height / own_height
        return complex(width / 2 - x, height - min(height, self.grid.tileheight) / 2 - y)

    def _template(self, link: str) -> _Template:
        if link in self._templates:
            return self._templates[link]
        path = self._target(self.path, link)
        try:
            if len(self._templates) >= limits.TILED_FILES:
                raise MapError(f"the map has more than {limits.TILED_FILES} templates")
            template = _linked(path, "template")
        except MapError as error:
            raise MapError(
                f"the template '{link}' cannot be used, since {error}: in Tiled, detach its objects"
            ) from None
        model = children(template, "object")[0]
        fields(model).pop("template", None)  # the library would open it
        found, given = documents.parse_object(model), fields(model)
        taken: dict[str, Any] = {"name": found.name, "type": found.class_, "visible": found.visible}
        taken |= {key: float(given[key]) for key in ("width", "height", "rotation")}
        for tileset in map(fields, children(template, "tileset")[:1]):
            # The map need not list this tileset, so it gets numbers of its own.
            first = _TEMPLATE_NUMBERS[len(self._templates)]
            self._links[first] = {"source": self._target(path, tileset["source"])}
            insort(self._firsts, first)
            first = self._first_of.get(self._links[first]["source"], first)
            taken["gid"] = int(given["gid"]) - int(tileset["firstgid"]) + first
        properties = _named(documents.properties_of(model)).properties
        self._templates[link] = _Template(taken, properties, getattr(found, "points", ()))
        return self._templates[link]

    def _tileset_of(self, number: int) -> tuple[Tileset | None, int]:
        """A map can do without a tileset that cannot be read: its tiles then have no names."""
        if not (place := bisect_right(self._firsts, number)):
            return None, 0
        first = self._firsts[place - 1]
        if first not in self._tilesets:
            part = self._links[first]
            link = fields(part).get("source")
            try:
                with blaming("it"):
                    if link:
                        part = _linked(self._target(self.path, link), "tileset")
                    self._tilesets[first] = documents.parse_tileset(part)
            except MapError as error:
                self._tilesets[first] = None
                name = link or fields(part).get("name", "")
                self.tileset_faults.append(f"The tileset '{name}' was not read, since {error}.")
        return self._tilesets[first], first

    @staticmethod
    def _target(holder: str, link: str) -> str:
        path = linked_path(holder, link.replace("\0", ""))
        note_input(path)
        return os.path.realpath(path)


def _linked(path: str, kind: str) -> Part:
    try:
        return documents.read_document(path, kind)
    except CannotOpenError as error:
        raise MapError(str(error).rpartition(": ")[2]) from None


def _grid(header: dict[str, Any]) -> Grid:
    if "orientation" not in header:
        raise MapError("it is not a Tiled map")
    if header["orientation"] != "hexagonal":
        raise MapError(
            f"this map is {str(header['orientation'])[:20]}, not hexagonal: "
            "in Tiled's New Map, choose the orientation 'Hexagonal (Staggered)'"
        )
    try:
        return Grid.model_validate(header)
    except ValidationError as error:
        key = error.errors()[0]["loc"][0]
        raise MapError(f"the map is broken: its '{key}' is missing or impossible") from None


def _named(properties: Mapping[str, Any], *names: object) -> Named:
    given = {str(key).strip().lower(): value for key, value in properties.items()}
    texts = {key: str(given[key]).strip() for key in _READ_PROPERTIES if key in given}
    values = [texts.get(key) for key in _NAMING_PROPERTIES]
    ranked = filter(None, (*values[:2], *names, *values[2:]))
    tidied = (str(name)[:_LONGEST_NAME].strip() for name in ranked)
    return Named(tuple(dict.fromkeys(filter(None, tidied))), texts)


def _layer_label(layer: Part) -> str:
    return f"the layer '{str(fields(layer).get('name', ''))[:40]}'"
