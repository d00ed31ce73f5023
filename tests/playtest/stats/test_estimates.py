import math
import statistics

import pytest

from tobago_tools.model.chance import Stream
from tobago_tools.playtest.stats.estimates import (
    Column,
    Products,
    Sums,
    correlation,
    difference,
    estimate,
    student_quantile,
)

TRIALS = 600


def per_game(amounts):
    return Column(amounts, [1] * len(amounts))


def paired_difference(one, other, is_rate):
    sums = Sums.of(one), Sums.of(other)
    found = [estimate(each, is_rate) for each in sums]
    return difference(*found, correlation(*sums, Products.of(one, other), is_rate))


def coverage(draw, truth):
    return sum(not draw(Stream(trial)).excludes(truth) for trial in range(TRIALS)) / TRIALS


@pytest.mark.parametrize(
    ("freedom", "tabled"), [(1, 12.706), (2, 4.303), (3, 3.182), (9, 2.262), (1000, 1.962)]
)
def test_students_t_is_as_tabled(freedom, tabled):
    assert student_quantile(0.975, freedom) == pytest.approx(tabled, abs=0.005)


def test_a_mean_has_the_textbook_interval():
    turns = [41, 55, 48, 62, 39, 50, 47, 58, 44, 53]
    found = estimate(Sums.of(per_game(turns)), is_rate=False)
    margin = 2.262 * statistics.stdev(turns) / math.sqrt(10)
    assert (found.low, found.high) == pytest.approx((49.7 - margin, 49.7 + margin), abs=0.001)


def test_a_rate_of_games_has_wilsons_interval():
    found = estimate(Sums.of(per_game([1] * 81 + [0] * 182)), is_rate=True)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=0.001)


@pytest.mark.parametrize("is_rate", [True, False])
def test_what_never_happened_may_still_happen(is_rate):
    found = estimate(Sums.of(per_game([0] * 100)), is_rate)
    assert found.low == 0
    assert 0.03 < found.high < 0.04


def test_no_games_give_no_figure_and_one_gives_no_interval():
    assert estimate(Sums.of(Column([0, 0], [0, 0])), is_rate=True) is None
    assert estimate(Sums.of(per_game([50])), is_rate=False).high == math.inf


def test_sums_do_not_depend_on_how_games_are_split():
    amounts, bases = [3, 0, 7, 2, 9], [5, 0, 8, 2, 11]
    parts = Sums.of(Column(amounts[:2], bases[:2])).plus(Sums.of(Column(amounts[2:], bases[2:])))
    assert parts == Sums.of(Column(amounts, bases))


def test_the_interval_holds_when_the_turns_of_a_game_hang_together():
    def draw(stream):
        turns = [30 + stream.below(40) for _ in range(100)]
        # Three games in ten are blocked throughout: 5,000 turns are worth only 100 trials.
        blocked = [count * (stream.random() < 0.3) for count in turns]
        return estimate(Sums.of(Column(blocked, turns)), is_rate=True)

    assert 0.925 < coverage(draw, 0.3) < 0.975


@pytest.mark.parametrize("events", [0.17, 1, 3, 6])
@pytest.mark.parametrize("is_rate", [True, False])
def test_the_interval_of_something_rare_holds(events, is_rate):
    def draw(stream):
        seen = [int(stream.random() < events / 60) for _ in range(60)]
        return estimate(Sums.of(per_game(seen)), is_rate)

    assert coverage(draw, events / 60) > 0.95


def test_the_interval_holds_for_rare_lumps_of_any_size():
    def draw(stream):
        lumps = [1 + stream.below(9) if stream.random() < 0.08 else 0 for _ in range(60)]
        return estimate(Sums.of(per_game(lumps)), is_rate=False)

    assert coverage(draw, 0.4) > 0.95


def test_the_interval_of_a_difference_holds_on_shared_seeds():
    def draw(stream):
        luck = [stream.random() for _ in range(200)]
        one, other = (per_game([int(each < rate) for each in luck]) for rate in (0.4, 0.3))
        return paired_difference(one, other, is_rate=True)

    assert 0.925 < coverage(draw, 0.1) < 0.975


def test_rates_that_always_agreed_are_not_thereby_known_to_be_equal():
    wins = per_game([1, 0] * 50)
    found = paired_difference(wins, wins, is_rate=True)
    assert -0.04 < found.low < -0.01 < 0.01 < found.high < 0.04


def test_shared_seeds_cancel_the_luck_that_both_had():
    turns = [40, 75, 52, 90, 33]
    found = paired_difference(per_game([n + 2 for n in turns]), per_game(turns), is_rate=False)
    assert (found.low, found.value, found.high) == pytest.approx((2, 2, 2))
