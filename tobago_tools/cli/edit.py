"""`tobago edit`: the editor, in a browser."""

import os
from functools import partial
from typing import TYPE_CHECKING

import click

from tobago_tools.cli.shared.options import deck_option, rules_option
from tobago_tools.cli.shared.serving import (
    bind_option,
    exiting_on_sigterm,
    no_browser_option,
    open_in_browser,
    port_option,
    public_url_option,
    say_and_wait,
)
from tobago_tools.model.words import printable

if TYPE_CHECKING:
    from tobago_tools.web.editor.draft import Draft


@click.command("edit")
@click.argument("file", type=click.Path(), default=".", metavar="[FILE|FOLDER]")
@deck_option
@rules_option
@bind_option
@public_url_option
@port_option
@no_browser_option
def command(
    file: str,
    deck: str | None,
    rules: str | None,
    bind: str | None,
    public_url: str | None,
    port: int,
    no_browser: bool,
) -> None:
    """Draw an island in the browser, then check, play, print and share it.

    FILE may be new. Without one, a start page offers this folder's islands, a new one,
    or a copy of a bundled one.
    """
    from tobago_tools.web.editor.draft import Draft
    from tobago_tools.web.local.editing import serving, serving_folder
    from tobago_tools.web.local.friends.addresses import Reach
    from tobago_tools.web.local.friends.links import Links

    links = Links(reach=Reach.checked(bind, public_url))
    if os.path.isdir(file):
        drafts: list[Draft] = []
        server = serving_folder(file, drafts, partial(Draft, deck=deck, rules=rules), port, links)
        what = f"the islands in {os.path.realpath(file)}"
    else:
        drafts = [Draft(file, deck, rules)]
        server, what = serving(drafts[0], port, links), file
    try:
        with exiting_on_sigterm(), server as address:
            click.echo(f"Editing {printable(what)}. Press Ctrl-C here to stop.", err=True)
            if offer := drafts and drafts[0].snapshot().recovery:
                click.echo(f"{printable(offer)} The page offers to bring it back.", err=True)
            if not no_browser:
                open_in_browser(address)
            say_and_wait(address)
            if any(draft.is_changed for draft in drafts):
                say_and_wait("\nNot saved yet: press Save in the browser, or Ctrl-C again.", True)
    finally:
        for draft in drafts:
            _close(draft)


def _close(draft: "Draft") -> None:
    draft.close()
    if draft.is_changed:
        is_kept = not draft.snapshot().no_recovery_copy
        kept = " The next `tobago edit` will offer your work." * is_kept
        click.echo(f"\nStopped without saving.{kept} This is your island:", err=True)
        for line in draft.copy().text.splitlines():
            click.echo(printable(line.expandtabs()))
