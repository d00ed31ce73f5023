"""`tobago words`"""

import click
import oslex

from tobago_tools.cli.shared.options import force_option
from tobago_tools.cli.shared.output import format_option, print_json, say
from tobago_tools.model.phrasebook import LANGUAGES
from tobago_tools.model.words import counted


@click.group("words")
def command() -> None:
    """Translate what players read."""


@command.command("new")
@click.argument("file", type=click.Path(dir_okay=False))
@click.option("--lang", metavar="CODE", help="Its language.  [default: the file's name]")
@click.option(
    "--board",
    "boards",
    metavar="NAME|FILE",
    multiple=True,
    help="List this board's own terrains and landmarks too. Repeatable.",
)
@click.option(
    "--from",
    "like",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default="en",
    show_default=True,
    help="The language to translate from, for one that is not bundled.",
)
@force_option
@format_option()
def new(
    file: str, lang: str | None, boards: tuple[str, ...], like: str, force: bool, output_format: str
) -> None:
    """Start a phrasebook, with blanks to fill in, or add to one what it lacks.

    For a bundled language it lists only the names that are lacking; for any other,
    every sentence too. `--lang CODE` finds it if you save it as words/CODE.yaml in your pack.

    \b
      tobago words new words/sv.yaml --board boards/island.yaml
      tobago words new words/fr.yaml
    """
    from tobago_tools.design.starter.words import write_phrasebook

    names, outcome = write_phrasebook(file, lang, boards, like, force)
    if output_format == "json":
        print_json({"ok": True, "output": file, "names": names, "outcome": outcome})
    else:
        done = {"wrote": "Wrote", "added": "Added blanks to", "unchanged": "Nothing to add to"}
        say(
            f"{done[outcome]} {file}, with {counted(len(names), 'name')} to translate.",
            f"To see what is left: tobago validate {oslex.quote(file)}",
        )
