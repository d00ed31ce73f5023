from tests.game.rules.amulets import FETCHED, RAISED, STATUE, TWICE, TWO_LYING
from tests.game.rules.table import FILLER, events, play, refuses_last


def test_an_amulet_under_the_car_is_picked_up_at_the_start_of_the_turn():
    moves = RAISED + "expect 2 has 0 amulets\n1 stays\n1 ends turn\nexpect 2 has 1 amulet"
    played = play(moves, board=STATUE, cars=["C3", "A3"])
    assert [event["event"] for event in played.events[-2:]] == ["turn", "pickup"]


def test_a_turn_has_at_most_one_action():
    refuses_last("1 stays\n1 exchanges", "action")


def test_a_turn_has_at_least_one_action():
    refuses_last("1 ends turn", "action")


def test_nobody_plays_out_of_turn():
    refuses_last("1 stays\n3 stays", "player 2", players=3)


def test_playing_a_clue_takes_a_rose_and_draws_a_card():
    played = play(
        "1 plays in largest jungle on black\nexpect 1 has 13 roses\nexpect 1 has 6 cards",
        hands=[["in largest jungle"]],
        pile=["in lake", "in jungle", "in river"],
    )
    assert events(played, "clue")[-1]["drew"] == ["in river"]


def test_a_clue_may_start_an_empty_map():
    play("1 plays not in lake on grey\nexpect grey has 27 sites")


def test_a_clue_comes_from_the_hand():
    refuses_last("1 plays in river on grey", "does not hold", hands=[[], ["in river"]])


def test_no_clue_without_a_rose():
    refuses_last("1 plays not in lake on grey", "rose", rules={"roses": 1})


def test_a_move_may_have_no_legs():
    assert events(play("1 stays"), "move")[0]["path"] == []


def test_a_move_has_at_most_three_legs():
    play("1 moves to B3, A3, C1")
    refuses_last("1 moves to B3, A3, C1, D1", "legs")


def test_setting_legs():
    play("1 moves to B3, A3, C1, D1", rules={"legs": 4})
    refuses_last("1 moves to B3, A3", "leg", rules={"legs": 1})


def test_a_leg_goes_anywhere_in_the_area():
    play("1 stays\n2 moves to C5\nexpect 2 on C5")


def test_a_leg_goes_to_another_space():
    refuses_last("1 moves to C3", "leg")


def test_a_leg_into_another_area_goes_to_a_neighbouring_space():
    play("1 moves to D3")
    refuses_last("1 moves to D4", "leg")


def test_an_amulet_is_picked_up_where_a_leg_ends():
    played = play(TWO_LYING + "1 stays\n2 moves to A3, C1, D1\nexpect 2 has 2 amulets", **TWICE)
    assert [event["space"] for event in events(played, "pickup")] == ["A3", "C1"]


def test_driving_past_an_amulet_takes_nothing():
    play(RAISED + "1 stays\n2 moves to A5\nexpect amulets on A3", board=STATUE)


def test_an_exchange_discards_the_hand_and_draws_a_full_one():
    play(
        "1 exchanges\nexpect 1 holds in beach, in river",
        pile=["in lake", "in jungle", "in river", "in beach"],
        rules={"hand_size_two_players": 2},
    )


def test_an_exchange_discards_before_it_draws():
    played = play("1 exchanges", hands=[["in river"]], spare=0)
    assert sorted(events(played, "exchange")[0]["drew"]) == ["in river", *[FILLER] * 5]


def test_an_empty_pile_is_made_again_from_the_discards():
    played = play(RAISED, spare=0)
    assert events(played, "clue")[-1]["drew"] == ["in lake"]


def test_with_no_discards_a_hand_stays_short_and_fills_at_its_next_draw():
    moves = """
        1 plays in beach on brown
        expect 1 has 5 cards
        2 plays not in largest jungle on black
        expect 2 has 5 cards
        2 raises black
        2 takes
        2 takes
        2 takes
        2 restarts black with not in lake
        expect 2 has 6 cards
    """
    hands = [["in beach"], ["not in largest jungle"]]
    played = play(moves, hands=hands, spare=0, cars=["A1", "F4"])
    assert [len(event["drew"]) for event in events(played, "clue")[2:]] == [0, 0, 2]


