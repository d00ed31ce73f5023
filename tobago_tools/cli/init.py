"""`tobago init`"""

from pathlib import Path

import click

from tobago_tools.cli.options import force_option
from tobago_tools.cli.output import format_option, print_json, say


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--tools-url",
    metavar="URL",
    help="The git address that CI gets tobago-tools from.  [default: where this copy came from]",
)
@force_option
@format_option()
def command(folder: Path, tools_url: str | None, force: bool, output_format: str) -> None:
    """Start a content pack: an island, a deck, rules and a puzzle, with their checks wired up."""
    from tobago_tools.design.starter.pack import URL_VARIABLE, installed_from, write_pack

    url = tools_url or installed_from()
    written = write_pack(folder, url, force)
    if output_format == "json":
        print_json({"ok": True, "files": [str(path) for path in written], "tools_url": url})
        return
    lines = [
        *(f"wrote {path}" for path in written),
        "",
        f"Next, in {folder}:",
        "  tobago validate --strict .        check everything",
        "  tobago edit boards/island.yaml    make the island your own",
        "  pre-commit install                check before each commit (after `git init`)",
    ]
    if not url:
        lines.append(f"On GitHub, set the repository variable {URL_VARIABLE}: README.md says how.")
    say(*lines)
