"""`tobago board generate`, `assemble`, `import` and `fix`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click
import oslex

from tobago_tools.cli.shared import options
from tobago_tools.cli.shared.changes import print_change
from tobago_tools.cli.shared.output import print_json
from tobago_tools.model.findings import UsageError, errors_in
from tobago_tools.model.words import counted, printable

if TYPE_CHECKING:
    from tobago_tools.model.sections import Sections


@click.command()
@options.seed_option
@click.option("--spaces", type=int, default=100, show_default=True, help="How much land.")
@click.option("--name", help="The island's name.")
@click.option(
    "--like", metavar="NAME|FILE", help="Use this board's terrains, landmarks, deck and rules."
)
@options.output_option
@options.deck_option
@options.rules_option
@options.force_option
@options.change_options
def generate(output_format: str, **choices: Any) -> None:
    """Make a natural-looking island that passes `validate --strict`.

    The standard deck and rules suit 60 to 150 spaces. A deck's own terrains and landmarks
    are put on the island too.
    """
    from tobago_tools.design.changes.new_boards import generated_board

    print_change(generated_board(**choices), output_format)


@click.command()
@click.argument("source", metavar="SECTIONS")
@click.argument("island", required=False)
@click.option("--list", "listing", is_flag=True, help="List the islands that the sections make.")
@options.seed_option
@options.output_option
@options.force_option
@options.change_options
def assemble(source: str, listing: bool, output_format: str, **choices: Any) -> None:
    """Lay three sections together into one island.

    \b
    tobago board assemble frigate --list
    tobago board assemble frigate aCB-2 -o isle.yaml
    tobago board assemble frigate --seed 7 -o isle.yaml
    """
    from tobago_tools.design.changes.new_boards import assembled_board
    from tobago_tools.files.loading import load

    if (choices["island"] is not None) + listing + (choices["seed"] is not None) > 1:
        raise UsageError("give only one of: an island's name (such as aCB-2), --seed and --list")
    if listing and choices["output"]:
        raise UsageError("--list writes no file: leave out -o, or name one island")
    if listing:
        _list_islands(load(source, kinds=("sections",)).value, output_format)
    else:
        print_change(assembled_board(source, **choices), output_format)


@click.command("import")
@click.argument("source", metavar="MAP")
@click.option(
    "--tile",
    "tiles",
    metavar="ID=TERRAIN",
    multiple=True,
    help="What a tile is, by its number or name: a terrain, a landmark, or 'ignore'. Repeatable.",
)
@click.option(
    "--landmark",
    "kinds",
    metavar="NAME",
    multiple=True,
    help="A kind of your own, placed by the objects and tiles of that name. Repeatable.",
)
@click.option("--name", help="The island's name.")
@options.output_option
@options.force_option
@options.change_options
def import_(output_format: str, **choices: Any) -> None:
    """Make a board from a hexagonal map of the Tiled editor (.tmx or .tmj).

    \b
    tobago board import isle.tmx -o isle.yaml
    tobago board import isle.tmx --tile 3=jungle --tile sand=beach -o isle.yaml
    """
    from tobago_tools.api.importing import imported_board

    print_change(imported_board(**choices), output_format)


@click.command()
@options.file_argument
@click.option("--write", is_flag=True, help="Apply the change, which is otherwise only shown.")
@options.deck_option
@options.rules_option
@options.change_options
def fix(
    file: str, write: bool, deck: str | None, rules: str | None, dry_run: bool, output_format: str
) -> None:
    """Find a small change that clears the board's errors, and show it as a diff.

    It breaks ties between areas, moves landmarks, joins land and adds a missing terrain.
    The exit status is 1 if an error would remain.
    """
    from tobago_tools.design.changes.board_edits import save_edit
    from tobago_tools.design.fix.search import fix_board
    from tobago_tools.design.text.board import open_board

    loaded = open_board(file, deck, rules)
    found = fix_board(loaded.value, loaded.allow)
    showing = dry_run or not write
    notes = found.notes
    if showing and found.board != loaded.value.board:
        flags = [f"--{key}={value}" for key, value in (("deck", deck), ("rules", rules)) if value]
        notes += (f"To apply this: tobago board fix {oslex.join([file, *flags])} --write",)
    change = save_edit(loaded, replace(found, notes=notes), showing, ok=not found.remaining)
    print_change(change, output_format)
    if errors_in(change.findings):
        click.get_current_context().exit(1)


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
