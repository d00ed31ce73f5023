"""Writes what `tobago render` draws as an SVG, PNG, PDF or HTML file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tobago_tools.api.rendering.inputs import Gathered, gather, read_inputs
from tobago_tools.api.rendering.notes import font_notes
from tobago_tools.api.rendering.request import RenderRequest
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.model.findings import UsageError
from tobago_tools.model.progress import stage
from tobago_tools.model.words import listed
from tobago_tools.render.canvas.svg import to_html, to_svg
from tobago_tools.render.exhibits import PuzzleExhibit, document_pages
from tobago_tools.render.paper.pages import Printing

_PRINT_FLAGS = ("paper", "hex_mm", "card_mm", "title", "duplex", "bleed_mm")
_KINDS = ("svg", "png", "pdf", "html")


@stage("Drawing")
def render(
    names: Sequence[str], output: str | None, force: bool, **choices: Any
) -> tuple[Gathered, int | None]:
    """Draw the named files into `output`. Returns what was drawn, and a PDF's count of pages."""
    kind = _file_kind(output)
    request = RenderRequest(kind, **choices)
    gathered = gather(read_inputs(names, request), request)
    if output is None:
        return gathered, None
    check_outputs(output, force=force)
    data, pages = _drawn(gathered, Path(output).stem)
    write_outputs({output: data}, force)
    return gathered, pages


def _file_kind(output: str | None) -> str:
    if output is None:
        return "text"
    kind = Path(output).suffix.lower().removeprefix(".")
    if kind not in _KINDS:
        endings = listed((f".{kind}" for kind in _KINDS), "or")
        raise UsageError(f"cannot tell what to write to '{output}': end its name in {endings}")
    return kind


def _drawn(gathered: Gathered, file_name: str) -> tuple[str | bytes, int | None]:
    request, exhibits = gathered.request, [exhibit for _, exhibit in gathered.exhibits]
    title = request.title or file_name
    if gathered.replay:
        from tobago_tools.api.playing import play
        from tobago_tools.render.replay.html import replay_html

        played = play(gathered.replay, seed=gathered.seed)
        return replay_html(
            played.table, played.events, played.positions, request.title or "", gathered.words
        ), None
    if gathered.to_solve:
        from tobago_tools.render.puzzles.html import puzzles_html

        puzzles = [each for each in exhibits if isinstance(each, PuzzleExhibit)]
        return puzzles_html(puzzles, request.title or "", gathered.words), None
    if request.kind == "pdf":
        from tobago_tools.render.canvas.pdf import to_pdf

        flags = {name: getattr(request, name) for name in _PRINT_FLAGS}
        pages = document_pages(exhibits, Printing.from_flags(**flags, words=gathered.words))
        gathered.notes += font_notes(pages)
        return to_pdf(pages, title), len(pages)
    pictures = [exhibit.picture() for exhibit in exhibits]
    if request.kind == "png":
        from tobago_tools.render.canvas.png import to_png

        gathered.notes += font_notes(pictures)
        return to_png(pictures[0], request.width), None
    if request.kind == "svg":
        return to_svg(pictures[0]) + "\n", None
    return to_html(pictures, title, gathered.words.language), None
