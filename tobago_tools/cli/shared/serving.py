"""What the commands that open a page in the browser share."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

import click

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one."
)
bind_option = click.option(
    "--bind",
    metavar="ADDRESS",
    help="The address of this computer at which friends join; 0.0.0.0 for all. "
    "[default: the one on the home network]",
)
public_url_option = click.option(
    "--public-url",
    metavar="URL",
    help="Where your tunnel or reverse proxy lets distant friends reach --port.",
)
no_browser_option = click.option(
    "--no-browser", is_flag=True, help="Only print the address to open."
)


@contextmanager
def exiting_on_sigterm() -> Iterator[None]:
    """Let `finally` blocks run when the program is told to end."""
    usual_handler = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual_handler)


def open_in_browser(address: str) -> None:
    import webbrowser

    Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def say_and_wait(text: str, err: bool = False) -> None:
    """Returns at Ctrl-C."""
    with suppress(KeyboardInterrupt):
        click.echo(text, err=err)
        while True:
            time.sleep(0.2)
