"""`tobago board generate`, `assemble` and `fix`."""

import shlex
from typing import TYPE_CHECKING

import click

from tobago_tools.cli.board.editing import dry_run_option, file_argument
from tobago_tools.cli.options import deck_option, force_option, rules_option, seed_option
from tobago_tools.cli.output import format_option, print_json
from tobago_tools.design.edits.edit import Edit, rename
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.findings import UsageError, errors_in
from tobago_tools.model.words import counted, listed, printable

if TYPE_CHECKING:
    from tobago_tools.model.sections import Sections

output_option = click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="The file to write. Without it, the result is only shown.",
)


@click.command()
@seed_option
@click.option("--spaces", type=int, default=100, show_default=True, help="How much land.")
@click.option("--name", help="The island's name.")
@output_option
@deck_option
@rules_option
@force_option
@dry_run_option
@format_option()
def generate(
    seed: int | None,
    spaces: int,
    name: str | None,
    output: str | None,
    deck: str | None,
    rules: str | None,
    force: bool,
    dry_run: bool,
    output_format: str,
) -> None:
    """Make a natural-looking island that passes `validate --strict`.

    The standard deck and rules suit 60 to 150 spaces. A deck's own terrains and landmarks
    are put on the island too.
    """
    from tobago_tools.cli.board.output import finish_new, require_new
    from tobago_tools.design.generate.board import generate_board
    from tobago_tools.files.links import link_lines
    from tobago_tools.files.loading import load_deck, load_rules

    cards, settings = load_deck(deck), load_rules(rules)
    if output:
        require_new(output, force, (*cards.files, *settings.files))
    seed = fresh_seed() if seed is None else seed
    board = generate_board(seed, spaces, cards.value, settings.value)
    notes = [f"Seed {seed} made this island of {spaces} spaces, with no errors and no warnings."]
    own = [f"the terrain {terrain.name}" for terrain in board.island.legend]
    if own := own + [counted(count, kind) for kind, count in board.counts.items()]:
        notes.append(f"For the deck's sake it has {listed(own)}.")
    edit = Edit(board if name is None else rename(board, name).board, tuple(notes))
    if not output:
        return _preview(edit, output_format, seed=seed)
    keys = link_lines(output, deck=deck, rules=rules)
    finish_new(output, edit, force, dry_run, output_format, keys, seed=seed)
    return None


@click.command()
@click.argument("source", metavar="SECTIONS")
@click.argument("island", required=False)
@click.option("--list", "listing", is_flag=True, help="List the islands that the sections make.")
@seed_option
@output_option
@force_option
@dry_run_option
@format_option()
def assemble(
    source: str,
    island: str | None,
    listing: bool,
    seed: int | None,
    output: str | None,
    force: bool,
    dry_run: bool,
    output_format: str,
) -> None:
    """Lay three sections together into one island.

    \b
    tobago board assemble frigate --list
    tobago board assemble frigate aCB-2 -o isle.yaml
    tobago board assemble frigate --seed 7 -o isle.yaml
    """
    from tobago_tools.cli.board.output import finish_new, require_new
    from tobago_tools.design.assembling import assembled, carried_keys
    from tobago_tools.files.loading import load

    if (island is not None) + listing + (seed is not None) > 1:
        raise UsageError("give only one of: an island's name (such as aCB-2), --seed and --list")
    if listing and output:
        raise UsageError("--list writes no file: leave out -o, or name one island")
    loaded = load(source, kinds=("sections",))
    if output:
        require_new(output, force, loaded.files)
    if listing:
        return _list_islands(loaded.value, output_format)
    if island is None:
        seed = fresh_seed() if seed is None else seed
        island = loaded.value.island_for(seed)
    board = assembled(loaded, island)
    how = "Assembled" if seed is None else f"Seed {seed} drew"
    edit = Edit(board, (f"{how} island {island}: {counted(len(board.island.spaces), 'space')}.",))
    if not output:
        return _preview(edit, output_format, island=island, seed=seed)
    keys = carried_keys(loaded)
    finish_new(output, edit, force, dry_run, output_format, keys, island=island, seed=seed)
    return None


@click.command()
@file_argument
@click.option("--write", is_flag=True, help="Apply the change, which is otherwise only shown.")
@deck_option
@rules_option
@dry_run_option
@format_option()
def fix(
    file: str, write: bool, deck: str | None, rules: str | None, dry_run: bool, output_format: str
) -> None:
    """Find a small change that clears the board's errors, and show it as a diff.

    It breaks ties for a largest area, moves landmarks, joins land and adds a missing terrain.
    The exit status is 1 if an error would remain.
    """
    from tobago_tools.cli.board.output import finish_edit, open_board
    from tobago_tools.design.fix.search import fix_board

    loaded = open_board(file, deck, rules)
    found = fix_board(loaded.value, loaded.allow)
    showing = dry_run or not write
    notes = found.notes
    if showing and found.board != loaded.value.board:
        flags = [f"--{key}={value}" for key, value in (("deck", deck), ("rules", rules)) if value]
        notes += (f"To apply this: tobago board fix {shlex.join([file, *flags])} --write",)
    edit = Edit(found.board, notes)
    if errors_in(finish_edit(loaded, edit, showing, output_format, ok=not found.remaining)):
        click.get_current_context().exit(1)


def _preview(edit: Edit, output_format: str, **more: object) -> None:
    from tobago_tools.render.terminal.island import print_island

    if output_format == "json":
        rows = edit.board.island.drawn_rows()
        print_json({"path": None, "saved": False, "notes": edit.notes, "map": rows, **more})
        return
    print_island(edit.board)
    click.echo("\n".join(["", *map(printable, edit.notes), "Add -o FILE to save it."]))


def _list_islands(sections: "Sections", output_format: str) -> None:
    laid = sections.assemblies.values()
    if output_format == "json":
        islands = [
            {
                "name": each.name,
                "spaces": len(each.island.spaces),
                "areas": len(each.island.areas),
                "overlaps": list(map(str, each.overlaps)),
                "map": each.island.drawn_rows(),
            }
            for each in laid
        ]
        print_json({"islands": islands})
        return
    for each in laid:
        island = each.island
        size = f"{counted(len(island.spaces), 'space')}, {counted(len(island.areas), 'area')}"
        click.echo(printable(f"{each.name}  {size}{', sections overlap' * bool(each.overlaps)}"))
