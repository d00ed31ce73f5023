"""Playing one batch of games. This is the part that runs on a worker."""

import pickle
import threading
import time
from functools import lru_cache

from tobago_tools.playtest.columns import Tabulator
from tobago_tools.playtest.estimates import Products
from tobago_tools.playtest.games import GamePlayer
from tobago_tools.playtest.plan import Plan, Role
from tobago_tools.playtest.results import Batch
from tobago_tools.playtest.rows import rows
from tobago_tools.playtest.totals import Totals


class _Prepared:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        setups = plan.setups.items()
        self.players = {role: GamePlayer(setup.content) for role, setup in setups}
        self.tabulators = {role: Tabulator(setup.content, plan.bots) for role, setup in setups}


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
