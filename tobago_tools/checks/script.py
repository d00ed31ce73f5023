"""Checks a game file by playing it."""

from dataclasses import replace

from tobago_tools.checks.playing import play_script
from tobago_tools.files.loading import Loaded
from tobago_tools.model.findings import ContentError, Finding
from tobago_tools.model.script import HandOver, Script


def check_script(loaded: Loaded[Script]) -> list[Finding]:
    """Whatever `simulate` would refuse, each finding at its place."""
    steps = list(loaded.value.steps)
    while steps and isinstance(steps[-1], HandOver):  # nothing is left to check after it
        steps.pop()
    try:
        play_script(replace(loaded, value=replace(loaded.value, steps=tuple(steps))))
    except ContentError as error:
        return list(error.findings)
    return []
