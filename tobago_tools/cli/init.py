"""`tobago init`"""

from pathlib import Path

import click

from tobago_tools.cli.shared.options import force_option
from tobago_tools.cli.shared.output import format_option, print_json, say
from tobago_tools.model.findings import UsageError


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
@click.option("--no-ci", is_flag=True, help="Leave out the files for git, pre-commit and GitHub.")
@force_option
@format_option()
def command(
    folder: Path,
    tools_url: str | None,
    tools_rev: str | None,
    no_ci: bool,
    force: bool,
    output_format: str,
) -> None:
    """Start a content pack: an island, a deck, rules and a puzzle, with their checks wired up."""
    from tobago_tools.design.starter.origin import chosen_origin
    from tobago_tools.design.starter.pack import WORKFLOW, write_pack

    if no_ci and (tools_url or tools_rev):
        raise UsageError("--tools-url and --tools-rev are for CI: leave them out, or --no-ci")
    tools = None if no_ci else chosen_origin(tools_url, tools_rev)
    written = write_pack(folder, tools, force)
    if tools and not tools.url:
        say(
            "Warning: no public address of tobago-tools is known, so the check on GitHub will "
            f"fail until you fill in URL and REV in {WORKFLOW}.",
            err=True,
        )
    elif tools and not tools.rev:
        say(
            "Warning: GitHub will use the newest tobago-tools, whose checks may change. "
            f"To keep to one version, write its commit as REV in {WORKFLOW}.",
            err=True,
        )
    if output_format == "json":
        url, rev = (tools.url, tools.rev) if tools else ("", "")
        origin = {"tools_url": url or None, "tools_rev": rev or None}
        print_json({"ok": True, "files": [str(path) for path in written], **origin})
        return
    lines = [
        *(f"wrote {path}" for path in written),
        "",
        f"Next, in {folder}:",
        "  tobago validate --strict .        check everything",
        "  tobago edit boards/island.yaml    make the island your own",
    ]
    if tools:
        lines.append(
            "  pre-commit install                check before each commit (after `git init`)"
        )
    say(*lines)
