import cmath
import math
import re
from itertools import combinations, product

import pytest
from pytiled_parser import TileLayer, parse_map

from tests.exchange.tiled import maps
from tests.exchange.tiled.maps import (
    BEACH,
    BEACHES,
    FLOWERS,
    GRIDS,
    HUT,
    JUNGLE,
    LAKE,
    OCEAN,
    STATUE,
    chunks,
    layer,
    objects,
    pixel,
    tmj,
    tmx,
)
from tests.support import ROOT, run, run_json, write
from tobago_tools.exchange.tiled.documents import MapError
from tobago_tools.exchange.tiled.grid import Grid
from tobago_tools.exchange.tiled.importing import import_map
from tobago_tools.files.loading import load_table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.render.island.layout import HEX_WIDTH, centre

OTHERS = ROOT.parent / "shared" / "tiled"


def board_of(path, *tiles, kinds=()):
    return import_map(str(path), tiles, kinds).table.board


def spaces(board):
    return {kind: " ".join(map(str, at)) for kind, at in board.pinned.items()}


def assert_only_turned(pixels, island, axis):
    """`pixels` has the terrain at each of Tiled's centres, in a grid 56 pixels to the step."""
    turn = cmath.rect(1 / 56, math.radians(30 if axis == "x" else 0))
    theirs = {at * turn: name for at, name in pixels.items()}
    ours = {complex(*centre(at)) / HEX_WIDTH: name for at, name in island.terrain_at.items()}
    assert len(ours) == len(theirs)
    shift = (sum(ours) - sum(theirs)) / len(ours)
    for at, name in theirs.items():
        assert [it for place, it in ours.items() if abs(place - shift - at) < 0.2] == [name]


@pytest.mark.parametrize(("axis", "index"), GRIDS)
@pytest.mark.parametrize("corner", [(0, 0), (-3, -2), (-2, 5), (1_000_001, -999)])
def test_every_hex_keeps_its_neighbours_and_nothing_is_mirrored(tmp_path, axis, index, corner):
    cells = [(corner[0] + x, corner[1] + y) for x, y in product(range(5), range(4))]
    names = {cell: f"land {number}" for number, cell in enumerate(cells, 10)}
    path = tmx(
        tmp_path, chunks(zip(cells, range(10, 30), strict=True)), axis=axis, index=index, infinite=1
    )
    island = board_of(path, *(f"{name[5:]}={name}" for name in names.values())).island
    place = {name: space for space, name in island.terrain_at.items()}
    pixels = {pixel(cell, axis, index): name for cell, name in names.items()}
    for one, other in combinations(pixels, 2):
        near = place[pixels[one]].distance(place[pixels[other]]) == 1
        assert near == (abs(one - other) < 60)
    assert_only_turned(pixels, island, axis)


@pytest.mark.parametrize(("axis", "index"), GRIDS)
def test_a_pixel_belongs_to_the_hex_that_is_drawn_there(axis, index):
    grid = Grid.model_validate(maps.header(axis, index))
    for cell, sixths in product(product(range(-2, 2), repeat=2), range(6)):
        corner = cmath.rect(30, math.radians(60 * sixths + 30 * (axis == "y")))
        at = pixel(cell, axis, index) + corner
        assert grid.cell_at(at.real, at.imag) == cell


@pytest.mark.skipif(not OTHERS.is_dir(), reason="other people's maps are not part of the project")
@pytest.mark.parametrize(
    "name",
    [
        "cherry-jam/hex-t1-00.tmx",
        "flame/pointy_hex_even.tmx",
        "flame/flat_hex_even.tmx",
        "bevy_ecs_tiled/maps/hexagonal/infinite_flat_top_even.tmx",
        "pytiled_parser/map.json",
    ],
)
def test_other_peoples_maps_come_in_whole_with_the_flags_that_the_error_lists(name):
    with pytest.raises(MapError) as refusal:
        board_of(OTHERS / name)
    numbers = [int(number) for number in re.findall(r"--tile (\d+)=", str(refusal.value))]
    numbers += [4] * name.startswith("cherry")  # its Mountain needs no flag
    island = board_of(OTHERS / name, *(f"{number}=land {number}" for number in numbers)).island
    tiled = parse_map(OTHERS / name)
    grounds = [it for it in tiled.layers if isinstance(it, TileLayer)]
    blocks = [(it.coordinates, it.data) for each in grounds for it in each.chunks or ()]
    blocks += [((0, 0), each.data) for each in grounds if each.data]
    pixels = {
        pixel((x, y), tiled.stagger_axis, tiled.stagger_index): f"land {gid % 2**28}"
        for (left, top), rows in blocks
        for y, row in enumerate(rows, top)
        for x, gid in enumerate(row, left)
        if gid % 2**28 in numbers
    }
    assert_only_turned(pixels, island, tiled.stagger_axis)


