"""`tobago validate`"""

import click

from tobago_tools.cli.options import deck_option, rules_option, usable_cores
from tobago_tools.cli.output import format_option, print_validation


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
    deck: str | None,
    rules: str | None,
    strict: bool,
    ignore: tuple[str, ...],
    jobs: int | None,
    output_format: str,
) -> None:
    """Check boards, decks, rules, puzzles, sections and games.

    PATH is a file, a folder to search, or a bundled name such as pelican. Landmarks that a board
    leaves open are checked in every legal placement.
    """
    from tobago_tools.api.validation import validate

    validation = validate(
        *paths,
        deck=deck,
        rules=rules,
        strict=strict,
        ignore=[code for codes in ignore for code in codes.split(",") if code.strip()],
        jobs=jobs or usable_cores(),
    )
    print_validation(validation, output_format)
    click.get_current_context().exit(0 if validation.ok else 1)
