"""Checks a board together with its deck and its rules."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from tobago_tools.checks import cards, clue_names, components, land, landmarks, reach, roads
from tobago_tools.checks.layout import check_layout
from tobago_tools.checks.report import Report
from tobago_tools.files.loading import NEVER_SILENCED, Loaded
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.clues.forms import IN_THE_BOX, targets_of
from tobago_tools.model.content import Table
from tobago_tools.model.findings import ContentError, Finding, errors_in
from tobago_tools.model.progress import stage
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed
from tobago_tools.proofs.cards import flawed_cards
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.land import can_be_parted, is_tied
from tobago_tools.proofs.placement import OpenPlacement
from tobago_tools.proofs.solver import blaming


@stage("Checking the board")
def check_table(table: Table, allowed: Collection[str] = ()) -> Report:
    """Findings without locations: `Loaded.placed` adds those, and drops the `allowed` ones."""
    report = Report()
    report.add([*components.check_deck_size(table), *components.check_rules(table.rules)])
    report.add(components.check_amulets_surface(table))
    report.add([*roads.check_slow_ground(table), *roads.check_ferries(table)])
    if not table.board.island.spaces:
        report.add([land.NO_LAND])
        return report
    model = IslandModel(table.board, table.rules)
    clues = table.deck.clues
    report.add(cards.check_own_things_are_named(table.board, clues))
    with report.deciding("whether the board is sound"):
        check_board(model, clues, report)
    with report.deciding("whether every card can be played, and how far the cards reach"):
        _check_deck(model, clues, report, allowed)
    return report


@stage("Checking the set-up")
def check_setup(table: Table, players: int) -> list[Finding]:
    """The errors that leave a game undefined or impossible to set up.

    A card that can never be played is not among them: it is simply never played.
    """
    report = Report(check_layout(table, players))
    if table.board.island.spaces and table.board.open_landmarks(table.rules):
        with report.deciding("whether the board is sound"):
            report.add(landmarks.check_room(OpenPlacement(IslandModel(table.board, table.rules))))
            if not report.findings and roads.deciding_ferries(table.board, table.rules):
                _check_crossings(table.board, table.rules, report)
    return report.findings


def require_playable(
    table: Table,
    players: int,
    loaded: Loaded[Any] | None = None,
    where: str = "",
    allowed: Collection[str] = (),
) -> None:
    """Raise ContentError if no game can be set up. Each message starts with `where`.

    `loaded` is the file that the table came from, for the errors' places and its `allow:`.
    A table that is in no file has the `allowed` codes instead.
    """
    silenced = {*allowed} - NEVER_SILENCED
    findings = [it for it in check_setup(table, players) if it.code not in silenced]
    if errors := errors_in(loaded.placed(findings) if loaded else findings):
        raise ContentError(replace(error, message=where + error.message) for error in errors)


def check_board(model: IslandModel, clues: Sequence[Clue], report: Report) -> None:
    """What does not depend on open landmarks."""
    island, rules = model.board.island, model.rules
    if roads.deciding_ferries(model.board, rules):
        _check_crossings(model.board, rules, report)
    else:
        proved = "" if can_be_parted(model) else "the land is connected"
        report.add(roads.split_island(model.board, model.board), proved)
    sized = [it for it in targets_of(clues) if it.size and not rules.tied_areas_all_count]
    sizes = listed(sorted({it.size for it in sized}), "or")
    untied = bool(sized) and not any(is_tied(model, it) for it in sized)
    report.add(land.check_ties(island, rules, clues), f"no {sizes} area is tied" * untied)
    any_pinned = any(model.board.pinned.values())
    report.add(landmarks.check_pinned(model), "the pinned landmarks stand legally" * any_pinned)


def _check_crossings(board: Board, rules: Rules, report: Report) -> None:
    """On a model of its own, which spares the later questions these placement rules."""
    placement = OpenPlacement(IslandModel(board, rules))
    if can_be_parted(placement.model, placement.legal):
        report.add(roads.split_island(board, placement.example()))
    elif placement.model.solver.possible(placement.legal):
        report.proved.append("wherever the landmarks go, cars reach all the land")


def _check_deck(
    model: IslandModel, clues: Sequence[Clue], report: Report, allowed: Collection[str]
) -> None:
    faults = clue_names.check_words(model.board.vocabulary, clues)
    faults += cards.check_present(model, _without(clues, faults))
    report.add(faults)
    clues = _without(clues, faults)
    if off_land := [it for it in report.findings if it.code in landmarks.OFF_LAND - set(allowed)]:
        # What these cards do is open until the landmark is back on a space.
        land_at, pinned = model.board.island.terrain_at, model.board.pinned
        adrift = {kind for kind in pinned if any(at not in land_at for at in pinned[kind])}
        clues = [clue for clue in clues if not clue.names_any(adrift)]
        faults += off_land
    settled = [clue for clue in clues if model.is_settled(clue)]
    # Settled cards go first: their questions are quicker before the placement rules are added.
    flaws = cards.flaw_findings(flawed_cards(model, settled))
    report.add(flaws)
    unplayable = [flaw for flaw in flaws if flaw.code == "unplayable-card"]
    clues, settled = _without(clues, unplayable), _without(settled, unplayable)
    report.add(cards.check_twins(model, settled))
    placement = OpenPlacement(model)
    wanted = listed(counted(count, kind) for kind, count in model.open_kinds.items())
    if wanted and not report.add(landmarks.check_room(placement), f"there is room for {wanted}"):
        return
    unsettled = [clue for clue in clues if not model.is_settled(clue)]
    open_flaws = cards.flaw_findings(flawed_cards(model, unsettled, placement))
    report.add(open_flaws)
    if not (faults or flaws or open_flaws):
        always = "wherever the landmarks go, " if unsettled else ""
        report.proved.append(f"{always}every card can be played and none locates a treasure alone")
    if any(fault.code not in allowed for fault in faults):
        return  # dead ends would only be the echo of the cards that are missing
    if unsettled:
        invented = [clue for clue in unsettled if clue.form not in IN_THE_BOX]
        with blaming(invented or unsettled, model.open_kinds):
            reach.check_open_reach(placement, clues, report)
    elif clues:
        reach.check_pinned_reach(model, clues, report)


def _without(clues: Iterable[Clue], findings: Iterable[Finding]) -> list[Clue]:
    faulty = {clue for finding in findings for clue in finding.clues}
    return [clue for clue in clues if clue not in faulty]
