"""Invariants at every step of random games."""

from itertools import islice, product

import pytest

from tests.game.invariants import assert_nothing_lost_or_made
from tests.game.tables import TABLES, new_game, snapshot, walk
from tobago_tools.game import actions
from tobago_tools.game.actions import AMULET, MOVE, STAY, kind_of
from tobago_tools.game.events import Log
from tobago_tools.game.geometry import bits
from tobago_tools.game.phases import ACTING, DRIVING, OVER
from tobago_tools.game.pieces import MAPS
from tobago_tools.game.rules.refusals import IllegalActionError, why_illegal
from tobago_tools.model.chance import Stream


def every_action(game):
    """All that can be built, but of the cards that the player lacks only one."""
    spaces, both = bits(game.setup.geometry.all), (False, True)
    cards = {*game.hands[game.player], game.turns % len(game.setup.masks)}
    return [
        *(kind | amulet for kind in range(16) for amulet in (0, AMULET)),
        *(actions.place(space) for space in spaces),
        *(actions.move(space, amulet) for space in spaces for amulet in both),
        *(actions.clue(card, m, amulet) for card in cards for m in MAPS for amulet in both),
        *(actions.remove(space, m) for space in spaces for m in MAPS),
        *(actions.raise_treasure(m) for m in MAPS),
    ]


@pytest.mark.parametrize(
    ("table", "players"), [*product(TABLES, [2, 3, 4]), ("ferried", 5), ("ferried", 6)]
)
def test_nothing_is_lost_or_made_and_exactly_the_listed_actions_are_accepted(table, players):
    game = new_game(table, players, seed=players)
    for legal in walk(game, players):
        assert_nothing_lost_or_made(game)
        assert len(set(legal)) == len(legal)
        assert {a for a in every_action(game) if not why_illegal(game, a)} == set(legal)
    assert game.phase == OVER
    assert_nothing_lost_or_made(game)
    assert all(why_illegal(game, action) for action in every_action(game))


def test_a_refused_action_leaves_the_game_as_it_was():
    game, chance = new_game("atoll", 3, 1), Stream(1)
    for legal in walk(game, 1):
        before = snapshot(game)
        illegal = chance.choice([action for action in every_action(game) if action not in legal])
        for action in (illegal, None, True, "move", 1.0, -1, -128, 1 << 70, [legal[0]]):
            with pytest.raises(IllegalActionError):
                game.apply(action)
        assert snapshot(game) == before


@pytest.mark.parametrize("table", ["standard", "cursed"])
def test_a_copy_is_equal_and_playing_it_leaves_the_original_alone(table):
    game = new_game(table, 3, 5, Log())
    for step, _ in enumerate(walk(game, 5)):
        before, heard = snapshot(game), len(game.log.events)
        twin = game.copy()
        assert snapshot(twin) == before
        list(islice(walk(twin, step), 8))
        assert (snapshot(game), len(game.log.events)) == (before, heard)


@pytest.mark.parametrize("table", TABLES)
def test_listening_does_not_change_the_game(table):
    quiet, heard = new_game(table, 4, 9), new_game(table, 4, 9, Log())
    for legal, legal_heard in zip(walk(quiet, 9), walk(heard, 9), strict=True):
        assert (legal, quiet.cars, quiet.lying) == (legal_heard, heard.cars, heard.lying)
    assert quiet.scores == heard.log.events[-1]["scores"]


def paths_from(space, legs, roads):
    yield ()
    for end in bits(roads.legs[space]) if legs else ():
        if roads.costs[end] <= legs:
            yield from ((end, *rest) for rest in paths_from(end, legs - roads.costs[end], roads))


def moves_by_action(game):
    for action in game.legal_actions():
        if kind_of(action) in (MOVE, STAY) and not action & AMULET:
            twin = game.copy()
            twin.apply(action)
            yield from moves_by_action(twin) if twin.phase == DRIVING else [twin]


@pytest.mark.parametrize("table", ["atoll", "ferried"])
def test_moves_by_goal_reach_whatever_a_path_can_with_all_its_amulets(table):
    checked = 0
    for seed in range(6):
        game = new_game(table, 2, seed)
        for _ in walk(game, seed):
            if game.phase != ACTING or not game.lying:
                continue
            seat, by_path = game.player, set()
            for path in paths_from(game.cars[seat], 3, game.setup.roads):
                twin = game.copy()
                twin.drive(path)
                by_path.add((twin.cars[seat], twin.lying))
            by_action = {(twin.cars[seat], twin.lying) for twin in moves_by_action(game)}
            assert by_action <= by_path
            for end, lying in by_path - by_action:  # only detours around an amulet are left out
                assert any(at == end and left & lying == left for at, left in by_action)
            checked += 1
    assert checked > 50
