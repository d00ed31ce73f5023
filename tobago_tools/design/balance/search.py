"""Balancing a table: search for each goal in turn, then measure the gain on new seeds."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from tobago_tools.checks.table import require_playable
from tobago_tools.design.balance.gains import helpful, is_fairer, makes_up
from tobago_tools.design.balance.head_starts import better_start
from tobago_tools.design.balance.repainting import better_terrain
from tobago_tools.design.balance.swapping import better_cards
from tobago_tools.design.balance.trials import SEARCH_SEEDS, Trials
from tobago_tools.design.balance.tweaks import USUAL_CHANGES, USUAL_GAMES, Goal, Tweaks
from tobago_tools.game.setup import check_players
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.playtest.run.dispatch import play_plan
from tobago_tools.playtest.run.workers import THIS_PROCESS, Workers
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES
from tobago_tools.playtest.stats.results import Results


@dataclass
class Balance:
    """What a search came to. `measured` sets the new table against the original.

    If it was `interrupted`, `tweaks` are the best so far, and were not measured. `in_vain` are
    the goals for which a change was found and then dropped, since the games showed no gain.
    `without_start` measures the new hexes and cards alone, where the start only makes up for them.
    """

    original: Table
    goals: list[Goal]
    players: int
    seed: int
    tweaks: Tweaks = field(default_factory=Tweaks)
    measured: Results | None = None
    without_start: Results | None = None
    in_vain: list[Goal] = field(default_factory=list)
    interrupted: bool = False

    @property
    def table(self) -> Table:
        return self.tweaks.applied(self.original)


def balance_table(
    table: Table,
    *,
    seed: int,
    goals: Collection[Goal] = tuple(Goal),
    changes: int = USUAL_CHANGES,
    players: int = 4,
    games: int = USUAL_GAMES,
    workers: Workers = THIS_PROCESS,
    allowed: Collection[str] = (),
    keep: Collection[Hex] = (),
) -> Balance:
    """Find a small change that makes a table play better: `balance_table(table, seed=1).table`.

    `tweaks.goals` is empty if nothing helps. Raises ContentError if the table cannot be played.
    """
    check_players(players, table.rules)
    require_playable(table, players, allowed=allowed)
    trials = Trials(table, players, seed, games, workers, allowed, keep)
    balance = Balance(table, [goal for goal in Goal if goal in goals], players, seed)
    try:
        _require_finishing(trials)
        for goal in balance.goals:
            for tweaks in _improvements(goal, trials, balance.tweaks, changes):
                balance.tweaks = tweaks
        _measure(balance, trials)
    except KeyboardInterrupt:
        balance.interrupted = True
    return balance


def _require_finishing(trials: Trials) -> None:
    """Games that run to the turn limit are slow, and would measure nothing in the end."""
    plan = trials.plan(FEWEST_GAMES, SEARCH_SEEDS, trials.original)
    if not play_plan(plan, trials.workers).tested.finished:
        raise UsageError(
            f"none of {plan.games} games on this island finished, so there is nothing to balance "
            "yet: `tobago playtest` and `tobago validate` tell why"
        )


def _improvements(goal: Goal, trials: Trials, tweaks: Tweaks, most: int) -> Iterator[Tweaks]:
    if goal is Goal.SEATS:
        return better_start(trials, tweaks)
    return (better_terrain if goal is Goal.SPREAD else better_cards)(trials, tweaks, most)


def _measure(balance: Balance, trials: Trials) -> None:
    """Drop what shows no gain, and measure the rest again, each time on seeds not yet seen."""
    found, seed_set = balance.tweaks.goals, SEARCH_SEEDS
    while balance.tweaks.goals and not balance.measured:
        seed_set += 1
        plan = trials.plan(trials.games, seed_set, balance.table, balance.original)
        measured = play_plan(plan, trials.workers, "Measuring the gain")
        alone = None if is_fairer(measured) else _without_start(balance, trials, seed_set)
        start_helps = makes_up(measured, alone) if alone else is_fairer(measured)
        kept = helpful(balance.tweaks, measured, start_helps)
        if kept == balance.tweaks:
            balance.measured, balance.without_start = measured, alone
        elif trials.is_sound(kept.applied(balance.original)):
            balance.tweaks = kept
        else:  # a swap may have been sound only with the hexes that are now dropped
            balance.tweaks = replace(kept, repaints={}, swaps={})
    balance.in_vain = [goal for goal in found if goal not in balance.tweaks.goals]


def _without_start(balance: Balance, trials: Trials, seed_set: int) -> Results | None:
    """The new hexes and cards against the original, if there are any and a new start too."""
    rest = balance.tweaks.without_start
    if rest == balance.tweaks or not rest.goals:
        return None
    plan = trials.plan(trials.games, seed_set, rest.applied(balance.original), balance.original)
    return play_plan(plan, trials.workers, "Measuring the start")
