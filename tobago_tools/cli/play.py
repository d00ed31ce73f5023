"""`tobago play`: a game for people, in the browser or the terminal."""

import io
import sys
from typing import TYPE_CHECKING

import click

from tobago_tools.cli.shared.options import (
    deck_option,
    force_option,
    lang_option,
    rules_option,
    seed_option,
)
from tobago_tools.cli.shared.output import say
from tobago_tools.cli.shared.serving import (
    exiting_on_sigterm,
    no_browser_option,
    open_in_browser,
    port_option,
    say_and_wait,
)
from tobago_tools.model.findings import CannotOpenError, UsageError

if TYPE_CHECKING:
    from tobago_tools.interactive.session import Session


@click.command("play")
@click.argument("board", required=False)
@click.option(
    "--seats",
    metavar="NAMES",
    help="Who sits where: you for each person, else scripted, search, random or module:Class. "
    "[default: you,scripted,scripted,scripted]",
)
@seed_option
@deck_option
@rules_option
@lang_option
@click.option("--record", metavar="FILE", help="Keep the game in this game file, move by move.")
@click.option(
    "--resume",
    metavar="[FILE]",
    is_flag=False,
    flag_value="",
    default=None,
    help="Go on with a game file. Bare, with the last game that was not given a file.",
)
@force_option
@click.option("--terminal", is_flag=True, help="Play here, by typing moves, or from a pipe.")
@click.option(
    "--place-landmarks",
    is_flag=True,
    help="In the terminal, let the players place the open landmarks. The browser always asks.",
)
@port_option
@no_browser_option
def command(
    board: str | None,
    seats: str | None,
    seed: int | None,
    deck: str | None,
    rules: str | None,
    lang: str | None,
    record: str | None,
    resume: str | None,
    force: bool,
    terminal: bool,
    place_landmarks: bool,
    port: int,
    no_browser: bool,
) -> None:
    """Play a whole game, against bots or with friends at one screen.

    BOARD is a bundled name, a board file or a sections file, whose island the seed draws.
    Without it, the game is played on the default island. Every move is saved.

    \b
    tobago play
    tobago play my-island.yaml --seats you,you,search --record game.yaml
    tobago play --resume game.yaml --terminal
    """
    from tobago_tools.api.hosting import open_session
    from tobago_tools.files.loading import load
    from tobago_tools.files.phrasebooks import untranslated_notes
    from tobago_tools.interactive.keeping import latest_game

    if resume is not None and board:
        raise UsageError(f"a game file has its own board: leave out {board}, or --resume")
    source = board if resume is None else load(resume or latest_game(), deck, rules, ("game",))
    session = open_session(
        source,
        None if seats is None else seats.split(","),
        seed=seed,
        deck=deck,
        rules=rules,
        lang=lang,
        place_landmarks=place_landmarks or not terminal,
        record=record,
        force=force,
    )
    game = session.game
    say(*untranslated_notes(game.words, game.table.board.vocabulary.targets), err=True)
    say(f"Seed {game.seed}. Each move is saved in {session.file.path}", err=True)
    with exiting_on_sigterm():
        if terminal:
            _in_the_terminal(session)
        else:
            _in_the_browser(session, port, no_browser)


def _in_the_terminal(session: "Session") -> None:
    from tobago_tools.interactive.terminal import Terminal

    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        Terminal(session, sys.stdin).run()
    finally:
        _say_how_to_go_on(session)


def _in_the_browser(session: "Session", port: int, no_browser: bool) -> None:
    from tobago_tools.web.local.playing import local_page, serving_game

    page = local_page(session)
    try:
        with serving_game(page, port) as address:
            address += "replay" * session.game.over
            say("Press Ctrl-C here to stop.", err=True)
            if not no_browser:
                open_in_browser(address)
            say_and_wait(address)
    finally:
        if page.session is not session and not session.file.is_own:
            say("", f"The first game is in {session.file.path}.", err=True)
        _say_how_to_go_on(page.session)


def _say_how_to_go_on(session: "Session") -> None:
    from tobago_tools.interactive.keeping import GAMES_KEPT

    file = session.file
    if file.failure:
        file.keep(session.game)
    if file.failure:
        rest = f" To go on from the last move that was: {file.resuming}" if file.saved else ""
        lost = "the latest moves are" if file.saved else "the game is"
        raise CannotOpenError(f"{lost} not saved ({file.failure}).{rest}")
    if file.saved:
        doing = "see its replay" if session.game.over else "go on with it"
        limit = f" The last {GAMES_KEPT} are kept; with --record FILE, one is kept for good."
        saved = "The game is saved." + limit * file.is_own
        say("", saved, f"To {doing}: {file.resuming}", err=True)
