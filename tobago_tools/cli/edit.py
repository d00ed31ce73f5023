"""`tobago edit`: the editor, in a browser."""

import click

from tobago_tools.cli.shared.options import deck_option, rules_option
from tobago_tools.cli.shared.serving import (
    exiting_on_sigterm,
    no_browser_option,
    open_in_browser,
    port_option,
    say_and_wait,
)
from tobago_tools.model.words import printable


@click.command("edit")
@click.argument("file", type=click.Path())
@deck_option
@rules_option
@port_option
@no_browser_option
def command(file: str, deck: str | None, rules: str | None, port: int, no_browser: bool) -> None:
    """Draw an island in the browser, with its findings beside it. FILE may be new."""
    from tobago_tools.web.editor.draft import Draft
    from tobago_tools.web.local.editing import serving

    draft = Draft(file, deck, rules)
    try:
        with exiting_on_sigterm(), serving(draft, port) as address:
            click.echo(f"Editing {printable(file)}. Press Ctrl-C here to stop.", err=True)
            if offer := draft.snapshot().recovery:
                click.echo(f"{printable(offer)} The page offers to bring it back.", err=True)
            if not no_browser:
                open_in_browser(address)
            say_and_wait(address)
            if draft.is_changed:
                say_and_wait("\nNot saved yet: press Save in the browser, or Ctrl-C again.", True)
    finally:
        draft.close()
        if draft.is_changed:
            is_kept = not draft.snapshot().no_recovery_copy
            kept = " The next `tobago edit` will offer your work." * is_kept
            click.echo(f"\nStopped without saving.{kept} This is your island:", err=True)
            for line in draft.copy().text.splitlines():
                click.echo(printable(line.expandtabs()))
