import csv
import json
import shutil

import oslex
import pytest

from tests.playtest.islands import answer
from tests.support import ROOT, run, run_json

QUICK = ("--seed", 1, "--jobs", 1)


@pytest.fixture
def rules(tmp_path):
    def written(settings):
        (tmp_path / "rules.yaml").write_text(f"extends: standard\n{settings}\n")
        return tmp_path / "rules.yaml"

    return written


def test_the_text_names_the_seed_and_says_whose_figures_these_are():
    result = run("playtest", "--games", 3, "--jobs", 1)
    seed = result.stdout.split("seed ")[1].split(".")[0]
    assert "bots' figures, not people's" in result.stdout
    assert result.stdout == run("playtest", "--games", 3, "--jobs", 1, "--seed", seed).stdout


def test_a_smaller_island_is_set_against_the_default_played_by_the_same_bots():
    document = run_json("playtest", "sandpiper", "--games", 60, "--players", 3, *QUICK)
    baseline = document["baseline"]
    assert (baseline["games"], len(baseline["seats"])) == (60, 3)
    assert baseline["differences"]["figures"]["clues_per_treasure"]["beyond_noise"]
    turns = baseline["figures"]["turns"]["value"]
    assert answer(document, "length")["cause"].startswith("On Pelican Island, which comes with")
    assert answer(document, "length")["cause"].endswith(f"it takes {turns:.1f}.")


def test_the_default_island_is_not_compared_with_itself():
    assert run_json("playtest", "--games", 1, "--rules", "simple", *QUICK)["baseline"] is None


def test_against_the_same_content_nothing_differs():
    document = run_json("playtest", "--games", 25, "--against", "pelican", *QUICK)
    differences = document["against"]["differences"]["figures"]
    assert differences["turns"]["interval"] == [0, 0]
    assert {(each["value"], each["beyond_noise"]) for each in differences.values()} == {(0, False)}
    assert "plays much as it does with pelican" in answer(document, "change")["sentence"]


def test_against_other_rules_plays_their_own_playtest_and_finds_the_change(rules):
    flags, other = ("--games", 40, *QUICK), rules("curses: 0")
    document = run_json("playtest", *flags, "--against", other)
    alone = run_json("playtest", *flags, "--rules", other)
    assert document["against"]["figures"] == alone["figures"]
    curses = document["against"]["differences"]["figures"]["curses"]
    assert 0 < curses["interval"][0] < curses["value"] == document["figures"]["curses"]["value"]
    assert "difference" in run("playtest", *flags, "--games", 2, "--against", other, "--all").stdout


def test_against_standard_means_whichever_of_deck_and_rules_was_changed(tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text("extends: standard\nremove: [in jungle]\n")
    flags = ("playtest", "--games", 1, *QUICK, "--against")
    assert run_json(*flags, "standard", "--deck", deck)["against"]["name"] == "deck standard"
    assert run_json(*flags, "standard", "--rules", "simple")["against"]["name"] == "rules standard"
    both = ("--deck", deck, "--rules", "simple")
    assert "deck:standard or rules:standard" in run(*flags, "standard", *both).stderr
    assert len(run_json(*flags, "deck:standard", *both)["against"]["cards"]) == 52


@pytest.mark.parametrize(
    ("requirement", "status"),
    [
        ("unfinished < 1%", 0),
        ("unfinished == 0", 0),
        ("unfinished > 0", 1),
        ("turns<=5", 1),
        ("Clues per treasure > 1.5", 0),
        ("win_rate >= 25%", 1),
        ("seat1.win_rate <= 100%", 0),
        ("scripted.win_rate = 0.25", 0),
        ("in jungle.played > 9", 1),
    ],
)
def test_requirements_decide_the_exit_status(requirement, status):
    result = run(
        "playtest", "--games", 3, *QUICK, "--require", "turns > 1", "--require", requirement
    )
    assert result.exit_code == status
    assert f"{'FAILED' if status else 'met':6}  {requirement}: " in result.stdout


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--require", "unfinished"), "as in 'unfinished < 1%'"),
        (("--require", "unfinshed < 1%"), "did you mean 'unfinished'?"),
        (("--require", "unfinished < 5"), "a rate, not a count"),
        (("--require", "turns < 5%"), "not a rate"),
        (("--require", "turns < nan"), "cannot read"),
        (("--require", "seat5.win_rate < 5%"), "no figure"),
        (("--against", "herron"), "did you mean 'heron'?"),
        (("--bots", "scriptd"), "did you mean 'scripted'?"),
        (("--report", ROOT), "not a regular file"),
        (("--csv", ROOT / "README.md" / "games.csv"), "cannot write"),
        (("--scheduler", "not-reached"), "choose one"),
    ],
)
def test_wrong_usage_is_refused_before_any_game(flags, said):
    result = run("playtest", "--games", 10**9, *QUICK, *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def test_with_no_finished_game_there_are_no_means_and_a_requirement_on_one_fails(rules, tmp_path):
    flags = ("heron", "--games", 3, "--rules", rules("turn_limit: 2"), *QUICK)
    result = run("playtest", *flags, "--require", "turns < 100", "--report", tmp_path / "r.html")
    assert result.exit_code == 1
    assert "no game gave a figure for turns" in result.stdout
    assert run_json("playtest", *flags)["figures"]["turns"] == {"value": None, "interval": None}


def test_content_that_cannot_be_played_is_refused(tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text("cards: [in jungle, in beach]\n")
    for flag in ("--deck", "--against"):
        result = run("playtest", flag, deck, *QUICK)
        assert result.exit_code == 1
        assert "deck.yaml:1" in result.output


@pytest.mark.parametrize(("bot", "said"), [("Moody", "ValueError"), ("Cheat", "illegal action")])
def test_a_failing_bot_is_reported_with_the_seed_that_fails_again(bot, said):
    flags = ("--bots", f"tests.playtest.bots:{bot},random", "--games", 12, *QUICK)
    result = run("playtest", *flags, "--format", "json")
    document = json.loads(result.stdout)
    failure = document["oddities"][0]
    assert (result.exit_code, document["ok"], failure["kind"]) == (1, False, "bot-failed")
    assert said in failure["message"]
    again = run(*oslex.split(failure["command"])[1:])
    assert said in again.stderr
    assert f"seed {failure['seed']}" in again.stderr
    text = run("playtest", *flags).stdout
    assert failure["command"] in text
    assert "\x1b" not in text


def test_a_spreadsheet_finds_no_formula_in_the_rows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "boards" / "pelican.yaml", "=1+1,.yaml")
    run("playtest", "=1+1,.yaml", "--games", 2, *QUICK, "--csv", "games.csv")
    heading, *rows = csv.reader((tmp_path / "games.csv").read_text().splitlines())
    assert [len(row) for row in rows] == [len(heading)] * 2
    assert rows[0][heading.index("island")] == "'=1+1,.yaml"


@pytest.mark.parametrize("flag", ["--csv", "--report"])
def test_only_an_earlier_playtests_file_is_replaced_without_force(tmp_path, flag):
    path = tmp_path / "out"
    path.write_text("my notes")
    flags = ("playtest", "--games", 1, *QUICK, flag, path)
    assert (run(*flags).exit_code, path.read_text()) == (2, "my notes")
    assert run(*flags, "--force").exit_code == 0
    assert run(*flags).exit_code == 0
    assert "tobago simulate" in path.read_text()
