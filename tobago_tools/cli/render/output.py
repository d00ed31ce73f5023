"""What `tobago render` writes, and what it says about it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from tobago_tools.api.rendering.inputs import Gathered, RenderRequest
from tobago_tools.cli.output import facings_data, landmarks_data, print_json
from tobago_tools.files.source import write_file
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import space_names
from tobago_tools.model.words import counted, listed, printable, quoted
from tobago_tools.render.canvas.html import to_html
from tobago_tools.render.canvas.scene import Picture
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.canvas.typesetting import missing_characters
from tobago_tools.render.exhibits import BoardExhibit, DeckExhibit, Exhibit, document_pages
from tobago_tools.render.paper.pages import PAPERS, Printing
from tobago_tools.render.terminal import island

_KINDS = ("svg", "png", "pdf", "html")


def file_kind(output: str | None) -> str:
    if output is None:
        return "text"
    kind = Path(output).suffix.lower().removeprefix(".")
    if kind not in _KINDS:
        endings = listed((f".{kind}" for kind in _KINDS), "or")
        raise UsageError(f"cannot tell what to write to '{output}': end its name in {endings}")
    return kind


def write(gathered: Gathered, path: Path, force: bool) -> int | None:
    """Write the file, and return its count of pages if it is a PDF."""
    request, exhibits = gathered.request, [exhibit for _, exhibit in gathered.exhibits]
    title = request.title or path.stem
    if gathered.replay:
        from tobago_tools.api.playing import play
        from tobago_tools.render.replay.html import replay_html

        played = play(gathered.replay, seed=gathered.seed)
        write_file(path, replay_html(played.table, played.events, request.title or ""), force)
        return None
    if request.kind == "pdf":
        from tobago_tools.render.canvas.pdf import to_pdf

        pages = document_pages(exhibits, _printing(request))
        write_file(path, to_pdf(pages, title), force)
        gathered.notes += _font_notes(pages)
        return len(pages)
    pictures = [exhibit.picture() for exhibit in exhibits]
    if request.kind == "png":
        from tobago_tools.render.canvas.png import to_png

        write_file(path, to_png(pictures[0], request.width), force)
        gathered.notes += _font_notes(pictures)
    elif request.kind == "svg":
        write_file(path, to_svg(pictures[0]) + "\n", force)
    else:
        write_file(path, to_html(pictures, title), force)
    return None


def _printing(request: RenderRequest) -> Printing:
    printing = Printing(PAPERS[request.paper or "a4"], request.hex_mm, title=request.title)
    return replace(printing, card_mm=request.card_mm) if request.card_mm else printing


def _font_notes(pictures: Sequence[Picture]) -> list[str]:
    missing = missing_characters(item for picture in pictures for item in picture.items)
    if not missing:
        return []
    return [
        f"No font on this computer has {quoted(missing, most=8)}, so boxes stand in their place: "
        "install one that has, such as Noto, and draw again."
    ]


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
            for entry in island.landmark_lines(exhibit.board):
                click.echo(entry)
        if isinstance(exhibit, BoardExhibit) and (sites := exhibit.drawing.sites) is not None:
            click.echo(f"Sites: {' '.join(space_names(sites)) or 'none'}")
    if gathered.seed is not None:
        click.echo(f"Drawn with --seed {gathered.seed}.")
    if output:
        length = f" ({counted(pages, 'page')})" if pages else ""
        click.echo(printable(f"Wrote {output}{length}."))
    for note in dict.fromkeys(gathered.notes):
        click.echo(printable(note), err=True)


def _facts(exhibit: Exhibit) -> dict[str, object]:
    if isinstance(exhibit, DeckExhibit):
        return {"name": exhibit.deck.name, "cards": [str(card) for card in exhibit.deck.cards]}
    if not isinstance(exhibit, BoardExhibit):
        return {"name": exhibit.sections.name}
    board, sites = exhibit.board, exhibit.drawing.sites
    return {
        "name": board.name,
        "map": board.island.drawn_rows(),
        "landmarks": landmarks_data(board),
        "facings": facings_data(board),
        "sites": None if sites is None else space_names(sites),
    }
