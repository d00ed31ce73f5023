import json
import shutil
from dataclasses import replace

import pytest

from tests.support import ROOT, write
from tobago_tools.design.balance.tweaks import Tweaks
from tobago_tools.design.text.table import copied, rewrite_table
from tobago_tools.files.loading import load_table
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.hexes import parse_space

MAP = "# my island\nmap: |  # north is up\n  B B J\n   L M R\n"
TWEAKS = Tweaks(
    repaints={parse_space("A1"): "J"},
    swaps={parse_clue("in jungle"): parse_clue("in sight of jungle")},
    start_gold=(0, 1, 2),
    start_amulets=(0, 0, 1),
)


def rewritten(board, new, **flags):
    loaded = load_table(board, **flags)
    wanted, copy = TWEAKS.applied(loaded.value), copied(loaded, str(new))
    text = rewrite_table(copy.source, TWEAKS.applied(copy.value))
    new.parent.mkdir(exist_ok=True)
    new.write_bytes(copy.source.encode(text))
    found = load_table(new).value
    assert found.board == wanted.board
    assert sorted(map(str, found.deck.cards)) == sorted(map(str, wanted.deck.cards))
    assert replace(found.rules, name="") == replace(wanted.rules, name="")
    return new.read_bytes().decode()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("folder", [".", "elsewhere"])
@pytest.mark.parametrize(
    "keys",
    [
        "",
        "deck:\nrules: {}\n",
        "deck: standard  # the box\nrules: simple # short\n",
        "deck:\n  # mine\n  'parts/deck.yaml'\nrules: parts/rules.yaml",
        "deck: {extends: parts/deck.yaml} # mine\nrules: {legs: 2, start_gold: [9]} # slow\n",
        "deck:\n  cards:  # few\n  - in lake # wet\n  - in jungle # green\n# next\n"
        "rules:\n  extends: parts/rules.yaml\n  start_gold: # old\n    - 4 # first\n",
    ],
)
def test_the_copy_says_the_new_table_and_keeps_every_comment(tmp_path, keys, folder, newline):
    write(tmp_path, "parts/deck.yaml", "extends: standard\ncards: [in jungle]\n")
    write(tmp_path, "parts/rules.yaml", "format: tobago-rules/1\nroses: 9\n")
    board = tmp_path / "board.yaml"
    board.write_bytes((MAP + keys).replace("\n", newline).encode())
    text = rewritten(board, tmp_path / folder / "new.yaml")
    for line in (MAP + keys).splitlines():
        assert "".join(line.partition("#")[1:]) in text
    assert text.count("\n") == text.count(newline)


def test_the_changes_extend_what_the_board_named(tmp_path):
    board = write(tmp_path, "board.yaml", MAP + "rules: simple  # short\n")
    assert rewritten(board, tmp_path / "new.yaml").endswith(
        "rules:\n  extends: simple  # short\n  start_gold: [0, 1, 2]\n  start_amulets: [0, 0, 1]\n"
        "deck:\n  extends: standard\n  remove:\n    - in jungle\n"
        "  cards:\n    - in sight of jungle\n"
    )


def test_flags_and_pictures_are_carried_into_another_folder(tmp_path):
    shutil.copy(ROOT / "docs" / "images" / "pelican.png", tmp_path / "reef.png")
    deck = write(tmp_path, "my deck.yaml", "cards: [in jungle, in reef]\n")
    keys = "legend: {F: {name: reef, picture: reef.png}}\ndeck: {cards: [in lake]}\n"
    board = write(tmp_path, "board.yaml", MAP + keys)
    text = rewritten(board, tmp_path / "out" / "new.yaml", deck=deck, rules="simple")
    assert "../reef.png" in text


def test_json_stays_json(tmp_path):
    board = write(tmp_path, "board.json", '{"map": ["B B J", "L M R"], "deck": "standard"}')
    assert json.loads(rewritten(board, tmp_path / "new.json"))["rules"]["start_gold"] == [0, 1, 2]
