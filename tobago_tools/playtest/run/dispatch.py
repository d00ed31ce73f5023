"""Handing out the games of a plan and adding up what comes back, in the order of the games."""

import pickle
from collections import deque
from collections.abc import Callable
from functools import partial

from tobago_tools.model.progress import stage
from tobago_tools.playtest.run.batches import play_batch
from tobago_tools.playtest.run.plan import Plan, Role
from tobago_tools.playtest.run.workers import Workers
from tobago_tools.playtest.stats.results import Batch, Results
from tobago_tools.workers.interrupts import uninterrupted

BATCH_SECONDS = 0.3
LARGEST_BATCH = 250
GROWTH = 4


def play_plan(plan: Plan, workers: Workers, doing: str = "Playing games") -> Results:
    """Play the plan's games, and no further rounds. Ctrl-C and lost workers are not caught."""
    results = Results.before_any_game(plan)
    play_on(results, plan.games, workers, doing=doing)
    return results


def play_on(
    results: Results,
    games: int,
    workers: Workers,
    write_rows: Callable[[str], object] | None = None,
    doing: str = "Playing games",
) -> None:
    """Add games to `results` until it has so many. However this ends, it holds whole games."""
    pickled = pickle.dumps(results.plan)
    under_way: deque[Callable[[], Batch]] = deque()
    handed_out, size = results.tested.games, 1
    with stage(doing, games - handed_out) as playing:
        while results.tested.games < games:
            capacity = workers.capacity()
            while handed_out < games and len(under_way) < capacity:
                fair_share = max(1, (games - handed_out) // capacity)
                numbers = range(handed_out, handed_out + min(size, fair_share))
                task = partial(play_batch, pickled, numbers, write_rows is not None)
                under_way.append(workers.start(task))
                handed_out = numbers.stop
            batch = under_way.popleft()()
            with uninterrupted():
                if write_rows:
                    write_rows(batch.rows)
                results.add(batch)
            played = batch.totals[Role.TESTED].games
            playing.done += played
            size = _next_size(played, batch.seconds, playing.done)


def _next_size(games: int, seconds: float, done: int) -> int:
    """The size of the next batch, from the speed of the last. It affects no figure."""
    in_time = int(BATCH_SECONDS * games / max(seconds, 1e-6))
    return max(1, min(in_time, GROWTH * done, LARGEST_BATCH))
