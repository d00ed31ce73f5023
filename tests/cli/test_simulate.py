import json
import os
import re
import subprocess
import sys

import pytest

from tests.scripts.games import EXAMPLE
from tests.support import PUBLISHED, needs_published, run, run_json
from tobago_tools.api.playing import play
from tobago_tools.bots.match import play_game
from tobago_tools.files.loading import load, load_table
from tobago_tools.game.events import Log
from tobago_tools.game.setup import PreparedTable


def test_the_default_output_names_seed_and_rules_tells_each_turn_and_ends_with_the_scores():
    text, result = run("simulate", "--seed", 7).stdout, run_json("simulate", "--seed", 7)
    lines = text.splitlines()
    assert "seed 7, rules standard" in lines[0]
    assert "The seed decided where the huts, palms and statues stand." in text
    assert all(f"{at} facing {to}" in text for at, to in play(seed=7).events[0]["statues"].items())
    assert re.findall(r"^Turn (\d+)", text, re.M) == [str(n + 1) for n in range(result["turns"])]
    assert [int(line.split()[2]) for line in lines[-4:]] == result["scores"]


@pytest.mark.parametrize("flags", [(), ("--seed",)])
def test_a_chosen_seed_is_printed_and_gives_the_same_game_again(flags):
    text = run("simulate", *flags).stdout
    assert run("simulate", "--seed", re.search(r"seed (\d+)", text)[1]).stdout == text


def test_events_are_byte_identical_in_any_process_and_under_any_hash_seed(tmp_path):
    flags = ["simulate", "--seed", "11", "--bots", "scripted,random,scripted", "--events"]
    run(*flags, tmp_path / "here")
    for hash_seed in ("0", "4242"):
        command = [sys.executable, "-m", "tobago_tools", *flags, tmp_path / hash_seed]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        subprocess.run(command, env=environment, check=True, capture_output=True)
        assert (tmp_path / hash_seed).read_bytes() == (tmp_path / "here").read_bytes()


def test_simulate_plays_the_game_that_a_batch_plays_for_that_seed():
    log, bots = Log(), ("random", "scripted", "scripted")
    play_game(PreparedTable(load_table().value), 5, bots, log)
    assert list(play(seed=5, bots=bots).events) == log.events


@pytest.mark.parametrize(
    ("flags", "players"),
    [((), 4), (("--players", 2), 2), (("--bots", "scripted,random,random"), 3)],
)
def test_the_number_of_players(flags, players):
    assert len(run_json("simulate", "--seed", 1, *flags)["scores"]) == players


def test_an_unfinished_game_exits_0_and_has_no_winner(tmp_path):
    (tmp_path / "brief.yaml").write_text("turn_limit: 3")
    result = run("simulate", "--rules", tmp_path / "brief.yaml")
    assert (result.exit_code, "winner" in result.stdout) == (0, False)
    assert "unfinished" in result.stdout


@needs_published
def test_a_sections_file_draws_its_island_from_the_seed():
    path = PUBLISHED / "sections.yaml"
    names = [run_json("simulate", path, "--seed", seed)["board"] for seed in (1, 2)]
    assert names[0] != names[1]
    assert load(path).value.island_for(1) in names[0]


def test_a_deck_too_small_is_refused_before_play(tmp_path):
    (tmp_path / "few.yaml").write_text("cards: [in lake]")
    result = run("simulate", "--deck", tmp_path / "few.yaml")
    assert (result.exit_code, "Turn" in result.output) == (1, False)
    assert "few.yaml:1:" in result.output


@pytest.mark.parametrize(
    "flags",
    [
        ("--players", 5),
        ("--bots", "nobody"),
        ("--players", 2, "--bots", "random,random,random"),
        ("--script", EXAMPLE, "--players", 3),
        ("pelican", "--script", EXAMPLE),
        ("--script", "missing.yaml"),
        ("--record", "same", "--events", "same"),
    ],
)
def test_wrong_usage_exits_2(flags):
    assert run("simulate", *flags).exit_code == 2


@pytest.mark.parametrize("flag", ["--record", "--events"])
def test_a_users_file_is_replaced_only_with_force(flag, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("my work")
    assert (run("simulate", flag, path).exit_code, path.read_text()) == (2, "my work")
    assert run("simulate", flag, path, "--force").exit_code == 0
    assert path.read_text() != "my work"


def test_a_newer_events_file_replaces_an_older_one(tmp_path):
    path = tmp_path / "events.jsonl"
    run("simulate", "--seed", 1, "--events", path)
    result = run_json("simulate", "--seed", 2, "--events", path)
    assert json.loads(path.read_text().splitlines()[-1])["scores"] == result["scores"]


def test_a_record_passes_validate_and_replays_from_the_command_line(tmp_path):
    game, first, second = (tmp_path / name for name in ("game.yaml", "first", "second"))
    run("simulate", "--seed", 7, "--record", game, "--events", first)
    run("simulate", "--script", game, "--events", second)
    assert first.read_bytes() == second.read_bytes()
    assert run("validate", game).exit_code == 0


def test_a_name_cannot_steer_the_terminal(tmp_path):
    (tmp_path / "game.yaml").write_text('name: "\\e[2J[bold]"\nboard: pelican\nmoves: []')
    assert "\\x1b[2J[bold]" in run("simulate", tmp_path / "game.yaml").stdout


def test_the_story_of_the_example():
    text = " ".join(run("simulate", "--script", EXAMPLE).stdout.split())
    for sentence in (
        'Turn 3 Player 1 plays "in largest jungle" on the white map: the treasure is on E2!',
        "Turn 4 Player 2 drives to F3, then E2.",
        "2 gold is turned up: players 2 and 1 pass; player 1 takes it with an older rose.",
        "Player 1 spends an amulet and removes the black marker from C4: the treasure is on C2!",
        "A curse! It ends the sharing: player 1 loses 6 gold and player 2 loses 5 gold.",
        "3 gold is turned up: players 1 and 2 pass; it is discarded.",
        "Player 1 wins.",
    ):
        assert sentence in text


def test_events_can_be_printed_for_a_pipe():
    lines = run("simulate", "--seed", 7, "--events", "-").stdout.splitlines()
    assert [json.loads(line) for line in lines] == list(play(seed=7).events)
