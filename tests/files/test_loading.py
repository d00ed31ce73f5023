from dataclasses import fields, replace

import pytest
import yaml

from tests.support import symbolic_link, write
from tobago_tools import UsageError, load
from tobago_tools.files import writing
from tobago_tools.files.formats.rules import RulesShape
from tobago_tools.files.loading import load_source, load_table
from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.files.source import Source
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.rules import SIMPLE, STANDARD, Rules


def read(kind, lines):
    return load_source(Source("file.yaml", writing.file_text(kind, lines))).value


def test_a_flag_wins_over_a_key_which_wins_over_standard(tmp_path):
    plain = write(tmp_path, "plain.yaml", "map: B J\n")
    keyed = write(tmp_path, "keyed.yaml", "map: B J\nrules: simple\n")
    assert load(plain).value.rules == STANDARD
    assert load(keyed).value.rules == SIMPLE
    assert load(keyed, rules="standard").value.rules == STANDARD


def test_a_path_starts_from_the_file_that_holds_it(tmp_path):
    write(tmp_path, "clues/base.yaml", "cards: [in lake, in beach]\n")
    write(
        tmp_path,
        "clues/mine.yaml",
        "extends: base.yaml\nremove: in lake\ncards: [{clue: in the swamps, copies: 2}]\n",
    )
    board = write(
        tmp_path, "boards/b.yaml", "legend: {W: swamp}\nmap: B W\ndeck: ../clues/mine.yaml\n"
    )
    assert load(board).value.deck.cards == tuple(
        map(parse_clue, ["in beach", "in swamp", "in swamp"])
    )


def test_rules_change_only_what_they_name(tmp_path):
    path = write(
        tmp_path,
        "house.yaml",
        "extends: simple\nHand size: 5\nlandmarks: {Huts: 2}\nraiser-adds-rose: yes\n",
    )
    counts = {"hut": 2, "palm": 3, "statue": 3}
    assert load(path).value == replace(
        SIMPLE, name="house", hand_size=5, landmarks=counts, raiser_adds_rose=True
    )


def test_every_setting_is_a_key_of_a_rules_file():
    assert {field.name for field in fields(Rules)} == set(RulesShape.model_fields) - {
        "format",
        "allow",
        "extends",
    }


def test_an_empty_list_means_none_and_a_missing_one_means_open():
    board = read("board", ["map: B J", "huts: []", "landmarks: {well: {count: 2}}"]).board
    assert board.open_landmarks(STANDARD) == {"palm": 3, "statue": 3, "well": 2}


def test_what_is_written_reads_back_equal():
    table = read(
        "board",
        [
            'name: "No: 1 # é"',
            "legend: {N: {name: cactus, plural: cacti, colour: '#808000', symbol: '*'}}",
            "map: [B N J, . L L]",
            "huts: []",
            "statues: {A1: NE, B2: }",
            "landmarks: {old well: [C1], pit: {count: 2}}",
        ],
    )
    assert read("board", writing.board_lines(table.board)).board == table.board
    assert read("deck", writing.deck_lines(table.deck)) == table.deck
    assert read("rules", writing.rules_lines(SIMPLE)) == SIMPLE


@pytest.mark.parametrize(
    "text", ["No", "1984", "a: b", "x ", "a\nb", "\x1b[1m", "\u2028", "宝島", "[a]", "a, b"]
)
def test_any_yaml_reader_reads_our_text_as_that_text(text):
    assert yaml.safe_load(f"[{writing.scalar(text)}]") == [text]


def test_sections_need_a_seed_to_become_one_island():
    with pytest.raises(UsageError, match="--seed"):
        load_table("frigate")
    assert len({load_table("frigate", seed=seed).value.board.name for seed in range(6)}) > 1


def test_writing_needs_force_to_replace_and_keeps_the_mode(tmp_path):
    path = write(tmp_path, "mine.yaml", "old")
    path.chmod(0o600)
    mode = path.stat().st_mode
    with pytest.raises(UsageError, match="--force"):
        write_outputs({path: "new"}, force=False)
    assert path.read_text() == "old"
    write_outputs({path: "new"}, force=True)
    assert (path.read_text(), path.stat().st_mode) == ("new", mode)
    assert list(tmp_path.iterdir()) == [path]


def test_a_path_leaves_a_linked_folder_as_the_system_would(tmp_path):
    write(tmp_path, "pack/deck.yaml", "cards: [in lake]\n")
    write(tmp_path, "pack/boards/b.yaml", "map: B L\ndeck: ../deck.yaml\n")
    symbolic_link(tmp_path / "shortcut", tmp_path / "pack" / "boards")
    assert len(load(tmp_path / "shortcut" / "b.yaml").value.deck.cards) == 1
