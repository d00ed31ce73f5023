import re

import pytest

from tests.game.rules.table import game_text, play
from tests.scripts.games import EXAMPLE, load_text
from tests.support import ROOT, run, run_json
from tobago_tools.checks.script import check_script, play_checked
from tobago_tools.model.findings import ContentError

HEAD = "board: pelican\nplayers: 2\n"


def findings(text):
    try:
        return check_script(load_text(text))
    except ContentError as error:
        return list(error.findings)


def test_the_example_in_the_manual_plays_to_the_end():
    manual = (ROOT / "docs" / "scripts.md").read_text(encoding="utf-8")
    assert (
        play_checked(load_text(re.search(r"```yaml\n(.*?)```", manual, re.S)[1])).reason == "deck"
    )


def test_the_hand_checked_example_plays_to_its_stated_result():
    result = run_json("simulate", "--script", EXAMPLE)
    assert (result["turns"], result["reason"], result["scores"]) == (9, "deck", [17, 9])


@pytest.mark.parametrize(
    "claim",
    [
        "white sites B3",
        "white is empty",
        "grey sites A1",
        "black has 5 sites",
        "1 has 1 amulet",
        "1 has 15 roses",
        "1 has 2 gold",
        "1 has 4 cards",
        "1 holds in lake",
        "2 on C3",
        "amulets on A1",
        "scores 0, 1",
        "scores 0",
        "winners 1",
        "end deck",
    ],
)
def test_every_kind_of_assertion_can_fail(claim):
    [finding] = findings(game_text(f"expect {claim}"))
    assert (finding.code, finding.location.text) == ("failed-expectation", f"- expect {claim}")


def test_all_failed_assertions_and_the_first_illegal_move_are_reported():
    moves = "expect 1 on A1\nexpect 2 on A2\n2 stays\n2 stays"
    codes = [finding.code for finding in findings(game_text(moves))]
    assert codes == ["failed-expectation", "failed-expectation", "illegal-move"]


@pytest.mark.parametrize(
    ("text", "code", "marked", "cause"),
    [
        ("cars: [D4, A1]", "bad-pin", "A1", "ocean"),
        ("cars: [D4, D4, D4]", "bad-pin", "cars", "3 cars for 2 players"),
        ("hands: [[in lake], [in river, In Lakes]]", "bad-pin", "In Lakes", "only 1"),
        ("clue_pile: in lake, in swamp", "bad-pin", "in swamp", "no card"),
        ("clue_pile: [99]", "bad-clue", "99", "no card 99"),
        ("treasure_deck: [2, 9]", "bad-pin", "9", "0 9-gold cards"),
        ("treasure_deck: [2, curse]", "bad-pin", "curse", "top 12"),
        ("treasure_deck: [gem]", "wrong-value", "gem", "not a treasure card"),
        ("bots: os:getcwd", "bad-pin", "os:getcwd", "not a bundled bot"),
        ("moves: [1 flies]", "bad-move", "1 flies", "not a move"),
        ("moves: [3 stays]", "illegal-move", "3 stays", "no player 3"),
        ("moves: [1 takes]", "illegal-move", "1 takes", "on offer"),
        ("moves: [1 restarts white with in lake]", "illegal-move", "1 restarts", "no raised map"),
        ("moves: [1 plays in swamp on grey]", "illegal-move", "1 plays", "no card"),
        ("moves: |\n  1 stays # so\n\n  # then\n  1 stays", "illegal-move", "1 stays", "action"),
    ],
)
def test_a_fault_is_marked_where_it_is_written(text, code, marked, cause):
    [finding] = findings(HEAD + text)
    place = finding.location
    assert (finding.code, place.line) == (code, len((HEAD + text).splitlines()))
    assert place.text[place.column - 1 :].startswith(marked)
    assert cause in finding.message


@pytest.mark.parametrize(
    ("moves", "keys", "cause"),
    [
        ("1 raises white finding 6, 6, 6", {"treasure_deck": [2, 2, 2]}, "2, 2 and 2"),
        ("1 raises white\n1 takes 3", {"treasure_deck": [2, 2, 2]}, "is 2, not 3"),
        ("1 exchanges", {"spare": 0, "reshuffles": [["in jungle"]]}, "not among the discards"),
    ],
)
def test_chance_that_cannot_come_about_is_refused(moves, keys, cause):
    [finding] = findings(game_text(moves, **keys))
    assert cause in finding.message


def test_allow_cannot_silence_an_illegal_move():
    assert findings(HEAD + "allow: [illegal-move]\nmoves: [2 stays]")[0].code == "illegal-move"


@pytest.mark.parametrize("command", [("validate",), ("simulate", "--script")])
def test_an_illegal_move_exits_1_with_its_line_and_rule(command, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(HEAD + "moves:\n  - 1 stays\n  - 1 exchanges\n")
    result = run(*command, path)
    assert result.exit_code == 1
    assert "game.yaml:5:5" in result.output
    assert "exactly one action" in result.output


def test_bots_can_play_some_turns_and_hand_back():
    played = play("1 stays\nbots play 2 turns\n2 stays", hands=[["in beach"]])
    assert (played.turns, played.reason, played.events[-1]["path"]) == (4, "script", [])


@pytest.mark.parametrize("bot", ["random", "scripted"])
def test_bots_can_take_over_in_the_middle_of_a_sharing(bot):
    played = play("1 raises white\n1 passes\nbots play on", bots=[bot], rules={"turn_limit": 9})
    assert played.events[-1]["event"] == "end"


def test_the_bots_flag_finishes_a_script_that_stops_short():
    loaded = load_text(HEAD + "moves: [1 stays]")
    assert play_checked(loaded).reason == "script"
    assert play_checked(loaded, bots="scripted").reason == "deck"


@pytest.mark.parametrize(
    "moves",
    [
        "\n  - 1: stays\n  -\n  - expect: scores 0, 0\n  - 2: exchanges",
        "\n  1 stays\n  expect scores 0, 0\n  2 exchanges",
        " >\r\n  1 stays\r\n  expect scores 0, 0\r\n  2 exchanges\r\n",
    ],
)
def test_moves_are_read_however_yaml_groups_them(moves):
    listed = load_text(HEAD + "moves: [1 stays, 'expect scores 0, 0', 2 exchanges]")
    assert load_text(f"{HEAD}moves:{moves}").value.steps == listed.value.steps


def test_a_move_that_names_only_its_goal_is_shown_the_way():
    [finding] = findings(game_text("1 moves to A3"))
    assert finding.mend.endswith("'1 moves to B3, A3'")
