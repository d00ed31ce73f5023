"""`tobago solve`: a chain of clues or a puzzle, step by step."""

from collections.abc import Sequence

import click
import oslex

from tobago_tools.cli.shared.options import lang_option, rules_option, seed_option
from tobago_tools.cli.shared.output import (
    format_option,
    print_findings,
    print_json,
)
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Puzzle
from tobago_tools.model.findings import UsageError
from tobago_tools.model.words import counted

_FIRST_WORDS = {
    "in",
    "on",
    "not",
    "next",
    "within",
    "exactly",
    "at",
    "closer",
    "north",
    "south",
    "east",
    "west",
}


@click.command("solve")
@click.argument("source", metavar="BOARD|PUZZLE")
@click.argument("clues", metavar="[CLUE]...", nargs=-1)
@click.option("--hint", is_flag=True, help="Show only the next step of a puzzle.")
@click.option(
    "--after",
    type=click.IntRange(min=0),
    metavar="N",
    help="A hint for someone who has worked through the first N clues.",
)
@seed_option
@rules_option
@lang_option
@format_option()
@click.pass_context
def command(
    ctx: click.Context,
    source: str,
    clues: tuple[str, ...],
    hint: bool,
    after: int | None,
    seed: int | None,
    rules: str | None,
    lang: str | None,
    output_format: str,
) -> None:
    """Follow a chain of clues on a board, or walk through a puzzle.

    Put each clue in quotes; "not C4" strikes out a marker, as an amulet does.
    Open landmarks that a clue names are placed from --seed, or from
    seed 1. Exits 0 only if every clue narrows, and a puzzle ends on its answer.

    \b
    tobago solve pelican "in the jungle" "next to a hut" --seed 7
    tobago solve pelican "in the largest lake" "not D4"
    tobago solve pelican "im Dschungel" "neben einer Hütte" --lang de
    tobago solve puzzle.yaml
    tobago solve puzzle.yaml --hint --after 2
    """
    from tobago_tools.api.solving import board_cautions, solve
    from tobago_tools.cli.solve import output
    from tobago_tools.files.loading import load
    from tobago_tools.files.phrasebooks import load_phrasebook
    from tobago_tools.render.clues.wording import Wording

    loaded = load(source, None, rules, ("board", "puzzle", "sections"))
    puzzle = loaded.value if isinstance(loaded.value, Puzzle) else None
    done = 0 if hint and after is None else after
    _check_request(source, puzzle, clues, done)
    solution = solve(loaded, clues, seed=seed, lang=lang)
    wording = Wording.of(solution.board, load_phrasebook(lang, loaded.files)) if lang else None

    def spelt(clue: Clue) -> str:
        return wording.heading(clue) if wording and clue.targets else str(clue)

    print_findings(board_cautions(loaded), err=True)
    if output_format == "json":
        print_json(
            output.solution_document(solution)
            if done is None
            else output.hint_document(solution, done)
        )
    elif puzzle and done is not None:
        flags = [*(["--rules", rules] if rules else []), *(["--lang", lang] if lang else [])]
        again = oslex.join(["tobago", "solve", source, *flags])
        output.print_hint(solution, puzzle, done, again, spelt)
    elif puzzle:
        output.print_walk_through(solution, puzzle, source, spelt)
    else:
        output.print_chain(solution, len(clues), source, spelt)
    ctx.exit(0 if solution.ok else 1)


def _check_request(
    source: str, puzzle: Puzzle | None, clues: Sequence[str], done: int | None
) -> None:
    if not puzzle and done is not None:
        raise UsageError(f"a hint needs a puzzle file, and {source} is a board")
    if not puzzle and (not clues or clues[0].lower() in _FIRST_WORDS):
        example = f'tobago solve {oslex.quote(source)} "in jungle" "next to hut"'
        raise UsageError(f"give the board some clues, each in quotes: {example}")
    if puzzle and done is not None and done >= (total := len(puzzle.clues)):
        raise UsageError(
            f"this puzzle has {counted(total, 'clue')}, so its last hint is --after {total - 1}"
        )
