"""Plays one game on a board, or follows a game file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tobago_tools.bots.registry import seat_names
from tobago_tools.checks.script import play_checked
from tobago_tools.files.bundled import DEFAULT_BOARD
from tobago_tools.files.loading import Loaded, Name, as_loaded, as_table
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.content import Script
from tobago_tools.model.findings import UsageError
from tobago_tools.model.progress import stage
from tobago_tools.scripts.playing import Played


@stage("Playing the game")
def play(
    source: Name | Loaded[Any] | None = None,
    *,
    seed: int | None = None,
    players: int | None = None,
    bots: str | Sequence[str] | None = None,
    deck: Name | None = None,
    rules: Name | None = None,
) -> Played:
    """Let bots play one game on a board (by default the bundled one), or play out a game file.

    With a game file, `bots` take over where it stops. Raises ContentError or UsageError.

    >>> len(play("pelican", seed=7, players=3).scores)
    3
    """
    source = as_loaded(source or DEFAULT_BOARD, deck, rules, ("board", "sections", "game"))
    if isinstance(source.value, Script):
        if players not in (None, source.value.players):
            raise UsageError(f"the script is for {source.value.players} players, not {players}")
        return play_checked(source, seed, bots)
    seed = fresh_seed() if seed is None else seed
    loaded: Loaded[Any] = as_table(source, seed, "a board, sections or game file")
    seats = seat_names(bots, players)
    return play_checked(replace(loaded, value=Script(loaded.value, len(seats))), seed, seats)
