"""Checks one loaded file, whatever its kind."""

from dataclasses import replace
from typing import Any

from tobago_tools.checks import components
from tobago_tools.checks.clue_names import check_doubtful, check_likely_slips
from tobago_tools.checks.codes import code_mend, known_codes
from tobago_tools.checks.phrasebook import check_phrasebook
from tobago_tools.checks.report import Report
from tobago_tools.checks.table import check_table
from tobago_tools.files.loading import Loaded
from tobago_tools.model.clues import STANDARD_VOCABULARY
from tobago_tools.model.clues.forms import names_in
from tobago_tools.model.content import Deck, Puzzle, Table
from tobago_tools.model.findings import Finding, Severity, errors_in
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, quoted

# These count things, so they could be the mere echo of something that could not be read.
_UPSET_BY_GAPS = {"small-deck", "no-room", "treasure-deck"}


def check_content(loaded: Loaded[Any], has_a_board: bool = False) -> Report:
    """For any kind but sections. A deck that `has_a_board` gets its words checked there."""
    value = loaded.value
    if isinstance(value, Table):
        report = check_table(value, loaded.allow)
    elif isinstance(value, Deck):
        report = _check_deck_alone(value, has_a_board)
    elif isinstance(value, Rules):
        report = Report(components.check_rules(value), checked=["the settings make sense together"])
    elif isinstance(value, Phrasebook):
        report = check_phrasebook(value, loaded.places)
    elif isinstance(value, Puzzle):
        from tobago_tools.checks.puzzle import check_puzzle

        report = check_puzzle(value, loaded.allow)
    else:
        from tobago_tools.checks.script import check_script

        report = Report(
            check_script(loaded), checked=["every move is legal and every assertion holds"]
        )
    return replace(report, findings=loaded.placed(report.findings))


def check_salvaged(loaded: Loaded[Table]) -> Report:
    """The errors of a board that was read only in part, as far as the gaps cannot explain them."""
    landmarks = loaded.value.board.landmark_kinds
    findings = [
        finding
        for finding in errors_in(check_content(loaded).findings)
        if finding.code not in _UPSET_BY_GAPS
        and not any(clue.names_any(landmarks) for clue in finding.clues)
    ]
    return Report(findings)


def check_allowed_codes(loaded: Loaded[Any]) -> list[Finding]:
    return [
        Finding(
            "unknown-code",
            f"'{code}' is not the code of a finding, so it silences nothing",
            code_mend(code),
            Severity.NOTE,
            location=place,
        )
        for code, place in loaded.allow.items()
        if code not in known_codes() and "unknown-code" not in loaded.allow
    ]


def _check_deck_alone(deck: Deck, has_a_board: bool) -> Report:
    form = f"the wording of {counted(len(deck.cards), 'card')}"
    if has_a_board:
        return Report(checked=[f"{form}; what they do is checked with each board that uses them"])
    rest = "to see what they do, validate a board that uses them"
    findings = [*check_likely_slips(deck.clues), *check_doubtful(deck.clues, Severity.NOTE)]
    checked = [f"only {form}: {rest}"]
    if own := [name for name in names_in(deck.clues) if name not in STANDARD_VOCABULARY.targets]:
        checked.append(f"a board must supply {quoted(own, most=40)}")
    return Report(findings, checked=checked)
