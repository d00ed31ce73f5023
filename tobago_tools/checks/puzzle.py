"""Checks that a puzzle's clues narrow the island down to its answer."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tobago_tools.checks import clue_names, land
from tobago_tools.checks.codes import TIES
from tobago_tools.checks.difficulty import difficulty_of
from tobago_tools.checks.report import Report, undecided
from tobago_tools.checks.staleness import check_fresh
from tobago_tools.checks.table import check_board
from tobago_tools.model.content import Puzzle
from tobago_tools.model.findings import Finding, Severity
from tobago_tools.model.hexes import Hex
from tobago_tools.model.words import counted, listed, plural, quoted
from tobago_tools.proofs.chains import ChainStep, Verdict, follow_chain
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.lies import count_lies, is_only_fit, needless_clues


def check_puzzle(puzzle: Puzzle, allowed: Collection[str] = ()) -> Report:
    """A tie leaves a clue without a meaning, unless it is `allowed`: then all tied areas count."""
    if not puzzle.board.island.spaces:
        return Report([land.NO_LAND])
    report = Report(check_fresh(puzzle))
    model = IslandModel(puzzle.board, puzzle.rules)
    with report.deciding("whether this puzzle is sound"):
        check_board(model, puzzle.clues, report)
        tied = {each.code for each in report.findings} & set(TIES.values()) - set(allowed)
        if report.add(check_clues_have_meaning(model, puzzle)) and not tied:
            _check_answer(model, puzzle, report)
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


def _check_answer(model: IslandModel, puzzle: Puzzle, report: Report) -> None:
    clues, lies = puzzle.clues, puzzle.lies
    if lies:
        steps = list(count_lies(model, clues, lies))
        faults = lying_findings(model, puzzle, steps)
    else:
        steps = list(follow_chain(model, clues))
        faults = [*chain_findings(steps), *ending_findings(puzzle, steps)]
    if not report.add(faults):
        return
    (site,) = steps[-1].sites
    if not is_only_fit(model, clues, lies, site):
        raise AssertionError("z3 disagrees with its own list of sites")
    report.proved.append(
        f"only {site} has exactly {counted(lies, 'false clue')}"
        if lies
        else f"each clue narrows the sites, and only {site} is left"
    )
    needless = needless_clues(model, clues, lies, site)
    report.add([_needless(puzzle, position) for position in needless], "no clue can be dropped")
    rating = f"this puzzle is {difficulty_of(puzzle)}"
    report.add([Finding("difficulty", rating, severity=Severity.NOTE, about=(("clues",),))])


def lying_findings(model: IslandModel, puzzle: Puzzle, steps: Sequence[ChainStep]) -> list[Finding]:
    """Whether exactly one space has as many false clues as the puzzle says, and the stated one."""
    sites, answer, clues = steps[-1].sites, puzzle.answer, puzzle.clues
    wanted = f"exactly {counted(puzzle.lies, 'false clue')}"
    findings = [
        Finding("redundant-clue", f"'{clue}' is given twice", "drop one", about=(("clue", place),))
        for place, clue in enumerate(clues)
        if clue in clues[:place]
    ]
    if not sites:
        message, mend = f"no space has {wanted}", "change 'lies', or change or drop a clue"
        findings.append(Finding("contradiction", message, mend, about=(("clues",),)))
    elif len(sites) > 1:
        message = f"{len(sites)} spaces have {wanted}: {listed(sites, most=40)}"
        mend = "add a clue that is true at only one of them"
        findings.append(Finding("ambiguous", message, mend, spaces=sites, about=(("clues",),)))
    if answer and sites and answer not in sites:
        false = sum(answer not in model.sites([clue])[clue] for clue in clues)
        message = (
            f"the answer is given as {answer}, which has {counted(false, 'false clue')}, but the "
            f"clues lead to {listed(sites, 'or', most=6)}"
        )
        mend = "change the answer, or the clues"
        findings.append(
            Finding("wrong-answer", message, mend, spaces=(answer,), about=(("answer",),))
        )
    return findings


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
