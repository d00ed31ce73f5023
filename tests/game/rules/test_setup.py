from collections import Counter

import pytest

from tests.game.rules.table import events, play, refusal


def treasure_deck(seed, **rules):
    return play(seed=seed, rules=rules).events[0]["treasure_deck"]


def test_cars_start_anywhere_and_may_share_a_space():
    assert play(cars=["D5", "D5"]).events[0]["cars"] == ["D5", "D5"]


def test_landmarks_and_cars_block_nothing():
    board = {"huts": ["B3"], "statues": {"D3": "E"}}
    play("1 moves to B3, A3, A1\nexpect 1 on A1", board=board)


def test_each_player_has_fifteen_roses():
    play("expect 1 has 14 roses\nexpect 2 has 14 roses")  # one lies on each opening clue


def test_setting_roses():
    play("expect 1 has 2 roses", rules={"roses": 3})


def hand_sizes(players, **rules):
    setup = play(players=players, rules=rules, hands=None, spare=40).events[0]
    return [len(hand) for hand in setup["hands"]]


@pytest.mark.parametrize("players", [3, 4])
def test_hands_are_four_cards(players):
    assert hand_sizes(players) == [4] * players


def test_hands_are_six_cards_in_a_game_of_two():
    assert hand_sizes(2) == [6, 6]


def test_setting_hand_size():
    assert (hand_sizes(3, hand_size=2), hand_sizes(2, hand_size=2)) == ([2, 2, 2], [6, 6])


def test_setting_hand_size_two_players():
    assert hand_sizes(2, hand_size_two_players=3) == [3, 3]


def test_cards_are_dealt_one_at_a_time():
    pile = ["in beach", "in jungle", "in river", "in mountain", "in lake", "in scrubland"]
    moves = """
        expect 1 holds in beach, in river
        expect 2 holds in jungle, in mountain
        expect white sites C3
    """
    play(moves, hands=None, pile=pile, rules={"hand_size_two_players": 2})


def test_a_deck_too_small_for_hands_and_opening_clues_is_an_error():
    assert play(spare=0).events
    assert "14" in refusal(pile=["in lake"], spare=0).message


def test_each_player_opens_the_next_map():
    played = play(players=4, pile=["in lake", "in jungle", "in river", "in beach"])
    assert [(e["player"], e["map"], e["left"], e["by"]) for e in events(played, "clue")] == [
        (1, "white", 1, "opening"),
        (2, "black", 6, "opening"),
        (3, "brown", 3, "opening"),
        (4, "grey", 9, "opening"),
    ]
    assert all(event["drew"] == [] for event in events(played, "clue"))


def test_maps_beyond_the_number_of_players_start_empty():
    play("expect brown is empty\nexpect grey is empty")


def test_an_illegal_opening_card_is_discarded_and_the_next_turned():
    first = events(play(pile=["in ocean", "in river"]), "clue")[0]
    assert (first["clue"], first["discarded"]) == ("in river", ["in ocean"])


def test_a_map_starts_empty_if_the_pile_runs_out_on_illegal_cards():
    play("expect black is empty\nexpect 2 has 15 roses", pile=["in lake", "in ocean"], spare=0)


def test_the_treasure_deck_is_39_gold_and_two_curses():
    assert Counter(treasure_deck(1)) == {2: 10, 3: 9, 4: 11, 5: 6, 6: 3, "curse": 2}


def curse_places(**rules):
    decks = [treasure_deck(seed, **rules) for seed in range(25)]
    return {place for deck in decks for place, card in enumerate(deck) if card == "curse"}


def test_twelve_gold_cards_lie_on_top():
    assert 12 <= min(curse_places()) < 16


def test_setting_safe_cards():
    assert curse_places(safe_cards=38) == {38, 39, 40}


def test_setting_gold():
    assert Counter(treasure_deck(1, gold={7: 20})) == {7: 20, "curse": 2}


def test_setting_curses():
    assert treasure_deck(1, curses=5).count("curse") == 5


def test_player_one_begins_and_turns_go_round():
    played = play("1 stays\n2 stays\n3 stays\n1 stays", players=3)
    assert [event["player"] for event in events(played, "turn")][:4] == [1, 2, 3, 1]
