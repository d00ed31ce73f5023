"""The `tobago` group. A command's module is imported only when that command runs."""

import atexit
import gc
import importlib
import io
import os
import sys
from typing import Any

import click

from tobago_tools.cli.shared.streams import guarded_streams
from tobago_tools.model.version import VERSION

_GROUPS = {
    "Start here": {
        "edit": "Draw an island in the browser, then check, play and print it.",
        "play": "Play a game yourself, in the browser or the terminal.",
    },
    "Check and improve": {
        "validate": "Check boards, decks, rules, puzzles and games.",
        "explain": "Say what a finding means and how to mend it.",
        "playtest": "Play many games and report how the island plays.",
        "balance": "Find a small change that makes an island play better.",
    },
    "Hand it on": {
        "site": "Write a web site on which anyone can play, with nothing to install.",
        "kit": "Print all that the box lacks for a board, as one PDF.",
        "puzzle": "Make puzzles with proved answers.",
        "render": "Draw a file in the terminal, or as SVG, PNG, PDF or HTML.",
        "export": "Write files for Tiled, Tabletop Simulator or a print shop.",
    },
    "Change files from the shell": {
        "init": "Start a pack: a folder of islands, decks and puzzles.",
        "board": "Make and change islands.",
        "deck": "Make and change clue decks.",
        "rename": "Give a terrain, landmark or region another name, in a whole pack.",
        "words": "Translate cards and pages, or your own terrains' names.",
    },
    "Look closer": {
        "solve": "Follow a chain of clues, or a puzzle, step by step.",
        "analyze": "Show what a deck can and cannot do on a board.",
        "simulate": "Play one whole game and tell it turn by turn.",
        "schema": "Print a JSON Schema, for completion in a text editor.",
    },
}
COMMANDS = [name for group in _GROUPS.values() for name in group]


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        with guarded_streams():
            return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from tobago_tools.model.words import printable, suggestion

            if ctx.resilient_parsing:
                return None
            ctx.fail(f"No such command '{printable(cmd_name)}': {suggestion(cmd_name, COMMANDS)}")
        command: click.Command = importlib.import_module(f"tobago_tools.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, group in _GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), job) for name, job in group.items()])

    def invoke(self, ctx: click.Context) -> Any:
        from tobago_tools.cli.shared.output import INTERRUPTED, print_findings, report_failure, say
        from tobago_tools.files.saving.journal import keeping_journal
        from tobago_tools.model.findings import TobagoError
        from tobago_tools.workers.interrupts import ctrl_c_never_lost
        from tobago_tools.workers.progress import progress_shown

        with keeping_journal() as journal:
            try:
                with ctrl_c_never_lost(), progress_shown():
                    return super().invoke(ctx)
            except TobagoError as error:
                report_failure(error, ctx)
                ctx.exit(error.exit_status)
            except KeyboardInterrupt as interrupt:
                notes = getattr(interrupt, "__notes__", ())
                say(*notes, f"Stopped. {journal.outcome()}".strip(), err=True)
                ctx.exit(INTERRUPTED)
            finally:
                if ctx.invoked_subcommand != "validate":  # which has them among its findings
                    print_findings(journal.notes.values(), err=True)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="tobago")
def tobago() -> None:
    """A workbench for your own Tobago islands, clue decks and puzzles.

    Begin with `tobago edit`: all the rest can be done from its page.
    """


def main() -> None:
    if sys.platform == "win32":  # its classic console shows colour only when asked to
        import colorama

        colorama.just_fix_windows_console()
    # A name in any script must not crash a terminal that cannot show it.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A command is short and makes few cycles, yet searching for them took a tenth of its time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # else it reads every installed package
    tobago(prog_name="tobago")
