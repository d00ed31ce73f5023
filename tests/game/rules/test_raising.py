from collections import Counter

from tests.game.rules.amulets import FETCHED, RAISED, STATUE, TWICE, TWO_LYING
from tests.game.rules.table import events, game_text, play, refuses_last
from tests.scripts.games import load_text
from tobago_tools.game.view import View
from tobago_tools.model.chance import Stream
from tobago_tools.scripts.runner import Runner

# Black gets roses 2, 1, and then 2 again as the raiser: the newest is player 2's.
SHARED = "1 plays not in largest jungle on black\n2 raises black finding {}\n"


def shared(cards, moves, check=play, *more, **keys):
    """The four `cards` are drawn for black and turned up in this order."""
    keys = {"hands": [["not in largest jungle"]], "cars": ["C3", "F4"], **keys}
    script = SHARED.format(", ".join(map(str, cards))) + moves
    return check(script, *more, treasure_deck=cards, **keys)


def answers(played):
    return [(e["player"], e["event"], e["card"]) for e in events(played, "take", "pass")]


def test_a_raise_needs_the_car_on_the_site():
    refuses_last("1 raises white", "C3", cars=["B3", "A1"])


def test_a_raise_needs_the_players_own_turn():
    refuses_last("2 raises white", "player 1", cars=["A1", "C3"])


def test_raising_is_free_needs_no_move_and_the_turn_goes_on():
    played = play(RAISED + "1 exchanges")
    assert [event["player"] for event in events(played, "turn", "raise", "exchange")][:3] == [1] * 3


def test_raising_ends_the_move():
    refuses_last("1 moves to C3" + RAISED + "1 moves to D3", "action", cars=["B3", "A1"])


def test_a_car_may_drive_over_the_site_without_raising():
    play("1 moves to C3, D3\nexpect white sites C3", cars=["B3", "A1"])


def test_the_raiser_adds_a_rose_below_the_last_clue():
    played = play("1 stays\n2 raises white\n2 passes\n1 takes", cars=["A1", "C3"])
    assert [player for player, *_ in answers(played)] == [2, 1]


def test_the_raiser_adds_a_rose_even_with_all_roses_out():
    moves = "expect 1 has 0 roses\n1 raises white\n1 takes\n1 takes\nexpect 1 has 1 rose"
    assert len(events(play(moves, rules={"roses": 1}), "raise")[0]["cards"]) == 3


def test_option_raiser_adds_rose():
    moves = "1 stays\n2 raises white\n1 takes\n1 restarts white with not in lake"
    played = play(moves, cars=["A1", "C3"], rules={"raiser_adds_rose": False})
    assert len(events(played, "raise")[0]["cards"]) == 2


def test_one_card_is_drawn_per_rose_and_one_more():
    played = play("1 raises white", treasure_deck=[2, 3, 4, 5])
    assert sorted(events(played, "raise")[0]["cards"]) == [2, 3, 4]


def test_the_drawn_cards_are_shuffled():
    games = [play("1 raises white", treasure_deck=[2, 3, 4], seed=seed) for seed in range(12)]
    assert {events(played, "raise")[0]["cards"][0] for played in games} == {2, 3, 4}


SHORT_DECK = {"gold": {2: 1, 3: 1, 4: 1, 5: 1}, "curses": 0, "safe_cards": 0}
AGAIN = "1 restarts white with in lake\n1 raises white"


def test_discarded_gold_makes_up_a_short_deck():
    moves = "1 raises white finding 2, 3, 4\n1 passes\n1 passes\n1 passes\n1 passes\n1 takes\n"
    keys = {"rules": SHORT_DECK, "treasure_deck": [2, 3, 4, 5], "hands": [["in lake"]]}
    assert sorted(events(play(moves + AGAIN, **keys), "raise")[1]["cards"]) == [2, 3, 5]


def test_discarded_gold_makes_up_a_short_deck_only_as_far_as_it_goes():
    moves = "1 raises white finding 2, 3, 4\n1 takes\n1 takes\n"
    keys = {"rules": SHORT_DECK, "treasure_deck": [2, 3, 4, 5], "hands": [["in lake"]]}
    assert sorted(events(play(moves + AGAIN, **keys), "raise")[1]["cards"]) == [4, 5]


