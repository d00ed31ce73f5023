"""What to do next. A command is offered only where it would be accepted as it stands."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from tobago_tools.model.content import Table
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.plan import Role, seat_arguments
from tobago_tools.playtest.stats.oddities import Oddity
from tobago_tools.playtest.stats.results import Results
from tobago_tools.playtest.stats.verdicts import SeatVerdict

ENOUGH_GAMES = 16_000
"""What so many games leave undecided lies too near its line to matter."""


@dataclass(frozen=True)
class Step:
    """`advice` in words, and the `command` that follows it, if the content is in files.

    `action` is that command's name and `settings` what it is asked for, for the editor's buttons.
    """

    advice: str
    action: str = ""
    settings: Mapping[str, object] = field(default_factory=dict)
    command: list[str] | None = None


def play_more(results: Results, prose: Prose) -> Step | None:
    plan, tested = results.plan, results.tested
    if tested.games >= ENOUGH_GAMES or (tested.games and 2 * tested.finished < tested.games):
        return None
    games, until_sure = max(1000, 4 * tested.games), results.verdict is SeatVerdict.UNDECIDED
    flags = [*seat_arguments(plan.bots), "--games", str(games)]
    if until_sure:
        flags.append("--until-sure")
    if against := plan.variants.get(Role.AGAINST):
        flags += ["--against", against.named_by]
    if prose.lang:
        flags += ["--lang", prose.lang]
    command = plan.tested.command("playtest", plan.seed, *flags)
    settings = {"games": games, "until_sure": until_sure}
    return Step(prose.say("play_more"), "playtest", settings, command)


def balance(goal: str, by_hand: str, results: Results, prose: Prose, changes: int = 0) -> Step:
    """`balance` takes one island, on which games finish. For any other, the advice is `by_hand`."""
    plan, tested = results.plan, results.tested
    if not isinstance(plan.tested.content, Table) or 2 * tested.finished < tested.games:
        return Step(by_hand)
    flags = ["--players", str(len(plan.bots)), "--for", goal]
    settings: dict[str, object] = {"goals": [goal]}
    if changes:
        flags += ["--changes", str(changes)]
        settings["changes"] = changes
    if plan.tested.arguments:
        flags += _new_file(f"{Path(plan.tested.arguments[0]).stem}-{goal}")
    command = plan.tested.command("balance", plan.seed, *flags)
    return Step(prose.say(f"balance_{goal}"), "balance", settings, command)


def watch(game: Oddity, results: Results, prose: Prose, role: Role = Role.TESTED) -> Step:
    command = results.plan.variants[role].replay_command(game.deal)
    return Step(prose.say("watch"), "simulate", command=command)


def analyze(results: Results, prose: Prose) -> Step:
    plan = results.plan
    if not isinstance(plan.tested.content, Table):
        return Step(prose.say("vary_terrain"))
    return Step(prose.say("analyze"), "analyze", command=plan.tested.command("analyze", plan.seed))


def _new_file(stem: str) -> list[str]:
    """`-o` with a name that is free in this folder; nothing where no file could be made."""
    if not os.access(os.curdir, os.W_OK):
        return []
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    names = (f"{stem.lstrip('-')}{ending}.yaml" for ending in endings)
    return ["-o", next(name for name in names if not os.path.lexists(name))]
