import json
import re
from collections import Counter

import pytest

from tests.support import run, run_json
from tobago_tools.design.text.deck import add_cards, remove_cards
from tobago_tools.files.loading import load_deck
from tobago_tools.files.source import Source
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.findings import UsageError

BLOCK = "# top\ncards:  # list\n  - 'In the Lakes'  # wet\n  - {clue: in beach, copies: 3}\n# end\n"
STYLES = [
    BLOCK,
    BLOCK.replace("\n", "\r\n"),
    "Cards:\n- in lake\n- clue: in beach # sand\n  # many\n  copies: '3'\n- in lake",
    "cards: [in lake, 'in beach']  # short\nname: x\n",
    "cards: [\n  in lake,  # wet\n  in beach\n]\n",
    "extends: standard\nremove: in lake, in beach # no brackets\n",
    "cards: [] # none\n",
    "format: tobago-deck/1\nextends: standard # base",
    "  extends: standard\n  remove:\n    - in lake # dry\n  cards:\n  # later\n  name: x\n",
    "{extends: standard, remove: [in lake]} # flow\n",
]


@pytest.mark.parametrize(
    ("before", "wording", "after"),
    [
        (BLOCK, "By the Sea", BLOCK.replace("3}\n", "3}\n  - next to ocean\n")),
        (BLOCK, "on the beach", BLOCK.replace("copies: 3", "copies: 4")),
        (
            "cards:\n- in lake or beach\n",
            "in beach or lake",
            "cards:\n- in lake or beach\n- in lake or in beach\n",
        ),
        ("cards: [in lake] # x\n", "in river", "cards: [in lake, in river] # x\n"),
        ("extends: standard\r\n", "in lake", "extends: standard\r\ncards:\r\n  - in lake\r\n"),
        ("extends: standard\nremove: [in lake]\n", "in lake", "extends: standard\nremove: []\n"),
    ],
)
def test_adding_changes_only_what_it_must(before, wording, after):
    assert add_cards(Source("d.yaml", before), [wording]).source.text == after


@pytest.mark.parametrize(
    ("before", "wording", "copies", "after"),
    [
        (BLOCK, "in lake", None, BLOCK.replace("- 'In the Lakes'  ", "")),
        (BLOCK, "in beach", 1, BLOCK.replace("copies: 3", "copies: 2")),
        ("extends: standard\n", "in lake", None, "extends: standard\nremove:\n  - in lake\n"),
        ("cards: [in swamps, by swamp]\n", "in swamp", None, "cards: [by swamp]\n"),
    ],
)
def test_removing_changes_only_what_it_must(before, wording, copies, after):
    assert remove_cards(Source("d.yaml", before), [wording], copies).source.text == after


@pytest.mark.parametrize("text", STYLES)
def test_any_run_of_edits_gives_the_right_cards_and_keeps_every_comment(text):
    stream, edit = Stream(1, text), add_cards(Source("d.yaml", text), [])
    expected = Counter(edit.deck.cards)
    for _ in range(25):
        wording, copies = stream.choice(("in lake", "in beach", "in river")), 1 + stream.below(2)
        clue = parse_clue(wording)
        if expected[clue] >= copies and stream.below(3):
            edit = remove_cards(edit.source, [wording], copies)
            expected[clue] -= copies
        else:
            edit = add_cards(edit.source, [wording], copies)
            expected[clue] += copies
        assert Counter(edit.deck.cards) == expected
        assert sorted(re.findall(r"# \w+", edit.source.text)) == sorted(re.findall(r"# \w+", text))
        assert "\r" not in text or edit.source.text.count("\n") == edit.source.text.count("\r\n")


def test_an_edit_that_would_change_a_repeated_entry_too_is_refused():
    source = Source("d.yaml", "cards:\n  - &a {clue: in lake, copies: 2}\n  - *a\n")
    with pytest.raises(UsageError, match="left as it is"):
        remove_cards(source, ["in lake"], copies=1)


