import random
from dataclasses import replace
from itertools import combinations, product

import pytest

from tests.naive import every_placement
from tests.random_content import random_island
from tests.support import ROOT, run, run_json
from tobago_tools.checks.table import check_table
from tobago_tools.design.decks.fit import fit_deck
from tobago_tools.design.decks.splitting import Splitter
from tobago_tools.files.loading import load_deck, load_table
from tobago_tools.game.masks import Masks, single_out
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Target, parse_clue
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import ContentError
from tobago_tools.model.island import Island
from tobago_tools.model.landmarks import Habits
from tobago_tools.model.rules import STANDARD

SMALL = load_table("sandpiper").value


def dead_ends(masks, cards):
    return single_out(cards, masks.all).dead_ends


def ordinary_cards(board, masks):
    targets = [*board.vocabulary.targets, *(f"largest {t}" for t in board.vocabulary.terrains)]
    wordings = product(("", "not"), ("in", "next to", "in sight of"), targets)
    cards = (masks.of_clue(parse_clue(" ".join(words))) for words in wordings)
    return sorted({card for card in cards if card.bit_count() > 1})


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_no_fewer_cards_remove_the_dead_ends(seed):
    deck = Deck(tuple(card for card in SMALL.deck.cards if not card.names_any(("palm", "statue"))))
    board = place_landmarks(SMALL.board, SMALL.rules, seed)
    fit, masks = fit_deck(replace(SMALL, board=board, deck=deck), 0), Masks(board)
    before = [masks.of_clue(card) for card in deck.cards]
    assert [masks.spaces(end) for end in dead_ends(masks, before)] == list(fit.dead_ends_before)
    assert fit.added
    assert fit.proved_fewest
    assert dead_ends(masks, map(masks.of_clue, fit.deck.cards)) == []
    for fewer in combinations(ordinary_cards(board, masks), len(fit.added) - 1):
        assert dead_ends(masks, [*before, *fewer])


def test_one_card_that_leaves_one_site_of_three_is_enough():
    board = Board(Island.from_rows(["MBJ", "JBB"]), counts={"hut": 0, "palm": 0, "statue": 0})
    fit = fit_deck(Table(board, Deck((parse_clue("in beach"),))), 1)
    assert (list(map(str, fit.added)), fit.proved_fewest) == (["next to mountain"], True)


@pytest.mark.parametrize("seed", range(25))
def test_the_count_called_fewest_is_that_of_trying_every_choice(seed):
    island = random_island(random.Random(seed), 3, 3, "BBBJJM")
    board = Board(island, counts={"hut": 0, "palm": 0, "statue": 0})
    deck = Deck(tuple(map(parse_clue, ["in beach", "in jungle"])))
    fit, masks = fit_deck(Table(board, deck), 1), Masks(board)
    kept = [masks.of_clue(card) for card in deck.cards if card not in fit.dropped]
    offered = set(
        Splitter(board, list(map(Target, ("beach", "jungle", "mountain", "ocean")))).sites.values()
    )
    assert fit.proved_fewest
    assert fit.proved_sound == (not masks.endings(fit.deck.clues).dead_ends)
    if fit.added and fit.proved_sound:
        for fewer in combinations(offered, len(fit.added) - 1):
            assert dead_ends(masks, [*kept, *fewer])


