"""For `seats`: starting gold, and amulets where gold alone is too coarse.

The scripted bots play alike whatever gold they start with. So one set of games shows who would
have won with any starting gold, and only amulets need games of their own.
"""

import math
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from operator import add, sub
from statistics import fmean
from typing import NamedTuple

from tobago_tools.bots.match import play_game
from tobago_tools.design.balance.trials import SEARCH_SEEDS, Trials
from tobago_tools.design.balance.tweaks import Tweaks
from tobago_tools.files import limits
from tobago_tools.game.setup import PreparedTable
from tobago_tools.model.content import Table
from tobago_tools.playtest.run.plan import Deal, Role
from tobago_tools.playtest.stats.verdicts import HARMLESS

TOO_COARSE = 0.02
"""If the best gold leaves a seat further from its share, amulets are tried too."""
_GAMES_PER_TASK = 200

Scores = Sequence[int]


class Start(NamedTuple):
    """Starting gold, and how far each seat's win rate would be from its share."""

    gold: tuple[int, ...]
    errors: tuple[float, ...]

    @property
    def worst(self) -> float:
        return max(map(abs, self.errors))

    @property
    def cost(self) -> tuple[float, int]:
        """Squares, since the worst seat alone is a noisier guide. Less gold breaks a tie."""
        return math.fsum(error * error for error in self.errors), sum(self.gold)


def better_start(trials: Trials, tweaks: Tweaks) -> Iterator[Tweaks]:
    """Yield the tweaks with starting gold, and then with amulets too if that is fairer."""
    table = tweaks.applied(trials.original)
    gold = table.rules.start_gold_for(trials.players)
    games = _scores_won(trials, table)
    if not games or (now := _start(games, gold)).worst <= HARMLESS:
        return
    best = min(now, fairest_gold(games), key=lambda start: start.cost)
    if best.gold != gold:
        yield replace(tweaks, start_gold=best.gold)
    amulets = list(table.rules.start_amulets_for(trials.players))
    for seat in sorted(range(trials.players), key=now.errors.__getitem__)[:-1]:
        amulets[seat] += 1
        option = replace(tweaks, start_amulets=tuple(amulets))
        if best.worst <= TOO_COARSE or not trials.is_sound(option.applied(trials.original)):
            return
        games = _scores_won(trials, option.applied(trials.original))
        if games and (start := fairest_gold(games)).cost < best.cost:
            best = start
            yield replace(option, start_gold=best.gold if best.gold != gold else None)


def fairest_gold(games: Sequence[Scores]) -> Start:
    """The starting gold that would have shared the wins of these games most evenly."""
    means = [fmean(scores) for scores in zip(*games, strict=True)]
    best = _start(games, _from_zero([round(max(means) - mean) for mean in means]))
    step = max(1, max(best.gold) // 4)
    while step:
        moves = product((0, step), repeat=len(means))
        near = {_from_zero([*map(add, best.gold, move)]) for move in moves}
        better = min((_start(games, gold) for gold in sorted(near)), key=lambda start: start.cost)
        if better.cost < best.cost:
            best = better
        else:
            step //= 2
    return best


def _from_zero(gold: Sequence[int]) -> tuple[int, ...]:
    return tuple(min(each - min(gold), limits.CARDS) for each in gold)


def _start(games: Sequence[Scores], gold: tuple[int, ...]) -> Start:
    wins = [0.0] * len(gold)
    for scores in games:
        totals = [*map(add, scores, gold)]
        top = max(totals)
        for seat, total in enumerate(totals):
            if total == top:
                wins[seat] += 1 / totals.count(top)
    return Start(gold, tuple(won / len(games) - 1 / len(gold) for won in wins))


def _scores_won(trials: Trials, table: Table) -> list[Scores]:
    """The gold that each seat wins, beyond what it starts with, in each game that finishes."""
    plan, pickled = trials.plan(2 * trials.games, SEARCH_SEEDS, table), pickle.dumps(table)
    deals = [deal for number in range(plan.games) if (deal := plan.deal(Role.TESTED, number))]
    tasks = [
        partial(_play, pickled, deals[first : first + _GAMES_PER_TASK])
        for first in range(0, len(deals), _GAMES_PER_TASK)
    ]
    return trials.gathered(tasks, "Trying the seats")


def _play(pickled: bytes, deals: Sequence[Deal]) -> list[Scores]:
    prepared = PreparedTable(pickle.loads(pickled))
    gold = prepared.rules.start_gold_for(len(deals[0].bots))
    ends = (play_game(prepared, deal.seed, deal.bots).state for deal in deals)
    return [tuple(map(sub, end.scores, gold)) for end in ends if end.winners]
