"""What every command shares in how it prints."""

import json
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tobago_tools.cli.shared.streams import print_commands
from tobago_tools.model.findings import ContentError, Finding, TobagoError, Validation
from tobago_tools.model.hexes import space_names
from tobago_tools.model.words import printable
from tobago_tools.reporters.capping import capped
from tobago_tools.reporters.data import finding_data, validation_data
from tobago_tools.reporters.github import add_job_summary, annotation
from tobago_tools.reporters.text import finding_text, summary_line, validation_text

if TYPE_CHECKING:
    from tobago_tools.model.board import Board

F = TypeVar("F", bound=Callable[..., Any])
INTERRUPTED = 130
"""The exit status after Ctrl-C."""
_FORMAT = "tobago.format"


def format_option(*more_formats: str) -> Callable[[F], F]:
    """`--format`, passed on as `output_format` and remembered for reporting a failure."""

    def remember(ctx: click.Context, _: click.Parameter, value: str) -> str:
        ctx.meta[_FORMAT] = value
        return value

    return click.option(
        "--format",
        "output_format",
        type=click.Choice(["text", "json", *more_formats], case_sensitive=False),
        default="text",
        show_default=True,
        callback=remember,
        is_eager=True,
        help="How to print the result.",
    )


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2))


def say(*lines: str, err: bool = False) -> None:
    """Print lines that may hold a user's text."""
    for line in lines:
        click.echo(printable(line), err=err)


def print_styled(text: str, err: bool = False) -> None:
    """Colour is dropped for a pipe, and where NO_COLOR is set."""
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def print_findings(findings: Iterable[Finding], err: bool = False) -> None:
    for finding in capped(findings):
        print_styled(finding_text(finding), err)


def print_validation(validation: Validation, output_format: str) -> None:
    if output_format == "json":
        print_json(validation_data(validation))
    elif output_format == "sarif":
        from tobago_tools.reporters.sarif import sarif_log

        print_json(sarif_log(validation.findings))
    elif output_format == "github":
        print_commands("\n".join([*map(annotation, validation.findings), summary_line(validation)]))
        add_job_summary(validation)
    else:
        print_styled(validation_text(validation))


def report_failure(error: TobagoError, ctx: click.Context) -> None:
    """With `--format json`, a failure too is one JSON document."""
    findings = capped(error.findings) if isinstance(error, ContentError) else []
    if not findings:
        click.echo(f"Error: {printable(str(error))}", err=True)
    if ctx.meta.get(_FORMAT) == "json":
        message = "\n".join(map(str, findings)) or str(error)
        diagnostics = [finding_data(finding) for finding in findings]
        print_json({"ok": False, "error": message, "diagnostics": diagnostics})
    else:
        print_findings(findings)


def landmarks_data(board: "Board") -> dict[str, list[str]]:
    return {kind: space_names(spaces) for kind, spaces in board.pinned.items()}


def facings_data(board: "Board") -> dict[str, str]:
    return {str(space): facing.name for space, facing in sorted(board.facings.items())}


def board_data(board: "Board") -> dict[str, object]:
    rows = board.island.drawn_rows()
    return {"map": rows, "landmarks": landmarks_data(board), "facings": facings_data(board)}