@pytest.mark.parametrize("compression", maps.PACKERS)
def test_every_packing_gives_the_same_land_whatever_the_flags(tmp_path, compression):
    text = maps.packed([BEACH | 1 << 31, 0, JUNGLE | 15 << 28, LAKE | 1 << 28], compression)
    packing = {"compression": compression} if compression else {}
    as_json = {"type": "tilelayer", "width": 2, "height": 2, "encoding": "base64", "data": text}
    data = f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'
    for path in (
        tmj(tmp_path, as_json | packing, size=(2, 2)),
        tmx(tmp_path, f'<layer width="2" height="2">{data}</layer>', size=(2, 2)),
    ):
        assert board_of(path).island.rows == ("B.", "JL")


def test_what_tiled_may_write_besides_does_no_harm(tmp_path):
    path = tmx(
        tmp_path,
        '<properties><property name="tint" type="color" value=""/></properties>',
        '<imagelayer name="empty"/><layer width="2" height="1"><data encoding="csv"/></layer>',
        '<layer width="2" height="1"><data><tile gid="2"/><tile/></data></layer>',
        size=(2, 1),
    )
    old = '<?xml version="1.0" encoding="UTF-8"?>\r\n<!DOCTYPE map SYSTEM "map.dtd">\r\n'
    path.write_text(old + path.read_text(), encoding="utf-8-sig")
    assert board_of(path).island.rows == ("B.",)


def test_the_highest_visible_terrain_counts_and_landmarks_let_it_show(tmp_path):
    path = tmx(
        tmp_path,
        layer([[BEACH] * 5]),
        f"<group>{layer([[JUNGLE, OCEAN, HUT, FLOWERS, 0]])}</group>",
        f'<group name="old" visible="0">{layer([[LAKE] * 5])}</group>',
        size=(5, 1),
    )
    found = import_map(str(path), ["Flowers=ignore"])
    assert found.table.board.island.rows == ("J.BBB",)
    assert spaces(found.table.board) == {"hut": "C1"}
    assert "Left out the layer 'old', which is hidden." in found.notes
    assert spaces(board_of(path, "7=lake+well")) == {"hut": "C1", "well": "D1"}


@pytest.mark.parametrize(
    ("tile", "terrain"),
    [
        ('class="Mountains">', "mountain"),
        ('><properties><property name="Type" value="Lake"/></properties>', "lake"),
        ('type="lake"><properties><property name="terrain" value="Bog"/></properties>', "bog"),
        ('type="Ground"><image source="art\\hexRiver_02.png"/>', "river"),
        ('><image source="beach_to_jungle.png"/>', None),
        ('type="SnowMountain">', None),
    ],
)
def test_a_tile_is_taken_at_its_word_only_where_that_is_clear(tmp_path, tile, terrain):
    write(tmp_path, "sets/own.tsx", f'<tileset><tile id="1" {tile}</tile></tileset>')
    tileset = '<tileset firstgid="20" source="sets/own.tsx"/>'
    path = tmx(tmp_path, tileset, layer([[21]]))
    if terrain:
        assert board_of(path).island.terrain_at == {Hex(0, 0): terrain}
    else:
        with pytest.raises(MapError, match="--tile 21="):
            board_of(path)


def test_unknown_tiles_are_listed_with_counts_and_flags(tmp_path):
    path = tmx(tmp_path, layer([[FLOWERS, 9, 9 | 1 << 31, BEACH]]))
    result = run("board", "import", path, "-o", tmp_path / "isle.yaml")
    assert result.exit_code == 1
    assert "9 (2 hexes) and 7 'flowers' (1 hex)" in result.stderr
    assert "--tile 9=TERRAIN --tile 7=TERRAIN" in result.stderr
    assert not (tmp_path / "isle.yaml").exists()
    flags = ("--tile", "9=jungel", "--tile", "flowers=lakes", "--tile", "beach=sea")
    saved = run_json("board", "import", path, *flags, "-o", tmp_path / "isle.yaml")
    assert load_table(tmp_path / "isle.yaml").value.board.island.rows[0] == "LUU."
    assert "Added the terrain jungel, as U. Did you mean jungle?" in saved["notes"]


