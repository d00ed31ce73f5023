import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pytiled_parser import parse_map

from tests.support import run, write
from tobago_tools.files.links import with_pictures
from tobago_tools.files.loading import load_table
from tobago_tools.model.hexes import Direction, Hex

OWN = """
    name: "<Ö & \\"co\\">"
    legend:
      K: jungle
      W: {name: träsk, plural: träsken, colour: olive, picture: art/own.png}
      V: {name: volcano, blocked: true}
      X: unused
    map: |
      . . . . . .
       . B K J W .
      . V L M W .
       . B B S R .
      . . . . . .
    huts: []
    statues: {C3: NW, D3: E, C4: }
    landmarks:
      well: {at: [B2, E4], coast: only, picture: art/own.png}
      wreck: {count: 2, terrain: [träsk], spacing: 1}
    deck: {name: Own, cards: [in träsk, {clue: next to well, copies: 2}, in jungle]}
    rules: {hand_size: 3, house_rules: ["No <b>\\nswimming"], start_gold: [0, 1]}
    allow: [dead-end]
"""


@pytest.fixture
def own(tmp_path):
    path = write(tmp_path, "pack/own.yaml", OWN)
    (tmp_path / "pack/art").mkdir()
    Image.new("RGB", (8, 8), "teal").save(tmp_path / "pack/art/own.png")
    return path


def without_paths(loaded):
    def moved(picture):
        return replace(picture, path=Path(picture.path).read_bytes())

    board = with_pictures(loaded.value.board, moved)
    return replace(loaded.value, board=board), list(loaded.allow)


@pytest.mark.parametrize("name", ["cormorant", "own"])
def test_out_and_back_gives_the_same_board_even_on_another_computer(tmp_path, own, name):
    board = own if name == "own" else name
    before = without_paths(load_table(board))
    assert run("export", "tiled", board, "-o", tmp_path / "out/isle.tmx").exit_code == 0
    shutil.rmtree(tmp_path / "pack")
    folder = (tmp_path / "out").rename(tmp_path / "moved")
    assert run("board", "import", folder / "isle.tmx", "-o", tmp_path / "back.yaml").exit_code == 0
    assert without_paths(load_table(tmp_path / "back.yaml")) == before
    tiles = parse_map(folder / "isle.tmx").tilesets[1].tiles.values()
    assert all((folder / tile.image).is_file() for tile in tiles)


def test_what_is_changed_in_tiled_comes_back(tmp_path, own):
    path = tmp_path / "isle.tmx"
    run("export", "tiled", own, "-o", path)
    tree = ElementTree.parse(path)
    group = tree.find("objectgroup")
    for well in group.findall("object[@name='well']"):
        group.remove(well)
    # Tiled turns an object about its middle by moving its bottom left corner.
    statue = group.find("object[@name='statue']").attrib
    statue.update(rotation="180", x=str(int(statue["x"]) + 112), y=str(int(statue["y"]) - 128))
    tree.write(path)
    run("board", "import", path, "-o", tmp_path / "back.yaml")
    board = load_table(tmp_path / "back.yaml").value.board
    assert board.facings[Hex(2, 2)] is Direction.SE
    assert board.counts == {"well": 2, "wreck": 2}
    assert "already exists" in run("export", "tiled", own, "-o", path).stderr
