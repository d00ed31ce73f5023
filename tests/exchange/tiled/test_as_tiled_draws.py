"""Maps as other people make them: odd sizes, offsets, templates and tiles in many variants."""

import json
from pathlib import Path

import pytest

from tests.exchange.tiled.maps import BEACHES, OCEAN, TILESET, layer, objects, tmx
from tests.support import run, write
from tobago_tools.exchange.tiled.importing import import_map
from tobago_tools.model.hexes import space_names

SAMPLES = Path(__file__).with_name("samples")


def huts(path):
    return space_names(import_map(str(path)).table.board.pinned.get("hut", ()))


@pytest.mark.parametrize(("version", "space"), [("1.8.2", "B29"), ("1.10.1", "B28")])
def test_odd_sizes_lie_as_in_the_tiled_that_saved_them(tmp_path, version, space):
    text = (SAMPLES / "odd-size.tmx").read_text().replace("1.8.2", version)
    assert huts(write(tmp_path, "map.tmx", text)) == [space]


@pytest.mark.parametrize("scale", [1, 0.5])
def test_a_tileset_s_offset_moves_its_objects(tmp_path, scale):
    wide, high = round(56 / scale), round(64 / scale)
    offset = f'<tileoffset x="{wide}" y="{round(1.5 * high)}"/>'
    moved = f'<tileset firstgid="50" tilewidth="{wide}" tileheight="{high}">{offset}'
    moved += '<tile id="0" type="hut"/></tileset>'
    hut = objects('<object gid="50" x="0" y="64" width="56" height="64"/>')
    assert huts(tmx(tmp_path, BEACHES, hut, tileset=TILESET + moved)) == ["B3"]


@pytest.mark.parametrize("kind", ["tx", "tj"])
@pytest.mark.parametrize(
    ("visible", "own", "expected"),
    [(1, "", ["C1"]), (0, "", []), (0, 'visible="1"', ["C1"]), (1, 'class="rock"', [])],
)
def test_a_template_gives_its_shape_and_whether_it_shows(tmp_path, kind, visible, own, expected):
    corners = [(130, 20), (150, 20), (140, 50)]
    points = " ".join(f"{x},{y}" for x, y in corners)
    polygon = [{"x": x, "y": y} for x, y in corners]
    texts = {
        "tx": f'<template><object type="hut" visible="{visible}"><polygon points="{points}"/>'
        "</object></template>",
        "tj": json.dumps({"object": {"type": "hut", "visible": bool(visible), "polygon": polygon}}),
    }
    write(tmp_path, f"hut.{kind}", texts[kind])
    placed = objects(f'<object template="hut.{kind}" x="0" y="0" {own}/>')
    assert huts(tmx(tmp_path, BEACHES, placed)) == expected


def test_a_tileset_of_one_tile_names_it():
    assert import_map(str(SAMPLES / "one-tile-tilesets.tmx")).table.board.island.rows[0] == "BJLB"


def test_one_flag_covers_numbered_variants_unless_one_has_its_own():
    flags = ["dirt=scrubland", "DesertDunes=beach", "hexDirt02=lake"]
    assert import_map(str(SAMPLES / "variants.tmx"), flags).table.board.island.rows == (
        "BBB",
        "SSL",
    )
    assert "--tile dirt=" in run("board", "import", SAMPLES / "variants.tmx").stderr


def test_a_flag_that_fits_nothing_is_told_first():
    result = run("board", "import", SAMPLES / "variants.tmx", "--tile", "drit=beach")
    assert (result.exit_code, "--tile names 'drit'" in result.stderr) == (2, True)


def test_a_landmark_flag_that_fits_nothing_is_an_error(tmp_path):
    board = tmp_path / "board.yaml"
    result = run("board", "import", SAMPLES / "odd-size.tmx", "--landmark", "Wel", "-o", board)
    assert (result.exit_code, board.exists()) == (2, False)
    assert "--landmark names 'wel'" in result.stderr


def test_a_map_without_land_is_not_saved(tmp_path):
    path, board = tmx(tmp_path, layer([[OCEAN] * 4] * 4)), tmp_path / "board.yaml"
    result = run("board", "import", path, "-o", board)
    assert (result.exit_code, "no land" in result.stderr, board.exists()) == (1, True, False)
