"""`tobago render`: draw a file in the terminal, or as SVG, PNG, PDF or HTML."""

import math
import re
from typing import Any

import click

from tobago_tools.cli.options import force_option, lang_option, rules_option, seed_option
from tobago_tools.cli.output import format_option

_HEX_MM = (5, 150)
_CARD_MM = (25, 280)


def _millimetres(text: str, limits: tuple[int, int] = _HEX_MM) -> float:
    try:
        size = float(text.strip().removesuffix("mm").replace(",", "."))
    except ValueError:
        size = math.nan
    if not limits[0] <= size <= limits[1]:
        raise click.BadParameter(f"{text!r} is not a size from {limits[0]} to {limits[1]} mm")
    return size


def _card_size(text: str) -> tuple[float, ...]:
    sides = re.split("[x*\N{MULTIPLICATION SIGN}]", text.lower())
    if len(sides) != 2:
        raise click.BadParameter(f"{text!r} is not a width and a height, such as 44x68")
    return tuple(_millimetres(side, _CARD_MM) for side in sides)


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
@click.option("--title", help="The heading, in place of the name in the file.")
@click.option("--no-legend", is_flag=True, help="Leave out the key under the island.")
@click.option("--save-ink", is_flag=True, help="A pale sea on white paper.")
@click.option("--width", type=click.IntRange(100, 6000), metavar="PIXELS", help="Of a PNG.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="Of a PDF.  [default: a4]",
)
@click.option(
    "--hex-mm",
    metavar="MM",
    type=_millimetres,
    help="Print at playing size over several sheets: a hex's width, flat side to flat side.",
)
@click.option(
    "--card-mm", metavar="WxH", type=_card_size, help="The size of a card.  [default: 63x88]"
)
@click.option("--only-new", is_flag=True, help="Just the cards that the standard deck lacks.")
@click.option("--board", metavar="NAME|FILE", help="Draw a deck's own terrains as on this board.")
@force_option
@format_option()
def command(
    files: tuple[str, ...], output: str | None, force: bool, output_format: str, **choices: Any
) -> None:
    """Draw a board, sections, a deck, puzzles or a game.

    FILE is a path, a bundled name such as pelican, or a folder of puzzles.

    \b
      tobago render pelican --seed 7 --clue "in jungle" --clue "next to hut"
      tobago render my-island.yaml -o island.png
      tobago render my-island.yaml --hex-mm 40 -o board.pdf
      tobago render my-deck.yaml --only-new -o cards.pdf --lang sv
      tobago render puzzles/ -o booklet.pdf
      tobago render game.yaml -o replay.html
    """
    from tobago_tools.api.rendering.output import render
    from tobago_tools.cli.render.output import report

    gathered, pages = render(files, output, force, **choices)
    report(gathered, output, pages, as_json=output_format == "json")
