"""`tobago export`: files for other programs."""

from typing import TYPE_CHECKING, Any

import click

from tobago_tools.cli.shared import options, print_options
from tobago_tools.cli.shared.output import format_option, print_json, say
from tobago_tools.exchange.cuts import PRESETS, USUAL_BLEED
from tobago_tools.model.words import counted

if TYPE_CHECKING:
    from tobago_tools.api.exporting import Export

_folder_option = click.option(
    "-o", "--output", metavar="DIR", required=True, help="The folder to write into."
)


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


@command.command()
@click.argument("board")
@_folder_option
@click.option(
    "--base-url",
    metavar="URL",
    help="Where you will put the images, for playing online. Without it, only you can see them.",
)
@options.seed_option
@options.deck_option
@options.rules_option
@options.lang_option
@options.force_option
@format_option()
def tts(output_format: str, **choices: Any) -> None:
    """Write a saved object for Tabletop Simulator, laid out ready to play.

    The seed places the open landmarks and shuffles the decks.

    \b
      tobago export tts cormorant -o rock
      tobago export tts cormorant --lang de --base-url https://example.org/rock -o rock
    """
    from tobago_tools.api.exporting import export_tts

    _print(export_tts(**choices), output_format)


@command.command()
@click.argument("deck")
@_folder_option
@click.option("--board", metavar="NAME|FILE", help="Take terrains' and landmarks' looks from it.")
@click.option("--only-new", is_flag=True, help="Leave out the cards that the box has.")
@click.option("--treasures", is_flag=True, help="Also write the gold cards and the curse.")
@click.option(
    "--dpi", type=click.IntRange(30, 1200), default=300, show_default=True, help="Pixels an inch."
)
@click.option(
    "--bleed-mm",
    metavar="MM",
    type=print_options.bleed_size,
    help=f"Carry each card's edge this far past its cut.  [default: {USUAL_BLEED:g}]",
)
@click.option(
    "--preset",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    help="The size, bleed and safe margin of a print shop's poker card.",
)
@print_options.card_option
@options.lang_option
@options.force_option
@format_option()
def cards(output_format: str, **choices: Any) -> None:
    """Write a PNG for each different card, the back, and a CSV with the copies.

    DECK is a deck, or a board for the deck that it is played with.

    \b
      tobago export cards cormorant --preset the-game-crafter -o cards
      tobago export cards my-deck.yaml --board my-island.yaml --lang sv --dpi 600 -o cards
    """
    from tobago_tools.api.exporting import export_cards

    _print(export_cards(**choices), output_format)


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