def test_a_dead_end_that_no_card_removes_is_listed(tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text("map: [B J J B]\nhuts: []\npalms: []\nstatues: []\n")
    fitted = run_json("deck", "fit", path)
    assert fitted["dead_ends"] == [["B1", "C1"]]
    assert not fitted["proved_no_dead_end"]
    assert "No card removes the dead end at B1 and C1" in " ".join(fitted["notes"])


def test_cards_that_cannot_be_played_are_dropped_and_the_board_then_validates(tmp_path):
    board, deck = tmp_path / "board.yaml", tmp_path / "deck.yaml"
    board.write_text((ROOT / "boards" / "sandpiper.yaml").read_text().replace("L", "R"))
    assert run("validate", board).exit_code == 1
    fitted = run_json("deck", "fit", board, "-o", deck)
    assert fitted["dropped"] == [str(card) for card in SMALL.deck.cards if "lake" in card.names]
    assert sorted(map(str, load_deck(deck).value.cards)) == sorted(fitted["cards"])
    assert run("validate", board, "--deck", deck).exit_code == 0
    assert run("deck", "fit", board, "-o", deck).exit_code == 2
    assert run("deck", "fit", board, "-o", board, "--force").exit_code == 2


def test_with_open_landmarks_no_other_placement_keeps_a_large_dead_end():
    table = load_table().value
    poor = replace(table, deck=Deck(tuple(c for c in table.deck.cards if "next" not in str(c))))
    assert "large-dead-end" in {finding.code for finding in check_table(poor).findings}
    fitted = replace(table, deck=fit_deck(poor, 1).deck)
    assert "large-dead-end" not in {finding.code for finding in check_table(fitted).findings}


@pytest.mark.parametrize("seed", range(6))
def test_no_placement_keeps_a_dead_end_where_that_is_called_proved(seed):
    island = random_island(random.Random(seed), 4, 5, "BBBJJJLLMMV")
    board = Board(
        island, counts={"hut": 2, "palm": 0, "statue": 0}, habits={"hut": Habits(spacing=3)}
    )
    deck = Deck(tuple(map(parse_clue, ["in beach", "not in beach", "next to hut", "in lake"])))
    fit = fit_deck(Table(board, deck), 1)
    ends = [Masks(it).endings(fit.deck.clues).dead_ends for it in every_placement(board, STANDARD)]
    assert len(ends) > 10
    assert (fit.proved_sound, fit.dead_ends_left, any(ends)) == (True, (), False)


def test_the_default_island_loses_its_dead_ends_for_every_placement(tmp_path):
    fitted = run_json("deck", "fit", "pelican", "-o", tmp_path / "deck.yaml")
    checked = run_json("validate", "pelican", "--deck", tmp_path / "deck.yaml", "--strict")
    assert fitted["proved_no_dead_end"]
    assert 1 <= len(fitted["added"]) <= 4
    assert checked["ok"]
    assert "no placement allows a dead end" in checked["files"][0]["proved"]


def test_a_deck_without_a_playable_card_is_refused():
    with pytest.raises(ContentError, match="nothing to fit"):
        fit_deck(replace(SMALL, deck=Deck((parse_clue("in volcano"),))), 1)


def test_open_landmarks_are_shown_where_the_seed_put_them():
    output = run("deck", "fit", "sandpiper", "--seed", 3).stdout
    huts = place_landmarks(SMALL.board, SMALL.rules, 3).pinned["hut"]
    assert f"Seed 3 placed the open landmarks:\n  huts: [{', '.join(map(str, huts))}]" in output


def test_a_board_on_which_landmarks_cannot_stand_is_refused_at_its_line(tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text("map: [J J B]\nhuts: [A1, B1]\n")
    result = run("deck", "fit", path)
    assert (result.exit_code, "board.yaml:2:" in result.stdout) == (1, True)


@pytest.mark.parametrize("deck", ["", "deck: deck.yaml\n"])
def test_write_changes_the_deck_where_it_is_and_keeps_comments(tmp_path, deck):
    board, own = tmp_path / "board.yaml", tmp_path / "deck.yaml"
    own.write_text("# mine\nextends: standard\ncards:\n  - in lake  # twice\n")
    text = (ROOT / "boards" / "sandpiper.yaml").read_text().replace("L", "R")
    board.write_text(f"# mine\n{text}{deck}")
    home = own if deck else board
    before = home.read_text()
    assert run_json("deck", "fit", board, "--write", "--dry-run")["diff"]
    assert home.read_text() == before
    assert run_json("deck", "fit", board, "--write")["path"] == str(home)
    assert home.read_text().startswith("# mine\n")
    assert run("validate", board).exit_code == 0


def test_write_refuses_a_bundled_board_and_a_second_place(tmp_path):
    assert "bundled" in run("deck", "fit", "sandpiper", "--write").stderr
    assert run("deck", "fit", "sandpiper", "--write", "-o", tmp_path / "a.yaml").exit_code == 2
