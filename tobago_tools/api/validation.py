"""Checks files and folders: loads each file, runs its checks, and gathers the findings."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from tobago_tools.checks.codes import typed_code
from tobago_tools.checks.content import check_allowed_codes, check_content, check_salvaged
from tobago_tools.checks.report import Report
from tobago_tools.checks.sections import check_island, merge_islands
from tobago_tools.files import loading
from tobago_tools.files.discovery import yaml_files
from tobago_tools.files.loading import Loaded, MalformedError, Name
from tobago_tools.model.content import Table
from tobago_tools.model.findings import (
    ContentError,
    FileReport,
    Finding,
    Location,
    Severity,
    Validation,
)
from tobago_tools.model.progress import tracked
from tobago_tools.model.sections import Sections
from tobago_tools.model.words import listed
from tobago_tools.reporters.capping import capped

Job = Callable[[], Report]


@dataclass
class _File:
    """`loaded` is None, or `whole` is false, where `faults` in its form got in the way."""

    path: str
    loaded: Loaded[Any] | None
    faults: list[Finding] = field(default_factory=list)
    reads: tuple[Path, ...] = ()
    whole: bool = True


def validate(
    *paths: Name,
    deck: Name | None = None,
    rules: Name | None = None,
    strict: bool = False,
    ignore: Iterable[str] = (),
    jobs: int = 1,
) -> Validation:
    """Check files and folders, in `jobs` processes. Faults are returned, not raised.

    >>> validate("pelican", strict=True).ok
    True
    """
    ignored = {typed_code(code) for code in ignore} - loading.NEVER_SILENCED
    opened = {
        path: _open(path, named, deck, rules, ignored) for path, named in _gather(paths).items()
    }
    files = [file for file in opened.values() if file]
    skipped = tuple(path for path, file in opened.items() if not file)
    if not files:
        return Validation(False, (_nothing_checked(paths),), (), skipped)
    with_boards = {read for file in files if _is_a_board(file) for read in file.reads}
    of_boards = [fault for file in files if _is_a_board(file) for fault in file.faults]
    for file in files:
        if Path(os.path.realpath(file.path)) in with_boards and not _is_a_board(file):
            # Its board has read it too, and knows names that only look like faulty clues.
            file.faults = [
                each for each in file.faults if each.code != "bad-clue" or each in of_boards
            ]
    work = [_jobs_for(file, with_boards) for file in files]
    done = iter(_run_all([job for each in work for job in each.values()], jobs))
    failing = {Severity.ERROR, Severity.WARNING} if strict else {Severity.ERROR}
    causes: dict[object, tuple[Finding, list[str]]] = {}
    reports = []
    for file, file_jobs in zip(files, work, strict=True):
        report = _report(file, {name: next(done) for name in file_jobs})
        own = [*file.faults, *(each for each in report.findings if each.code not in ignored)]
        for finding in sorted(own, key=_position):
            cause = (finding.code, finding.message, finding.location)
            _, boards = causes.setdefault(cause, (finding, []))
            if finding not in file.faults and _is_in_the_deck_of(file, finding):
                boards.append(file.path)
        ok = not any(finding.severity in failing for finding in own)
        facts = (report.proved, report.sampled, report.checked if ok else [])
        reports.append(FileReport(file.path, ok, *map(tuple, facts)))
    findings = tuple(capped(_naming_boards(*cause) for cause in causes.values()))
    return Validation(all(each.ok for each in reports), findings, tuple(reports), skipped)


def _gather(paths: Sequence[Name]) -> dict[str, bool]:
    """Each file once, and whether it was named outright."""
    spellings: dict[str, str] = {}
    named: dict[str, bool] = {}
    for given in (os.fspath(path) for path in paths):
        is_folder = os.path.isdir(given)
        for path in yaml_files(given) if is_folder else [given]:
            first = spellings.setdefault(os.path.realpath(path), path)
            named[first] = named.get(first, False) or not is_folder
    return named


def _open(
    path: str, named: bool, deck: Name | None, rules: Name | None, ignored: set[str]
) -> _File | None:
    try:
        loaded = loading.load_if_ours(path, deck, rules, named)
    except MalformedError as error:
        faults = [each for each in error.findings if each.code not in ignored & loading.HARMLESS]
        whole = all(finding.code in loading.HARMLESS for finding in error.findings)
        if whole and error.salvaged:
            return _File(path, error.salvaged, faults, error.files)
        return _File(path, error.salvaged, list(error.findings), error.files, whole=False)
    except ContentError as error:
        return _File(path, None, list(error.findings))
    return _File(path, loaded, reads=loaded.files) if loaded else None


def _is_a_board(file: _File) -> bool:
    return bool(file.loaded and isinstance(file.loaded.value, Table | Sections))


def _jobs_for(file: _File, with_boards: set[Path]) -> dict[str, Job]:
    loaded = file.loaded
    if loaded is None:
        return {}
    if not file.whole:
        return {"": partial(check_salvaged, loaded)} if isinstance(loaded.value, Table) else {}
    if isinstance(loaded.value, Sections):
        return {name: partial(check_island, loaded, name) for name in loaded.value.assemblies}
    return {"": partial(check_content, loaded, Path(os.path.realpath(file.path)) in with_boards)}


def _run_all(work: list[Job], jobs: int) -> list[Report]:
    if min(jobs, len(work)) < 2:
        return [job() for job in tracked(work, "Checking files")]
    from tobago_tools.workers.pool import Processes  # slow to import, for one file

    with Processes(min(jobs, len(work))) as processes:
        results = [processes.start(job) for job in work]
        return [result() for result in tracked(results, "Checking files")]


def _report(file: _File, reports: dict[str, Report]) -> Report:
    if not (file.loaded and reports):
        return Report()
    report = reports.get("") or merge_islands(reports)
    notes = [*file.loaded.notes, *check_allowed_codes(file.loaded)]
    return replace(report, findings=[*report.findings, *notes])


def _is_in_the_deck_of(file: _File, finding: Finding) -> bool:
    elsewhere = (
        file.loaded and finding.location and finding.location.path != file.loaded.source.path
    )
    is_about_cards = finding.clues or finding.code == "small-deck"
    return bool(elsewhere and is_about_cards and _is_a_board(file))


def _naming_boards(finding: Finding, boards: list[str]) -> Finding:
    """A finding placed in a deck that several boards share must say which it is about."""
    if not boards:
        return finding
    return replace(finding, message=f"with {listed(boards, most=3)}: {finding.message}")


def _position(finding: Finding) -> tuple[bool, str, int, int]:
    place = finding.location or Location("")
    return finding.severity is Severity.NOTE, place.path, place.line, place.column


def _nothing_checked(paths: Sequence[Name]) -> Finding:
    names = [os.fspath(path) for path in paths] or ["."]
    return Finding(
        "nothing-checked",
        f"nothing was checked: there is no Tobago content in {listed(names, 'or', most=4)}",
        "name the right file or folder; ours start with a line like 'format: tobago-board/1'",
        location=Location(names[0]),
    )
