import pytest

import tobago_tools as tobago
from tests.scripts.games import load_text
from tobago_tools.checks.table import check_setup
from tobago_tools.model.chance import Stream

# Three huts fit only on A1, E1 and I1, and the palm only where no hut needs the space.
STRIP = """
board: {map: B B B B B J B B B, statues: [], landmarks: {hut: {count: 3}, palm: {count: 1}}}
deck: {cards: [{clue: in beach, copies: 30}]}
players: 2
"""


def offered(game):
    return [game.details(action)["space"] for action in game.legal_actions()[1:]]


def test_a_space_that_leaves_no_room_for_the_rest_is_not_offered():
    game = tobago.new_game(load_text(STRIP), place_landmarks=True)
    assert offered(game) == ["A1", "E1", "I1"]
    for _ in range(3):
        game.apply(game.legal_actions()[-1])
    assert (game.player, offered(game)) == (1, ["B1", "C1", "D1", "F1", "G1", "H1"])


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("[1 places hut on B1]", "no room was found for the other landmarks"),
        ("[1 places hut on A1, 2 places hut on C1]", "at least 4 from any other hut"),
        ("[1 places hut on A2]", "cannot stand on A2"),
        ("[2 places hut on A1]", "player 1 must first place the next hut"),
        ("[1 places hut on A1 facing NE]", "no other landmark"),
        ("[1 places car on A1, 2 places hut on A1]", "before the cars"),
        ("[2 places car on A1]", "player 1 must first put their car"),
        ("[1 moves to B1 so far]", "only from an amulet"),
    ],
)
def test_a_script_is_told_why_it_cannot_place(moves, reason):
    cars = "cars: [A1, A1]\n" * ("so far" in moves)
    with pytest.raises(tobago.ContentError, match=reason):
        tobago.new_game(load_text(f"{STRIP}{cars}moves: {moves}"))


@pytest.mark.parametrize(("board", "seed"), [("pelican", 1), ("cormorant", 2), ("cormorant", 3)])
def test_any_offered_choices_end_in_a_placement_that_z3_accepts(board, seed):
    game, stream = tobago.new_game(board, seed=seed, place_landmarks=True), Stream(seed)
    chosen, stops_after = [], 7 if seed == 3 else 99
    while game.phase == "landmarks" and len(chosen) < stops_after:
        chosen.append(game.details(action := stream.choice(game.legal_actions()[1:])))
        game.apply(action)
    if game.phase == "landmarks":
        game.apply(game.legal_actions()[0])
    view, given = game.view(0), tobago.load(board).value
    for each in chosen:
        assert each["space"] in view["landmarks"][each["landmark"]]
        assert each.get("facing") == view["facings"].get(each["space"])
    for kind, count in given.board.open_landmarks(given.rules).items():
        assert len(view["landmarks"][kind]) == count
    assert set(view["facings"]) == set(view["landmarks"]["statue"])
    assert check_setup(game.table, 4) == []


def test_leaving_all_to_the_seed_gives_the_seeds_own_placement():
    game = tobago.new_game(seed=5, place_landmarks=True)
    assert game.view(0)["landmarks"] == {}
    game.apply(game.legal_actions()[0])
    assert game.table.board == tobago.play(seed=5).table.board
