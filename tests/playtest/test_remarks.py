import json

import pytest

from tests.support import run_json

FLAGS = ("--games", 250, "--seed", 1, "--jobs", 1)


def test_a_head_start_is_noticed_and_a_space_without_treasure_is_named(tmp_path):
    # Every card is as true of A1 as of B1, so with no amulets no treasure can lie on either.
    board = tmp_path / "strip.yaml"
    board.write_text(
        "map: B B J L M R S\nhuts: []\npalms: []\nstatues: {}\n"
        "rules: {extends: standard, gold: {2: 1}, curses: 0, safe_cards: 0}\n"
        "deck:\n  cards:\n"
        + "".join(
            f"    - {{clue: in {terrain}, copies: 6}}\n"
            for terrain in ("jungle", "lake", "mountain", "river")
        )
    )
    remarks = " ".join(run_json("playtest", board, *FLAGS, "--no-baseline")["remarks"])
    assert "The seat matters" in remarks
    assert "lay on A1, B1 and G1." in remarks


def test_a_handful_of_games_supports_no_remark():
    document = run_json("playtest", "sandpiper", *FLAGS, "--games", 5)
    assert document["remarks"] == [
        "With only 5 finished games, nothing can be told from noise: raise --games."
    ]
    differences = document["baseline"]["differences"]["figures"].values()
    assert not any(each["beyond_noise"] for each in differences)


def test_differences_too_small_for_a_sentence_are_not_denied(monkeypatch):
    monkeypatch.setattr("tobago_tools.playtest.remarks.differences.WORTH_SAYING", 2)
    document = run_json("playtest", "sandpiper", *FLAGS, "--games", 60)
    assert document["baseline"]["differences"]["figures"]["turns"]["beyond_noise"]
    assert "with small differences in turns" in document["remarks"][-1]


def test_a_difference_that_fresh_games_do_not_repeat_is_neither_said_nor_marked(monkeypatch):
    # With no allowance for noise, every figure is suspected, and most of them wrongly.
    monkeypatch.setattr(
        "tobago_tools.playtest.run.rounds.suspected", lambda results, _: results.tested.figures()
    )
    document = run_json("playtest", *FLAGS, "--games", 30, "--against", "pelican")
    assert document["against"]["fresh_games"] == 30
    assert '"beyond_noise": true' not in json.dumps(document)


def test_a_remark_gives_the_interval_of_fresh_games_and_spread_comes_first(tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text(
        "extends: standard\ncards:\n"
        "  - {clue: in largest lake, copies: 20}\n  - {clue: next to river, copies: 20}\n"
    )
    document = run_json("playtest", *FLAGS, "--games", 50, "--deck", deck, "--against", "standard")
    spread = document["against"]["differences"]["figures"]["spread"]
    assert spread["fresh"]["value"] != spread["value"]
    first = next(remark for remark in document["remarks"] if "than with deck standard" in remark)
    assert first.startswith("Treasure is bunched in fewer places")
    assert "({:+.2f} to {:+.2f})".format(*spread["fresh"]["interval"]) in first
    favourite = document["favoured"][0]
    assert favourite["chains"]
    for chain in favourite["chains"]:
        assert run_json("solve", "pelican", *chain, "--seed", 1)["sites"] == [favourite["space"]]


def test_a_small_run_is_undecided_and_until_sure_plays_on_to_a_verdict(tmp_path):
    few = run_json("playtest", *FLAGS, "--games", 30)
    assert few["verdicts"]["seats"] == "undecided"
    assert f"about {few['verdicts']['games_to_settle']:,} games" in few["remarks"][0]
    rules = tmp_path / "rules.yaml"
    rules.write_text("start_gold: [15]\n")
    sure = run_json("playtest", *FLAGS, "--games", 30, "--rules", rules, "--until-sure")
    assert (sure["games_asked"], sure["games"]) == (30, 125)
    assert sure["verdicts"] == {"seats": "unfair", "games_to_settle": None}
    assert "the game's own, and" not in " ".join(sure["remarks"])


def test_skill_is_the_edge_of_the_stronger_bot_in_every_seat(monkeypatch):
    monkeypatch.setattr("tobago_tools.playtest.run.rounds.STRONGER_BOT", "scripted")
    monkeypatch.setattr("tobago_tools.playtest.run.rounds.USUAL_BOT", "random")
    document = run_json("playtest", *FLAGS, "--games", 1, "--players", 3, "--skill")
    assert document["skill"]["games"] == 21
    assert document["skill"]["bots"][0]["win_rate"] > 0.9
    assert document["remarks"][-1].startswith("Skill counts")


def test_a_cards_worth_is_the_change_in_a_playtest_without_it(tmp_path):
    def board(*terrains):
        (tmp_path / "strip.yaml").write_text(
            "map: B J L M\nhuts: []\npalms: []\nstatues: {}\n"
            "rules: {gold: {2: 12}, curses: 0, safe_cards: 0}\ndeck:\n  cards:\n"
            + "".join(f"    - {{clue: {clue}, copies: 12}}\n" for clue in terrains)
        )
        return tmp_path / "strip.yaml", *FLAGS, "--games", 40, "--no-baseline"

    cards = ("in jungle", "in lake", "in mountain")
    whole = run_json("playtest", *board(*cards), "--card-worth")
    without = run_json("playtest", *board(*cards[1:]))
    worth = whole["card_worth"][0]
    change = without["figures"]["spread"]["value"] - whole["figures"]["spread"]["value"]
    assert (worth["card"], worth["spread"]["beyond_noise"]) == ("in jungle", True)
    assert worth["spread"]["value"] == pytest.approx(change)
    assert any("fewer places without 'in " in remark for remark in whole["remarks"])
    assert run_json("playtest", *board(*cards[1:]), "--card-worth")["card_worth"] == []
