"""Bots by name: the built-in ones, and a user's own as `package.module:Class`.

Loading a user's bot runs their code, so a name may come from the command line or a caller,
and never from a content file; `BUILT_IN` is all that a file may name.
"""

import importlib
import sys
from collections.abc import Sequence
from functools import cache, reduce
from pathlib import Path
from typing import cast

from tobago_tools.bots.bot import BotMaker, RandomBot
from tobago_tools.bots.scripted import ScriptedBot
from tobago_tools.bots.search import SearchBot
from tobago_tools.game.setup import check_players
from tobago_tools.model.findings import UsageError
from tobago_tools.model.rules import STANDARD, Rules
from tobago_tools.model.words import counted, suggestion

DEFAULT_BOT = "scripted"
BUILT_IN: dict[str, BotMaker] = {"random": RandomBot, "scripted": ScriptedBot, "search": SearchBot}


def seat_names(
    bots: str | Sequence[str] | None = None, players: int | None = None, rules: Rules | None = None
) -> tuple[str, ...]:
    """A checked name per seat, from `--bots` (one name for all, or one each) and `--players`."""
    if bots is None:
        bots = DEFAULT_BOT
    names = [name.strip() for name in (bots.split(",") if isinstance(bots, str) else bots)]
    if players is None:
        players = (rules or STANDARD).usual_players if len(names) == 1 else len(names)
    check_players(players, rules)
    if len(names) not in (1, players):
        raise UsageError(
            f"{counted(len(names), 'bot')} for {players} players: "
            "name one bot for all seats, or one for each"
        )
    for name in names:
        bot_maker(name)
    return tuple(names * (players // len(names)))


@cache
def bot_maker(name: str) -> BotMaker:
    """The class of the bot with this name. Raises UsageError."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module_name, _, class_name = name.partition(":")
    if not class_name:
        raise UsageError(
            f"there is no bot '{name}': {suggestion(name, BUILT_IN)} "
            "(your own is named module:Class, such as my_bot:MyBot)"
        )
    if module_name.endswith(".py") or not all(map(str.isidentifier, module_name.split("."))):
        raise UsageError(
            f"'{module_name}' is not the name of a module: "
            "for the class MyBot in bots/mine.py, write bots.mine:MyBot"
        )
    module = _imported(module_name, name)
    try:
        maker = reduce(getattr, class_name.split("."), module)
    except AttributeError:
        classes = [key for key, value in vars(module).items() if _is_bot_class(value)]
        mend = suggestion(class_name, classes) if classes else "it has no class with `choose`"
        raise UsageError(f"{module_name} has no '{class_name}': {mend}") from None
    if not _is_bot_class(maker):
        raise UsageError(f"'{name}' is not a bot: a class with a method choose(view, actions)")
    return cast(BotMaker, maker)


def _is_bot_class(value: object) -> bool:
    return isinstance(value, type) and callable(getattr(value, "choose", None))


def _imported(module_name: str, bot_name: str) -> object:
    # The current folder comes last, so that a stray file there cannot stand in for a library.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    importlib.invalidate_caches()
    try:
        return importlib.import_module(module_name)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if missing and f"{module_name}.".startswith(f"{missing}."):
            cause = f"no module '{missing}' is installed or in the current folder"
        else:
            cause = f"importing it raised {described(error)}"
        raise UsageError(f"cannot load the bot '{bot_name}': {cause}") from error


def described(error: BaseException) -> str:
    """The name and message of an exception from a user's code, even if its `__str__` fails."""
    try:
        return f"{type(error).__name__}: {error}"
    except Exception:
        return type(error).__name__
