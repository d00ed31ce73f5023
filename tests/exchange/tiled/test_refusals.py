import base64
import json
import os
import tracemalloc

import pytest

from tests.exchange.tiled import maps
from tests.exchange.tiled.maps import BEACH, BEACHES, HUT, chunks, layer, objects, tmj, tmx
from tests.support import run, write
from tobago_tools.exchange.tiled.documents import MapError
from tobago_tools.exchange.tiled.importing import import_map

ENTITIES = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map name="&b;"/>'


def refusal(path):
    with pytest.raises(MapError) as caught:
        import_map(str(path))
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Tiled map"),
        ("format: tobago-board/1", "not a Tiled map"),
        ('{"name": "package"}', "not a Tiled map"),
        ("<tileset/>", "not a Tiled map"),
        ("<map>\n<layer>\n</map>", "broken at line 3"),
        ('{"a":' * 5000, "not a Tiled map"),
        (ENTITIES, "XML entities"),
        ('<map orientation="isometric"/>', "isometric, not hexagonal"),
        ('<map orientation="hexagonal"/>', "'width' is missing"),
        (" " * 2**20 + "<map/>", "larger than 1 MiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_is_no_hexagonal_map_is_refused(tmp_path, text, cause):
    (tmp_path / "map.tmx").write_text(text)
    assert cause in refusal(tmp_path / "map.tmx")


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (BEACHES.replace("2,2,", "", 1), "'ground' is broken: it does not hold as many"),
        (BEACHES.replace("2,", "x,", 1), "'ground' is broken"),
        (BEACHES.replace("2,", "-2,", 1), "'ground' is broken"),
        (BEACHES.replace('"4"', '"90000"'), "more than 500,000 hexes"),
        (layer([[BEACH] * 50] * 50), "2,500 hexes of land"),
        (chunks([((0, 0), BEACH), ((10**9, 10**9), BEACH)]), "spread over more than"),
        ("<group>" * 2000 + "</group>" * 2000, "more than 20 deep"),
        (BEACHES + objects('<object name="hut" x="nan"/>'), "is broken"),
        (BEACHES + objects('<object id="3" name="hut" x="900"/>'), "object 3 ('hut') lies outside"),
        (BEACHES + objects('<object name="hut" x="20" y="30"/>' * 2), "on the same hex"),
        (BEACHES + objects(f'<object name="palm" gid="{HUT}"/>'), "picture of a hut"),
        (BEACHES + objects('<object name="statue N"/>'), "are E, SE, SW, W, NW and NE"),
        (BEACHES + objects('<object template="gone.tx"/>'), "template 'gone.tx' cannot be used"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_broken_or_oversized_map_is_refused_with_its_cause(tmp_path, parts, cause):
    assert cause in refusal(tmx(tmp_path, parts))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_is_not_unpacked_beyond_its_stated_size(tmp_path, compression):
    text = base64.b64encode(maps.PACKERS[compression](bytes(10_000_000))).decode()
    packing = {"encoding": "base64", "compression": compression, "data": text}
    path = tmj(tmp_path, {"type": "tilelayer", "width": 4, "height": 4, **packing})
    tracemalloc.start()
    try:
        assert "does not hold as many tiles" in refusal(path)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["gone.tsx", ".", "pipe", "diary.txt", "entities.tsx", "map.tmx"])
def test_a_map_can_do_without_a_tileset_that_cannot_be_read(tmp_path, name):
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
    write(tmp_path, "diary.txt", "private")
    write(tmp_path, "entities.tsx", ENTITIES)
    path = tmx(tmp_path, BEACHES, tileset=f'<tileset firstgid="1" source="{name}"/>')
    assert f"The tileset '{name}' was not read" in refusal(path)
    assert "private" not in refusal(path)
    assert len(import_map(str(path), ["2=lake"]).table.board.island.spaces) == 16


def test_no_wrong_value_in_json_gives_a_traceback(tmp_path):
    facing = [{"name": "facing", "value": "E"}]
    statue = {"id": 1, "name": "statue", "gid": 6, "x": 0, "y": 64, "properties": facing}
    chunk = {"x": 0, "y": 0, "width": 1, "height": 1, "data": [BEACH]}
    path = tmj(
        tmp_path,
        {"type": "group", "layers": [{"type": "tilelayer", "chunks": [chunk]}]},
        {"type": "objectgroup", "objects": [statue]},
    )

    def spoilt(value):
        yield from (None, "x", [], {}, [1], -1, 1e999)
        if isinstance(value, dict):
            yield from ({**value, key: it} for key in value for it in spoilt(value[key]))
        elif isinstance(value, list):
            yield from ([*value[:-1], it] for it in spoilt(value[-1]))
            yield from ([it, *value[1:]] for it in spoilt(value[0]) if value[1:])

    refused = 0
    for document in spoilt(json.loads(path.read_text())):
        path.write_text(json.dumps(document))
        try:
            import_map(str(path))
        except MapError:
            refused += 1
    assert refused > 100


def test_neither_the_map_nor_its_tileset_is_overwritten(tmp_path):
    tileset = write(tmp_path, "own.tsx", maps.TILESET)
    path = tmx(tmp_path, BEACHES, tileset='<tileset firstgid="1" source="own.tsx"/>')
    for output in (path, tileset):
        assert "this command reads" in run("board", "import", path, "-o", output, "--force").stderr
