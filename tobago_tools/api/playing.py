"""Plays one game on a board, or follows a game file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tobago_tools.bots.registry import seat_names
from tobago_tools.checks.script import play_checked
from tobago_tools.files.bundled import DEFAULT_BOARD
from tobago_tools.files.loading import Loaded, Name, island_of, load
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.findings import UsageError
from tobago_tools.model.script import Script
from tobago_tools.model.sections import Sections
from tobago_tools.model.table import Table
from tobago_tools.scripts.playing import Played


def play(
    source: Name | Loaded[Any] | None = None,
    *,
    seed: int | None = None,
    players: int | None = None,
    bots: str | Sequence[str] | None = None,
    deck: Name | None = None,
    rules: Name | None = None,
) -> Played:
    """Let bots play on a board or on an island of a sections file, or follow a script.

    With a script, `bots` also take over where it stops. Raises ContentError or UsageError.
    """
    if not isinstance(source, Loaded):
        source = load(source or DEFAULT_BOARD, deck, rules, ("board", "sections", "game"))
    elif deck or rules:
        raise UsageError("for content that is already loaded, give the deck and rules to load()")
    if isinstance(source.value, Script):
        if players not in (None, source.value.players):
            raise UsageError(f"the script is for {source.value.players} players, not {players}")
        return play_checked(source, seed, bots)
    seed = fresh_seed() if seed is None else seed
    if isinstance(source.value, Sections):
        source = island_of(source, source.value.island_for(seed))
    if not isinstance(source.value, Table):
        raise UsageError(f"{source.source.path} is not a board, sections or game file")
    seats = seat_names(bots, players)
    unscripted: Loaded[Any] = source
    return play_checked(replace(unscripted, value=Script(source.value, len(seats))), seed, seats)
