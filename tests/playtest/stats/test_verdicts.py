import random

import pytest

from tobago_tools.playtest.run.plan import FIRST_LOOK, MOST_LOOKS
from tobago_tools.playtest.stats.estimates import Sums
from tobago_tools.playtest.stats.verdicts import games_to_settle, seat_verdict


def wins(*counts):
    games = sum(counts)
    return [Sums(games, won, games, won, won, games) for won in counts]


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((116, 104, 96, 84), "undecided"),
        ((100, 100, 100, 100), "undecided"),
        ((930, 780, 720, 570), "unfair"),
        ((1080, 1000, 1000, 920), "undecided"),
        ((780, 750, 750, 720), "fair"),
        ((26_000, 25_000, 25_000, 24_000), "fair"),
        ((19, 0), "undecided"),
        ((0, 0), "undecided"),
    ],
)
def test_the_three_verdicts(counts, verdict):
    assert seat_verdict(wins(*counts)) == verdict


@pytest.mark.parametrize(
    ("counts", "verdict"), [((305, 235, 230, 230), "unfair"), ((250, 250, 250, 250), "fair")]
)
def test_what_settles_one_look_does_not_settle_one_of_many(counts, verdict):
    assert seat_verdict(wins(*counts)) == verdict
    assert seat_verdict(wins(*counts), looks=MOST_LOOKS) == "undecided"


@pytest.mark.parametrize(("edge", "games"), [(2, 200), (2, 1000), (1.5, 4000)])
def test_a_slight_edge_is_called_unfair_under_1_time_in_20(edge, games):
    chance = random.Random(1)
    runs = (chance.choices(range(4), (25 + edge, 25, 25, 25 - edge), k=games) for _ in range(200))
    verdicts = [seat_verdict(wins(*map(winners.count, range(4)))) for winners in runs]
    assert verdicts.count("unfair") <= len(verdicts) / 20


@pytest.mark.parametrize("first", range(100, 122, 3))
def test_the_games_that_are_advised_settle_it_if_the_rates_hold(first):
    counts = (first, 100, 100, 200 - first)
    assert seat_verdict(wins(*counts)) == "undecided"
    needed = games_to_settle(wins(*counts))
    assert 400 < needed <= 16_600
    assert seat_verdict(wins(*(round(won * needed / 400) for won in counts))) != "undecided"


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_the_last_look_of_until_sure_settles_it_whatever_the_rates(players):
    games = FIRST_LOOK << (MOST_LOOKS - 1)
    for lead in range(0, games // 20, 50):
        counts = [games // players] * players
        counts[0], counts[1] = counts[0] + lead, counts[1] - lead
        assert seat_verdict(wins(*counts), looks=MOST_LOOKS) != "undecided"
