"""Handing out the games of a plan and adding up what comes back, in the order of the games."""

import pickle
from collections import deque
from collections.abc import Callable
from functools import partial

from tobago_tools.model.progress import note_longest_wait, stage
from tobago_tools.playtest.run.batches import play_batch
from tobago_tools.playtest.run.plan import Plan
from tobago_tools.playtest.run.workers import Workers
from tobago_tools.playtest.stats.results import Batch, Results
from tobago_tools.workers.interrupts import uninterrupted
from tobago_tools.workers.pool import WorkersLostError

BATCH_SECONDS = 0.3
LARGEST_BATCH = 250
GROWTH = 4


def run_playtest(
    plan: Plan,
    workers: Workers,
    write_rows: Callable[[str], object] | None = None,
) -> Results:
    """Play the plan's games. If stopped early, return the results of the games so far."""
    results = Results.before_any_game(plan)
    pickled = pickle.dumps(plan)
    under_way: deque[Callable[[], Batch]] = deque()
    handed_out, size = 0, 1
    try:
        with stage("Playing games", plan.games) as playing:
            while results.tested.games < plan.games:
                capacity = workers.capacity()
                while handed_out < plan.games and len(under_way) < capacity:
                    fair_share = max(1, (plan.games - handed_out) // capacity)
                    numbers = range(handed_out, handed_out + min(size, fair_share))
                    task = partial(play_batch, pickled, numbers, write_rows is not None)
                    under_way.append(workers.start(task))
                    handed_out = numbers.stop
                before = results.tested.games
                batch = under_way.popleft()()
                with uninterrupted():
                    if write_rows:
                        write_rows(batch.rows)
                    results.add(batch)
                playing.done = results.tested.games
                size = _next_size(results.tested.games - before, batch.seconds, playing.done)
    except KeyboardInterrupt as interrupt:
        note_longest_wait(interrupt, workers.waits())
        results.interrupted = True
        results.held_up_by = " ".join(getattr(interrupt, "__notes__", ()))
    except WorkersLostError as error:
        results.lost = str(error)
    return results


def _next_size(games: int, seconds: float, done: int) -> int:
    """The size of the next batch, from the speed of the last. It affects no figure."""
    in_time = int(BATCH_SECONDS * games / max(seconds, 1e-6))
    return max(1, min(in_time, GROWTH * done, LARGEST_BATCH))