def test_a_card_is_added_beside_an_entry_that_others_repeat():
    text = "cards:\n  - &a {clue: in lake, copies: 2}\n  - {<<: *a, clue: in beach}\n"
    assert add_cards(Source("d.yaml", text), ["in beach"]).source.text == f"{text}  - in beach\n"


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_deck_stays_json(tmp_path, indent):
    path = tmp_path / "d.json"
    path.write_text(json.dumps({"extends": "standard", "cards": ["in reef"]}, indent=indent))
    run("deck", "add", path, "within 3 of hut", "--copies", 2)
    run("deck", "add", path, "next to reef")
    run("deck", "remove", path, "next to reef", "in lake")
    cards = ["in reef", {"clue": "within 3 of hut", "copies": 2}]
    expected = {"extends": "standard", "remove": ["in lake"], "cards": cards}
    assert json.loads(path.read_text()) == expected


@pytest.mark.parametrize("order", [1, -1])
def test_a_terrain_of_ones_own_and_its_largest_area_come_in_any_order(tmp_path, order):
    cards = ["in reef", "in largest reef", "next to smallest reef"][::order]
    assert run_json("deck", "new", tmp_path / "d.yaml", "--empty", *cards)["cards"] == cards


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_stays(tmp_path, encoding):
    path, text = tmp_path / "d.yaml", "# Skattön\r\ncards:\r\n  - in lake\r\n"
    path.write_bytes(text.encode(encoding))
    run("deck", "add", path, "in river")
    assert path.read_bytes() == f"{text}  - in river\r\n".encode(encoding)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["add", "in river", "nxt to hut"], "did you mean 'next to hut'"),
        (["add", "in", "river"], "in quotes"),
        (["add", "in jungel"], "did you mean 'jungle'"),
        (["add", "in volcano", "--board", "heron"], "not a terrain or a landmark"),
        (["add", "in river", "--copies", "999"], "at most 1,000"),
        (["remove", "in lake", "in river"], "not in this deck"),
        (["remove", "in beach", "--copies", "4"], "only 3 copies"),
        (["new"], "already exists"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused_and_changes_nothing(tmp_path, arguments, words):
    path = tmp_path / "d.yaml"
    path.write_text(BLOCK)
    result = run("deck", arguments[0], path, *arguments[1:])
    assert (result.exit_code, path.read_text()) == (2, BLOCK)
    assert words in result.stderr


def test_a_dry_run_shows_the_diff_and_writes_nothing(tmp_path):
    path = tmp_path / "d.yaml"
    assert "+extends: standard" in run("deck", "new", path, "--dry-run").stdout
    assert not path.exists()
    path.write_text(BLOCK)
    assert "+  - in river" in run_json("deck", "add", path, "in river", "--dry-run")["diff"]
    assert path.read_text() == BLOCK


def test_a_new_deck_extends_the_standard_one_another_or_none(tmp_path):
    first, second, third = tmp_path / "a.yaml", tmp_path / "more" / "b.yaml", tmp_path / "c.yaml"
    run("deck", "new", first, "in swamps", "--board", "heron", "--name", "No")
    run("deck", "new", second, "--extends", first)
    run("deck", "new", third, "--empty")
    assert (load_deck(first).value.name, str(load_deck(first).value.cards[-1])) == (
        "No",
        "in swamp",
    )
    assert [len(load_deck(path).value.cards) for path in (first, second, third)] == [53, 53, 0]
    assert run("deck", "new", first, "--extends", second, "--force").exit_code == 2


@pytest.mark.parametrize("unseen", [r"\0", r"\u200b", r"\x1b[0m"])
def test_a_name_cannot_hold_what_cannot_be_seen(tmp_path, unseen):
    (path := tmp_path / "deck.yaml").write_text(f'cards: ["in lake{unseen}"]\n')
    assert [it["code"] for it in run_json("validate", path)["diagnostics"]] == ["bad-clue"]
    with pytest.raises(UsageError, match="no name can have"):
        add_cards(
            Source("deck.yaml", BLOCK), [f"in lake{unseen}".encode().decode("unicode_escape")]
        )
