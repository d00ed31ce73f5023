"""Checks that a puzzle's clues narrow the island down to its answer."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tobago_tools.checks import clue_names, land
from tobago_tools.checks.codes import TIES
from tobago_tools.checks.difficulty import difficulty_of
from tobago_tools.checks.report import Report, undecided
from tobago_tools.checks.table import check_board
from tobago_tools.model.content import Puzzle
from tobago_tools.model.findings import Finding, Severity, errors_in
from tobago_tools.model.hexes import Hex
from tobago_tools.model.words import listed, plural, quoted
from tobago_tools.proofs.chains import ChainStep, Verdict, follow_chain, needless_clues
from tobago_tools.proofs.island_model import IslandModel


def check_puzzle(puzzle: Puzzle, allowed: Collection[str] = ()) -> Report:
    """A tie leaves a clue without a meaning, unless it is `allowed`: then all tied areas count."""
    if not puzzle.board.island.spaces:
        return Report([land.NO_LAND])
    report = Report()
    model = IslandModel(puzzle.board, puzzle.rules)
    with report.deciding("whether this puzzle is sound"):
        check_board(model, puzzle.clues, report)
        tied = {each.code for each in report.findings} & set(TIES.values()) - set(allowed)
        if report.add(check_clues_have_meaning(model, puzzle)) and not tied:
            _check_chain(model, puzzle, report)
    return report


def check_clues_have_meaning(model: IslandModel, puzzle: Puzzle) -> list[Finding]:
    """Each clue must name something that the board has, and that stands in a known place."""
    findings = clue_names.check_words(puzzle.board.vocabulary, puzzle.clues)
    for kind in model.open_kinds:
        if named := tuple(clue for clue in puzzle.clues if kind in clue.names):
            findings.append(
                Finding(
                    "open-landmark",
                    f"'{named[0]}' names the {plural(kind)}, whose places the board leaves open",
                    "pin them on the board: `tobago board place FILE --random` does that",
                    clues=named,
                )
            )
    return [
        replace(finding, about=(("clue", puzzle.clues.index(finding.clues[0])),))
        for finding in findings
    ]


def _check_chain(model: IslandModel, puzzle: Puzzle, report: Report) -> None:
    steps = list(follow_chain(model, puzzle.clues))
    faults = [*chain_findings(steps), *ending_findings(puzzle, steps)]
    report.add(faults)
    if errors_in(faults):
        return
    (site,) = steps[-1].sites
    if model.can_lie_outside(puzzle.clues, [site]):
        raise AssertionError("z3 disagrees with its own list of sites")
    report.proved.append(f"each clue narrows the sites, and only {site} is left")
    report.add(
        [_needless(puzzle, position) for position in needless_clues(model, puzzle.clues, site)],
        "no clue can be dropped",
    )
    rating = f"this puzzle is {difficulty_of(puzzle)}"
    report.add([Finding("difficulty", rating, severity=Severity.NOTE, about=(("clues",),))])


def chain_findings(steps: Sequence[ChainStep]) -> list[Finding]:
    """One for each step that does not narrow."""
    return [
        replace(_step_finding(step), about=(("clue", position),))
        for position, step in enumerate(steps)
        if step.verdict is not Verdict.NARROWS
    ]


def _step_finding(step: ChainStep) -> Finding:
    if step.verdict is Verdict.UNKNOWN:
        return undecided(f"what '{step.clue}' does")
    if step.verdict is Verdict.REDUNDANT:
        message = f"'{step.clue}' removes no site: it is true at all that are left"
        return Finding("redundant-clue", message, "drop it, or give it earlier", clues=(step.clue,))
    *earlier, _ = step.conflict
    message = f"'{step.clue}' is true nowhere on this island"
    if earlier:
        message = f"'{step.clue}' contradicts {quoted(earlier)}: no space fits them all"
    mend = "change or drop one of these clues" if earlier else "change or drop it"
    return Finding("contradiction", message, mend, clues=step.conflict)


def ending_findings(puzzle: Puzzle, steps: Sequence[ChainStep]) -> list[Finding]:
    """Whether a chain that was followed to its end leaves one site, and the stated one."""
    if steps[-1].verdict in (Verdict.CONTRADICTS, Verdict.UNKNOWN):
        return []
    sites, answer = steps[-1].sites, puzzle.answer
    findings = []
    if len(sites) > 1:
        message = f"the clues leave {len(sites)} sites: {listed(sites, most=40)}"
        mend = "add a clue that is true at only one of them"
        findings.append(Finding("ambiguous", message, mend, spaces=sites, about=(("clues",),)))
    if answer and answer not in sites:
        findings.append(_wrong_answer(answer, steps))
    return findings


def _wrong_answer(answer: Hex, steps: Sequence[ChainStep]) -> Finding:
    sites = steps[-1].sites
    left = f"the clues lead to {listed(sites, 'or', most=6)}"
    mend = (
        f"write 'answer: {sites[0]}', or change the clues"
        if len(sites) == 1
        else "change one or the other"
    )
    culprit = next(step.clue for step in steps if answer not in step.sites)
    return Finding(
        "wrong-answer",
        f"the answer is given as {answer}, but {left}: '{culprit}' rules {answer} out",
        mend,
        spaces=tuple(sorted((answer, *sites))),
        clues=(culprit,),
        about=(("answer",),),
    )


def _needless(puzzle: Puzzle, position: int) -> Finding:
    clue = puzzle.clues[position]
    return Finding(
        "needless-clue",
        f"'{clue}' is not needed: the other clues lead to the answer without it",
        "drop it, unless it is there to help",
        Severity.NOTE,
        clues=(clue,),
        about=(("clue", position),),
    )
