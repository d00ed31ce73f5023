"""What `tobago solve` prints."""

from collections.abc import Callable
from dataclasses import replace

from tobago_tools.api.solving import Solution
from tobago_tools.checks.difficulty import difficulty_of
from tobago_tools.cli.shared.output import landmarks_data, print_findings, say
from tobago_tools.game.masks import lies_at
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Puzzle
from tobago_tools.model.hexes import space_names
from tobago_tools.model.words import counted, listed
from tobago_tools.proofs.chains import ChainStep, Verdict
from tobago_tools.render.terminal.island import print_island
from tobago_tools.reporters.data import finding_data

_Spelling = Callable[[Clue], str]
_SITES_NAMED = 16


def print_chain(solution: Solution, total: int, source: str, spelt: _Spelling) -> None:
    board, steps = solution.board, solution.steps
    say(f"{board.name or source}, {counted(len(board.island.spaces), 'space')}", "")
    say(*(_step_line(solution, number, spelt) for number in range(len(steps))))
    if unread := total - len(steps):
        say(f"Stopped there, with {counted(unread, 'clue')} to go.")
    say("")
    shown = solution.sites or (steps[-2].sites if steps[1:] else None)
    if shown and not solution.sites:
        say(f"The sites before '{spelt(steps[-1].clue)}':")
    print_island(board, shown)
    if solution.seed is not None:
        say(f"Seed {solution.seed} placed the open landmarks; --seed N moves them.")
    _conclude(solution, spelt)


def print_walk_through(solution: Solution, puzzle: Puzzle, source: str, spelt: _Spelling) -> None:
    rating = f", {difficulty_of(puzzle)}" if solution.ok else ""
    say(f"{puzzle.name or source}: {counted(len(puzzle.clues), 'clue')}{rating}")
    say(*_about_lies(puzzle))
    for number in range(len(solution.steps)):
        say("", _step_line(solution, number, spelt))
        _show_step(solution, puzzle, number, legend=number == 0)
    _conclude(solution, spelt)


def print_hint(solution: Solution, puzzle: Puzzle, done: int, again: str, spelt: _Spelling) -> None:
    """Findings stay unsaid, since they may name the answer."""
    total = len(puzzle.clues)
    if done < len(solution.steps):
        say(
            f"Hint {done + 1} of {total}",
            *_about_lies(puzzle),
            "",
            _step_line(solution, done, spelt),
        )
        _show_step(solution, puzzle, done)
        say("")
    if not solution.ok:
        say(f"This puzzle has a fault. To see it, and every step: {again}")
    elif done + 1 < total:
        say(f"For the next hint: {again} --hint --after {done + 1}")
    else:
        say(f"The treasure lies at {listed(solution.sites, 'or')}.", *_the_lies(solution, spelt))


def _about_lies(puzzle: Puzzle) -> list[str]:
    told = (
        f"Exactly {puzzle.lies} of the clues {'is' if puzzle.lies == 1 else 'are'} false. Let each "
        "clue put a mark on the spaces where it is false, as the maps do. The treasure's space "
        f"ends with {counted(puzzle.lies, 'mark')}, so a space with more is out."
    )
    return [told] if puzzle.lies else []


def _the_lies(solution: Solution, spelt: _Spelling) -> list[str]:
    steps = enumerate(solution.steps, 1)
    lies = [
        f"Clue {n}, '{spelt(it.clue)}', is a lie." for n, it in steps if it.clue in solution.lies
    ]
    return [*lies, "With any other choice of lies, no space fits."] if lies else []


def _show_step(solution: Solution, puzzle: Puzzle, number: int, legend: bool = True) -> None:
    """The sites after a step. Where clues may lie, each shows its marks."""
    sites, so_far = solution.steps[number].sites, replace(puzzle, clues=puzzle.clues[: number + 1])
    if puzzle.lies and sites:
        marks = {site: len(lies_at(so_far, site)) for site in sites}
        print_island(solution.board, heat=marks, legend=legend)
    else:
        print_island(solution.board, sites, legend=legend)


def _conclude(solution: Solution, spelt: _Spelling) -> None:
    say("")
    print_findings(solution.findings)
    if solution.ok and len(solution.sites) == 1:
        say(f"The treasure lies at {solution.sites[0]}.", *_the_lies(solution, spelt))
    elif solution.ok:
        say(f"Every clue narrows. {counted(len(solution.sites), 'site')} are left.")


def _step_line(solution: Solution, number: int, spelt: _Spelling) -> str:
    step = solution.steps[number]
    before = solution.steps[number - 1].sites if number else solution.board.island.spaces
    names = f": {listed(step.sites)}" if len(step.sites) <= _SITES_NAMED else ""
    outcome = {
        Verdict.NARROWS: f"narrows {counted(len(before), 'site')} to {len(step.sites):,}{names}",
        Verdict.MARKS: f"only puts marks, still {counted(len(before), 'site')}",
        Verdict.REDUNDANT: f"is redundant, still {counted(len(before), 'site')}",
        Verdict.CONTRADICTS: "contradicts, no site is left",
        Verdict.UNKNOWN: "has an unknown effect, the proof ran out of its budget",
    }[step.verdict]
    return f"{number + 1}. '{spelt(step.clue)}' {outcome}"


def solution_document(solution: Solution) -> dict[str, object]:
    return {
        "ok": solution.ok,
        "steps": [_step_data(step) for step in solution.steps],
        "conflict": [str(clue) for clue in solution.conflict],
        "sites": space_names(solution.sites),
        "lies": [str(clue) for clue in solution.lies],
        "seed": solution.seed,
        "landmarks": landmarks_data(solution.board),
        "diagnostics": [finding_data(finding) for finding in solution.findings],
    }


def hint_document(solution: Solution, done: int) -> dict[str, object]:
    shown = solution.steps[done : done + 1]
    return {
        "ok": solution.ok,
        "after": done,
        "steps": [_step_data(step) for step in shown],
        "conflict": [str(clue) for step in shown for clue in step.conflict],
    }


def _step_data(step: ChainStep) -> dict[str, object]:
    return {"clue": str(step.clue), "verdict": step.verdict, "sites": space_names(step.sites)}
