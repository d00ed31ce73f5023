"""`tobago puzzle new`: a folder of puzzles with proved answers."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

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


@command.command("new")
@click.argument("board", required=False)
@seed_option
@click.option(
    "--count",
    type=click.IntRange(1, MOST_PUZZLES),
    default=1,
    show_default=True,
    metavar="N",
    help="How many puzzles to make.",
)
@click.option(
    "--difficulty",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="How much work each is to solve by hand. Without it, any.",
)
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
    count: int,
    difficulty: str | None,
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
    tobago puzzle new pelican --seed 7 --count 20 --difficulty easy -o puzzles
    tobago puzzle new my-island.yaml --answer F7 --clues 5 -o party
    """
    from tobago_tools.checks.difficulty import Level
    from tobago_tools.design.puzzles import saving
    from tobago_tools.files.loading import load_table
    from tobago_tools.render.terminal.island import print_island

    seed = fresh_seed() if seed is None else seed
    loaded = load_table(board, deck, rules, seed)
    level = Level(difficulty) if difficulty else None
    written = saving.write_new_puzzles(loaded, folder, seed, count, force, level=level, **wishes)
    paths, made = list(written), list(written.values())
    if stale := saving.left_over(folder, paths):
        say(f"Note: {listed(stale, most=2)}, from an earlier set, stayed in the folder.", err=True)
    if output_format == "json":
        print_json(_document(seed, paths, made))
        return
    placed = made[0].puzzle.board
    say(f"{placed.name or board}, seed {seed}", "")
    print_island(placed)
    if open_kinds := loaded.value.board.open_landmarks(loaded.value.rules):
        kinds = listed(map(plural, open_kinds))
        say(f"Seed {seed} placed the {kinds}; every puzzle pins them there.")
    say(*_listing(paths, made))


def _listing(paths: list[Path], made: list["Made"]) -> list[str]:
    """Without the answers, for those who make puzzles to solve them."""
    rows = (
        f"  {path}  {counted(len(each.puzzle.clues), 'clue'):>8}  {each.difficulty}"
        for path, each in zip(paths, made, strict=True)
    )
    lies = made[0].puzzle.lies
    lying = f" with {counted(lies, 'false clue')}"
    wrote = "Wrote 1 puzzle. Proved: it"
    if len(made) > 1:
        answers = counted(len({each.puzzle.answer for each in made}), "answer")
        wrote = f"Wrote {len(made):,} puzzles with {answers}. Proved: each"
    return [
        "",
        *rows,
        "",
        f"{wrote} leaves exactly one site{lying * bool(lies)}, and needs every clue.",
        f"Walk through one:  tobago solve {shlex.quote(str(paths[0]))}",
        f"Print a booklet:   tobago render {shlex.quote(str(paths[0].parent))} -o booklet.pdf",
    ]


def _document(seed: int, paths: list[Path], made: list["Made"]) -> dict[str, object]:
    return {
        "ok": True,
        "seed": seed,
        "landmarks": landmarks_data(made[0].puzzle.board),
        "puzzles": [
            {
                "path": str(path),
                "clues": [str(clue) for clue in each.puzzle.clues],
                "answer": str(each.puzzle.answer),
                "lies": each.puzzle.lies,
                "difficulty": each.difficulty.level,
                "work": each.difficulty.work,
            }
            for path, each in zip(paths, made, strict=True)
        ],
    }
