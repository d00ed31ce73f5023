"""Faults of the terrain: no land, or a tie for a largest or smallest area."""

from collections.abc import Sequence

from tobago_tools.checks.codes import TIES
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import targets_of
from tobago_tools.model.findings import Finding, Subject
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed

NO_LAND = Finding(
    "no-land", "this map is all ocean", "draw some land, with letters such as B and J"
)


def at_hexes(spaces: Sequence[Hex]) -> tuple[Subject, ...]:
    return tuple(("hex", space) for space in spaces[:1])


def check_ties(island: Island, rules: Rules, clues: Sequence[Clue]) -> list[Finding]:
    if rules.tied_areas_all_count:
        return []
    findings = []
    for target in targets_of(clues):
        if island.is_tied(*target):
            areas = island.areas_of(*target)
            mend = "one" if target.size == "largest" else "all but one"
            places = listed((area.spaces[0] for area in areas), most=4)
            findings.append(
                Finding(
                    TIES[target.size],
                    f"there is a tie for the {target}: the areas at {places} have "
                    f"{counted(len(areas[0].spaces), 'space')} each",
                    f"make {mend} of them a space larger",
                    spaces=tuple(sorted(space for area in areas for space in area.spaces)),
                    clues=tuple(clue for clue in clues if target in clue.targets),
                    about=at_hexes(areas[0].spaces),
                )
            )
    return findings
