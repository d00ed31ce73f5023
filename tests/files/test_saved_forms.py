"""Files as people save and type them give the same board as a clean one."""

import codecs
import json

import pytest
import yaml

from tests.files.samples import CLEAN, ROWS
from tests.support import run, run_json, write
from tobago_tools import load, validate
from tobago_tools.files.source import read_source
from tobago_tools.model.hexes import Direction, parse_space

SAVED = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
}
TYPED = {
    "trailing tabs and spaces": CLEAN.replace("\n", " \t \n"),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0"),
    "tab after the colon": CLEAN.replace(": ", ":\t"),
    "lower case": CLEAN.lower().replace("skattön", "Skattön"),
    "capital keys": CLEAN.replace("map", "MAP").replace("huts", "Huts").replace("format", "Format"),
    "tilde": CLEAN.replace(".", "~"),
    "blank lines": CLEAN.replace("\n", "\n      \n"),
    "no spaces": CLEAN.replace(ROWS, "  .BBJJ.\n  BSSJM.\n  .SLRMM\n"),
    "tabs between letters": CLEAN.replace("B B J J", "B\tB\tJ\tJ"),
    "comment after a row": CLEAN.replace("J J .", "J J .  # north"),
    "list of rows": CLEAN.replace(f"|\n{ROWS}", "\n- ~ B B J J ~\n- ' B S S J M .'\n- .SLRMM\n"),
    "list of lists": CLEAN.replace(f"|\n{ROWS}", "[[~,B,B,J,J,~], [B,S,S,J,M,.], [.,S,L,R,M,M]]\n"),
    "quoted map": CLEAN.replace(f"|\n{ROWS}", '".BBJJ.\\nBSSJM.\\n.SLRMM"\n'),
    "compass words": CLEAN.replace("NE", "north-east"),
    "no brackets": CLEAN.replace("[B1, F3]", "B1, F3"),
    "space in a name": CLEAN.replace("[B1, F3]", "b 1; f 3"),
    "block list": CLEAN.replace("[B1, F3]", "\n  - F3\n  - B1"),
    "no space after a colon": CLEAN.replace("C2: NE", "C2:NE"),
    "statues as a list": CLEAN.replace("{C2: NE}", "[C2 facing north east]"),
    "statues among landmarks": CLEAN.replace("statues: {C2: NE}", "landmarks: {statue: {C2: NE}}"),
    "no format line": CLEAN.partition("\n")[2],
    "document marks": f"---\n{CLEAN}---\n",
    "no last line end": CLEAN.rstrip(),
}


def board_of(tmp_path, data):
    path = tmp_path / "board.yaml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load(path).value.board


