"""`tobago balance`"""

import sys
from typing import TYPE_CHECKING

import click
import oslex

from tobago_tools.cli.shared.jobs import chosen_workers, workers_options
from tobago_tools.cli.shared.options import (
    deck_option,
    force_option,
    output_option,
    rules_option,
    seed_option,
)
from tobago_tools.cli.shared.output import INTERRUPTED, format_option, print_json, say
from tobago_tools.design.balance.tweaks import USUAL_CHANGES, USUAL_GAMES, Goal
from tobago_tools.model.chance import fresh_seed

if TYPE_CHECKING:
    from tobago_tools.design.balance.search import Balance


@click.command()
@click.argument("board")
@output_option
@click.option(
    "--for",
    "goals",
    type=click.Choice([*map(str, Goal)], case_sensitive=False),
    multiple=True,
    help="spread repaints hexes, cards swaps cards, and seats sets the starting gold or amulets. "
    "Repeatable; all three by default.",
)
@click.option(
    "--changes",
    type=click.IntRange(min=0),
    metavar="N",
    default=USUAL_CHANGES,
    show_default=True,
    help="The most hexes to repaint, and the most cards to swap, counting each copy.",
)
@click.option(
    "--keep",
    metavar="SPACES",
    multiple=True,
    help="Never repaint these, as in C3,D3:E4. A region's name will do. Repeatable.",
)
@click.option(
    "--players", type=int, metavar="N", help="2 to 4, or as the rules allow. [default: 4]"
)
@click.option(
    "--games",
    type=click.IntRange(50, 100_000),
    metavar="N",
    default=USUAL_GAMES,
    show_default=True,
    help="How many games measure the gain. The search works in step: fewer is quicker and rougher.",
)
@seed_option
@deck_option
@rules_option
@click.option("--picture", metavar="FILE", help="Draw the island before and after, as SVG or PNG.")
@workers_options
@force_option
@format_option()
def command(
    board: str,
    output: str | None,
    goals: tuple[str, ...],
    changes: int,
    keep: tuple[str, ...],
    players: int | None,
    games: int,
    seed: int | None,
    deck: str | None,
    rules: str | None,
    picture: str | None,
    jobs: int | None,
    scheduler: str | None,
    force: bool,
    output_format: str,
) -> None:
    """Find a small change that makes an island play better, and write it as a new board.

    BOARD is a bundled name or a board file, which is left as it is. If nothing helps beyond noise,
    nothing is written. It takes a minute or two; Ctrl-C offers the best so far.
    """
    from tobago_tools.design.balance.search import balance_table
    from tobago_tools.design.balance.story import balance_document
    from tobago_tools.design.changes.balancing import Outputs, hexes_to_keep, open_for_balancing
    from tobago_tools.playtest.run.variants import Choice

    hired = chosen_workers(jobs, scheduler, games)
    loaded, players = open_for_balancing(board, deck, rules, players)
    kept = hexes_to_keep(loaded.value.board, keep)
    outputs = Outputs.checked(loaded, output, picture, force)
    with hired as workers:
        balance = balance_table(
            loaded.value,
            seed=fresh_seed() if seed is None else seed,
            goals=[*map(Goal, goals or Goal)],
            changes=changes,
            players=players,
            games=games,
            workers=workers,
            allowed=loaded.allow,
            keep=kept,
        )

    saved: list[str] = []
    try:
        if output_format == "text":
            _print(balance, board)
    finally:  # `| head` closes the pipe early, which must not cost a long search its result
        if balance.tweaks.goals and (output or picture) and _is_wanted(balance):
            saved = outputs.save(balance)
    if output_format == "json":
        head = {"ok": not balance.interrupted, "path": output, "saved": output in saved}
        print_json({**head, **balance_document(balance)})
    elif saved:
        say("", *(f"Saved {path}." for path in saved))
        if output:
            again = ["tobago", "playtest", *Choice(output).arguments, "--players", str(players)]
            say(f"Next, see how it plays now: {oslex.join(again)}")
    else:
        say("", "Nothing was written." if output or not balance.tweaks.goals else _HOW_TO_SAVE)
    if balance.interrupted:
        sys.exit(INTERRUPTED)


_HOW_TO_SAVE = "Add -o FILE, with the same --seed, to save it."


def _is_wanted(balance: "Balance") -> bool:
    """After Ctrl-C, ask whether to keep the best so far. With nobody to ask, it is kept."""
    if not (balance.interrupted and sys.stdin and sys.stdin.isatty()):
        return True
    try:
        return click.confirm("Save the best so far, although it was not measured?", True, err=True)
    except click.Abort:
        return False


def _print(balance: "Balance", name: str) -> None:
    from tobago_tools.design.balance.story import before_and_after, headline, how_measured, story
    from tobago_tools.playtest.output.terminal import print_paragraph, print_sheet
    from tobago_tools.render.terminal.island import print_island

    title = balance.original.board.name or name
    say(f"Balancing {title} for {balance.players} players, seed {balance.seed}", "")
    print_paragraph(headline(balance))
    for paragraph in story(balance):
        print_paragraph(paragraph, "  - ")
    if repainted := balance.tweaks.repaints:
        for heading, table in (("Before", balance.original), ("After", balance.table)):
            say("", f"{heading}, with the hexes that change in brackets")
            print_island(table.board, sites=repainted, legend=False)
    if sheet := before_and_after(balance):
        print_sheet(sheet)
        print_paragraph(how_measured(balance), "  ")
