"""`tobago board new|paint|place|remove|grow|crop`, as a user types them."""

import pytest

from tests.support import ROOT, run, run_json, symbolic_link
from tobago_tools.files.loading import load


def board(command, path, words=""):
    return run("board", command, path, *words.split())


def test_a_new_board_is_painted_and_given_landmarks(tmp_path):
    path = tmp_path / "new.yaml"
    for command, words in [
        ("new", "--size 5x4 --name Cove"),
        ("paint", "jungle A1 b2:D4"),
        ("paint", "beach E1 --fill"),
        ("place", "hut C4 A1"),
        ("place", "statue C2 --facing north-east"),
        ("remove", "A1"),
    ]:
        result = board(command, path, words)
        assert result.exit_code == 0, result.output
    assert path.read_text().splitlines()[3:] == [
        "  J B B B B",
        "   B J J J B",
        "  B J J J B",
        "   B J J J B",
        "huts: [C4]",
        "statues: {C2: NE}",
    ]


def test_new_does_not_overwrite_without_force(cove):
    before = cove.read_bytes()
    result = board("new", cove)
    assert (result.exit_code, cove.read_bytes()) == (2, before)
    assert "--force" in result.stderr
    assert board("new", cove, "--force").exit_code == 0
    assert not load(cove).value.board.island.spaces


def test_a_copy_in_another_folder_keeps_its_deck_and_rules(tmp_path):
    (tmp_path / "few.yaml").write_text("cards: [in jungle, next to hut]\n")
    original, copy = tmp_path / "one.yaml", tmp_path / "elsewhere" / "two.yaml"
    run("board", "new", original, "--deck", tmp_path / "few.yaml", "--rules", "simple")
    assert "deck: few.yaml\nrules: simple\n" in original.read_text()
    run("board", "new", copy, "--from", original)
    assert load(copy).value == load(original).value


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("new", "--force"),
        ("paint", "lake A1"),
        ("place", "hut F6"),
        ("place", "--random --seed 1"),
        ("grow", "--top 1"),
        ("crop", "--margin 2"),
    ],
)
def test_a_dry_run_shows_the_diff_and_writes_nothing(cove, command, words):
    before = cove.read_bytes()
    result = board(command, cove, f"{words} --dry-run")
    assert f"\n--- {cove}\n+++ {cove}\n@@" in f"\n{result.stdout}"
    assert cove.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "words", "complaint"),
    [
        ("place", "hut A1", "A1 is ocean"),
        ("place", "hut F6 A1", "A1 is ocean"),
        ("paint", "lava F6", "not a terrain"),
        ("paint", "lake F6 F66", "off the map"),
        ("place", "hut", "give one of"),
        ("place", "--random --best", "give one of"),
        ("place", "--best --seed 3", "--seed goes with --random"),
        ("place", "statue F6 --facing N", "choose from E, SE"),
        ("remove", "F6", "no landmark stands on F6"),
    ],
)
def test_a_senseless_edit_is_refused_and_changes_nothing(cove, command, words, complaint):
    before = cove.read_bytes()
    result = board(command, cove, words)
    assert (result.exit_code, cove.read_bytes()) == (2, before)
    assert complaint in result.stderr


def test_an_unsound_island_is_saved_with_its_findings(cove):
    result = board("place", cove, "hut F6 G6")
    assert result.exit_code == 0
    assert "error[" in result.stdout
    assert "now has 2 huts, not 4" in result.stdout
    assert "huts: [F6, G6]" in cove.read_text()


def test_a_seed_decides_the_random_placement(cove):
    def placed(seed):
        return run_json("board", "place", cove, "--random", "--seed", seed, "--dry-run")

    first = placed(7)
    assert [len(spaces) for spaces in first["landmarks"].values()] == [4, 3, 3]
    assert (first["seed"], first["saved"]) == (7, False)
    assert first == placed(7)
    assert first["landmarks"] != placed(8)["landmarks"]


def test_the_best_placement_is_saved_and_validates(cove):
    assert board("place", cove, "--best").exit_code == 0
    table = load(cove).value
    assert not table.board.open_landmarks(table.rules)
    assert run("validate", "--strict", cove).exit_code == 0


