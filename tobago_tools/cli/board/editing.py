"""`tobago board new`, `paint`, `place`, `remove`, `grow` and `crop`."""

import re

import click

from tobago_tools.cli.options import deck_option, force_option, rules_option, seed_option
from tobago_tools.cli.output import format_option
from tobago_tools.design.edits import painting, placing, resizing
from tobago_tools.design.edits.edit import Edit, rename, spaces_named
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, parse_direction
from tobago_tools.model.rules import PRESETS

file_argument = click.argument("file", type=click.Path())
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show the change as a diff, and write nothing."
)
_HOW_MANY = click.IntRange(min=0)


def _size(_: click.Context, __: click.Parameter, value: str | None) -> tuple[int, ...]:
    if value is None:
        return ()
    if match := re.fullmatch(
        r"([0-9]{1,6}) *[x\N{MULTIPLICATION SIGN}] *([0-9]{1,6})", value.lower()
    ):
        return int(match[1]), int(match[2])
    raise click.BadParameter("write columns by rows, such as 14x13")


def _facing(_: click.Context, __: click.Parameter, value: str | None) -> Direction | None:
    try:
        return None if value is None else parse_direction(value)
    except ValueError:
        raise click.BadParameter("choose from E, SE, SW, W, NW and NE") from None


@click.command()
@file_argument
@click.option("--name", help="The island's name.")
@click.option(
    "--size",
    metavar="COLUMNSxROWS",
    callback=_size,
    help=f"The map's size; by default {resizing.BLANK_WIDTH}x{resizing.BLANK_HEIGHT}.",
)
@click.option("--from", "model", metavar="NAME|FILE", help="Start from a copy of this board.")
@deck_option
@rules_option
@force_option
@dry_run_option
@format_option()
def new(
    file: str,
    name: str | None,
    size: tuple[int, ...],
    model: str | None,
    deck: str | None,
    rules: str | None,
    force: bool,
    dry_run: bool,
    output_format: str,
) -> None:
    """Start a board: open ocean, or a copy of another."""
    from tobago_tools.cli.board.output import finish_new, require_new
    from tobago_tools.design.decks.writing import short_deck_lines
    from tobago_tools.files.links import link_lines
    from tobago_tools.files.loading import load, load_deck, load_rules
    from tobago_tools.files.writing import indented, rules_lines

    if model and size:
        raise UsageError("a copy has its model's size: leave out --size, and grow it afterwards")
    require_new(file, force, (*load_deck(deck).files, *load_rules(rules).files))
    keys = link_lines(file, deck=deck, rules=rules)
    board = resizing.blank_board("", *size)
    note = f"Next, paint some land with `tobago board paint`, or draw it with `tobago edit {file}`."
    if model:
        table = load(model, kinds=("board",)).value
        board, note = table.board, f"Copied {model}."
        if not deck and table.deck != load_deck().value:
            keys += ["deck:", *indented(short_deck_lines(table.deck))]
        if not rules and table.rules != PRESETS["standard"]:
            keys += ["rules:", *indented(rules_lines(table.rules))]
    board = board if name is None else rename(board, name).board
    finish_new(file, Edit(board, (note,)), force, dry_run, output_format, keys)


@click.command()
@file_argument
@click.argument("terrain")
@click.argument("spaces", nargs=-1, required=True)
@click.option("--fill", is_flag=True, help="Paint the whole area that each space lies in.")
@dry_run_option
@format_option()
def paint(
    file: str, terrain: str, spaces: tuple[str, ...], fill: bool, dry_run: bool, output_format: str
) -> None:
    """Paint spaces with a terrain, or with ocean.

    \b
    tobago board paint cove.yaml jungle C4 C5 D2:F4
    tobago board paint cove.yaml lake E3 --fill
    """
    from tobago_tools.cli.board.output import finish_edit, open_board

    loaded = open_board(file)
    board, brush = loaded.value.board, painting.fill if fill else painting.paint
    edit = brush(board, terrain, spaces_named(board.island, spaces))
    finish_edit(loaded, edit, dry_run, output_format)


