"""`tobago board new`, `paint`, `place`, `remove`, `grow` and `crop`."""

import re
from typing import Any

import click

from tobago_tools.cli.shared import options
from tobago_tools.cli.shared.changes import print_change
from tobago_tools.design.edits import painting, placing, resizing
from tobago_tools.design.edits.edit import spaces_named
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, parse_direction

_HOW_MANY = click.IntRange(min=0)


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(
        r"([0-9]{1,6}) *[x\N{MULTIPLICATION SIGN}] *([0-9]{1,6})", text.lower()
    ):
        return int(match[1]), int(match[2])
    raise click.BadParameter("write columns by rows, such as 14x13")


def _facing(text: str) -> Direction:
    try:
        return parse_direction(text)
    except ValueError:
        raise click.BadParameter("choose from E, SE, SW, W, NW and NE") from None


@click.command()
@options.file_argument
@click.option("--name", help="The island's name.")
@click.option(
    "--size",
    metavar="COLUMNSxROWS",
    type=_size,
    help=f"The map's size; by default {resizing.BLANK_WIDTH}x{resizing.BLANK_HEIGHT}.",
)
@click.option("--from", "model", metavar="NAME|FILE", help="Start from a copy of this board.")
@options.deck_option
@options.rules_option
@options.force_option
@options.change_options
def new(output_format: str, **choices: Any) -> None:
    """Start a board: open ocean, or a copy of another."""
    from tobago_tools.design.changes.new_boards import new_board

    if choices["model"] and choices["size"]:
        raise UsageError("a copy has its model's size: leave out --size, and grow it afterwards")
    print_change(new_board(**choices), output_format)


@click.command()
@options.file_argument
@click.argument("terrain")
@click.argument("spaces", nargs=-1, required=True)
@click.option("--fill", is_flag=True, help="Paint the whole area that each space lies in.")
@options.change_options
def paint(
    file: str, terrain: str, spaces: tuple[str, ...], fill: bool, dry_run: bool, output_format: str
) -> None:
    """Paint spaces with a terrain, or with ocean.

    \b
    tobago board paint cove.yaml jungle C4 C5 D2:F4
    tobago board paint cove.yaml lake E3 --fill
    """
    from tobago_tools.design.changes.board_edits import save_edit
    from tobago_tools.design.text.board import open_for_editing

    loaded = open_for_editing(file)
    board, brush = loaded.value.board, painting.fill if fill else painting.paint
    edit = brush(board, terrain, spaces_named(board.island, spaces))
    print_change(save_edit(loaded, edit, dry_run), output_format)


@click.command()
@options.file_argument
@click.argument("kind", required=False)
@click.argument("spaces", nargs=-1)
@click.option("--facing", metavar="E|SE|SW|W|NW|NE", type=_facing, help="A statue's gaze.")
@click.option("--random", "at_random", is_flag=True, help="Place the open landmarks by chance.")
@click.option(
    "--best", is_flag=True, help="Place them so that the most spaces can hold a treasure."
)
@click.option("--all", "anew", is_flag=True, help="With --random or --best: move pinned ones too.")
@options.seed_option
@options.deck_option
@options.rules_option
@options.change_options
def place(
    file: str,
    kind: str | None,
    spaces: tuple[str, ...],
    facing: Direction | None,
    at_random: bool,
    best: bool,
    anew: bool,
    seed: int | None,
    deck: str | None,
    rules: str | None,
    dry_run: bool,
    output_format: str,
) -> None:
    """Place landmarks by hand, by chance, or where they serve best.

    \b
    tobago board place cove.yaml hut C4
    tobago board place cove.yaml statue D5 --facing NE
    tobago board place cove.yaml --random --seed 7
    tobago board place cove.yaml --best
    """
    from tobago_tools.design.changes.board_edits import place_open, save_edit
    from tobago_tools.design.text.board import open_board, open_for_editing

    if bool(kind) + at_random + best != 1 or (kind and not spaces):
        raise UsageError("give one of: a landmark and its space (hut C4), --random or --best")
    for flag, given, fits, needs in (
        ("--facing", facing is not None, kind, "a statue and its space"),
        ("--seed", seed is not None, at_random, "--random"),
        ("--all", anew, not kind, "--random or --best"),
    ):
        if given and not fits:
            raise UsageError(f"{flag} goes with {needs}")
    loaded = (open_for_editing if kind else open_board)(file, deck, rules)
    board = loaded.value.board
    if kind:
        at = spaces_named(board.island, spaces)
        edit = placing.place(board, loaded.value.rules, kind, at, facing)
        change = save_edit(loaded, edit, dry_run)
    else:
        change = place_open(loaded, best, anew, seed, dry_run)
    print_change(change, output_format)


@click.command()
@options.file_argument
@click.argument("spaces", nargs=-1)
@click.option(
    "--open",
    "kinds",
    metavar="KIND",
    multiple=True,
    help="Unpin a whole kind, for the players to place at set-up.",
)
@options.change_options
def remove(
    file: str, spaces: tuple[str, ...], kinds: tuple[str, ...], dry_run: bool, output_format: str
) -> None:
    """Take away the landmarks on some spaces.

    \b
    tobago board remove cove.yaml C4
    tobago board remove cove.yaml --open huts
    """
    from tobago_tools.design.changes.board_edits import save_edit
    from tobago_tools.design.text.board import open_for_editing

    if bool(spaces) == bool(kinds):
        raise UsageError("give either spaces, such as C4, or a kind, such as --open huts")
    loaded = open_for_editing(file)
    board, rules = loaded.value.board, loaded.value.rules
    if kinds:
        edit = placing.leave_open(board, rules, kinds)
    else:
        edit = placing.remove(board, rules, spaces_named(board.island, spaces))
    print_change(save_edit(loaded, edit, dry_run), output_format)


@click.command()
@options.file_argument
@click.option("--top", type=_HOW_MANY, metavar="ROWS", default=0)
@click.option("--bottom", type=_HOW_MANY, metavar="ROWS", default=0)
@click.option("--left", type=_HOW_MANY, metavar="COLUMNS", default=0)
@click.option("--right", type=_HOW_MANY, metavar="COLUMNS", default=0)
@options.change_options
def grow(file: str, dry_run: bool, output_format: str, **sides: int) -> None:
    """Add ocean around the map; by default one hex on every side.

    Every space keeps its neighbours and its landmark, but may get a new name.
    """
    from tobago_tools.design.changes.board_edits import save_edit
    from tobago_tools.design.text.board import open_for_editing

    loaded = open_for_editing(file)
    sides = sides if any(sides.values()) else dict.fromkeys(sides, 1)
    edit = resizing.grow(loaded.value.board, **sides)
    print_change(save_edit(loaded, edit, dry_run), output_format)


@click.command()
@options.file_argument
@click.option("--margin", type=_HOW_MANY, metavar="N", default=0, help="Hexes of ocean to leave.")
@options.change_options
def crop(file: str, margin: int, dry_run: bool, output_format: str) -> None:
    """Trim the map to its land.

    Every space keeps its neighbours and its landmark, but may get a new name.
    """
    from tobago_tools.design.changes.board_edits import save_edit
    from tobago_tools.design.text.board import open_for_editing

    loaded = open_for_editing(file)
    edit = resizing.crop(loaded.value.board, margin)
    print_change(save_edit(loaded, edit, dry_run), output_format)