def test_gold_is_offered_from_the_newest_rose_to_the_oldest():
    played = shared([5, 4, 3, 2], "2 passes\n1 passes\n2 takes\nexpect scores 0, 5")
    assert answers(played) == [(2, "pass", 5), (1, "pass", 5), (2, "take", 5)]
    shared([5, 4, 3, 2], "1 takes", refuses_last, "player 2")


def test_every_card_starts_again_at_the_newest_rose():
    played = shared([5, 4, 3, 2], "2 passes\n1 takes\n2 takes")
    assert answers(played)[-1] == (2, "take", 4)


def test_taking_gold_takes_back_that_rose():
    shared([5, 4, 3, 2], "2 takes 5\n1 takes 4\n2 takes 3\nexpect scores 4, 8")


def test_gold_that_all_pass_is_discarded():
    shared([5, 4, 3, 2], "2 passes 5\n1 passes 5\n2 passes 5\n2 takes 4\nexpect scores 0, 4")


def test_the_sharing_ends_when_the_cards_run_out():
    moves = "1 raises white\n" + "1 passes\n" * 6 + "1 restarts white with not in lake"
    assert play(moves).scores == (0, 0)


def test_a_curse_ends_the_sharing():
    played = shared(["curse", 5, 4, 3], "2 restarts black with not in lake")
    assert events(played, "curse")[0]["losses"] == {}
    assert not answers(played)


def test_a_curse_takes_the_highest_gold_even_one_just_taken():
    played = shared([3, 6, "curse", 2], "2 takes\n1 takes\nexpect scores 6, 0")
    assert events(played, "curse")[0]["losses"] == {"2": 3}


def test_a_curse_strikes_once_however_many_roses():
    moves = "1 raises white finding 5, 4, 2\n1 takes\n1 takes\n" + AGAIN + " finding curse, 2, 2"
    played = play(moves, treasure_deck=[5, 4, 2, "curse", 2, 2], hands=[["in lake"]])
    assert (events(played, "curse")[0]["losses"], played.scores) == ({"1": 5}, (4, 0))


def test_a_curse_takes_an_amulet_rather_than_gold():
    moves = """
        1 moves to B3, C3
        2 stays
        1 plays in lake on grey
        1 raises grey finding curse, 2, 2
        expect 1 has 0 amulets
        expect 1 has 8 gold
        expect amulets on C1
    """
    deck, rules = [4, 4, 4, "curse", 2, 2], {"amulets": 1}  # the lost amulet is the one on C1
    played = play(FETCHED + moves, treasure_deck=deck, rules=rules, **TWICE)
    assert events(played, "curse")[0]["losses"] == {"1": "amulet"}


def test_gold_lost_to_a_curse_is_discarded_and_a_drawn_curse_leaves_the_game():
    rules = {"gold": {2: 1, 6: 1}, "curses": 2, "safe_cards": 0}
    moves = "1 raises white finding 6, curse, 2\n1 takes\n" + AGAIN
    keys = {"treasure_deck": [6, "curse", 2, "curse"], "hands": [["in lake"]]}
    played = play(moves, rules=rules, **keys)
    assert Counter(events(played, "raise")[1]["cards"]) == {"curse": 1, 2: 1, 6: 1}


def test_a_curse_that_is_never_turned_up_leaves_the_game_too():
    rules = {"gold": {2: 1, 3: 1, 4: 1}, "curses": 1, "safe_cards": 0}
    moves = "1 raises white finding 2, 3, curse\n1 takes\n1 takes\n" + AGAIN
    played = play(moves, rules=rules, treasure_deck=[2, 3, "curse", 4], hands=[["in lake"]])
    assert events(played, "raise")[1]["cards"] == [4]
    assert not events(played, "curse")


def test_after_a_raise_the_roses_go_back_and_the_map_is_empty():
    moves = "expect black is empty\nexpect 1 has 14 roses\nexpect 2 has 15 roses"
    shared(["curse", 5, 4, 3], moves)


def test_removed_markers_are_forgotten_when_the_map_is_raised():
    moves = """
        1 removes D3 from black
        1 plays not next to mountain on black
        2 raises black
        2 takes
        1 takes
        2 takes
        2 restarts black with in river
        expect black sites D3 D4 D5
    """
    keys = {"hands": [["not next to mountain"], ["in river"]], "cars": ["C3", "D5"]}
    play(FETCHED + moves, board=STATUE, pile=["in lake", "in river"], **keys)


