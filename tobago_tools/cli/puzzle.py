"""`tobago puzzle`: making and renewing puzzles with proved answers."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import oslex

from tobago_tools.cli.shared.options import deck_option, force_option, rules_option, seed_option
from tobago_tools.cli.shared.output import format_option, landmarks_data, print_json, say
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.hexes import Hex, parse_space
from tobago_tools.model.words import counted, listed, plural, printable

if TYPE_CHECKING:
    from tobago_tools.design.puzzles.making import Made

MOST_PUZZLES = 1000
MOST_LIES = 3


@click.group("puzzle")
def command() -> None:
    """Make puzzles with proved answers. `tobago solve` walks through one."""


def _space(text: str) -> Hex:
    try:
        return parse_space(text)
    except ValueError as error:
        raise click.BadParameter(f"{printable(str(error))}, such as F7") from None


class _Levels(click.Choice[str]):
    """One choice, or several with commas between."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        one = super().convert
        return list(dict.fromkeys(one(word.strip(), param, ctx) for word in value.split(",")))


@command.command("new")
@click.argument("board", required=False)
@seed_option
@click.option(
    "--count",
    type=click.IntRange(1, MOST_PUZZLES),
    metavar="N",
    help="How many puzzles to make.  [default: one of each level]",
)
@click.option(
    "--difficulty",
    metavar="LEVELS",
    type=_Levels(["easy", "medium", "hard"], case_sensitive=False),
    help="easy, medium or hard; or easy,medium,hard for a set that rises. Without it, any.",
)
@click.option(
    "--spaces",
    type=click.IntRange(min=7, max=2000),
    metavar="N",
    help="Use only a part of the island, about this large, and tell a story: for a child.",
)
@click.option("--story", default="", metavar="TEXT", help="What each puzzle tells its solver.")
@click.option("--answer", metavar="SPACE", type=_space, help="Hide the treasure here.")
@click.option("--clues", "length", type=int, metavar="N", help="Exactly this many clues in each.")
@click.option(
    "--lies",
    type=click.IntRange(0, MOST_LIES),
    default=0,
    metavar="N",
    help="Make this many of the clues false, for the solver to find.",
)
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(path_type=Path),
    default="puzzles",
    show_default=True,
    metavar="DIR",
    help="The folder for puzzle-01.yaml and the rest.",
)
@deck_option
@rules_option
@force_option
@format_option()
def new(
    board: str | None,
    seed: int | None,
    count: int | None,
    difficulty: list[str] | None,
    folder: Path,
    deck: str | None,
    rules: str | None,
    force: bool,
    output_format: str,
    **wishes: Any,
) -> None:
    """Make puzzles from the cards of a deck, one file each.

    Each is proved to leave exactly one site and to need every clue. BOARD is a bundled name,
    a board file or a sections file; without it, the default island.

    \b
    tobago puzzle new pelican --seed 7 --count 9 --difficulty easy,medium,hard
    tobago puzzle new pelican --spaces 20 --difficulty easy --count 4 -o small
    tobago puzzle new my-island.yaml --answer F7 --clues 5 -o party
    """
    from tobago_tools.checks.difficulty import Level
    from tobago_tools.design.puzzles import saving
    from tobago_tools.design.puzzles.sets import Wishes
    from tobago_tools.files.loading import load_table
    from tobago_tools.render.terminal.island import print_island

    seed = fresh_seed() if seed is None else seed
    loaded = load_table(board, deck, rules, seed)
    levels = list(map(Level, difficulty or ()))
    asked = Wishes(count or len(levels) or 1, levels, **wishes)
    written = saving.write_new_puzzles(loaded, folder, seed, asked, force)
    paths, made = list(written), list(written.values())
    if stale := saving.left_over(folder, paths):
        say(f"Note: {listed(stale, most=2)}, from an earlier set, stayed in the folder.", err=True)
    if output_format == "json":
        print_json(_document(seed, paths, made))
        return
    placed = made[0].puzzle.board
    say(f"{placed.name or board}, seed {seed}", "")
    print_island(placed)
    open_kinds = loaded.value.board.open_landmarks(loaded.value.rules)
    if open_kinds and not asked.spaces:
        kinds = listed(map(plural, open_kinds))
        say(f"Seed {seed} placed the {kinds}; every puzzle pins them there.")
    say(*_listing(paths, made))


@command.command("renew")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--dry-run", is_flag=True, help="Say which are stale, and write nothing.")
@format_option()
def renew(paths: tuple[str, ...], dry_run: bool, output_format: str) -> None:
    """Make stale puzzles afresh, with the same names, stories and levels.

    A puzzle is stale once the island or the deck that it was made from no longer fits it.
    PATH is a puzzle, or a folder with some.
    """
    from tobago_tools.design.puzzles import renewing

    survey = renewing.survey_puzzles(paths)
    successors = renewing.made_afresh(survey)
    if not dry_run:
        renewing.write_renewed(successors)
    renewed = {Path(old.source.path): made for old, made, _ in successors}
    fresh, unlinked = ([it.source.path for it in each] for each in (survey.fresh, survey.unlinked))
    if output_format == "json":
        puzzles = [_puzzle_data(path, each) for path, each in renewed.items()]
        saved = bool(puzzles) and not dry_run
        print_json(
            {"ok": True, "saved": saved, "puzzles": puzzles, "fresh": fresh, "unlinked": unlinked}
        )
        return
    say(*(_row(path, renewed[path]) for path in sorted(renewed)))
    did = "Would renew" if dry_run else "Renewed"
    say(f"{did} {counted(len(renewed), 'puzzle')}; {len(fresh):,} needed nothing.")
    if unlinked:
        say(f"Left alone, for want of a 'made_from': {listed(unlinked, most=3)}.")


def _row(path: Path, made: "Made") -> str:
    """Without the answer, for those who make puzzles to solve them."""
    return f"  {path}  {counted(len(made.puzzle.clues), 'clue'):>8}  {made.difficulty}"


def _listing(paths: list[Path], made: list["Made"]) -> list[str]:
    lies = made[0].puzzle.lies
    lying = f" with {counted(lies, 'false clue')}"
    wrote = "Wrote 1 puzzle. Proved: it"
    if len(made) > 1:
        answers = counted(len({each.puzzle.answer for each in made}), "answer")
        wrote = f"Wrote {len(made):,} puzzles with {answers}. Proved: each"
    return [
        "",
        *map(_row, paths, made),
        "",
        f"{wrote} leaves exactly one site{lying * bool(lies)}, and needs every clue.",
        f"Walk through one:  tobago solve {oslex.quote(str(paths[0]))}",
        f"Print a booklet:   tobago render {oslex.quote(str(paths[0].parent))} -o booklet.pdf",
    ]


def _document(seed: int, paths: list[Path], made: list["Made"]) -> dict[str, object]:
    return {
        "ok": True,
        "seed": seed,
        "landmarks": landmarks_data(made[0].puzzle.board),
        "puzzles": list(map(_puzzle_data, paths, made)),
    }


def _puzzle_data(path: Path, made: "Made") -> dict[str, object]:
    return {
        "path": str(path),
        "clues": [str(clue) for clue in made.puzzle.clues],
        "answer": str(made.puzzle.answer),
        "lies": made.puzzle.lies,
        "difficulty": made.difficulty.level,
        "work": made.difficulty.work,
    }
