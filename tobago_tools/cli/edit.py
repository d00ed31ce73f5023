"""`tobago edit`: the editor, in a browser."""

import signal
import sys
import time
from contextlib import suppress
from threading import Thread

import click

from tobago_tools.cli.options import deck_option, rules_option
from tobago_tools.model.words import printable


@click.command("edit")
@click.argument("file", type=click.Path())
@deck_option
@rules_option
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address to open.")
def command(file: str, deck: str | None, rules: str | None, port: int, no_browser: bool) -> None:
    """Draw an island in the browser, with its findings beside it. FILE may be new."""
    import webbrowser

    from tobago_tools.web.editor.draft import Draft
    from tobago_tools.web.editor.server import serving

    draft = Draft(file, deck, rules)
    usual_handler = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with serving(draft, port) as address:
            click.echo(f"Editing {printable(file)}. Press Ctrl-C here to stop.", err=True)
            if not no_browser:
                Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            _say_and_wait(address)
            if draft.is_changed:
                _say_and_wait("\nNot saved yet: press Save in the browser, or Ctrl-C again.", True)
    finally:
        signal.signal(signal.SIGTERM, usual_handler)
        if draft.is_changed:
            click.echo("\nStopped without saving. This is your island:", err=True)
            for line in draft.copy().text.splitlines():
                click.echo(printable(line.expandtabs()))


def _say_and_wait(text: str, err: bool = False) -> None:
    """Returns at Ctrl-C."""
    with suppress(KeyboardInterrupt):
        click.echo(text, err=err)
        while True:
            time.sleep(0.2)
