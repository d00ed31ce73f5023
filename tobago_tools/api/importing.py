"""A new board file from another program's map."""

from collections.abc import Iterable

from tobago_tools.design.changes.change import Change, require_new
from tobago_tools.design.changes.new_boards import create_board
from tobago_tools.design.edits.edit import rename
from tobago_tools.exchange.tiled.importing import import_map
from tobago_tools.files.carrying import carried_keys
from tobago_tools.files.writing import allow_lines


def imported_board(
    source: str,
    output: str | None,
    tiles: Iterable[str],
    kinds: Iterable[str],
    name: str | None,
    **saving: bool,
) -> Change:
    """`saving` is `force` and `dry_run`."""
    found = import_map(source, tiles, kinds)
    if output:
        require_new(output, saving["force"])
    table = found.table
    board = table.board if name is None else rename(table.board, name).board
    keys = [*carried_keys(table.deck, table.rules, output), *allow_lines(found.allow)]
    return create_board(output, board, found.notes, keys, **saving)
