"""A small change to a board that clears its errors."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from tobago_tools.checks.table import check_table
from tobago_tools.design.edits.edit import Edit, landmarks_by_space
from tobago_tools.design.edits.trail import trail_between
from tobago_tools.design.fix.mends import MENDS
from tobago_tools.game.roads import roads_of
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Finding, Severity, errors_in
from tobago_tools.model.hexes import Hex
from tobago_tools.model.progress import stage
from tobago_tools.model.words import counted

TRIALS = 5
"""How many of an error's likeliest mends are put through the full check."""


@dataclass(frozen=True)
class Fix(Edit):
    """`remaining` are the errors that no small change to the board cleared."""

    remaining: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class _Attempt:
    table: Table
    findings: list[Finding]
    notes: tuple[str, ...] = ()
    moves: Mapping[Hex, Hex] = field(default_factory=dict)
    """Those of the last mend."""

    @property
    def errors(self) -> list[Finding]:
        return errors_in(self.findings)

    @property
    def warnings(self) -> int:
        return sum(finding.severity is Severity.WARNING for finding in self.findings)

    @property
    def faults(self) -> list[int]:
        """How much is wrong of each kind, in the order of mending. Each step makes this less."""
        counts = Counter(error.code for error in self.errors)
        for error in self.errors:
            if error.code == "split-island":
                counts[error.code] = len(roads_of(self.table.board).pieces()) - 1
            elif error.code == "tie-for-smallest":
                counts[error.code] += len(error.spaces)
            elif error.code == "landmarks-too-close":
                counts[error.code] += len(error.spaces) - 2
        return [counts.pop(code, 0) for code in MENDS] + [counts.total()]


@stage("Looking for a fix")
def fix_board(table: Table, allowed: Collection[str] = ()) -> Fix:
    """Mend one error at a time. Findings with an `allowed` code are meant, and are left alone."""
    attempt = _checked(table, allowed)
    if not attempt.errors:
        return Fix(
            table.board,
            ("The board has no errors, so there is nothing to fix.",),
            findings=attempt.findings,
        )
    moves = {space: space for space in landmarks_by_space(table.board)}
    while better := _improved(attempt, allowed):
        went = trail_between(attempt.table.board, better.table.board, better.moves).landmarks
        step = {start: end for (_, start), end in went.items()}
        moves = {first: step[last] for first, last in moves.items() if last in step}
        attempt = better
    verdict = "That clears every error."
    if attempt.errors:
        verdict = f"No small change to the board clears {counted(len(attempt.errors), 'error')}."
    return Fix(
        attempt.table.board,
        (*attempt.notes, verdict),
        tuple(attempt.errors),
        moves=moves,
        findings=attempt.findings,
    )


def _checked(table: Table, allowed: Collection[str], notes: tuple[str, ...] = ()) -> _Attempt:
    report = check_table(table, allowed)
    findings = [finding for finding in report.findings if finding.code not in allowed]
    return _Attempt(table, findings, notes)


def _improved(attempt: _Attempt, allowed: Collection[str]) -> _Attempt | None:
    for code, mends in MENDS.items():
        for error in (error for error in attempt.errors if error.code == code):
            better = []
            for edit in islice(mends(attempt.table, error), TRIALS):
                table = replace(attempt.table, board=edit.board)
                trial = _checked(table, allowed, (*attempt.notes, *edit.notes))
                trial = replace(trial, moves=edit.moves)
                if trial.faults < attempt.faults:
                    if (
                        sum(trial.faults) < sum(attempt.faults)
                        and trial.warnings <= attempt.warnings
                    ):
                        return trial
                    better.append(trial)
            if better:
                return min(better, key=lambda trial: (sum(trial.faults), trial.warnings))
    return None
