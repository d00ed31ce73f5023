"""What `tobago render` prints."""

import click

from tobago_tools.api.rendering.inputs import Gathered
from tobago_tools.cli.shared.output import board_data, print_json, say
from tobago_tools.model.hexes import space_names
from tobago_tools.model.words import counted
from tobago_tools.render.exhibits import BoardExhibit, DeckExhibit, Exhibit
from tobago_tools.render.terminal import island


def report(gathered: Gathered, output: str | None, pages: int | None, as_json: bool) -> None:
    if as_json:
        print_json(
            {
                "ok": True,
                "output": output,
                "pages": pages,
                "seed": gathered.seed,
                "drawn": [{"path": path, **_facts(each)} for path, each in gathered.exhibits],
                "notes": gathered.notes,
            }
        )
        return
    for _, exhibit in gathered.exhibits:
        if not output:
            for text in exhibit.text():
                island.print_text(text)
        elif isinstance(exhibit, BoardExhibit) and gathered.seed is not None:
            for entry in island.landmark_listing(exhibit.board):
                click.echo(entry)
        if isinstance(exhibit, BoardExhibit) and (sites := exhibit.drawing.sites) is not None:
            click.echo(f"Sites: {' '.join(space_names(sites)) or 'none'}")
    if gathered.seed is not None:
        click.echo(f"Drawn with --seed {gathered.seed}.")
    if output:
        length = f" ({counted(pages, 'page')})" if pages else ""
        say(f"Wrote {output}{length}.")
    say(*dict.fromkeys(gathered.notes), err=True)


def _facts(exhibit: Exhibit) -> dict[str, object]:
    if isinstance(exhibit, DeckExhibit):
        return {"name": exhibit.deck.name, "cards": [str(card) for card in exhibit.deck.cards]}
    if not isinstance(exhibit, BoardExhibit):
        return {"name": exhibit.sections.name}
    board, sites = exhibit.board, exhibit.drawing.sites
    names = None if sites is None else space_names(sites)
    return {"name": board.name, **board_data(board), "sites": names}
