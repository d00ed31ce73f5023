"""Tiled's XML and JSON, made safe to hand to pytiled-parser.

Left to itself, that library opens whatever a map names, unpacks without limit and stumbles on
values that Tiled leaves out. So it is given one layer, object or tileset at a time, and no path.
"""

import base64
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import Element, ParseError

import zstandard
from defusedxml import DefusedXmlException, ElementTree
from pytiled_parser import TileLayer, Tileset
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import properties as json_properties
from pytiled_parser.parsers.json import tiled_object as json_object
from pytiled_parser.parsers.json import tileset as json_tileset
from pytiled_parser.parsers.tmx import layer as tmx_layer
from pytiled_parser.parsers.tmx import properties as tmx_properties
from pytiled_parser.parsers.tmx import tiled_object as tmx_object
from pytiled_parser.parsers.tmx import tileset as tmx_tileset
from pytiled_parser.tiled_object import TiledObject

from tobago_tools.files.source import UnreadableError, read_source
from tobago_tools.model.findings import TobagoError

Part = Any
"""A piece of a file: an XML element, or a JSON object."""

_KEPT_PROPERTIES = ("string", "bool")
_UNREAD = ("wangsets", "animation", "transformations", "grid", "tintcolor", "backgroundcolor")
_LAYER_DEFAULTS = {"name": "", "opacity": 1, "visible": 1, "offsetx": 0, "offsety": 0}
_OBJECT_DEFAULTS = {"name": "", "visible": 1} | dict.fromkeys(
    ("id", "x", "y", "width", "height", "rotation"), 0
)
_TILESET_DEFAULTS = {"name": ""} | dict.fromkeys(
    ("tilecount", "tilewidth", "tileheight", "columns", "spacing", "margin"), 0
)


class MapError(TobagoError):
    """What is wrong with a map. Whoever opened the file adds its name."""


@contextmanager
def blaming(part: str) -> Iterator[None]:
    """Turn whatever pytiled-parser raises into a MapError about `part`: it checks no value."""
    try:
        yield
    except KeyError as error:
        raise MapError(f"{part} is broken: it has no {error}") from None
    except (zlib.error, zstandard.ZstdError):
        raise MapError(f"{part} is broken: its tiles cannot be unpacked") from None
    except (ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError):
        raise MapError(f"{part} is broken: it has a value that Tiled never writes") from None


def read_document(path: str, kind: str) -> Part:
    """A `map`, `tileset` or `template`. Nothing is quoted from a file that is something else."""
    try:
        text = read_source(path).text
        root = _json(text) if text.lstrip().startswith("{") else _xml(text)
    except UnreadableError as error:
        raise MapError(error.findings[0].message) from None
    except DefusedXmlException:
        raise MapError("it declares XML entities, which Tiled never does") from None
    except (ParseError, json.JSONDecodeError) as error:
        line = error.position[0] if isinstance(error, ParseError) else error.lineno
        raise MapError(f"it is not a Tiled {kind}, or is broken at line {line}") from None
    except (RecursionError, ValueError):
        raise MapError(f"it is not a Tiled {kind}") from None
    if (root.tag if is_xml(root) else root.get("type", kind)) != kind:
        raise MapError(f"it is not a Tiled {kind}")
    return root


def _xml(text: str) -> Element:
    root: Element = ElementTree.fromstring(text.lstrip())
    for element in root.iter():
        element[:] = [
            child
            for child in element
            if child.tag not in _UNREAD
            and (element.tag, child.tag) != ("tile", "objectgroup")
            and (child.tag != "property" or child.get("type", "string") in _KEPT_PROPERTIES)
        ]
        if element.tag == "image":
            fill(element, {"source": "", "width": 0, "height": 0})
    return root