def test_opening_every_kind_again_restores_the_file(cove):
    before = cove.read_bytes()
    board("place", cove, "--random")
    assert cove.read_bytes() != before
    board("remove", cove, "--open huts --open palms --open statues")
    assert cove.read_bytes() == before


def test_a_bundled_island_is_not_edited(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments in (["board", "paint", "pelican", "lake", "A1"], ["edit", "pelican"]):
        result = run(*arguments)
        assert result.exit_code == 2
        assert "--from pelican" in result.stderr


def test_the_island_is_printed_after_a_drafts_many_findings(tmp_path):
    path = tmp_path / "new.yaml"
    board("new", path, "--size 3x2")
    shown = board("paint", path, "jungle A1 --dry-run").stdout
    assert shown.rindex("error[") < shown.index("@@") < shown.index("A   B   C")


@pytest.mark.parametrize(
    "command",
    [
        "board new",
        "board generate -o",
        "board assemble frigate -o",
        "deck new",
        "deck fit pelican -o",
    ],
)
@pytest.mark.parametrize("name", ["isle.PNG", "folder/", "-"])
def test_yaml_is_not_written_under_a_name_that_is_a_slip(tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    result = run(*command.split(), name)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert ".yaml" in result.stderr


def test_force_does_not_replace_the_sections_being_assembled(tmp_path):
    path, typed_in = tmp_path / "mine.yaml", (ROOT / "boards" / "frigate.yaml").read_bytes()
    path.write_bytes(typed_in)
    result = run("board", "assemble", path, "-o", path, "--force")
    assert (result.exit_code, path.read_bytes()) == (2, typed_in)


@pytest.mark.parametrize("flag", ["--deck", "--rules"])
def test_a_new_board_with_a_missing_deck_or_rules_is_wrong_usage(tmp_path, flag):
    result = run("board", "new", tmp_path / "new.yaml", flag, tmp_path / "gone.yaml")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "cannot open" in result.stderr


def test_a_new_board_in_a_linked_folder_finds_its_deck(tmp_path):
    (tmp_path / "few.yaml").write_text("cards: [in jungle]\n")
    (tmp_path / "far" / "away").mkdir(parents=True)
    symbolic_link(tmp_path / "near", tmp_path / "far" / "away")
    path = tmp_path / "near" / "new.yaml"
    assert run("board", "new", path, "--deck", tmp_path / "few.yaml").exit_code == 0
    assert len(load(path).value.deck.cards) == 1


@pytest.mark.parametrize(
    ("before", "command", "words", "after"),
    [
        ("{F6: , J7: W}", "remove", "J7", "{F6: }"),
        ("{F6: }", "place", "statue J7 --facing W", "{F6: , J7: W}"),
        ("{F6: }", "place", "statue F6 --facing W", "{F6: W}"),
    ],
)
def test_a_statue_whose_facing_is_left_blank(cove, before, command, words, after):
    text = cove.read_text()
    cove.write_text(f"{text}statues: {before}\n")
    assert board(command, cove, words).exit_code == 0
    assert cove.read_text() == f"{text}statues: {after}\n"


@pytest.mark.parametrize(
    ("command", "words"), [("paint", "lake F6"), ("place", "hut F6"), ("terrain", "reef")]
)
def test_a_typo_in_the_deck_is_told_but_stops_no_edit_by_hand(cove, command, words):
    cove.with_name("deck.yaml").write_text("extends: standard\ncards: [nxt to lake]\n")
    cove.write_text(before := f"{cove.read_text()}deck: deck.yaml\n")
    assert (board("place", cove, "--best").exit_code, cove.read_text()) == (1, before)
    result = board(command, cove, words)
    assert (result.exit_code, cove.read_text() != before) == (0, True)
    assert "error[bad-clue]" in result.output
    assert "was not checked" in result.output


@pytest.mark.parametrize(
    "text", ['{"layers": [],\n "tilewidth": 32}', '<?xml version="1.0"?>\n<map width="2"/>']
)
def test_a_tiled_map_is_pointed_to_import(tmp_path, text):
    (path := tmp_path / "map").write_text(text)
    result = board("grow", path)
    assert (result.exit_code, path.read_text()) == (1, text)
    assert "`tobago board import " in result.output
