"""`tobago playtest`"""

import sys
from contextlib import redirect_stdout
from typing import TYPE_CHECKING

import click

from tobago_tools.cli.shared.jobs import chosen_workers, workers_options
from tobago_tools.cli.shared.options import (
    deck_option,
    force_option,
    lang_option,
    rules_option,
    seed_option,
)
from tobago_tools.cli.shared.output import INTERRUPTED, format_option, print_json, say
from tobago_tools.model.chance import fresh_seed

if TYPE_CHECKING:
    from tobago_tools.playtest.stats.results import Results


@click.command()
@click.argument("board", required=False)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    metavar="N",
    default=1000,
    show_default=True,
    help="How many games to play.",
)
@click.option(
    "--until-sure", is_flag=True, help="Play on until the seats are shown fair or unfair."
)
@seed_option
@click.option(
    "--players",
    type=int,
    metavar="N",
    help="2 to 4, or as the rules allow; else one per bot, or 4.",
)
@click.option(
    "--bots",
    metavar="NAMES",
    help="scripted (the default), random, search or module:Class; one for all seats, or one "
    "each, with commas. Different bots take the seats in rotation.",
)
@deck_option
@rules_option
@click.option(
    "--against",
    metavar="NAME|FILE",
    help="Another board, deck or rules: play both on the same seeds and show the differences.",
)
@click.option(
    "--require",
    "required",
    metavar="CONDITION",
    multiple=True,
    help="Exit 1 unless a figure meets this, such as 'unfinished < 1%'. Repeatable.",
)
@click.option("--skill", is_flag=True, help="Also measure a stronger bot's edge. Takes minutes.")
@click.option("--card-worth", is_flag=True, help="Also play without each card. Takes minutes.")
@click.option("--report", metavar="FILE", help="Write an HTML page with charts and heat maps.")
@click.option("--csv", "csv_path", metavar="FILE", help="Write one row for each game.")
@click.option("--all", "in_full", is_flag=True, help="Print every figure after the summary.")
@click.option("--no-baseline", is_flag=True, help="Do not also play Pelican Island to compare.")
@lang_option
@workers_options
@force_option
@format_option()
def command(
    board: str | None,
    games: int,
    until_sure: bool,
    seed: int | None,
    players: int | None,
    bots: str | None,
    deck: str | None,
    rules: str | None,
    against: str | None,
    required: tuple[str, ...],
    skill: bool,
    card_worth: bool,
    report: str | None,
    csv_path: str | None,
    in_full: bool,
    no_baseline: bool,
    lang: str | None,
    jobs: int | None,
    scheduler: str | None,
    force: bool,
    output_format: str,
) -> None:
    """Let bots play many games, and report whether the island is fair and how it plays.

    BOARD is a bundled name, a board file, or a sections file, from which each game draws its
    island. Ctrl-C reports on the games that were finished.
    """
    from tobago_tools.bots.registry import seat_names
    from tobago_tools.files.loading import as_table
    from tobago_tools.files.phrasebooks import load_phrasebook
    from tobago_tools.files.saving.outputs import check_outputs
    from tobago_tools.playtest.output.data import passed, results_document
    from tobago_tools.playtest.output.rows import heading
    from tobago_tools.playtest.output.saving import gathering_rows, save_results
    from tobago_tools.playtest.prose import Prose
    from tobago_tools.playtest.run.plan import Plan
    from tobago_tools.playtest.run.rounds import run_playtest
    from tobago_tools.playtest.run.variants import Choice, load_variants
    from tobago_tools.playtest.stats.requirements import parse_requirement
    from tobago_tools.playtest.stats.results import Results

    hired = chosen_workers(jobs, scheduler, games)
    choice = Choice(board, deck, rules)
    loaded = choice.load()
    with redirect_stdout(sys.stderr):  # a bot's module may print as it is imported
        seats = seat_names(bots, players, loaded.value.rules)
    variants = load_variants(choice, len(seats), against, not no_baseline)
    prose = Prose(load_phrasebook(lang, loaded.files), lang, as_table(loaded, 0).value.board)
    seed = fresh_seed() if seed is None else seed
    plan = Plan(
        variants, seats, games, seed, until_sure=until_sure, skill=skill, card_worth=card_worth
    )
    figures = Results.before_any_game(plan).tested.figures()
    requirements = [parse_requirement(text, figures) for text in required]
    check_outputs(report, csv_path, force=force)
    rows = None
    if csv_path is not None:
        rows = click.get_current_context().with_resource(gathering_rows(csv_path, heading(plan)))

    with hired as workers:
        results = run_playtest(plan, workers, rows.add if rows else None)

    judged = [requirement.judge(results.tested) for requirement in requirements]
    try:
        if output_format == "json":
            print_json(results_document(results, judged))
        else:
            from tobago_tools.playtest.output.terminal import print_results

            print_results(results, judged, prose, in_full)
    finally:  # `| head` closes the pipe early, which must not cost a long run its report
        saved = save_results(results, judged, prose, report, rows, force)
    say(*(f"Wrote {path}" for path in saved), err=True)
    if (report or csv_path) and not saved:
        say("No game was finished, so nothing was saved.", err=True)
    if results.held_up_by:
        say(results.held_up_by, err=True)
    if results.lost:
        say(f"Error: stopped early, since {results.lost}. {_where_it_stopped(results)}", err=True)
    if not passed(results, judged):
        sys.exit(INTERRUPTED if results.interrupted else 1)


def _where_it_stopped(results: "Results") -> str:
    from tobago_tools.playtest.run.plan import Role

    plan = results.plan
    deal = plan.deal(Role.TESTED, results.tested.games)
    command = plan.variants[Role.TESTED].command_for(deal) if deal else ""
    return f"The first game that did not come back: {command}"
