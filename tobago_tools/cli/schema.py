"""`tobago schema`"""

import click

from tobago_tools.files.kinds import FORMATS


@click.command("schema")
@click.argument("kind", type=click.Choice(list(FORMATS), case_sensitive=False))
def command(kind: str) -> None:
    """Print the JSON Schema of a kind of file, for completion in a text editor."""
    from tobago_tools.files.schemas import schema_text

    click.echo(schema_text(kind), nl=False)
