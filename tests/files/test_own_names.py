"""A board's own names win over the grammar, so that older files still open."""

import pytest

from tests.support import ROOT, run, run_json, write
from tobago_tools import load, play, validate
from tobago_tools.model.clues import Form

NAMES = ["jungle or beach", "smallest lake", "coast", "line with hut", "sea of fire"]


@pytest.mark.parametrize("name", NAMES)
def test_a_terrain_that_looks_like_a_clue_is_still_that_terrain(tmp_path, name):
    heron = (ROOT / "boards" / "heron.yaml").read_text()
    text = heron.replace("name: swamp", f"name: {name}").replace("deck: swamp", "deck: deck.yaml")
    board = write(tmp_path, "board.yaml", text)
    deck = write(tmp_path, "deck.yaml", f"extends: standard\ncards: [in {name}, not in {name}]\n")
    for table in (load(board).value, load(board, deck=deck).value):
        assert [(it.form, it.names) for it in table.deck.cards[-2:]] == [(Form.IN, (name,))] * 2
    played = play(board, seed=1)
    assert play(write(tmp_path, "game.yaml", played.record())).events == played.events
    assert validate(board, deck, strict=True).ok


def test_a_deck_is_drawn_in_its_boards_names(tmp_path):
    board = write(tmp_path, "board.yaml", "legend: {W: salt and pepper}\nmap: B W\n")
    deck = write(tmp_path, "deck.yaml", "cards: [in salt and pepper]\n")
    assert run_json("render", deck, "--board", board)["drawn"][0]["cards"] == ["in salt and pepper"]


def test_a_card_indented_too_far_is_an_error_at_its_line(tmp_path):
    text = "extends: standard\ncards:\n  - within 3 of hut\n   - in sight of mountain\n"
    result = run("validate", write(tmp_path, "deck.yaml", text))
    assert result.exit_code == 1
    assert "deck.yaml:4:" in result.stdout
    assert "error[bad-clue]" in result.stdout
