"""All that a program may hand from one process to another."""

import multiprocessing
import pickle

import pytest

import tobago_tools as tobago
from tests.support import ROOT, write
from tobago_tools.game.luck import Luck
from tobago_tools.game.setup import GameSetup, PreparedTable
from tobago_tools.game.state import State
from tobago_tools.model.chance import Stream

EXAMPLES = ROOT / "examples"


def carried(value):
    return pickle.loads(pickle.dumps(value))


def test_an_error_in_a_pool_reaches_the_caller(tmp_path):
    faulty = write(tmp_path, "faulty.yaml", "format: tobago-board/1\nmap: [")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        with pytest.raises(tobago.ContentError) as caught:
            pool.map_async(tobago.load, [faulty]).get(timeout=120)
        assert pool.apply(tobago.load, ["pelican"]) == tobago.load("pelican")
    assert caught.value.findings[0].location.path == str(faulty)


def test_an_error_pickles_whatever_its_constructor_takes():
    error = carried(Demanding("why", count=3))
    assert (type(error), str(error), error.count) == (Demanding, "why, 3 times", 3)


class Demanding(tobago.TobagoError):
    def __init__(self, reason, *, count):
        super().__init__(f"{reason}, {count} times")
        self.count = count


@pytest.mark.parametrize(
    "call",
    [
        lambda: tobago.load("frigate"),
        lambda: tobago.load(EXAMPLES / "lantern-cay-game.yaml"),
        lambda: tobago.validate(EXAMPLES / "puzzles" / "first-hunt.yaml"),
        lambda: tobago.solve("pelican", ["in jungle", "in lake"]),
        lambda: tobago.analyze("sandpiper"),
        lambda: tobago.play(seed=1),
    ],
)
def test_results_pickle(call):
    result = call()
    assert carried(result) == result


def test_an_imagined_game_plays_on_alike_after_pickling():
    game = State(GameSetup(PreparedTable(tobago.load("pelican").value), 3, seed=1), Luck(1))
    chance = Stream(1)
    for _ in range(60):
        game.apply(chance.choice(game.legal_actions()))
    imagined = carried(tobago.View(game, 0, chance)).imagine(chance)
    twin = carried(imagined)
    while legal := imagined.legal_actions():
        assert twin.legal_actions() == legal
        action = chance.choice(legal)
        imagined.apply(action)
        twin.apply(action)
    assert (twin.reason, twin.scores) == (imagined.reason, imagined.scores)
