from dataclasses import asdict

from tests.game.rules.amulets import STATUE
from tests.game.rules.table import events, play, refuses_last
from tobago_tools.files.loading import load_rules

ONE_TREASURE = {
    "rules": {"gold": {2: 1, 4: 2}, "curses": 0, "safe_cards": 0},
    "cars": ["A1", "C3"],
    "board": STATUE,
}
LAST = "1 stays\n2 raises white finding {}\n2 takes\n1 takes\n"
# Two maps that no card narrows, and no card that could start another.
STUCK = {"pile": ["in river", "in jungle"], "hands": [["in ocean"] * 6] * 2, "spare": 0}


def test_the_game_ends_at_once_when_the_treasure_deck_is_empty():
    played = play(LAST.format("2, 4, 4") + "expect end deck", **ONE_TREASURE)
    assert [event["event"] for event in played.events[-2:]] == ["take", "end"]
    refuses_last(LAST.format("2, 4, 4") + "2 stays", "over", **ONE_TREASURE)


def test_the_highest_total_wins():
    played = play(LAST.format("2, 4, 4"), **ONE_TREASURE)
    assert (played.scores, played.winners) == ((4, 2), (1,))


def test_a_tie_is_shared():
    assert play(LAST.format("4, 4, 2"), **ONE_TREASURE).winners == (1, 2)


def test_a_game_stalls_when_nothing_can_change_a_map():
    played = play(**STUCK)
    assert played.events[-1] == {
        "event": "end",
        "reason": "stalled",
        "scores": [0, 0],
        "winners": [],
    }
    assert played.turns == 0


def stalls(moves="", **keys):
    return play(moves, **{**STUCK, **keys}).reason == "stalled"


def test_no_stall_while_a_map_is_located():
    assert not stalls(pile=["in lake", "in jungle"])


def test_no_stall_while_a_held_card_narrows_a_map():
    assert not stalls(hands=[["in ocean"] * 6, ["in beach", *["in ocean"] * 5]])


def test_no_stall_while_a_card_in_the_pile_narrows_a_map():
    assert not stalls(spare=1)


def test_a_card_that_nobody_can_get_does_not_prevent_a_stall():
    assert stalls(spare=1, rules={"exchange_is_action": False})


def test_no_stall_while_an_amulet_could_buy_an_exchange():
    rules = {"exchange_is_action": False, "marker_limit": 0}
    keys = {"pile": ["in lake", "in jungle"], "spare": 1, "board": STATUE, "rules": rules}
    raised = "1 raises white\n1 takes\n1 takes\n"
    assert not stalls(raised + "1 stays", **keys)
    assert not stalls(raised + "1 moves to B3, A3", **keys)
    assert stalls(raised + "1 moves to B3, A3\n1 stays with an amulet", **keys)


def test_a_card_needs_a_free_rose_to_prevent_a_stall():
    assert stalls(hands=[["in beach"] * 6] * 2, spare=5, rules={"roses": 1})


def test_no_stall_while_an_amulet_could_remove_a_marker():
    # Player 1's only rose restarts white; after that only the amulet can change a map.
    raised = "1 raises white\n1 takes\n1 takes\n1 restarts white with in beach\n"
    keys = {"pile": ["in lake", "in jungle"], "hands": [["in beach"]], "board": STATUE}
    keys["rules"] = {"roses": 1}
    fetched = raised + "1 moves to B3, A3\n2 stays\n"
    assert not stalls(raised + "1 stays\n1 ends turn", **keys)
    assert not stalls(fetched + "2 ends turn", **keys)
    assert stalls(fetched + "1 removes F4 from black\n1 stays\n1 ends turn", **keys)
    keys["rules"]["marker_limit"] = 5
    assert stalls(raised + "1 stays\n1 ends turn", **keys)


def test_a_game_ends_unfinished_after_2000_turns():
    played = play("1 stays\n2 stays\n" * 1000 + "expect end turn-limit")
    assert (played.turns, len(events(played, "turn")), played.winners) == (2000, 2000, ())


def test_setting_turn_limit():
    moves = "1 raises white\n1 takes\n1 takes\n1 restarts white with not in lake\n1 stays\n2 stays"
    played = play(moves + "\n2 ends turn", rules={"turn_limit": 2}, treasure_deck=[4, 4, 4])
    assert (played.reason, played.scores, played.winners) == ("turn-limit", (8, 0), ())


def test_simple_is_standard_with_five_differences():
    standard, simple = (asdict(load_rules(name).value) for name in ("standard", "simple"))
    assert {key: value for key, value in simple.items() if value != standard[key]} == {
        "name": "simple",
        "hand_size_two_players": 4,
        "exchange_is_action": False,
        "raiser_adds_rose": False,
        "amulet_move_picks_up": True,
        "restart_raised_map": False,
    }


def test_a_turn_under_the_preset_simple():
    moves = "expect 1 has 4 cards\n1 raises white\n1 takes\nexpect white is empty\n1 exchanges"
    refuses_last(moves, "exchang", rules={"extends": "simple"})
