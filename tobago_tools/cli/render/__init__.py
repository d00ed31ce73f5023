"""`tobago render`: draw a file in the terminal, or as SVG, PNG, PDF or HTML."""

from typing import Any

import click

from tobago_tools.cli.shared import print_options
from tobago_tools.cli.shared.options import force_option, lang_option, rules_option, seed_option
from tobago_tools.cli.shared.output import format_option


@click.command("render")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-o", "--output", metavar="FILE", help="Write a .svg, .png, .pdf or .html file.")
@click.option(
    "--clue", "clues", metavar="CLUE", multiple=True, help="Show where it is true. Repeatable."
)
@seed_option
@rules_option
@lang_option
@click.option("--answer", is_flag=True, help="Mark a puzzle's answer on its picture.")
@print_options.title_option
@click.option("--no-legend", is_flag=True, help="Leave out the key under the island.")
@print_options.save_ink_option
@click.option("--width", type=click.IntRange(100, 6000), metavar="PIXELS", help="Of a PNG.")
@print_options.paper_option
@print_options.hex_option(
    help="Print at playing size over several sheets: a hex's width, flat side to flat side."
)
@print_options.card_option
@print_options.duplex_option
@print_options.bleed_option
@click.option("--only-new", is_flag=True, help="Just the cards that the standard deck lacks.")
@click.option("--board", metavar="NAME|FILE", help="Draw a deck's own terrains as on this board.")
@force_option
@format_option()
def command(
    files: tuple[str, ...], output: str | None, force: bool, output_format: str, **choices: Any
) -> None:
    """Draw a board, sections, a deck, puzzles or a game.

    FILE is a path, a bundled name such as pelican, or a folder for all that is in it.

    \b
      tobago render pelican --seed 7 --clue "in jungle" --clue "next to hut"
      tobago render my-island.yaml -o island.png
      tobago render my-island.yaml --hex-mm 40 -o board.pdf
      tobago render my-deck.yaml --only-new -o cards.pdf --lang sv
      tobago render puzzles/ -o booklet.pdf
      tobago render puzzles/ -o puzzles.html
      tobago render . -o all.pdf
      tobago render game.yaml -o replay.html
    """
    from tobago_tools.api.rendering.output import render
    from tobago_tools.cli.render.output import report

    gathered, pages = render(files, output, force, **choices)
    report(gathered, output, pages, as_json=output_format == "json")
