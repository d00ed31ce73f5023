"""A balanced copy of a board file, from reading the original to saving the copy."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tobago_tools.checks.table import require_playable
from tobago_tools.design.balance.picture import picture_file, require_picture_name
from tobago_tools.design.balance.search import Balance
from tobago_tools.design.changes.change import require_new
from tobago_tools.design.edits.edit import spaces_named
from tobago_tools.design.text.table import copied, rewrite_table
from tobago_tools.files.loading import Loaded, load
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.files.saving.replacing import Data
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.game.setup import check_players
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.words import quoted


def open_for_balancing(
    board: str, deck: str | None, rules: str | None, players: int | None
) -> tuple[Loaded[Table], int]:
    """A board by its name or path, and how many play. Raises ContentError if they cannot."""
    loaded = load(board, deck, rules, ("board", "sections"))
    if not isinstance(loaded.value, Table):
        raise UsageError(
            f"{board} holds sections, which make many islands: "
            "write one out with `tobago board assemble`, and balance that"
        )
    players = loaded.value.rules.usual_players if players is None else players
    check_players(players, loaded.value.rules)
    require_playable(loaded.value, players, loaded)
    return loaded, players


def hexes_to_keep(board: Board, words: Iterable[str]) -> frozenset[Hex]:
    """What `--keep` names: spaces, blocks of them and regions."""
    hexes, regions = list[Hex](), board.island.region_hexes
    for part in (part for word in words for part in word.split(",")):
        if (name := board.vocabulary.lookup(part)) in regions:
            hexes += regions[name]
            continue
        try:
            hexes += spaces_named(board.island, [part])
        except UsageError as error:
            known = f"; this board's regions are {quoted(regions, most=8)}" if regions else ""
            raise UsageError(f"--keep: {error}{known}") from None
    if strays := [at for at in hexes if not board.island.on_map(at)]:
        raise UsageError(f"--keep names {strays[0]}, which is off the map")
    return frozenset(hexes)


@dataclass(frozen=True)
class Outputs:
    """The files to write: the board's `copy`, still as the original, and a `picture`."""

    copy: Loaded[Table] | None
    picture: str | None
    force: bool

    @classmethod
    def checked(
        cls, loaded: Loaded[Table], path: str | None, picture: str | None, force: bool
    ) -> "Outputs":
        """Refuses before the search what could not be written after it."""
        if path is not None:
            require_new(path, force)
        if picture is not None:
            require_picture_name(picture)
        check_outputs(path, picture, force=force)
        return cls(copied(loaded, path) if path else None, picture, force)

    def save(self, balance: Balance) -> list[str]:
        """Write all or none, and return the paths."""
        files: dict[str, Data] = {}
        if self.copy:
            source, table = self.copy.source, balance.tweaks.applied(self.copy.value)
            source = as_named(replace(source, text=rewrite_table(source, table)))
            files[source.path] = source.encode(source.text)
        board = list(files)
        if self.picture:
            files[self.picture] = picture_file(balance, self.picture)
        write_outputs(files, self.force, content=board)
        return list(files)