@pytest.mark.parametrize("data", [*SAVED.values(), *TYPED.values()], ids=[*SAVED, *TYPED])
def test_it_is_the_same_board(tmp_path, data):
    board = board_of(tmp_path, data)
    assert board.name == "Skattön"
    assert board.island.rows == (".BBJJ.", "BSSJM.", ".SLRMM")
    assert board.pinned == {
        "hut": (parse_space("B1"), parse_space("F3")),
        "statue": (parse_space("C2"),),
    }
    assert board.facings == {parse_space("C2"): Direction.NE}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_source_encodes_back_to_its_bytes(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    source = read_source(tmp_path / "file")
    assert source.encode(source.text) == data


@pytest.mark.parametrize("name", ["No", "1984", "null", "3.10", "2024-01-01", "宝島", "جزيرة", "🏝"])
def test_a_name_is_text_whatever_yaml_would_make_of_it(tmp_path, name):
    assert board_of(tmp_path, CLEAN.replace("Skattön", name)).name == name


def test_legend_letters_are_not_yes_and_no(tmp_path):
    board = board_of(tmp_path, "legend: {N: snow, y: yard, 1: ice}\nmap: n Y 1\n")
    assert list(board.island.terrain_at.values()) == ["snow", "yard", "ice"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("comment", ["", "═══╗ ★★★ ░▒▓ " * 20, "宝島", "coding: latin-1 é"])
def test_unicode_is_read_as_it_is_however_little_it_looks_like_prose(tmp_path, encoding, comment):
    text, path = f"# {comment}\nmap: |\n" + "  . ~ . ~ B\n" * 30, tmp_path / "board.yaml"
    path.write_bytes(text.encode(encoding))
    source = read_source(path)
    assert (source.text, source.encoding_notes()) == (text, [])
    assert source.encode(text) == path.read_bytes()


@pytest.mark.parametrize(
    ("data", "shown"),
    [("name: Łódź\n".encode("cp1250"), "£ódŸ"), ("name: Île\n".encode() + b"# caf\xe9\n", "ÃŽle")],
)
def test_a_guessed_encoding_is_named_by_every_command(tmp_path, data, shown):
    deck = tmp_path / "deck.yaml"
    deck.write_bytes(b"format: tobago-deck/1\n" + data + b"extends: standard\n")
    (note,) = run_json("validate", deck)["diagnostics"]
    assert (note["code"], note["severity"], note["line"]) == ("not-unicode", "note", 2)
    assert f"Windows-1252, which gives '{shown}'" in note["message"]
    assert run("validate", deck).output.count("not-unicode") == 1
    for command in (["simulate", "--deck", deck], ["deck", "add", deck, "in lake"]):
        assert run(*command).stderr.count(note["message"]) == 1
    assert data in deck.read_bytes()


def test_merge_keys_mean_what_they_do_in_other_tools(tmp_path):
    text = """\
        cards:
          - &pair {clue: in lake, copies: 2}
          - &three {copies: 3, clue: in beach}
          - {<<: *pair, clue: in river}
          - {clue: in jungle, <<: [*three, *pair]}
          - <<: {<<: *pair, copies: 1}
        """
    path = write(tmp_path, "deck.yaml", text)
    theirs = yaml.safe_load(path.read_text())["cards"]
    expected = [card["clue"] for card in theirs for _ in range(card["copies"])]
    assert list(map(str, load(path).value.cards)) == expected


@pytest.mark.parametrize(
    ("card", "code"), [("{<<: in lake}", "bad-yaml"), ("{<<: {}, <<: {}}", "duplicate-key")]
)
def test_a_merge_that_is_unclear_is_an_error(tmp_path, card, code):
    (error,) = validate(write(tmp_path, "deck.yaml", f"cards:\n  - {card}\n")).findings
    assert (error.code, error.location.line) == (code, 2)


@pytest.mark.parametrize("more", ["", ', "height": 3, "width": 3, "type": "map", "tilesets": []'])
def test_a_tiled_map_is_not_taken_for_a_game(tmp_path, more):
    path = write(tmp_path, "map.tmj", f'{{"layers": []{more}}}')
    assert [finding.code for finding in validate(path).findings] == ["nothing-checked"]
    assert [each["code"] for each in run_json("render", path)["diagnostics"]] == ["unknown-format"]


@pytest.mark.parametrize("indent", [None, "\t"])
def test_json_as_programs_write_it_is_read_and_edited(tmp_path, indent):
    deck = {"name": "Île 🏝🏝 \\ud83c", "cards": ["in lake"]}
    path = write(tmp_path, "deck.json", json.dumps(deck, indent=indent))
    assert load(path).value.name == deck["name"]
    run("deck", "add", path, "in beach")
    assert json.loads(path.read_text()) == {**deck, "cards": ["in lake", "in beach"]}


def test_null_in_json_is_nothing_and_an_edit_replaces_it(tmp_path):
    deck = write(tmp_path, "deck.json", '{"extends": "standard", "cards": null, "name": null}')
    keys = {"name": None, "legend": None, "map": "B J L", "statues": {"A1": None}, "deck": None}
    board = write(tmp_path, "board.json", json.dumps(keys))
    assert load(board).value == load(write(tmp_path, "b.yaml", "map: B J L\nstatues: A1")).value
    for command in (
        ("deck", "add", deck, "in reef"),
        ("board", "terrain", board, "reef", "--letter", "F"),
        ("board", "place", board, "statue", "A1", "--facing", "E"),
    ):
        assert run(*command).exit_code == 0, command
    assert json.loads(deck.read_text()) == {
        "extends": "standard",
        "cards": ["in reef"],
        "name": None,
    }
    assert json.loads(board.read_text()) == keys | {"legend": {"F": "reef"}, "statues": {"A1": "E"}}
