"""Small Tiled maps, and where Tiled draws their cells."""

import base64
import gzip
import json
import struct
import zlib

import zstandard

TILES = ("ocean", "beach", "jungle", "lake", "hut", "statue", "flowers")
OCEAN, BEACH, JUNGLE, LAKE, HUT, STATUE, FLOWERS = range(1, 8)
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
GRIDS = [(axis, index) for axis in "xy" for index in ("odd", "even")]
TILESET = '<tileset firstgid="1" name="t">{}</tileset>'.format(
    "".join(f'<tile id="{number}" type="{name}"/>' for number, name in enumerate(TILES))
)


def header(axis="y", index="odd", size=(4, 4), **more):
    width, height = (56, 64) if axis == "y" else (64, 56)
    return {
        "orientation": "hexagonal",
        "width": size[0],
        "height": size[1],
        "tilewidth": width,
        "tileheight": height,
        "hexsidelength": 32,
        "staggeraxis": axis,
        "staggerindex": index,
        **more,
    }


def pixel(cell, axis="y", index="odd"):
    """The middle of a cell, as a complex number."""
    x, y = cell
    shifted = (y if axis == "y" else x) % 2 == (index == "odd")
    if axis == "y":
        return complex(56 * x + 28 + 28 * shifted, 48 * y + 32)
    return complex(48 * x + 32, 56 * y + 28 + 28 * shifted)


def packed(numbers, compression):
    data = struct.pack(f"<{len(numbers)}I", *numbers)
    return base64.b64encode(PACKERS[compression](data)).decode()


def layer(rows, more=""):
    text = ",".join(str(gid) for row in rows for gid in row)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="ground" {size} {more}><data encoding="csv">{text}</data></layer>'


def chunks(cells):
    parts = (f'<chunk x="{x}" y="{y}" width="1" height="1">{it}</chunk>' for (x, y), it in cells)
    return f'<layer width="4" height="4"><data encoding="csv">{"".join(parts)}</data></layer>'


def objects(*parts, more=""):
    return f"<objectgroup {more}>{''.join(parts)}</objectgroup>"


def tmx(folder, *parts, tileset=TILESET, **grid):
    attributes = " ".join(f'{key}="{value}"' for key, value in header(**grid).items())
    path = folder / "map.tmx"
    path.write_text(f"<map {attributes}>{tileset}{''.join(parts)}</map>", encoding="utf-8")
    return path


def tmj(folder, *layers, **grid):
    tiles = [{"id": number, "type": name} for number, name in enumerate(TILES)]
    document = {**header(**grid), "tilesets": [{"firstgid": 1, "tiles": tiles}], "layers": layers}
    path = folder / "map.tmj"
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


BEACHES = layer([[BEACH] * 4] * 4)
