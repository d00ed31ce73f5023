"""`tobago board terrain` and `landmark`."""

import re
from typing import Any

import click

from tobago_tools.cli.shared import options
from tobago_tools.cli.shared.changes import print_change
from tobago_tools.design.edits import inventing
from tobago_tools.files import limits
from tobago_tools.model.findings import UsageError

_remove_option = click.option("--remove", is_flag=True, help="Take it off the board instead.")
_picture_option = click.option(
    "--picture", metavar="FILE", help="A PNG or JPEG of your own; '' for the usual look."
)


@click.command()
@options.file_argument
@click.argument("name")
@click.option("--letter", help="What stands for it on the map; by default one of its name.")
@click.option(
    "--blocked/--no-blocked", default=None, help="Nothing is ever on it, as on a volcano."
)
@click.option(
    "--legs", type=click.IntRange(1, limits.LEGS), metavar="N", help="A leg that ends on it is N."
)
@click.option("--blocks-view/--no-blocks-view", default=None, help="It ends a clear line.")
@click.option("--colour", "--color", "colour", help="A colour's name, or '#rrggbb'.")
@click.option("--symbol", help="A sign that marks it in pictures.")
@click.option("--plural", help="Its plural, if that is irregular.")
@_picture_option
@_remove_option
@options.change_options
def terrain(
    file: str, name: str, remove: bool, dry_run: bool, output_format: str, **fields: Any
) -> None:
    """Add a terrain of your own, or change one.

    \b
    tobago board terrain cove.yaml reef --colour coral
    tobago board terrain cove.yaml volcano --blocked
    """
    from tobago_tools.design.changes.board_edits import save_edit
    from tobago_tools.design.text.board import open_for_editing

    _refuse_mixing(remove, fields)
    loaded = open_for_editing(file)
    if remove:
        edit = inventing.remove_terrain(loaded.value.board, name)
    else:
        edit = inventing.set_terrain(loaded.value.board, name, **_with_picture(file, fields))
    print_change(save_edit(loaded, edit, dry_run), output_format)


@click.command()
@options.file_argument
@click.argument("name")
@click.option(
    "--count",
    type=click.IntRange(0, limits.SPACES),
    metavar="N",
    help=f"How many the players place; for a new kind, {inventing.USUAL_COUNT}.",
)
@click.option(
    "--terrain",
    "terrains",
    metavar="NAMES",
    multiple=True,
    callback=lambda _, __, given: re.split(" *, *", ",".join(given)) if given else None,
    help="They stand only on these terrains, as in reef,beach; or on any.",
)
@click.option(
    "--coast",
    type=click.Choice(["only", "never", "any"], case_sensitive=False),
    help="Whether they stand on the coast.",
)
@click.option(
    "--spacing",
    type=click.IntRange(1, limits.SPACING),
    metavar="N",
    help="The least distance between two of them.",
)
@click.option("--ferry/--no-ferry", default=None, help="One leg leads from each to any other.")
@_picture_option
@_remove_option
@options.change_options
def landmark(
    file: str, name: str, remove: bool, dry_run: bool, output_format: str, **fields: Any
) -> None:
    """Add a kind of landmark, or say where a kind may stand.

    \b
    tobago board landmark cove.yaml lighthouse --count 1 --coast only
    tobago board landmark cove.yaml wreck --terrain reef,beach --spacing 3
    """
    from tobago_tools.design.changes.board_edits import save_edit
    from tobago_tools.design.text.board import open_for_editing

    _refuse_mixing(remove, fields)
    loaded = open_for_editing(file)
    board, rules = loaded.value.board, loaded.value.rules
    if remove:
        edit = inventing.remove_kind(board, name)
    else:
        edit = inventing.set_kind(board, rules, name, **_with_picture(file, fields))
    print_change(save_edit(loaded, edit, dry_run), output_format)


def _with_picture(file: str, fields: dict[str, Any]) -> dict[str, Any]:
    from tobago_tools.files.formats.artwork import artwork_for

    return fields | {"picture": fields["picture"] and artwork_for(file, fields["picture"])}


def _refuse_mixing(remove: bool, fields: dict[str, Any]) -> None:
    if remove and any(value is not None for value in fields.values()):
        raise UsageError("--remove takes only the name")
