"""The slow work of "Print and share": a kit or a booklet, with pages to look at first."""

from collections.abc import Sequence
from typing import NamedTuple

from tobago_tools.api.rendering.inputs import Inputs, gather
from tobago_tools.api.rendering.kit import KitRequest, drawn_kit
from tobago_tools.api.rendering.notes import font_notes
from tobago_tools.api.rendering.request import RenderRequest
from tobago_tools.files.loading import Loaded
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.words import quoted
from tobago_tools.render.canvas.pdf import to_pdf
from tobago_tools.render.canvas.scene import Picture
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.exhibits import PuzzleExhibit, document_pages
from tobago_tools.render.paper.booklet import title_of
from tobago_tools.render.paper.pages import Printing
from tobago_tools.render.puzzles.html import puzzles_html

_MOST_PREVIEWED = 24


class Printed(NamedTuple):
    """`previews` are the first pages as SVG. `page` is the one to solve puzzles on."""

    pdf: bytes
    pages: int
    previews: list[str]
    notes: list[str]
    page: str = ""


def kit(loaded: Loaded[Table], request: KitRequest, printing: Printing) -> Printed:
    drawn, pdf, board = drawn_kit(loaded, request, printing)
    return _printed(pdf, drawn.pages, board, printing.words)


def booklet(inputs: Inputs, printing: Printing) -> Printed:
    exhibits = (each for _, each in gather(inputs, RenderRequest("pdf")).exhibits)
    puzzles, words = [it for it in exhibits if isinstance(it, PuzzleExhibit)], printing.words
    puzzles.sort(key=lambda it: it.rank)  # as the page has them
    pages = document_pages(puzzles, printing)
    pdf = to_pdf(pages, title_of([each.puzzle for each in puzzles], words))
    return _printed(pdf, pages, puzzles[0].board, words)._replace(
        page=puzzles_html(puzzles, "", words)
    )


def _printed(pdf: bytes, pages: Sequence[Picture], board: Board, words: Phrasebook) -> Printed:
    notes = font_notes(pages)
    if lacking := words.untranslated(board.vocabulary.targets):
        notes.append(f"To translate {quoted(lacking, most=8)}, see Names under “Story and rules”.")
    return Printed(pdf, len(pages), [to_svg(page) for page in pages[:_MOST_PREVIEWED]], notes)
