import json

import pytest

from tests.support import PUBLISHED, ROOT, needs_published, run, run_json
from tobago_tools.files.loading import load, load_table
from tobago_tools.model.island import Island

FRIGATE = (ROOT / "boards" / "frigate.yaml").read_text()


@needs_published
def test_the_published_sections_give_exactly_the_published_islands():
    expected = json.loads((PUBLISHED / "islands.json").read_text())
    listed = run_json("board", "assemble", PUBLISHED / "sections.yaml", "--list")["islands"]
    assert {each["name"]: Island.from_rows(each["map"]) for each in listed} == {
        name: Island.from_rows(rows) for name, rows in expected.items()
    }


def test_a_named_island_is_written_as_a_board(tmp_path):
    assert run("board", "assemble", "frigate", "aCB-2", "-o", tmp_path / "a.yaml").exit_code == 0
    assert load_table(tmp_path / "a.yaml").value == load("frigate").value.table("aCB-2")


def test_a_seed_draws_the_island_that_a_game_of_that_seed_is_played_on():
    drawn = run_json("board", "assemble", "frigate", "--seed", 7)
    board = load_table("frigate", seed=7).value.board
    assert (drawn["island"], drawn["map"]) == (board.name, board.island.drawn_rows())


@pytest.mark.parametrize("rules", ["simple", "{extends: standard, legs: 2}"])
def test_the_board_keeps_the_deck_the_rules_and_the_allowed_findings(tmp_path, rules):
    sections = tmp_path / "sections.yaml"
    deck = "{extends: standard, remove: [in lake], cards: [within 3 of hut]}"
    sections.write_text(f"{FRIGATE}deck: {deck}\nrules: {rules}\nallow: [dead-end]\n")
    run("board", "assemble", sections, "abc-1", "-o", tmp_path / "far" / "a.yaml")
    written, meant = load_table(tmp_path / "far" / "a.yaml"), load(sections).value
    assert (written.value.deck.cards, written.value.rules) == (meant.deck.cards, meant.rules)
    assert list(written.allow) == ["dead-end"]


def test_overlapping_sections_are_refused(tmp_path):
    sections = tmp_path / "sections.yaml"
    sections.write_text(FRIGATE.replace("pivot: C7", "pivot: D6", 1))
    result = run("board", "assemble", sections, "abc-1", "-o", tmp_path / "a.yaml")
    assert (result.exit_code, "sections-overlap" in result.stdout) == (1, True)
    assert not (tmp_path / "a.yaml").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["aCB"], "aCB-"), (["xyz-9"], "--list"), (["abc-1", "--seed=1"], "only one of")],
)
def test_wrong_usage_says_what_to_type(arguments, words):
    result = run("board", "assemble", "frigate", *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)
