"""One island of a sections file, as a board of its own."""

from tobago_tools.checks.sections import check_island
from tobago_tools.files.loading import Loaded
from tobago_tools.model.board import Board
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.sections import Sections
from tobago_tools.model.words import listed


def assembled(loaded: Loaded[Sections], name: str) -> Board:
    """Refuses an island on which sections overlap: its map would lose hexes."""
    assemblies = loaded.value.assemblies
    if name not in assemblies:
        alike = [other for other in assemblies if other.lower().startswith(name.lower())]
        alike.sort(key=lambda other: not other.startswith(name))
        raise UsageError(
            f"these sections make no island '{name}': an island is named by its sides, in their "
            f"own case, and its fit's number, as in {listed((alike or list(assemblies))[:2], 'or')}"
            "; --list shows them all"
        )
    if assemblies[name].overlaps and (findings := check_island(loaded, name).findings):
        raise ContentError(findings)
    return loaded.value.table(name).board
