"""Playing one batch of games. This is the part that runs on a worker."""

import pickle
import threading
import time
from functools import lru_cache

from tobago_tools.bots.match import BotError, play_game
from tobago_tools.game.setup import PreparedTable
from tobago_tools.model.content import Table
from tobago_tools.model.sections import Sections
from tobago_tools.playtest.output.rows import rows
from tobago_tools.playtest.run.plan import Deal, Plan, Role
from tobago_tools.playtest.run.record import Failure, GameRecord
from tobago_tools.playtest.stats.columns import Tabulator
from tobago_tools.playtest.stats.estimates import Products
from tobago_tools.playtest.stats.results import Batch, Totals


class VariantPlayer:
    """Plays one variant's games. Each island is prepared once, when a seed first draws it."""

    def __init__(self, content: Table | Sections, bots: tuple[str, ...]) -> None:
        self.tabulator = Tabulator(content, bots)
        self._content = content
        self._tables: dict[str, PreparedTable] = {}

    def play(self, deal: Deal) -> GameRecord | Failure:
        content = self._content
        island = content.island_for(deal.seed) if isinstance(content, Sections) else ""
        if island not in self._tables:
            table = content.table(island) if isinstance(content, Sections) else content
            self._tables[island] = PreparedTable(table)
        try:
            outcome = play_game(self._tables[island], deal.seed, deal.bots)
        except BotError as error:
            return Failure(deal, island, str(error))
        state = outcome.state
        return GameRecord(
            deal=deal,
            island=island,
            reason=state.reason,
            turns=state.turns,
            decisions=outcome.decisions,
            scores=state.scores,
            winners=state.winners,
            stuck_maps=len(outcome.dead_ends),
            tally=outcome.tally,
        )


@lru_cache(maxsize=16)
def _unpacked(pickled_plan: bytes, _thread: int) -> tuple[Plan, dict[Role, VariantPlayer]]:
    """The plan and its players. Cached per thread: threads must not share the engine's caches."""
    plan: Plan = pickle.loads(pickled_plan)
    variants = plan.variants.items()
    return plan, {role: VariantPlayer(variant.content, plan.bots) for role, variant in variants}


def play_batch(pickled_plan: bytes, numbers: range, with_rows: bool) -> Batch:
    plan, players = _unpacked(pickled_plan, threading.get_ident())
    started = time.perf_counter()
    games = {
        role: [player.play(deal) for number in numbers if (deal := plan.deal(role, number))]
        for role, player in players.items()
    }
    seconds = time.perf_counter() - started
    columns = {role: players[role].tabulator.columns(games[role]) for role in games}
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
