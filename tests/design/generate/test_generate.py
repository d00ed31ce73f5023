import os
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.design.generate.natural import assert_natural
from tests.support import run, run_json
from tobago_tools.checks.table import check_table
from tobago_tools.design.generate.board import CannotGenerateError, generate_board
from tobago_tools.design.generate.outline import draw_outline
from tobago_tools.files.loading import load_deck, load_table
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import Severity, UsageError
from tobago_tools.model.island import Island, Terrain
from tobago_tools.model.rules import STANDARD

DECK = load_deck().value


def with_cards(*wordings):
    return Deck((*DECK.cards, *map(parse_clue, wordings)))


def assert_sound(board, deck=DECK, rules=STANDARD):
    findings = check_table(Table(board, deck.respelt(board.vocabulary), rules)).findings
    assert [f.message for f in findings if f.severity is not Severity.NOTE] == []


@pytest.mark.parametrize(("seed", "spaces"), [(1, 60), (2, 77), (3, 100), (4, 150)])
def test_an_island_has_the_size_asked_for_looks_natural_and_is_sound(seed, spaces):
    board = generate_board(seed, spaces, DECK, STANDARD)
    assert len(board.island.spaces) == spaces
    assert not board.pinned
    assert_natural(board.island)
    assert_sound(board)


def test_outlines_differ_by_seed_and_have_exactly_their_size():
    outlines = {tuple(draw_outline(90, Stream(seed))) for seed in range(20)}
    assert len(outlines) == 20
    assert {len(set(outline)) for outline in outlines} == {90}


def test_a_seed_gives_the_same_island_in_any_process():
    command = [sys.executable, "-m", "tobago_tools", "board", "generate", "--seed=5", "--spaces=60"]
    other = subprocess.run(
        command, env={**os.environ, "PYTHONHASHSEED": "123"}, capture_output=True, check=True
    )
    assert other.stdout.decode().splitlines() == run(*command[3:]).stdout.splitlines()


def test_a_decks_own_terrain_and_landmark_are_put_on_the_island():
    deck = with_cards("in swamp", "next to swamps", "in largest swamp", "in sight of a well")
    board = generate_board(1, 90, deck, STANDARD)
    assert [(each.letter, each.name) for each in board.island.legend] == [("W", "swamp")]
    assert board.counts == {"well": 2}
    assert_sound(board, deck)


@pytest.mark.parametrize("seed", [3, 6])
def test_no_beach_is_a_single_hex(seed):
    beaches = generate_board(seed, 90, DECK, STANDARD).island.areas_of("beach")
    assert min(len(area.spaces) for area in beaches) > 1


@pytest.mark.parametrize("blocked", [False, True])
def test_cliffs_lie_on_the_coast(blocked):
    like = Board(Island((), (Terrain("C", "white cliff", blocked=blocked),)))
    island = generate_board(1, 90, with_cards("next to white cliff"), STANDARD, like).island
    cliffs = island.hexes_of("white cliff")
    assert len(cliffs) > 2
    assert all({*cliff.neighbours()} - island.drawn.keys() for cliff in cliffs)


def test_an_island_like_one_with_its_own_rules_has_its_bay_marsh_and_ferry(tmp_path):
    assert run("board", "generate", "--like", "tern", "--seed", 1, "-o", tmp_path / "a.yaml").stdout
    table = load_table(tmp_path / "a.yaml").value
    island, bay = table.board.island, table.board.island.region_hexes["bay"]
    assert island.drawn.keys().isdisjoint(bay)
    assert not table.board.credit.story
    assert sum(near in island.coast for near in {n for at in bay for n in at.neighbours()}) > 4
    assert [each.legs for each in island.terrains_drawn if each.name == "marsh"] == [2]
    assert (table.board.ferries, table.rules.most_players) == (("jetty",), 5)
    assert_sound(table.board, table.deck, table.rules)