def test_an_amulet_buys_a_clue():
    moves = "1 plays not in lake on grey with an amulet\nexpect 1 has 0 amulets\n1 stays"
    played = play(FETCHED + moves + "\nexpect 1 has 13 roses", board=STATUE)
    assert events(played, "clue")[-1]["by"] == "amulet"


def test_an_amulet_buys_an_exchange():
    played = play(FETCHED + "1 stays\n1 exchanges with an amulet", board=STATUE)
    assert events(played, "exchange")[0]["by"] == "amulet"


def test_an_amulet_buys_a_move():
    play(FETCHED + "1 moves to C1, D1, E2 with an amulet\n1 moves to F2", board=STATUE)


AMULET_DRIVE = TWO_LYING + "1 moves to B3, A3\n1 moves to C1 with an amulet\n"


def test_a_move_bought_with_an_amulet_picks_up_nothing():
    play(AMULET_DRIVE + "expect amulets on C1\nexpect 1 has 0 amulets", **TWICE)


def test_option_amulet_move_picks_up():
    rules = {"amulet_move_picks_up": True}
    play(AMULET_DRIVE + "expect no amulets\nexpect 1 has 1 amulet", rules=rules, **TWICE)


def test_an_amulet_removes_a_marker_and_places_no_rose():
    moves = "1 removes F4 from black\nexpect black sites D1 E1 F1 D2 E2\nexpect 1 has 14 roses"
    play(FETCHED + moves, board=STATUE)


def test_only_a_marker_can_be_removed():
    refuses_last(FETCHED + "1 removes A1 from black", "marker", board=STATUE)


def test_the_last_marker_cannot_be_removed():
    keys = {"board": STATUE, "pile": ["in lake", "in lake"]}
    refuses_last(FETCHED + "1 removes C3 from black", "marker", **keys)


def test_a_map_shows_markers_at_seventeen_sites():
    keys = {
        "board": STATUE,
        "pile": ["in lake", "next to ocean"],
        "hands": [["not next to statue"]],
    }
    moves = FETCHED + "expect black has 18 sites\n"
    refuses_last(moves + "1 removes A1 from black", "marker", **keys)
    # D4 is the statue's only neighbour on the coast.
    moves += "1 plays not next to statue on black\nexpect black has 17 sites\n"
    play(moves + "1 removes A1 from black", **keys)


def test_an_empty_map_shows_no_markers():
    keys = {"board": STATUE, "rules": {"marker_limit": 50}}
    refuses_last(FETCHED + "1 removes A1 from grey", "marker", **keys)


def test_setting_marker_limit():
    moves = FETCHED + "1 removes F4 from black"
    play(moves, board=STATUE, rules={"marker_limit": 6})
    refuses_last(moves, "marker", board=STATUE, rules={"marker_limit": 5})


def test_a_power_needs_an_amulet():
    refuses_last("1 exchanges with an amulet", "amulet")


def test_any_number_of_amulets_before_and_after_the_action():
    moves = """
        1 stays
        2 moves to A3, C1
        1 stays
        2 removes D1 from black
        2 stays
        2 removes E1 from black
        expect black has 4 sites
    """
    play(TWO_LYING + moves, **TWICE)


def test_a_spent_amulet_goes_back_to_the_supply():
    moves = """
        1 moves to B3, C3 with an amulet
        1 plays in lake on grey
        1 raises grey
        1 takes
        1 takes
        expect amulets on C1
    """
    play(FETCHED + moves, rules={"amulets": 1}, **TWICE)


def test_option_exchange_is_action():
    keys = {"board": STATUE, "rules": {"exchange_is_action": False}}
    refuses_last("1 exchanges", "exchang", **keys)
    play(FETCHED + "1 exchanges with an amulet", **keys)
