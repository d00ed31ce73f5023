import json
from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image

from tests.support import run, run_json
from tobago_tools.exchange.cards import Card, Pile
from tobago_tools.exchange.tts.objects import Images, deck
from tobago_tools.files.loading import load_table
from tobago_tools.render.canvas.palette import channels, island_looks
from tobago_tools.render.canvas.scene import Stamp
from tobago_tools.render.paper.cards.sheets import Face

ADDRESS = "https://example.org/my%20isle/"


@pytest.fixture(scope="module")
def folder(tmp_path_factory, islet):
    folder = tmp_path_factory.mktemp("tts")
    flags = ("--base-url", "https://example.org/my isle/", "--lang", "sv", "--seed", 1)
    assert run_json("export", "tts", islet, "-o", folder, *flags)["seed"] == 1
    return folder


@pytest.fixture(scope="module")
def objects(folder):
    (path,) = folder.glob("*.json")
    return {it["Nickname"]: it for it in json.loads(path.read_text())["ObjectStates"]}


def image_at(folder, address):
    assert address.startswith(ADDRESS)
    with Image.open(folder / address.removeprefix(ADDRESS)) as image:
        assert image.mode == "RGB"
        assert max(image.size) <= 4096
        return image.copy()


def test_the_table_has_all_that_the_rules_call_for(folder, objects):
    bags = {name: it["ContainedObjects"] for name, it in objects.items() if it["Name"] == "Bag"}
    assert sorted(map(len, bags.values())) == [9] * 4 + [17] * 4 + [20]
    assert {"Bil för spelare 4", "Hydda", "Staty", "Brunn", "Regler, sida 1"} < objects.keys()
    assert not any("[" in name for name in objects)
    assert objects["(b)Islet"]["Description"] == "Av (i)Ann · Version 2"
    for each in [*objects.values(), *(contents[0] for contents in bags.values())]:
        assert len(each["Transform"]) == 9
        if each["Name"] == "Custom_Tile":
            image = image_at(folder, each["CustomImage"]["ImageURL"])
            assert image.width == image.height


def test_the_decks_lie_face_down_with_the_curse_below_the_safe_cards(folder, objects):
    clues, treasures = objects["Ledtrådskort"], objects["Skattkort"]
    assert sorted(Counter(clues["DeckIDs"]).values()) == [1, 4, 5]
    names = [card["Nickname"] for card in treasures["ContainedObjects"]]
    assert Counter(names) == {"2 guld": 3, "7 guld": 2, "Förbannelse": 1}
    assert "Förbannelse" not in names[:4]
    assert not clues["CustomDeck"].keys() & treasures["CustomDeck"].keys()
    for pile in (clues, treasures):
        assert pile["Transform"]["rotZ"] == 180
        assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
        for sheet in pile["CustomDeck"].values():
            faces, back = (image_at(folder, sheet[key]) for key in ("FaceURL", "BackURL"))
            assert faces.size == (sheet["NumWidth"] * back.width, sheet["NumHeight"] * back.height)


def test_pieces_lie_on_their_hexes_in_the_boards_own_image(folder, objects, islet):
    board = objects["(b)Islet"]
    image, reach = image_at(folder, board["CustomImage"]["ImageURL"]), board["Transform"]["scaleX"]
    looks = island_looks(load_table(islet).value.board.island)

    def terrain_at(x, z):
        left, top = ((share / reach + 1) / 2 * image.width for share in (x - 0.7, -z - 0.5))
        side = 0.7 / reach * image.width
        _, colour = max(image.crop((left, top, left + side, top + side)).getcolors(10**6))
        return next(name for name, look in looks.items() if channels(look.colour) == colour)

    hut, statue, well = (objects[name]["Transform"] for name in ("Hydda", "Staty", "Brunn"))
    step = (statue["posX"] - hut["posX"]) / 2.5
    assert hut["posZ"] - statue["posZ"] == pytest.approx(step * 3**0.5 / 2, abs=0.001)
    assert terrain_at(statue["posX"] - step, statue["posZ"]) == "lake"
    assert terrain_at(hut["posX"] + 4 * step, hut["posZ"]) == "=sum"
    assert terrain_at(well["posX"], well["posZ"]) == "mountain"
    assert statue["rotY"] - board["Transform"]["rotY"] == 120
    assert [objects[name]["Locked"] for name in ("Hydda", "Staty", "Brunn")] == [True, True, False]


def test_a_cards_id_leads_to_its_face_on_any_sheet(tmp_path):
    blank = Face(Stamp(()), (63, 88))
    cards = [Card(f"{n:02}", str(n), "", replace(blank, edge=f"#0000{n:02x}")) for n in range(72)]
    images = Images(ADDRESS)
    state = deck("", "", Pile("clue", cards[::-1], blank), images)
    for name, data in images.files.items():
        (tmp_path / name).write_bytes(data)
    sheets = state["CustomDeck"]
    faces = {key: image_at(tmp_path, sheet["FaceURL"]) for key, sheet in sheets.items()}
    for card in state["ContainedObjects"]:
        key, slot = divmod(card["CardID"], 100)
        row, column = divmod(slot, sheets[str(key)]["NumWidth"])
        middle = faces[str(key)].getpixel((column * 408 + 200, row * 570 + 280))
        assert middle == (0, 0, int(card["Nickname"]))
    assert deck("", "", Pile("one", cards[:1], blank), images)["Name"] == "CardCustom"


@pytest.mark.parametrize("address", ["example.org/isle", "https://example.org/isle?dl=1"])
def test_an_address_that_is_no_folder_on_the_web_is_refused(tmp_path, islet, address):
    assert run("export", "tts", islet, "-o", tmp_path, "--base-url", address).exit_code == 2
