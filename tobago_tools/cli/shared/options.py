"""Flags that several commands share."""

import os

import click

from tobago_tools.cli.shared.output import F, format_option
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.phrasebook import LANGUAGES

deck_option = click.option(
    "--deck", metavar="NAME|FILE", help="The clue deck, in place of the board's own."
)
rules_option = click.option(
    "--rules",
    metavar="NAME|FILE",
    help="standard, simple or a rules file, in place of the board's.",
)
lang_option = click.option(
    "--lang",
    metavar="CODE|FILE",
    help=f"The language that players read: {', '.join(LANGUAGES)}, or a phrasebook file.  "
    "[default: en]",
)
force_option = click.option("--force", is_flag=True, help="Overwrite a file that already exists.")
output_option = click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="The file to write. Without it, the result is only shown.",
)


def _lock(ctx: click.Context, _: click.Parameter, path: str) -> str:
    from tobago_tools.files.saving.state import locked

    if not ctx.resilient_parsing:
        ctx.with_resource(locked(path))
    return path


file_argument = click.argument("file", type=click.Path(), callback=_lock)
"""The file that a command changes. Other commands wait with theirs until this one has ended."""


def change_options(command: F) -> F:
    """`--dry-run` and `--format`, which every command that changes a board or a deck has."""
    explanation = "Show the change as a diff, and write nothing."
    return click.option("--dry-run", is_flag=True, help=explanation)(format_option()(command))


def _chosen_seed(value: str) -> int:
    if value == "new":
        return fresh_seed()
    try:
        return int(value)
    except ValueError:
        raise click.BadParameter(
            f"{value!r} is not a whole number; with a bare --seed, name the file first"
        ) from None


seed_option = click.option(
    "--seed",
    metavar="[N]",
    is_flag=False,
    flag_value="new",
    default=None,
    type=_chosen_seed,
    help="Decides all chance: the same seed gives the same result. Bare, it chooses a new one.",
)
"""Passes None where the flag is absent; the command then chooses, and prints its choice."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
