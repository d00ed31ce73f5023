"""`tobago board`: the editor, on the command line."""

import click

from tobago_tools.cli.board.editing import crop, grow, new, paint, place, remove
from tobago_tools.cli.board.inventing import landmark, terrain
from tobago_tools.cli.board.making import assemble, fix, generate, import_


@click.group(
    "board",
    commands=[
        *(new, generate, assemble, import_),
        *(paint, place, remove, terrain, landmark, grow, crop, fix),
    ],
)
def command() -> None:
    """Make and change islands from the shell.

    An edit changes only the text that it must; --dry-run shows it as a diff instead.
    """