def landings(played):
    return [event["spaces"] for event in events(played, "amulets")]


def test_a_statue_puts_an_amulet_on_the_farthest_land_it_faces():
    assert landings(play(RAISED, board={"statues": {"D3": "SW"}})) == [["C5"]]


def test_a_statue_turns_clockwise_after_each_treasure():
    assert landings(play(TWO_LYING, **TWICE)) == [["A3"], ["C1"]]


WIDE = """
B B B B B B B B B B
 B J J J J J J B B B
B B L B B B B B . B
 B B B B B B B B B B
"""


def test_an_amulet_flies_over_the_ocean():
    assert landings(play(RAISED, board={"map": WIDE, "statues": {"B3": "E"}})) == [["J3"]]


def test_option_amulets_stop_at_ocean():
    keys = {"board": {"map": WIDE, "statues": {"B3": "E"}}}
    assert landings(play(RAISED, rules={"amulets_stop_at_ocean": True}, **keys)) == [["H3"]]


def test_no_second_amulet_on_a_space():
    board = {"map": WIDE, "statues": {"B3": "E", "F3": "E"}}
    assert landings(play(RAISED, board=board)) == [["J3"]]


def test_statues_act_by_row_then_column_while_the_supply_lasts():
    board = {"map": WIDE, "statues": {"B3": "W", "G2": "E"}}
    assert landings(play(RAISED, board=board, rules={"amulets": 1})) == [["J2"]]


def test_setting_amulets():
    assert landings(play(RAISED, board=STATUE, rules={"amulets": 0})) == [[]]


def test_the_supply_holds_twenty_amulets():
    size = 25
    rows = ["B " * size, "B " * size, "B B L " + "J " * (size - 3), "B " * size]
    statues = {f"{chr(ord('B') + column)}2": "NE" for column in range(22)}
    keys = {"board": {"map": "\n".join(rows), "statues": statues}}
    assert len(landings(play(RAISED, rules={"landmark_spacing": 1}, **keys))[0]) == 20


def test_a_statue_turns_even_when_it_sends_no_amulet():
    board = {"map": WIDE, "statues": {"B3": "E", "F3": "E"}}
    moves = "1 raises white\n1 takes\n1 takes\n" + AGAIN + "\n1 takes\n1 takes"
    assert landings(play(moves, board=board, hands=[["in lake"]])) == [["J3"], ["B4", "F4"]]


def test_the_last_taker_restarts_the_map_for_free_with_a_rose_and_draws():
    moves = """
        2 takes
        1 passes
        2 takes
        1 takes
        1 restarts black with not in lake
        expect 1 has 13 roses
        expect 1 has 6 cards
        2 stays
    """
    assert events(shared([5, 4, 3, 2], moves), "clue")[-1]["by"] == "restart"


def test_the_raiser_restarts_the_map_if_nobody_took_a_card():
    shared(["curse", 5, 4, 3], "1 restarts black with not in lake", refuses_last, "player 2")


def test_the_restart_cannot_be_skipped():
    refuses_last("1 raises white\n1 takes\n1 takes\n1 stays", "white")


def test_without_a_legal_clue_the_map_stays_empty():
    moves = "1 raises white\n1 takes\n1 takes\n1 stays\nexpect white is empty"
    play(moves, hands=[["in ocean"] * 6])


def test_without_a_rose_the_map_stays_empty():
    moves = (
        "1 stays\n2 raises white\n2 takes\n" + "1 passes\n" * 2 + "2 stays\nexpect white is empty"
    )
    play(moves, cars=["A1", "C3"], rules={"roses": 1})


def test_option_restart_raised_map():
    moves = "1 raises white\n1 takes\n1 takes\n1 stays\nexpect white is empty"
    play(moves, rules={"restart_raised_map": False})


def test_each_player_sees_as_many_cards_as_they_have_roses_and_one_stays_unseen():
    text = game_text(
        "1 plays not in largest jungle on black\n2 raises black",
        hands=[["not in largest jungle"]],
        cars=["C3", "F4"],
        treasure_deck=[2, 3, 4, 5],
    )
    runner = Runner(load_text(text).value, 0, ["random"] * 2)
    runner.run()
    first, second = (View(runner.game, seat, Stream(0)).sharing.seen for seat in (0, 1))
    assert (len(first), len(second), len({*first, *second})) == (1, 2, 3)
