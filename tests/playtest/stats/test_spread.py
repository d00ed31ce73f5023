import random

import pytest

from tests.support import run, run_json
from tobago_tools.playtest.stats.estimates import Column, Sums
from tobago_tools.playtest.stats.spread import estimate_spread, spread_of

FLAGS = ("--games", 12, "--seed", 1, "--jobs", 1)


def test_spread_is_worked_out_from_the_shares_of_the_spaces_and_can_be_required():
    document = run_json("playtest", *FLAGS)
    shares = [space["treasure"]["value"] for space in document["spaces"]]
    spread = 1 / sum(share**2 for share in shares) / len(shares)
    assert document["figures"]["spread"]["value"] == pytest.approx(spread)
    assert run("playtest", *FLAGS, "--require", f"spread > {spread + 0.01:.2f}").exit_code == 1
    assert run("playtest", *FLAGS, "--require", f"spread > {spread - 0.01:.2f}").exit_code == 0


@pytest.mark.parametrize("games", [15, 100])
def test_the_interval_holds_the_true_spread_although_few_games_look_bunched(games):
    weights, chance, held = [1, 1, 2, 3, 9] * 6, random.Random(1), 0
    for _ in range(100):
        found = [chance.choices(range(len(weights)), weights, k=8) for _ in range(games)]
        spaces = [
            Sums.of(Column([game.count(space) for game in found], [8] * games))
            for space in range(len(weights))
        ]
        estimate = estimate_spread(spaces, Sums.of(Column([8] * games, [1] * games)), 0.95)
        held += not estimate.excludes(spread_of(weights))
        assert estimate.high - estimate.low < 2.5 / games**0.5
    assert held >= 92
