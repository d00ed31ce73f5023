import base64
import zlib
from collections import Counter

import pytest
from PIL import Image

from tests.files.parcels.links import VERSION_1
from tests.support import write
from tobago_tools.files import limits
from tobago_tools.files.bundled import bundled_files
from tobago_tools.files.loading import as_table, load, load_source
from tobago_tools.files.parcels.link import LinkError, file_in_link, link_to_share, standalone_text
from tobago_tools.files.source import decode_source


def table_in(link):
    return load_source(decode_source("shared.yaml", file_in_link(link))).value


def fault_of(link):
    with pytest.raises(LinkError) as caught:
        file_in_link(link)
    return caught.value.sentence


def test_a_link_of_version_1_opens_for_ever():
    table = table_in(VERSION_1)
    assert (table.board.name, table.board.credit.author) == ("Skattön", "Ann")
    assert (table.board.island.rows, table.rules.legs) == (("BJ", "L."), 2)
    assert Counter(map(str, table.deck.cards)) == {"in beach": 1, "next to hut": 2}


@pytest.mark.parametrize("name", bundled_files("board"))
def test_a_bundled_island_travels_whole_in_2000_characters(name):
    table = as_table(load(name), 1).value
    link = link_to_share(standalone_text(table))
    assert table_in(link) == table
    assert len(link) < 1900  # the rest is for the site's address


def test_own_cards_and_rules_travel_but_pictures_do_not(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "a.png")
    write(tmp_path, "deck.yaml", "extends: wreckers\ncards: [north of wreck]")
    write(tmp_path, "rules.yaml", "legs: 2\ntreasures: {chest: {gold: 7, picture: a.png}}")
    text = bundled_files("board")["cormorant"].read_text("utf-8")
    text = text.replace("deck: wreckers", "deck: deck.yaml\nrules: rules.yaml")
    text = text.replace("blocked: true", "blocked: true, picture: a.png")
    table = load(write(tmp_path, "isle.yaml", text)).value
    link = link_to_share(standalone_text(table))
    arrived = table_in(link)
    assert Counter(arrived.deck.cards) == Counter(table.deck.cards)
    assert (arrived.rules.legs, [*arrived.rules.treasure_names]) == (2, ["chest"])
    assert b"a.png" not in file_in_link(link)
    assert len(link) < 1900


def test_wherever_a_link_is_cut_it_is_whole_or_refused():
    needed = len(VERSION_1.removesuffix(".end"))
    assert {fault_of(VERSION_1[:length]) for length in range(needed)} == {"site.link_cut"}
    for ending in ("", ".e", ".end).", ".end%20see%20this"):
        assert file_in_link(VERSION_1[:needed] + ending) == file_in_link(VERSION_1)


def test_a_changed_letter_is_noticed():
    assert (
        fault_of(VERSION_1[:40] + VERSION_1[40].swapcase() + "A" + VERSION_1[42:])
        == "site.link_cut"
    )


def test_a_later_version_is_named_as_one():
    assert fault_of("v2" + VERSION_1[2:]) == "site.link_newer"


def test_a_link_is_unpacked_no_further_than_a_file_may_be_long():
    packed = base64.urlsafe_b64encode(zlib.compress(b" " * 30 * limits.FILE_BYTES)).decode()
    assert len(packed) < limits.LINK_CHARACTERS
    assert fault_of(f"v1.{packed}") == fault_of("v1." + "A" * 10**6) == "site.link_large"
