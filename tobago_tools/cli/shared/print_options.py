"""The flags of the commands that print: paper, sizes, backs and bleed."""

import math
import re
from functools import partial

import click

CARD_SIZES = {
    "poker": (63, 88),
    "bridge": (57, 89),
    "euro": (59, 92),
    "tarot": (70, 120),
    "square": (70, 70),
    "mini-euro": (44, 68),
    "mini-american": (41, 63),
}
_HEX_MM, _CARD_MM, _BLEED_MM = (5, 150), (25, 280), (0, 10)


def _millimetres(text: str, limits: tuple[int, int] = _HEX_MM) -> float:
    try:
        size = float(text.strip().removesuffix("mm").replace(",", "."))
    except ValueError:
        size = math.nan
    if not limits[0] <= size <= limits[1]:
        raise click.BadParameter(f"{text!r} is not a size from {limits[0]} to {limits[1]} mm")
    return size


def bleed_size(text: str) -> float:
    return _millimetres(text, _BLEED_MM)


def _card_size(text: str) -> tuple[float, ...]:
    if named := CARD_SIZES.get(re.sub("[ _]", "-", text.strip().lower())):
        return named
    sides = re.split("[x*\N{MULTIPLICATION SIGN}]", text.lower())
    if len(sides) != 2:
        raise click.BadParameter(
            f"{text!r} is not a width and a height, such as 44x68, "
            f"nor one of {', '.join(CARD_SIZES)}"
        )
    return tuple(_millimetres(side, _CARD_MM) for side in sides)


title_option = click.option("--title", help="The heading, in place of the name in the file.")
save_ink_option = click.option("--save-ink", is_flag=True, help="A pale sea on white paper.")
paper_option = click.option(
    "--paper",
    type=click.Choice(["a4", "letter", "a3"], case_sensitive=False),
    help="Of a PDF.  [default: a4]",
)
hex_option = partial(click.option, "--hex-mm", metavar="MM", type=_millimetres)
card_option = click.option(
    "--card-mm",
    metavar="WxH|NAME",
    type=_card_size,
    help=f"The size of a card, or one of {', '.join(CARD_SIZES)}.  [default: 63x88]",
)
duplex_option = click.option(
    "--duplex",
    type=click.Choice(["long", "short", "fold"], case_sensitive=False),
    is_flag=False,
    flag_value="long",
    default=None,
    help="Give cards backs, to print on both sides turning on the long edge (if bare) or the "
    "short one, or on one side to fold over.",
)
bleed_option = click.option(
    "--bleed-mm",
    metavar="MM",
    type=bleed_size,
    help="Carry each card's edge this far past its cut.  [default: 0]",
)
