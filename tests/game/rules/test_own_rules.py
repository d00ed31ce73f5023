"""Slow ground, ferries, named treasures and further seats, on the island of `table.py`."""

import pytest

from tests.game.rules.table import FILLER, MAP, events, play, refusal, refuses_last
from tests.scripts.games import load_text
from tobago_tools.checks.script import play_checked

SLOW = {"legend": {"S": {"name": "scrubland", "legs": 2}}}
ISLET = MAP + " . . . . . .\n. . . . J J\n"
FERRY = {"map": ISLET, "landmarks": {"jetty": {"at": ["A1", "F7"], "ferry": True}}}
CHEST = {"treasures": {"Ghost's chest": {"gold": 7, "amulets": 2, "safe": True}}}


def test_a_leg_that_ends_on_slow_ground_counts_as_several():
    played = play("1 moves to B3, A3\n2 moves to A2, B2", board=SLOW)
    assert [event["legs"] for event in events(played, "move")] == [3, 3]
    refuses_last("1 moves to B3, B2", "ends on scrubland counts as 2", board=SLOW)
    refuses_last("1 moves to D3, D5, C4", "this one has 4", board=SLOW)


def test_leaving_slow_ground_costs_nothing_more():
    played = play("1 moves to C3, D3, E3", board=SLOW, cars=["B3", "A1"])
    assert "legs" not in events(played, "move")[0]


def test_one_leg_leads_from_a_ferry_to_any_other_and_back():
    play("1 stays\n2 moves to F7, E7\n1 stays\n2 moves to F7, A1, C5", board=FERRY)
    refuses_last("1 moves to F7", "or from one jetty to another", board=FERRY)
    refuses_last("1 stays\n2 moves to E7", "not one leg", board=FERRY)


def test_a_ferry_that_lands_on_slow_ground_pays_for_it():
    board = {**FERRY, "legend": {"J": {"name": "jungle", "legs": 3}}}
    play("1 stays\n2 moves to F7", board=board)
    refuses_last("1 moves to B3, A3\n2 moves to A2, A1, F7", "this one has 5", board=board)


def test_a_ferry_changes_no_distance():
    moves = "1 plays next to jetty on brown\nexpect brown sites B1, A2, E7"
    play(moves, board=FERRY, hands=[["next to jetty"]])


def test_setting_treasures():
    moves = """
        1 raises white finding ghost's chest, 2, 3
        1 takes the ghost's chest
        expect 1 has 2 amulets
        1 takes 2
        expect 1 has 9 gold
    """
    played = play(moves, rules=CHEST, treasure_deck=[2, "ghost's chest", 3])
    take = {"event": "take", "player": 1, "card": 7, "name": "Ghost's chest", "amulets": 2}
    assert events(played, "take")[0] == take
    assert events(played, "raise")[0]["names"] == ["Ghost's chest", None, None]
    assert play_checked(load_text(played.record())).events == played.events


def test_a_named_card_gives_amulets_while_the_supply_lasts():
    moves = "1 raises white finding ghost's chest\n1 takes 7\nexpect 1 has 1 amulet"
    play(moves, rules={**CHEST, "amulets": 1}, treasure_deck=["ghost's chest"])


@pytest.mark.parametrize(("safe", "left"), [(True, 7), (False, 2)])
def test_a_curse_passes_over_a_safe_card(safe, left):
    moves = f"""
        1 plays next to lake on brown
        2 stays
        1 plays in scrubland on grey
        2 stays
        1 raises white finding 2, crown, 3
        1 takes
        1 takes
        1 restarts white with in lake
        1 raises white finding curse
        expect 1 has {left} gold
    """
    rules = {"treasures": {"crown": {"gold": 7, "safe": safe}}}
    hands = [["next to lake", "in scrubland", "in lake"]]
    play(moves, rules=rules, hands=hands, treasure_deck=[2, "crown", 3, "curse"])


def test_a_named_card_is_not_plain_gold_of_its_worth():
    rules = {"treasures": {"crown": {"gold": 4}}}
    moves = "1 raises white finding 4, crown, 3\n1 takes crown"
    refuses_last(moves, "on offer is 4, not crown", rules=rules, treasure_deck=[4, "crown", 3])
    assert "has 1 'crown' card" in refusal(rules=rules, treasure_deck=["crown"] * 2).message


def test_setting_most_players():
    moves = "\n".join(f"{player} stays" for player in (1, 2, 3, 4, 5, 6, 1))
    pile = ("in lake", "in jungle", "in beach", "in river", FILLER)
    played = play(moves, rules={"most_players": 6}, players=6, pile=pile)
    assert [event["player"] for event in events(played, "clue")] == [1, 2, 3, 4]
    assert "most_players: 5" in refusal(players=5).mend
    assert refusal(players=4, rules={"most_players": 3}).code == "wrong-value"
