import json
import re

import oslex
import pytest

from tests.playtest.islands import WITH_ISLET, answer
from tests.support import ROOT, run, run_json, write
from tobago_tools.cli import balance
from tobago_tools.cli.shared import jobs
from tobago_tools.files.loading import load_table

FLAGS = ("--seed", 1, "--jobs", 1, "--games")
PELICAN = (ROOT / "boards" / "pelican.yaml").read_text()
# Every card is as true of A1 as of B1, so with no amulets no treasure can lie on either.
STRIP = """\
map: B B J L M R S
huts: []
palms: []
statues: {}
rules: {gold: {2: 1}, curses: 0, safe_cards: 0}
deck:
  cards: [{clue: in jungle, copies: 6}, {clue: in lake, copies: 6},
          {clue: in mountain, copies: 6}, {clue: in river, copies: 6}]
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def playtest(tmp_path, text, games, *flags):
    write(tmp_path, "my isle.yaml", text)
    return run_json("playtest", "my isle.yaml", "--no-baseline", *FLAGS, games, *flags)


def test_a_sound_island_hears_of_its_one_problem_first_and_of_little_else():
    text = run("playtest", "cormorant", *FLAGS, 600).stdout
    verdicts = re.findall(r"^(PROBLEM|undecided|good) ", text, re.MULTILINE)
    assert verdicts == ["PROBLEM", *["good"] * 4]
    assert "  tobago balance cormorant --seed 1 --players 4 --for seats -o cormorant-seats" in text
    assert len(re.findall(r"\d[\d.,]*", text)) < 25
    assert "default island" not in text


def test_the_island_that_shows_own_rules_has_its_treasure_well_spread():
    document = run_json("playtest", "tern", "--no-baseline", *FLAGS, 200)
    assert answer(document, "spread")["verdict"] == "good"


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("start_gold: [15, 0, 0, 0]", "The starting gold causes it: the rules give seat 1 15 gold"),
        ("start_gold: [0, 0, 0, 20]", "The starting gold causes it: the rules give seat 4 20 gold"),
        ("start_amulets: [0, 0, 12]", "the rules give seat 3 more than"),
    ],
)
def test_a_head_start_is_named_as_the_cause(tmp_path, start, cause):
    seats = answer(playtest(tmp_path, f"{PELICAN}rules: {{{start}}}\n", 60), "seats")
    assert seats["verdict"] == "problem"
    assert cause in seats["cause"]


def test_an_islet_is_the_first_problem_however_few_the_games(tmp_path):
    first, *_ = playtest(tmp_path, f"{WITH_ISLET}allow: [split-island]\n", 3)["summary"]
    assert (first["topic"], first["verdict"]) == ("reach", "problem")
    assert "L8" in first["sentence"]


def test_an_islet_with_a_ferry_is_in_reach_and_six_can_play(tmp_path):
    tern = (ROOT / "boards" / "tern.yaml").read_text(encoding="utf-8")
    six = tern.replace("most_players: 5", "most_players: 6")
    document = playtest(tmp_path, six, 60, "--players", 6)
    assert answer(document, "reach")["verdict"] == "good"
    assert sum(seat["win_rate"] for seat in document["seats"]) == pytest.approx(1)
    assert (
        "2, 3 or 4 players, not 5"
        in run("playtest", "tern", "--players", 5, "--against", "pelican").stderr
    )


def test_a_named_place_without_treasure_is_a_problem_however_small(tmp_path):
    document = playtest(tmp_path, f"{PELICAN}regions: {{cape: [K10]}}\n", 300)
    assert answer(document, "reach")["sentence"].endswith("unused: no treasure lay on K10.")


def test_a_part_without_treasure_is_named_once_luck_cannot_explain_it(tmp_path):
    assert answer(playtest(tmp_path, STRIP, 30), "reach")["verdict"] == "undecided"
    reach = answer(playtest(tmp_path, STRIP, 250), "reach")
    assert (reach["verdict"], reach["sentence"][-10:]) == ("problem", "A1 and B1.")
    assert run(*reach["command"][1:]).exit_code == 0


@pytest.mark.parametrize(
    ("rules", "sentence", "cause"),
    [
        ("turn_limit: 9", "60 of 60 games never finished.", "limit of 9 turns"),
        ("roses: 1", "60 of 60 games never finished.", "ran out of compass roses"),
        ("legs: 1, amulets: 0", "Games drag", "cars are slow"),
    ],
)
def test_a_game_that_drags_or_never_ends_is_told_why(tmp_path, rules, sentence, cause):
    document = playtest(tmp_path, f"{PELICAN}rules: {{{rules}}}\n", 60, "--players", 2)
    length = answer(document, "length")
    assert (length["verdict"], length["sentence"][: len(sentence)]) == ("problem", sentence)
    assert cause in length["cause"]


def test_the_simple_rules_are_slower_without_being_a_problem():
    flags = ("--rules", "simple", "--players", 2, "--no-baseline", *FLAGS, 200)
    assert answer(run_json("playtest", "heron", *flags), "length")["verdict"] != "problem"


def test_each_step_runs_as_printed_on_this_runs_content_and_cures_what_it_names(
    tmp_path, monkeypatch
):
    write(tmp_path, "my deck.yaml", "extends: standard\ncards: [{clue: in ocean, copies: 12}]\n")
    write(tmp_path, "rules.yaml", "start_gold: [15]\ngold: {3: 12}\nsafe_cards: 0\ncurses: 0\n")
    (tmp_path / "pelican-seats.yaml").touch()
    content = ("--deck", "my deck.yaml", "--rules", "rules.yaml", "--players", 3)
    text = run("playtest", *content, "--no-baseline", *FLAGS, 60).stdout
    steps = [oslex.split(line)[1:] for line in text.splitlines() if "  tobago " in line]
    assert [step[0] for step in steps] == ["balance", "balance", "playtest"]
    # To be quick, it has one core, and `balance` plays fewer games by default.
    monkeypatch.setattr(jobs, "usable_cores", lambda: 1)
    monkeypatch.setattr(
        next(it for it in balance.command.params if it.name == "games"), "default", 50
    )
    seats, cards, more = (run(*step) for step in steps)
    assert [each.exit_code for each in (seats, cards, more)] == [0, 0, 0]
    assert "for 3 players" in seats.stdout
    assert max(load_table("pelican-seats-2.yaml").value.rules.start_gold) < 6
    assert "Swapped 12 cards: (1) 12 copies of 'in ocean'" in cards.stdout
    assert "in ocean" not in map(str, load_table("pelican-cards.yaml").value.deck.cards)
    assert "1,000 games by 3 scripted bots" in more.stdout
    assert "The starting gold causes it" in more.stdout


def test_no_step_is_offered_that_would_be_refused(tmp_path):
    write(tmp_path, "rules.yaml", "start_gold: [15]\n")
    flags = ("--rules", "rules.yaml", "--no-baseline", *FLAGS, 30)
    seats = answer(run_json("playtest", "frigate", *flags), "seats")
    assert (seats["verdict"], seats["command"]) == ("problem", None)
    assert re.search(r"'start_gold: \[\d, \d, \d, \d\]'", seats["next_step"])
    stalled = playtest(tmp_path, f"{PELICAN}rules: {{turn_limit: 2}}\n", 30)["summary"]
    [command] = [entry["command"] for entry in stalled if entry["command"]]
    assert json.loads(run(*command[1:], "--format", "json").stdout)["reason"] == "turn-limit"


def test_the_terminal_shows_one_screen_however_much_is_wrong_and_the_rest_on_request(tmp_path):
    keys = (
        "allow: [split-island]\nrules: {start_gold: [15], turn_limit: 27, house_rules: [Sing]}\n"
        "deck: {extends: standard, cards: [in ocean, {clue: in largest lake, copies: 20}]}\n"
    )
    write(tmp_path, "isle.yaml", WITH_ISLET + keys)
    flags = ("--against", "pelican", "--bots", "scripted", "--require", "turns < 5", *FLAGS, 60)
    result = run("playtest", "isle.yaml", *flags, "--report", "r.html", "--csv", "r.csv")
    assert len(result.output.splitlines()) <= 30
    assert result.stdout.count("\nPROBLEM") >= 5
    assert "FAILED" in result.stdout
    assert "Where treasure lay" in run("playtest", "isle.yaml", *flags, "--all").stdout
