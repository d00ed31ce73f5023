"""`tobago init`"""

from pathlib import Path

import click

from tobago_tools.cli.shared.options import force_option
from tobago_tools.cli.shared.output import format_option, print_json, say


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--tools-url",
    metavar="URL",
    help="The git address that CI gets tobago-tools from.  [default: where this copy came from]",
)
@click.option(
    "--tools-rev",
    metavar="REV",
    help="The commit or tag that CI uses.  [default: that of this copy]",
)
@force_option
@format_option()
def command(
    folder: Path, tools_url: str | None, tools_rev: str | None, force: bool, output_format: str
) -> None:
    """Start a content pack: an island, a deck, rules and a puzzle, with their checks wired up."""
    from tobago_tools.design.starter.origin import chosen_origin
    from tobago_tools.design.starter.pack import WORKFLOW, write_pack

    tools = chosen_origin(tools_url, tools_rev)
    written = write_pack(folder, tools, force)
    if not tools.url:
        say(
            "Warning: no public address of tobago-tools is known, so the check on GitHub will "
            f"fail until you fill in URL and REV in {WORKFLOW}.",
            err=True,
        )
    elif not tools.rev:
        say(
            "Warning: GitHub will use the newest tobago-tools, whose checks may change. "
            f"To keep to one version, write its commit as REV in {WORKFLOW}.",
            err=True,
        )
    if output_format == "json":
        origin = {"tools_url": tools.url or None, "tools_rev": tools.rev or None}
        print_json({"ok": True, "files": [str(path) for path in written], **origin})
        return
    lines = [
        *(f"wrote {path}" for path in written),
        "",
        f"Next, in {folder}:",
        "  tobago validate --strict .        check everything",
        "  tobago edit boards/island.yaml    make the island your own",
        "  pre-commit install                check before each commit (after `git init`)",
    ]
    say(*lines)
