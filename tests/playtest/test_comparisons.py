import json

import pytest

from tests.playtest.islands import answer
from tests.support import run_json

FLAGS = ("--games", 250, "--seed", 1, "--jobs", 1)


def test_a_handful_of_games_shows_no_difference():
    document = run_json("playtest", "sandpiper", *FLAGS, "--games", 5)
    differences = document["baseline"]["differences"]["figures"].values()
    assert not any(each["beyond_noise"] for each in differences)


def test_a_confirmed_difference_that_is_harmless_is_no_news(monkeypatch):
    monkeypatch.setattr("tobago_tools.playtest.answers.comparisons.WORTH_SAYING", 2)
    flags = ("--games", 60, "--against", "pelican", "--no-baseline")
    document = run_json("playtest", "sandpiper", *FLAGS, *flags)
    assert document["against"]["differences"]["figures"]["turns"]["beyond_noise"]
    assert "plays much as it does with pelican" in answer(document, "change")["sentence"]


def test_a_difference_that_fresh_games_do_not_repeat_is_neither_said_nor_marked(monkeypatch):
    # With no allowance for noise, every figure is suspected, and most of them wrongly.
    monkeypatch.setattr(
        "tobago_tools.playtest.run.rounds.suspected", lambda results, _: results.tested.figures()
    )
    document = run_json("playtest", *FLAGS, "--games", 30, "--against", "pelican")
    assert document["against"]["fresh_games"] == 30
    assert '"beyond_noise": true' not in json.dumps(document)


def test_a_change_for_the_worse_is_told_with_the_figures_of_the_tables(tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text(
        "extends: standard\ncards:\n"
        "  - {clue: in largest lake, copies: 20}\n  - {clue: next to river, copies: 20}\n"
    )
    document = run_json("playtest", *FLAGS, "--games", 50, "--deck", deck, "--against", "standard")
    spread = document["against"]["differences"]["figures"]["spread"]
    assert spread["fresh"]["value"] != spread["value"]
    change, ours = answer(document, "change"), document["figures"]["spread"]["value"]
    assert change["verdict"] == "problem"
    assert f"spread of treasure ({ours:.3f} against" in change["cause"]
    assert f"its spread is {ours:.3f}," in answer(document, "spread")["sentence"]
    favourite = document["favoured"][0]
    assert favourite["chains"]
    for chain in favourite["chains"]:
        assert run_json("solve", "pelican", *chain, "--seed", 1)["sites"] == [favourite["space"]]


def test_a_small_run_is_undecided_and_until_sure_plays_on_to_a_verdict(tmp_path):
    few = run_json("playtest", *FLAGS, "--games", 30)
    assert few["verdicts"]["seats"] == "undecided"
    assert f"about {few['verdicts']['games_to_settle']:,} games" in answer(few, "seats")["cause"]
    rules = tmp_path / "rules.yaml"
    rules.write_text("start_gold: [15]\n")
    sure = run_json("playtest", *FLAGS, "--games", 30, "--rules", rules, "--until-sure")
    assert (sure["games_asked"], sure["games"]) == (30, 125)
    assert sure["verdicts"] == {"seats": "unfair", "games_to_settle": None}


def test_skill_is_the_edge_of_the_stronger_bot_in_every_seat(monkeypatch):
    monkeypatch.setattr("tobago_tools.playtest.run.rounds.STRONGER_BOT", "scripted")
    monkeypatch.setattr("tobago_tools.playtest.run.rounds.USUAL_BOT", "random")
    document = run_json("playtest", *FLAGS, "--games", 1, "--players", 3, "--skill")
    assert document["skill"]["games"] == 21
    assert document["skill"]["bots"][0]["win_rate"] > 0.9
    assert answer(document, "skill")["sentence"].startswith("Skill counts")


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
    assert "worse without 'in " in answer(whole, "card_worth")["sentence"]
    assert run_json("playtest", *board(*cards[1:]), "--card-worth")["card_worth"] == []
