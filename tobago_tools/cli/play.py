"""`tobago play`: a game for people, in the browser or the terminal."""

import io
import sys
from contextlib import suppress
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
    bind_option,
    exiting_on_sigterm,
    no_browser_option,
    open_in_browser,
    port_option,
    public_url_option,
    say_and_wait,
)
from tobago_tools.model.findings import CannotOpenError, UsageError

if TYPE_CHECKING:
    from tobago_tools.interactive.session import Session
    from tobago_tools.web.local.friends.addresses import Reach


@click.command("play")
@click.argument("board", required=False)
@click.option(
    "--seats",
    metavar="NAMES",
    help="Who sits where: you for each person at this screen, friend for each on their own phone, "
    "else a bot: random (easy), scripted (medium), search (hard) or module:Class. "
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
@bind_option
@public_url_option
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
    bind: str | None,
    public_url: str | None,
    port: int,
    no_browser: bool,
) -> None:
    """Play a whole game, against bots or with friends, at one screen or on their phones.

    BOARD is a bundled name, a board file or a sections file, whose island the seed draws.
    Without it, the game is played on the default island. Every move is saved.

    \b
    tobago play
    tobago play --seats you,friend,friend,scripted
    tobago play my-island.yaml --seats you,you,search --record game.yaml
    tobago play --resume game.yaml --terminal
    """
    from tobago_tools.api.hosting import open_session
    from tobago_tools.files.loading import load
    from tobago_tools.files.phrasebooks import lasting_name, untranslated_notes
    from tobago_tools.interactive.keeping import latest_game
    from tobago_tools.interactive.session import FRIEND
    from tobago_tools.web.local.friends.addresses import Reach

    if resume is not None and board:
        raise UsageError(f"a game file has its own board: leave out {board}, or --resume")
    reach = Reach.checked(bind, public_url)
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
    if terminal and FRIEND in session.seats:
        seats = ",".join(session.seats).replace(FRIEND, "you")
        raise UsageError(f"friends join in a browser: leave out --terminal, or add --seats {seats}")
    game = session.game
    session.lang = lasting_name(lang, session.origin.files) if lang else ""
    say(*untranslated_notes(game.words, game.table.board.vocabulary.targets), err=True)
    say(f"Seed {game.seed}. Each move is saved in {session.file.path}", err=True)
    with exiting_on_sigterm():
        if terminal:
            _in_the_terminal(session)
        else:
            _in_the_browser(session, reach, port, no_browser)


def _in_the_terminal(session: "Session") -> None:
    from tobago_tools.interactive.terminal import Terminal

    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    try:
        Terminal(session, sys.stdin).run()
    finally:
        _say_how_to_go_on(session)


def _in_the_browser(session: "Session", reach: "Reach", port: int, no_browser: bool) -> None:
    from tobago_tools.model.content import Script
    from tobago_tools.web.local.friends.links import Links
    from tobago_tools.web.local.friends.porch import Porch
    from tobago_tools.web.local.playing import local_page, serving_game

    page, origin = local_page(session), session.origin
    links = Links.of(origin.source.path) if isinstance(origin.value, Script) else Links()
    links.reach = reach if any(reach) else links.reach
    porch = Porch(links)
    try:
        with serving_game(page, port or links.port, porch) as address, suppress(KeyboardInterrupt):
            address += "replay" * session.game.over
            if not no_browser:
                open_in_browser(address)
            say(address)
            porch.tell()
            say_and_wait("Press Ctrl-C here to stop.", err=True)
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
        rest = f" To go on from the last move that was: {session.resuming}" if file.saved else ""
        lost = "the latest moves are" if file.saved else "the game is"
        raise CannotOpenError(f"{lost} not saved ({file.failure}).{rest}")
    if file.saved:
        doing = "see its replay" if session.game.over else "go on with it"
        limit = f" The last {GAMES_KEPT} are kept; with --record FILE, one is kept for good."
        saved = "The game is saved." + limit * file.is_own
        say("", saved, f"To {doing}: {session.resuming}", err=True)
