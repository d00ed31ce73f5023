"""Starting gold, starting amulets and house rules, from the rules file to the story."""

import pytest

from tests.game.rules.amulets import RAISED, STATUE
from tests.game.rules.table import events, play, refusal
from tests.support import run, run_json, write
from tobago_tools.model.phrasebook import english
from tobago_tools.render.replay.html import frames

RULES = """
    start_gold: [0, 1, 2, 30]
    start_amulets: [0, 0, 1, 2]
    house_rules:
      - "Parley: trade a card #1, <b>once</b>."
      - >
        The youngest
        starts.
"""
HOUSE_RULES = ["Parley: trade a card #1, <b>once</b>.", "The youngest starts."]


def test_setting_start_gold():
    rules = {"start_gold": [0, 1, 2]}
    play("expect scores 0, 1", rules=rules)
    play("expect scores 0, 1, 2, 0\nexpect 3 has 2 gold", rules=rules, players=4)


def test_starting_gold_can_decide_the_winner():
    rules = {"gold": {2: 3}, "curses": 0, "safe_cards": 0, "start_gold": [0, 5]}
    played = play("1 raises white\n1 takes\n1 takes", rules=rules)
    assert (played.scores, played.winners) == ((4, 5), (2,))


def test_no_curse_takes_starting_gold():
    moves, rules = "1 raises white finding 2, curse, 3\n1 takes", {"start_gold": [6]}
    played = play(moves, treasure_deck=[2, "curse", 3], rules=rules)
    assert (events(played, "curse")[0]["losses"], played.scores) == ({"1": 2}, (6, 0))


def test_setting_start_amulets():
    moves = "1 stays\nexpect 2 has 2 amulets\n2 exchanges by amulet\nexpect 2 has 1 amulet"
    play(moves, rules={"start_amulets": [0, 2]})


def test_starting_amulets_come_from_the_supply():
    played = play(RAISED, board=STATUE, rules={"amulets": 2, "start_amulets": [1, 1, 9]})
    assert events(played, "amulets")[0]["spaces"] == []
    assert "supply has" in refusal(rules={"amulets": 1, "start_amulets": [1, 1]}).message


def test_setting_house_rules():
    plain, housed = play(seed=1), play(seed=1, rules={"house_rules": "Sing."})
    assert housed.events == ({**plain.events[0], "house_rules": ["Sing."]}, *plain.events[1:])


def test_a_game_without_them_records_none():
    assert not {"start_gold", "start_amulets", "house_rules"} & set(play().events[0])


def test_a_record_keeps_them_and_the_story_tells_them(tmp_path):
    rules, record = write(tmp_path, "rules.yaml", RULES), tmp_path / "game.yaml"
    told = run("simulate", "--rules", rules, "--seed", 1, "--record", record).stdout
    assert "Player 2 starts with 1 gold. Player 3 starts with 2 gold and 1 amulet." in told
    assert "House rules are not simulated" in told
    replayed = run_json("simulate", "--script", record)
    assert replayed["house_rules_not_simulated"] == HOUSE_RULES
    assert replayed["scores"] == run_json("simulate", "--rules", rules, "--seed", 1)["scores"]


def test_the_replay_counts_them():
    rules = {"start_gold": [2, 1], "start_amulets": [0, 3]}
    played = play(
        "1 raises white finding 2, curse, 3\n1 takes", rules=rules, treasure_deck=[2, "curse", 3]
    )
    *_, last = frames(played.table, played.events, played.positions, english())
    assert [(seat["score"], seat["amulets"]) for seat in last["players"]] == [(2, 0), (1, 3)]


def test_a_playtest_counts_starting_gold_and_says_that_house_rules_are_left_out(tmp_path):
    flags = "--rules", write(tmp_path, "rules.yaml", RULES), "--games", 4, "--seed", 1, "--jobs", 1
    assert "House rules are not simulated" in run("playtest", *flags).stdout
    figures = run_json("playtest", *flags)
    assert figures["house_rules_not_simulated"] == HOUSE_RULES
    assert figures["seats"][3]["mean_score"] > 30


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        ({"start_gold": [1, 2, 3, 4, 5]}, "wrong-value", "at most 4 seats"),
        ({"start_gold": 2}, "wrong-value", "a list"),
        ({"start_amulets": [0, -1]}, "wrong-value", "at least 0"),
        ({"house_rules": [{"Parley": "trade"}]}, "wrong-value", "in quotes if it has a colon"),
        ({"house_rules": ["Sing."] * 51}, "too-large", "50 house rules"),
        ({"house_rules": ["Sing.", "a" * 1001]}, "too-large", "house rule 2"),
    ],
)
def test_what_is_not_understood_is_refused(rules, code, words):
    finding = refusal(rules=rules)
    assert finding.code == code
    assert words in finding.message