@pytest.mark.parametrize("flag", ["2", "2=", "2=TERRAIN", "99=lake", "sand=beach", "2=hut+beach"])
def test_a_flag_that_cannot_be_meant_is_refused(tmp_path, flag):
    with pytest.raises(UsageError):
        board_of(tmx(tmp_path, BEACHES), flag)


@pytest.mark.parametrize(
    "shape",
    [
        'name="Hut 2" x="168" y="80"><point/>',
        'type="hut" x="140" y="48" width="56" height="64">',
        'name="hut" x="196" y="112" width="56" height="64" rotation="180"><ellipse/>',
        'name="huts" x="0" y="0"><polygon points="160,70 176,70 168,99"/>',
        f'gid="{HUT | 1 << 31}" x="140" y="112" width="56" height="64">',
        f'gid="{HUT}" x="140" y="112" width="56" height="200">',
        'template="hut.tx" x="140" y="112">',
    ],
)
@pytest.mark.parametrize("tileset", ["", '<tileset firstgid="50" source="own.tsx"/>'])
def test_an_object_of_any_shape_places_its_landmark(tmp_path, shape, tileset):
    write(tmp_path, "own.tsx", maps.TILESET)
    model = f'<tileset firstgid="1" source="own.tsx"/><object gid="{HUT}" width="56" height="64"/>'
    write(tmp_path, "hut.tx", f"<template>{model}</template>")
    path = tmx(tmp_path, tileset, BEACHES, objects(f"<object {shape}</object>"))
    assert spaces(board_of(path)) == {"hut": "C2"}


def test_objects_move_with_their_layer_and_strangers_are_named(tmp_path):
    well = {"id": 4, "name": "Well", "x": 28, "y": 32, "point": True}
    ground = {"type": "tilelayer", "width": 2, "height": 1, "data": [BEACH, BEACH]}
    path = tmj(tmp_path, ground, {"type": "objectgroup", "offsetx": 56, "objects": [well]})
    assert "Left out object 4 ('Well')" in import_map(str(path)).notes[0]
    assert spaces(board_of(path, kinds=["well"])) == {"well": "B1"}
    with pytest.raises(UsageError, match=r"names 'wel', .* objects are called 'Well'"):
        import_map(str(path), kinds=["wel"])


@pytest.mark.parametrize(("axis", "index"), GRIDS)
def test_a_statue_still_looks_at_the_same_hex(tmp_path, axis, index):
    here = pixel((0, 0), axis, index)
    for cell in product((-1, 0, 1), repeat=2):
        step = pixel(cell, axis, index) - here
        if not 0 < abs(step) < 60:
            continue
        way = ("north" * (step.imag < 0) + "south" * (step.imag > 0)) + (
            "west" * (step.real < 0) + "east" * (step.real > 0)
        )
        statue = objects(f'<object name="statue {way}" x="{here.real}" y="{here.imag}"/>')
        land = chunks([((0, 0), BEACH), (cell, LAKE)])
        board = board_of(tmx(tmp_path, land, statue, axis=axis, index=index, infinite=1))
        ((space, facing),) = board.facings.items()
        assert board.island.terrain_at[space.step(facing)] == "lake"


@pytest.mark.parametrize(
    ("flags", "facing"), [(0, "NE"), (8, "NW"), (4, "SE"), (2, "E"), (1, "SE"), (8 | 2, "NE")]
)
def test_a_painted_statue_turns_with_its_tile(tmp_path, flags, facing):
    arrow = '"statue"><properties><property name="facing" value="NE"/></properties></tile>'
    tileset = maps.TILESET.replace('"statue"/>', arrow)
    path = tmx(tmp_path, BEACHES, layer([[STATUE | flags << 28]]), tileset=tileset)
    assert board_of(path).facings == {Hex(0, 0): Direction[facing]}
