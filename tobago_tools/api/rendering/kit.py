"""From a board's file and the flags of `tobago kit` to its PDF."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tobago_tools.api.rendering.notes import drawing_notes
from tobago_tools.checks.table import require_playable
from tobago_tools.files.loading import Loaded, as_table, load, load_table
from tobago_tools.files.phrasebooks import load_phrasebook
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.findings import UsageError
from tobago_tools.model.progress import stage
from tobago_tools.model.rules import PLAYER_COUNTS
from tobago_tools.model.sections import Sections
from tobago_tools.model.texts import told
from tobago_tools.render.canvas.pdf import to_pdf
from tobago_tools.render.paper.kit.components import Components
from tobago_tools.render.paper.kit.document import Kit, make_kit
from tobago_tools.render.paper.pages import Printing


@dataclass(frozen=True)
class KitRequest:
    """The flags that say what goes into a kit."""

    deck: str | None = None
    rules: str | None = None
    seed: int | None = None
    lang: str | None = None
    everything: bool = False
    save_ink: bool = False


@stage("Drawing the kit")
def write_kit(
    name: str, output: str, force: bool, request: KitRequest, printing: Printing
) -> tuple[Kit, list[str]]:
    """Write the PDF, and return the kit with notes. Refuses a game that cannot be set up."""
    if Path(output).suffix.lower() != ".pdf":
        raise UsageError(f"a kit is a PDF: end the name '{output}' in .pdf")
    content = load(name, request.deck, request.rules, ("board", "sections"))
    words = load_phrasebook(request.lang, content.files)
    check_outputs(output, force=force)
    kit, pdf, board = drawn_kit(content, request, replace(printing, words=words))
    write_outputs({output: pdf}, force)
    return kit, drawing_notes(board, words, kit.pages)


def drawn_kit(
    content: Loaded[Any], request: KitRequest, printing: Printing
) -> tuple[Kit, bytes, Board]:
    """The kit of a board or sections, its PDF, and the board as printed. It opens no file."""
    loaded = as_table(content, request.seed or 0)
    table = loaded.value
    require_playable(table, min(PLAYER_COUNTS), loaded)
    sections = content.value if isinstance(content.value, Sections) else None
    if request.seed is not None:
        placed = place_landmarks(table.board, table.rules, request.seed)
        table, sections = replace(table, board=placed), None
    # The bundled island is played with just what the box holds.
    box = Components() if request.everything else Components.of(load_table().value)
    kit = make_kit(table, box, printing, request.save_ink, sections)
    title = printing.title or told(table.board.name, printing.words)
    return kit, to_pdf(kit.pages, title), table.board
