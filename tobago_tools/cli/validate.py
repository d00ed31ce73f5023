"""`tobago validate`"""

from typing import Any

import click

from tobago_tools.cli.shared.options import deck_option, rules_option, usable_cores
from tobago_tools.cli.shared.output import format_option, print_validation


@click.command("validate")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@deck_option
@rules_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--ignore", metavar="CODE", multiple=True, help="Silence a finding; may be repeated.")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to use.  [default: all cores]")
@format_option("github", "sarif")
def command(
    paths: tuple[str, ...],
    ignore: tuple[str, ...],
    jobs: int | None,
    output_format: str,
    **choices: Any,
) -> None:
    """Check boards, decks, rules, puzzles, sections and games.

    PATH is a file, a folder to search, or a bundled name such as pelican. Landmarks that a board
    leaves open are checked in every legal placement.
    """
    from tobago_tools.api.validation import validate

    codes = [code for typed in ignore for code in typed.split(",") if code.strip()]
    validation = validate(*paths, ignore=codes, jobs=jobs or usable_cores(), **choices)
    print_validation(validation, output_format)
    click.get_current_context().exit(0 if validation.ok else 1)
