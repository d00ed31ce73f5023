import pytest

from tobago_tools.playtest.stats.estimates import Column, Sums
from tobago_tools.playtest.stats.verdicts import games_to_settle, seat_verdict


def wins(*counts):
    games = sum(counts)
    return [Sums.of(Column([1] * won + [0] * (games - won), [1] * games)) for won in counts]


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((116, 104, 96, 84), "undecided"),
        ((100, 100, 100, 100), "undecided"),
        ((930, 780, 720, 570), "unfair"),
        ((780, 750, 750, 720), "fair"),
        ((26_000, 25_000, 25_000, 24_000), "fair"),
        ((19, 0), "undecided"),
        ((0, 0), "undecided"),
    ],
)
def test_the_three_verdicts(counts, verdict):
    assert seat_verdict(wins(*counts)) == verdict


@pytest.mark.parametrize(
    ("counts", "verdict"), [((290, 240, 235, 235), "unfair"), ((250, 250, 250, 250), "fair")]
)
def test_what_settles_one_look_does_not_settle_one_of_eight(counts, verdict):
    assert seat_verdict(wins(*counts)) == verdict
    assert seat_verdict(wins(*counts), looks=8) == "undecided"


@pytest.mark.parametrize("first", range(100, 122, 3))
def test_the_games_that_are_advised_settle_it_if_the_rates_hold(first):
    counts = (first, 100, 100, 200 - first)
    assert seat_verdict(wins(*counts)) == "undecided"
    needed = games_to_settle(wins(*counts))
    assert 400 < needed <= 4200
    assert seat_verdict(wins(*(round(won * needed / 400) for won in counts))) != "undecided"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_last_look_of_until_sure_settles_it_whatever_the_rates(players):
    games = 125 * 2**7
    for lead in range(0, 700, 50):
        counts = [games // players] * players
        counts[0], counts[1] = counts[0] + lead, counts[1] - lead
        assert seat_verdict(wins(*counts), looks=8) != "undecided"
