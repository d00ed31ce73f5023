"""`tobago rename`"""

import click

from tobago_tools.cli.shared.changes import print_diff
from tobago_tools.cli.shared.options import change_options
from tobago_tools.cli.shared.output import print_json, say
from tobago_tools.model.words import counted


@click.command("rename")
@click.argument("old")
@click.argument("new")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@change_options
def command(old: str, new: str, paths: tuple[str, ...], dry_run: bool, output_format: str) -> None:
    """Rename a terrain, a kind of landmark or a region of your own, in every file of a pack.

    Boards, decks, house rules, puzzles, games and phrasebooks all change, or none does.
    Comments stay. PATH is a file or a folder; without one, this folder.

    \b
      tobago rename swamp marsh
      tobago rename wreck "sunken ship" my-pack --dry-run
    """
    from tobago_tools.design.changes.renaming import rename_everywhere

    done = rename_everywhere(old, new, paths or ["."], dry_run)
    diff = [line for lines in done.diffs.values() for line in lines]
    if output_format == "json":
        facts = {"old": done.old, "new": done.new, "files": list(done.diffs), "diff": diff}
        print_json({"ok": True, "saved": not dry_run, **facts, "notes": done.notes()})
        return
    what = f"'{done.old}' to '{done.new}' in {counted(len(done.diffs), 'file')}"
    if dry_run:
        print_diff(diff)
        say(f"This would rename {what}. Nothing was written.", *done.notes())
    else:
        say(*(f"  {path}" for path in done.diffs), f"Renamed {what}.", *done.notes())
