"""Plays one game on a board, or follows a game file."""

from collections.abc import Sequence
from typing import Any

from tobago_tools.api.new_game import as_script
from tobago_tools.bots.registry import seat_names
from tobago_tools.checks.script import play_checked
from tobago_tools.files.bundled import DEFAULT_BOARD
from tobago_tools.files.loading import Loaded, Name, as_loaded
from tobago_tools.model.content import Script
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
    if not isinstance(source.value, Script):
        bots = seat_names(bots, players, source.value.rules)
        players = len(bots)
    return play_checked(as_script(source, seed, players), seed, bots)