def test_richer_rules_and_cards_allow_a_larger_island():
    terrains = ("beach", "jungle", "mountain", "scrubland")
    deck = with_cards(*(f"{how} {t}" for t in terrains for how in ("not next to", "in sight of")))
    rules = replace(STANDARD, landmarks={"hut": 8, "palm": 7, "statue": 6})
    assert len(generate_board(1, 260, deck, rules).island.spaces) == 260


@pytest.mark.parametrize(
    ("spaces", "deck", "cause"),
    [
        (25, DECK, "no room for 3 statues.*more spaces"),
        (600, DECK, "locate treasure at only.*fewer spaces"),
        (100, Deck(DECK.cards[:5]), "the deck has 5 cards"),
        (100, with_cards("in jungel"), "did you mean 'jungle'"),
    ],
)
def test_what_cannot_be_met_is_refused_with_its_cause(spaces, deck, cause):
    with pytest.raises(CannotGenerateError, match=cause):
        generate_board(1, spaces, deck, STANDARD)


@pytest.mark.parametrize("spaces", [-1, 0, 19, 2001])
def test_a_size_out_of_range_is_wrong_usage(spaces):
    with pytest.raises(UsageError, match="20 to 2,000 spaces"):
        generate_board(1, spaces, DECK, STANDARD)


def test_the_file_names_its_deck_from_its_own_folder_and_is_not_overwritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("deck", "new", "mine.yaml", "in sight of mountain")
    command = ("board", "generate", "--spaces=60", "--deck=mine.yaml", "-o", "boards/new.yaml")
    assert run_json(*command, "--seed=3")["seed"] == 3
    assert len(load_table("boards/new.yaml").value.deck.cards) == 53
    assert run("validate", "--strict", "boards").exit_code == 0
    before = (tmp_path / "boards/new.yaml").read_bytes()
    assert run(*command, "--seed=4").exit_code == 2
    assert run(*command, "--seed=4", "--force", "--dry-run").exit_code == 0
    assert (tmp_path / "boards/new.yaml").read_bytes() == before


def test_an_island_like_another_has_its_blocked_terrain_habits_and_deck(tmp_path):
    path = tmp_path / "new.yaml"
    assert run("board", "generate", "--like", "cormorant", "--seed", 2, "-o", path).exit_code == 0
    new, old = load_table(path).value, load_table("cormorant").value
    assert len(new.board.island.spaces) == 100
    assert set(new.board.island.blocked.values()) == {"volcano"}
    assert (new.board.habits, new.deck.cards) == (old.board.habits, old.deck.cards)
    assert run("validate", "--strict", path).exit_code == 0


def test_a_kind_that_the_model_pins_is_pinned_if_its_cards_need_that():
    like = load_table("pelican").value.board
    like = like.with_landmarks({"well": like.island.spaces[:1]})
    deck = with_cards("west of well")
    made = generate_board(1, 70, deck, STANDARD, like)
    assert list(made.pinned) == ["well"]
    assert_sound(made, deck)


def test_words_that_we_do_not_understand_never_become_a_terrain(tmp_path):
    deck = tmp_path / "deck.yaml"
    refused = run("deck", "new", deck, "next to 2 jungles")
    assert refused.exit_code == 2
    assert "did you mean 'next to at least 2 jungle'?" in refused.stderr
    deck.write_text("extends: standard\ncards: [in sea of fire]\n")
    assert [it["code"] for it in run_json("validate", deck)["diagnostics"]] == ["doubtful-name"]
    assert run("board", "generate", "--deck", deck, "--seed", 1).exit_code == 2
    assert (
        run("deck", "new", deck, "in jungle or beach", 'in "sea of fire"', "--force").exit_code == 0
    )
    assert "a board must supply 'sea of fire'" in run_json("validate", deck)["files"][0]["checked"]
    made = generate_board(1, 100, load_deck(deck).value, STANDARD)
    assert [terrain.name for terrain in made.island.legend] == ["sea of fire"]