@click.command()
@file_argument
@click.argument("kind", required=False)
@click.argument("spaces", nargs=-1)
@click.option("--facing", metavar="E|SE|SW|W|NW|NE", callback=_facing, help="A statue's gaze.")
@click.option("--random", "at_random", is_flag=True, help="Place the open landmarks by chance.")
@click.option(
    "--best", is_flag=True, help="Place them so that the most spaces can hold a treasure."
)
@click.option("--all", "anew", is_flag=True, help="With --random or --best: move pinned ones too.")
@seed_option
@deck_option
@rules_option
@dry_run_option
@format_option()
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
    from dataclasses import replace

    from tobago_tools.cli.board.output import finish_edit, open_board

    if bool(kind) + at_random + best != 1 or (kind and not spaces):
        raise UsageError("give one of: a landmark and its space (hut C4), --random or --best")
    for flag, given, fits, needs in (
        ("--facing", facing is not None, kind, "a statue and its space"),
        ("--seed", seed is not None, at_random, "--random"),
        ("--all", anew, not kind, "--random or --best"),
    ):
        if given and not fits:
            raise UsageError(f"{flag} goes with {needs}")
    loaded = open_board(file, deck, rules)
    table, more = loaded.value, {}
    board = placing.lifted(table.board) if anew else table.board
    if kind:
        edit = placing.place(board, table.rules, kind, spaces_named(board.island, spaces), facing)
    elif at_random:
        more["seed"] = fresh_seed() if seed is None else seed
        edit = placing.scatter(board, table.rules, more["seed"])
    else:
        from tobago_tools.design.placement.best import best_placement

        edit = best_placement(replace(table, board=board))
        more |= {"possible": edit.possible, "proved_most": edit.proved_most}
    if not kind and not board.open_landmarks(table.rules):
        edit = replace(edit, notes=(*edit.notes, "Add --all to move the pinned landmarks."))
    finish_edit(loaded, edit, dry_run, output_format, **more)


@click.command()
@file_argument
@click.argument("spaces", nargs=-1)
@click.option(
    "--open",
    "kinds",
    metavar="KIND",
    multiple=True,
    help="Unpin a whole kind, for the players to place at set-up.",
)
@dry_run_option
@format_option()
def remove(
    file: str, spaces: tuple[str, ...], kinds: tuple[str, ...], dry_run: bool, output_format: str
) -> None:
    """Take away the landmarks on some spaces.

    \b
    tobago board remove cove.yaml C4
    tobago board remove cove.yaml --open huts
    """
    from tobago_tools.cli.board.output import finish_edit, open_board

    if bool(spaces) == bool(kinds):
        raise UsageError("give either spaces, such as C4, or a kind, such as --open huts")
    loaded = open_board(file)
    board, rules = loaded.value.board, loaded.value.rules
    if kinds:
        edit = placing.leave_open(board, rules, kinds)
    else:
        edit = placing.remove(board, rules, spaces_named(board.island, spaces))
    finish_edit(loaded, edit, dry_run, output_format)


@click.command()
@file_argument
@click.option("--top", type=_HOW_MANY, metavar="ROWS", default=0)
@click.option("--bottom", type=_HOW_MANY, metavar="ROWS", default=0)
@click.option("--left", type=_HOW_MANY, metavar="COLUMNS", default=0)
@click.option("--right", type=_HOW_MANY, metavar="COLUMNS", default=0)
@dry_run_option
@format_option()
def grow(file: str, dry_run: bool, output_format: str, **sides: int) -> None:
    """Add ocean around the map; by default one hex on every side.

    Every space keeps its neighbours and its landmark, but may get a new name.
    """
    from tobago_tools.cli.board.output import finish_edit, open_board

    loaded = open_board(file)
    sides = sides if any(sides.values()) else dict.fromkeys(sides, 1)
    finish_edit(loaded, resizing.grow(loaded.value.board, **sides), dry_run, output_format)


@click.command()
@file_argument
@click.option("--margin", type=_HOW_MANY, metavar="N", default=0, help="Hexes of ocean to leave.")
@dry_run_option
@format_option()
def crop(file: str, margin: int, dry_run: bool, output_format: str) -> None:
    """Trim the map to its land.

    Every space keeps its neighbours and its landmark, but may get a new name.
    """
    from tobago_tools.cli.board.output import finish_edit, open_board

    loaded = open_board(file)
    finish_edit(loaded, resizing.crop(loaded.value.board, margin), dry_run, output_format)
