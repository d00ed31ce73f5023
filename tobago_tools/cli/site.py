"""`tobago site`: pages that need nothing installed."""

import click

from tobago_tools.cli.shared import options
from tobago_tools.cli.shared.output import format_option, print_json, say
from tobago_tools.cli.shared.serving import no_browser_option, open_in_browser, say_and_wait
from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import LANGUAGES
from tobago_tools.model.words import counted

_USUAL_PORT = 8642  # a browser keeps drafts by address, so it is the same each time


@click.command("site")
@click.argument("source", metavar="[PACK|BOARD]", required=False)
@click.option("-o", "--output", metavar="DIR|FILE.zip", required=True, help="Where to write it.")
@click.option(
    "--lang",
    "langs",
    metavar="CODE|FILE",
    multiple=True,
    help=f"A language that players read: {', '.join(LANGUAGES)}, or a phrasebook file. "
    "Repeat it for more.  [default: en]",
)
@click.option("--title", help="The front page's heading.")
@click.option("--url", help="Where the site will be: chat programs need it to show its picture.")
@click.option("--serve", is_flag=True, help="Then open it on this computer.")
@click.option("--port", type=click.IntRange(0, 65535), default=_USUAL_PORT, help="For --serve.")
@no_browser_option
@options.force_option
@format_option()
def command(
    source: str | None,
    output: str,
    langs: tuple[str, ...],
    title: str | None,
    url: str | None,
    serve: bool,
    port: int,
    no_browser: bool,
    force: bool,
    output_format: str,
) -> None:
    """Write a web site on which anyone can play, solve and remix, with nothing to install.

    Without a pack or a board, it has the bundled islands. The first build needs Node.js and the
    internet. Put the folder on any web host, or the zip on itch.io.

    \b
      tobago site -o site --serve
      tobago site my-pack --lang en --lang sv -o my-pack.zip
    """
    from tobago_tools.web.site.building import write_site
    from tobago_tools.web.site.preview import serving_folder

    is_zip = output.lower().endswith(".zip")
    if serve and is_zip:
        raise UsageError("--serve needs a folder: name one with -o, not a zip")
    site = write_site(source, output, force, langs, title, url)
    contents, notes = site.contents, list(dict.fromkeys(site.notes))
    if output_format == "json":
        facts = {
            "islands": [island.id for island in contents.islands],
            "puzzles": len(contents.puzzles),
            "languages": [words.language for words in contents.languages.values()],
            "files": len(site.files),
        }
        print_json({"ok": True, "output": output, **facts, "notes": notes})
    else:
        megabytes = sum(map(len, site.files.values())) / 1e6
        held = counted(len(contents.islands), "island")
        held += f" and {counted(len(contents.puzzles), 'puzzle')}" if contents.puzzles else ""
        say(f"Wrote {output}: {held}, {megabytes:.0f} MB.")
        if is_zip:
            say("On itch.io, upload it to an HTML project, to be played in the browser.")
        elif not serve:
            say("Put that folder on any web host. To try it here first, add --serve.")
        say(*notes, err=True)
    if serve:
        with serving_folder(output, port) as address:
            say("Press Ctrl-C here to stop.", err=True)
            if not no_browser:
                open_in_browser(address)
            say_and_wait(address, err=output_format == "json")