def _json(text: str) -> Part:
    def tidied(part: dict[str, Any]) -> dict[str, Any]:
        if isinstance(listed := part.get("properties"), list):
            typed = ({"type": "string", **each} for each in listed if isinstance(each, dict))
            part["properties"] = [each for each in typed if each["type"] in _KEPT_PROPERTIES]
        return {key: value for key, value in part.items() if key not in (*_UNREAD, "objectgroup")}

    return json.loads(text, object_hook=tidied)


def is_xml(part: Part) -> bool:
    return isinstance(part, Element)


def fields(part: Part) -> dict[str, Any]:
    found: dict[str, Any] = part.attrib if is_xml(part) else part
    return found


def children(part: Part, tag: str) -> list[Part]:
    """The parts that XML tags `tileset` and JSON lists under `tilesets` or has as `tileset`."""
    if is_xml(part):
        return list(part.findall(tag))
    return [part[tag]] if tag in part else list(part.get(f"{tag}s", ()))


def layers_in(group: Part) -> list[tuple[str, Part]]:
    """Each layer, lowest first, with JSON's word for its kind."""
    if not is_xml(group):
        return [(layer["type"], layer) for layer in group.get("layers", ())]
    kinds = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
    return [(kinds[layer.tag], layer) for layer in group if layer.tag in kinds]


def properties_of(part: Part) -> dict[str, Any]:
    if not is_xml(part):
        return json_properties.parse(part.get("properties", []))
    listed = part.find("properties")
    return {} if listed is None else tmx_properties.parse(listed)


def parse_tileset(part: Part) -> Tileset:
    fill(part, _TILESET_DEFAULTS)
    parse = tmx_tileset.parse if is_xml(part) else json_tileset.parse
    return parse(part, 1, "utf-8")


def parse_object(part: Part) -> TiledObject:
    fill(part, _OBJECT_DEFAULTS)
    parse = tmx_object.parse if is_xml(part) else json_object.parse
    return parse(part, "utf-8")


def blocks_of(layer: Part) -> list[Part]:
    """The rectangles of tiles in a layer: an infinite map's chunks, or else all of it."""
    data = layer.find("data") if is_xml(layer) else layer
    if data is None:
        return []
    if chunks := children(data, "chunk"):
        return chunks
    if not is_xml(layer):
        return [layer] if "data" in layer else []
    data.attrib.update(width=layer.attrib["width"], height=layer.attrib["height"])
    return [data] if len(data) or (data.text or "").strip() else []


def block_size(block: Part) -> int:
    width, height = (int(fields(block)[key]) for key in ("width", "height"))
    if min(width, height) < 1:
        raise ValueError
    return width * height


def parse_tile_layer(layer: Part) -> TileLayer:
    """No block is unpacked beyond the size that it states."""
    packing = fields(layer.find("data") if is_xml(layer) else layer)
    encoding, compression = packing.pop("encoding", None), packing.pop("compression", "")
    for block in blocks_of(layer):
        if encoding == "base64":
            text = block.text if is_xml(block) else block["data"]
            unpacked = _unpacked(base64.b64decode(text), compression, 4 * block_size(block) + 4)
            text = base64.b64encode(unpacked).decode()
            if is_xml(block):
                block.text = text
            else:
                block["data"] = text
        elif is_xml(block) and not encoding:
            block.text = ",".join(tile.get("gid", "0") for tile in block)
    if encoding == "base64":
        packing.update(encoding=encoding, compression="")
    fill(layer, _LAYER_DEFAULTS)
    parsed = (tmx_layer if is_xml(layer) else json_layer).parse(layer, "utf-8")
    assert isinstance(parsed, TileLayer)
    return parsed


def _unpacked(data: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(data).read(most)
    either_header = zlib.MAX_WBITS | 32  # zlib's or gzip's
    return zlib.decompressobj(either_header).decompress(data, most) if compression else data


def fill(part: Part, defaults: dict[str, Any]) -> None:
    """Give a part the fields that it lacks."""
    fields(part).update(defaults | fields(part))
