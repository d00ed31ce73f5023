"""Checks a game file by playing it."""

from collections.abc import Sequence
from dataclasses import replace

from tobago_tools.checks.table import check_setup
from tobago_tools.files.loading import Loaded
from tobago_tools.model.content import Script
from tobago_tools.model.findings import ContentError, Finding, errors_in
from tobago_tools.model.moves import HandOver
from tobago_tools.scripts.pins import check_pins
from tobago_tools.scripts.playing import Played, play_script


def play_checked(
    loaded: Loaded[Script], seed: int | None = None, bots: str | Sequence[str] | None = None
) -> Played:
    """Raises ContentError for a game that cannot be set up, or a move that cannot be made."""
    script = loaded.value
    setup = errors_in(loaded.placed(check_setup(script.table, script.players)))
    if faults := [*setup, *map(loaded.located, check_pins(script))]:
        raise ContentError(faults)
    return play_script(loaded, seed, bots)


def check_script(loaded: Loaded[Script]) -> list[Finding]:
    """Whatever `simulate` would refuse, each finding at its place."""
    steps = list(loaded.value.steps)
    while steps and isinstance(steps[-1], HandOver):  # nothing is left to check after it
        steps.pop()
    try:
        play_checked(replace(loaded, value=replace(loaded.value, steps=tuple(steps))))
    except ContentError as error:
        return list(error.findings)
    return []
