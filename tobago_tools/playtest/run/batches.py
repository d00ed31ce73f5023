"""Playing one batch of games. This is the part that runs on a worker."""

import pickle
import threading
import time
from functools import lru_cache

from tobago_tools.playtest.output.rows import rows
from tobago_tools.playtest.run.games import GamePlayer
from tobago_tools.playtest.run.plan import Plan, Role
from tobago_tools.playtest.stats.columns import Tabulator
from tobago_tools.playtest.stats.estimates import Products
from tobago_tools.playtest.stats.results import Batch
from tobago_tools.playtest.stats.totals import Totals


class _Prepared:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        variants = plan.variants.items()
        self.players = {role: GamePlayer(variant.content) for role, variant in variants}
        self.tabulators = {
            role: Tabulator(variant.content, plan.bots) for role, variant in variants
        }


@lru_cache(maxsize=16)
def _prepared(pickled_plan: bytes, _thread: int) -> _Prepared:
    """Once per plan and thread: the threads of a Dask worker must not share the engine's caches."""
    return _Prepared(pickle.loads(pickled_plan))


def play_batch(pickled_plan: bytes, numbers: range, with_rows: bool) -> Batch:
    prepared = _prepared(pickled_plan, threading.get_ident())
    plan, started = prepared.plan, time.perf_counter()
    games = {
        role: [player.play(deal) for number in numbers if (deal := plan.deal(role, number))]
        for role, player in prepared.players.items()
    }
    seconds = time.perf_counter() - started
    columns = {role: prepared.tabulators[role].columns(games[role]) for role in games}
    paired = {
        figure: Products.of(columns[Role.TESTED][figure], column)
        for figure, column in columns.get(Role.AGAINST, {}).items()
        if figure in columns[Role.TESTED]
    }
    listed = [role for role in games if with_rows and role is not Role.BASELINE]
    return Batch(
        totals={role: Totals.of(games[role], columns[role]) for role in games},
        paired=paired,
        rows=rows(plan, ((role, games[role][n]) for n in range(len(numbers)) for role in listed)),
        seconds=seconds,
    )
