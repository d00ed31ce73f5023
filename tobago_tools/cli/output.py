"""What every command shares in how it prints."""

import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from tobago_tools.model.findings import ContentError, Finding, TobagoError
from tobago_tools.model.words import printable

F = TypeVar("F", bound=Callable[..., Any])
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


def print_findings(findings: Iterable[Finding], err: bool = False) -> None:
    for finding in findings:
        click.echo(printable(str(finding)), err=err)


def report_failure(error: TobagoError, ctx: click.Context) -> None:
    if isinstance(error, ContentError):
        print_findings(error.findings)
    else:
        click.echo(f"Error: {printable(str(error))}", err=True)
