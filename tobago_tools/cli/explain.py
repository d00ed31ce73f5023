"""`tobago explain`"""

import click

from tobago_tools.checks.codes import explanation, known_codes, summary, typed_code
from tobago_tools.cli.shared.output import format_option, print_json


@click.command("explain")
@click.argument("code", required=False)
@format_option()
def command(code: str | None, output_format: str) -> None:
    """Say what a finding means and how to mend it. Without CODE, list them all."""
    if code is None:
        summaries = {each: summary(each) for each in known_codes()}
        width = max(map(len, summaries))
        data: dict[str, object] = {"codes": summaries}
        text = "\n".join(f"{each:{width}}  {line}" for each, line in summaries.items())
    else:
        code = typed_code(code)
        data = {"code": code, "summary": summary(code), "explanation": explanation(code)}
        text = f"{code}: {_plain(explanation(code))}"
    if output_format == "json":
        print_json(data)
    else:
        click.echo(text)


def _plain(markdown: str) -> str:
    """Fenced examples become indented ones."""
    lines, fenced = [], False
    for line in markdown.splitlines():
        if line.startswith("```"):
            fenced = not fenced
        else:
            lines.append(f"    {line}" if fenced else line)
    return "\n".join(lines)
