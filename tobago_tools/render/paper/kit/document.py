"""The pages of a kit, in order: set-up sheet, board, cards and pieces."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tobago_tools.model.content import Table
from tobago_tools.model.sections import Sections
from tobago_tools.model.texts import told
from tobago_tools.model.treasures import CURSE
from tobago_tools.render.canvas.scene import Picture
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.credit import edition
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.paper.board_pages import every_terrain, playing_board, section_pages
from tobago_tools.render.paper.cards.backs import treasure_back
from tobago_tools.render.paper.cards.clues import card_sheets
from tobago_tools.render.paper.cards.sheets import cutting_sheets, one_sided
from tobago_tools.render.paper.cards.treasures import treasure_card
from tobago_tools.render.paper.flow import Block, TextColumn
from tobago_tools.render.paper.kit.components import Components
from tobago_tools.render.paper.kit.pieces import stand_ups, tokens
from tobago_tools.render.paper.kit.setup_sheet import SetupSheet
from tobago_tools.render.paper.pages import Printing, page
from tobago_tools.render.paper.playing_size import joining

USUAL_HEX_MM = 40.0


@dataclass(frozen=True)
class Kit:
    """`parts` has the pages of each part that the kit has, in order."""

    printed: Components
    parts: dict[str, list[Picture]]

    @property
    def pages(self) -> list[Picture]:
        return [page for pages in self.parts.values() for page in pages]


def make_kit(
    table: Table,
    box: Components,
    printing: Printing,
    save_ink: bool = False,
    sections: Sections | None = None,
) -> Kit:
    """All that `table` needs and `box` lacks. With `sections`, those stand for its island."""
    board, words, column = table.board, printing.words, TextColumn(printing.paper)
    hex_mm, printed = printing.hex_mm or USUAL_HEX_MM, Components.of(table) - box
    title = printing.title or told((sections or board).name, words) or words.say("print.island")
    name = edition(title, board.credit, words)
    if not (printed.clues or printed.treasure_cards):
        printing = replace(printing, duplex=None)
    shown = replace(table, board=every_terrain(sections)) if sections else table
    blocks = list(SetupSheet(shown, box, column, words, not sections).blocks(title))
    if sections:
        sheets = section_pages(sections, replace(printing, hex_mm=hex_mm, title=name))
    else:
        look = Drawing(for_print=save_ink, words=words)
        size, drawing = playing_board(board, look, hex_mm, printing)
        sheets = size.sheets(drawing, name)
        blocks += [
            column.heading(words.say("kit.making_the_board")),
            *(replace(block, leads=True) for block in size.plan(drawing, column, 62)),
            *joining(column, hex_mm, printing, glued=len(size.parts) > 1),
        ]
    strips, flat = stand_ups(printed, board, hex_mm, words), tokens(printed, board, hex_mm)
    notes = [*_card_notes(printed, printing), *[words.say("kit.stand_ups")] * bool(strips)]
    blocks += column.section(
        words.say("kit.cutting"), [*notes, *[words.say("kit.tokens")] * bool(flat)]
    )
    deck, plain = (
        replace(table.deck, cards=tuple(printed.clues.elements())),
        replace(printing, bleed_mm=0),
    )
    pieces = [*cutting_sheets(strips, None, plain), *cutting_sheets(flat, None, plain)]
    parts = {
        "setup": _setup_pages(blocks, name, printing),
        "board": list(one_sided(sheets, printing)),
        "clue_cards": card_sheets(deck, ClueStyle.of(board, deck.clues, words), printing),
        "treasure_cards": _treasure_sheets(printed, printing),
        "pieces": list(one_sided(pieces, printing)),
    }
    return Kit(printed, {part: pages for part, pages in parts.items() if pages})


def _setup_pages(blocks: list[Block], name: str, printing: Printing) -> list[Picture]:
    """They may share a sheet with each other, but not with the board."""
    contents = enumerate(TextColumn(printing.paper).pages(blocks), 1)
    pages = [page(printing.paper, items, f"{name} · {number}") for number, items in contents]
    whole_sheets = len(pages) - len(pages) % 2
    return [*pages[:whole_sheets], *one_sided(pages[whole_sheets:], printing)]


def _card_notes(printed: Components, printing: Printing) -> Iterator[str]:
    if printed.clues or printed.treasure_cards:
        say, (width, height) = printing.words.say, printing.card_mm
        yield say(f"kit.backs_{printing.duplex or 'none'}")
        yield say("kit.card_size", width=f"{width:g}", height=f"{height:g}")


def _treasure_sheets(printed: Components, printing: Printing) -> list[Picture]:
    size, words = printing.card_mm, printing.words
    cards = [*printed.gold.elements(), *[CURSE] * printed.others["curses"]]
    faces = {card: treasure_card(card, size, words) for card in set(cards)}
    return cutting_sheets([faces[card] for card in cards], treasure_back(size), printing)
