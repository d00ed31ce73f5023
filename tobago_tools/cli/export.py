"""`tobago export`: files for other programs."""

from typing import TYPE_CHECKING, Any

import click

from tobago_tools.cli import options
from tobago_tools.cli.output import format_option, print_json, say
from tobago_tools.model.words import counted

if TYPE_CHECKING:
    from tobago_tools.api.exporting import Export


@click.group("export")
def command() -> None:
    """Write files for Tiled, Tabletop Simulator or a print shop."""


@command.command()
@click.argument("board")
@click.option("-o", "--output", metavar="MAP.tmx", required=True, help="The map to write.")
@options.seed_option
@options.deck_option
@options.rules_option
@options.force_option
@format_option()
def tiled(output_format: str, **choices: Any) -> None:
    """Write a board as a map for the Tiled editor, with a tileset to paint with.

    `tobago board import` reads it back. For a sections file, --seed draws the island.

    \b
      tobago export tiled cormorant -o rock.tmx
    """
    from tobago_tools.api.exporting import export_tiled

    _print(export_tiled(**choices), output_format)


def _print(export: "Export", output_format: str) -> None:
    first, *images = export.files
    if output_format == "json":
        facts = {"files": export.files, "seed": export.seed, "notes": export.notes}
        print_json({"ok": True, "output": first, **facts})
        return
    say(f"Wrote {first} and {counted(len(images), 'image')}.")
    if export.seed is not None:
        say(f"Drawn with --seed {export.seed}.")
    say(*export.advice)
    say(*export.notes, err=True)
