"""From the files and flags of `tobago export` to the files that it writes."""

import os
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import oslex

from tobago_tools.api.rendering.notes import drawing_notes, font_notes
from tobago_tools.checks.table import require_playable
from tobago_tools.exchange.cards import (
    Pile,
    card_files,
    card_pixels,
    clue_cards,
    treasure_cards,
)
from tobago_tools.exchange.cuts import PRESETS, USUAL_BLEED, Cut
from tobago_tools.exchange.tiled.exporting import tiled_files
from tobago_tools.exchange.tts.layout import TabletopLayout
from tobago_tools.exchange.tts.objects import Images
from tobago_tools.files.loading import as_table, load, load_deck, load_table
from tobago_tools.files.phrasebooks import load_phrasebook, untranslated_notes
from tobago_tools.files.saving.journal import note_saving
from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.clues import STANDARD_VOCABULARY
from tobago_tools.model.clues.forms import names_in
from tobago_tools.model.content import Deck
from tobago_tools.model.findings import UsageError
from tobago_tools.model.progress import stage
from tobago_tools.model.rules import PLAYER_COUNTS, STANDARD
from tobago_tools.model.words import listed, quoted
from tobago_tools.render.canvas.palette import unusable_wishes
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.credit import deck_introduction, introduction
from tobago_tools.render.exhibits import cards_beyond
from tobago_tools.render.paper.cards.backs import clue_back, treasure_back
from tobago_tools.render.paper.kit.components import Components
from tobago_tools.render.paper.pages import Printing


@dataclass(frozen=True)
class Export:
    """`files` starts with the one to open. `advice` is what to do next; `notes` are warnings."""

    files: list[str]
    advice: list[str]
    notes: list[str]
    seed: int | None = None


def export_tiled(
    board: str, output: str, seed: int | None, deck: str | None, rules: str | None, force: bool
) -> Export:
    """Write a Tiled map. `seed` draws the island of a sections file; open landmarks stay open."""
    loaded = load_table(board, deck, rules, seed)
    note_saving()
    files = tiled_files(loaded, output)
    write_outputs(files, force)
    advice = f"Paint in Tiled, then: tobago board import {oslex.quote(output)} -o NEW.yaml"
    return Export([*files], [advice], [*unusable_wishes(loaded.value.board.island.legend)], seed)


@stage("Laying the table")
def export_tts(
    board: str,
    output: str,
    base_url: str | None,
    seed: int | None,
    deck: str | None,
    rules: str | None,
    lang: str | None,
    force: bool,
) -> Export:
    """Write a saved object for Tabletop Simulator. Refuses a game that cannot be set up."""
    _require_folder(output)
    images = Images(_web_address(base_url) if base_url else Path(output).resolve().as_uri())
    seed = fresh_seed() if seed is None else seed
    loaded = load_table(board, deck, rules, seed)
    table, words = loaded.value, load_phrasebook(lang, loaded.files)
    require_playable(table, min(PLAYER_COUNTS), loaded)
    layout = TabletopLayout(table, Components.of(load_table().value), words, seed, images)
    files = _write_into(output, layout.files(), force)
    advice = [
        "Copy it, and the PNG of the same name, to Tabletop Simulator's Saves/Saved Objects.",
        f"Upload the other images to {images.address}/"
        if base_url
        else "Leave the images where they are. Only you will see them: see --base-url.",
    ]
    notes = drawing_notes(table.board, words, layout.drawn) + _leftover_notes(output, files)
    return Export(files, advice, notes, seed)


def export_cards(
    deck: str,
    output: str,
    board: str | None,
    only_new: bool,
    treasures: bool,
    dpi: int,
    bleed_mm: float | None,
    preset: str | None,
    card_mm: tuple[float, float] | None,
    lang: str | None,
    force: bool,
) -> Export:
    """Write an image for each card. `deck` may also be a board, which stands for its deck."""
    _require_folder(output)
    if preset and (card_mm or bleed_mm is not None):
        raise UsageError("--preset sets the size and the bleed: leave out --card-mm and --bleed-mm")
    own = Cut(card_mm or Printing().card_mm, USUAL_BLEED if bleed_mm is None else bleed_mm)
    cut = PRESETS[preset] if preset else own
    size, margin = cut.drawn_size, cut.bleed + cut.inset
    width, height = card_pixels(size, margin, dpi)
    islands = ("board", "sections")
    loaded = load(board, deck, kinds=islands) if board else load(deck, kinds=("deck", *islands))
    table = None if isinstance(loaded.value, Deck) else as_table(loaded, 0).value
    cards, rules = (table.deck, table.rules) if table else (loaded.value, STANDARD)
    values = Counter(rules.treasure_cards if treasures else ())
    if only_new:
        cards = cards_beyond(cards, load_deck().value)
        values -= Counter(STANDARD.treasure_cards)
    if not (cards.cards or values):
        raise UsageError(f"{deck} has no cards{' that the box lacks' * only_new}")
    words = load_phrasebook(lang, loaded.files)
    style = ClueStyle.of(table.board if table else None, cards.clues, words)
    piles = [
        Pile("clue", clue_cards(cards, style, size), clue_back(size)),
        Pile("treasure", treasure_cards([*values.elements()], words, size), treasure_back(size)),
    ]
    contents = card_files(piles, margin, dpi)
    about = introduction(table.board.credit, words) if table else []
    if about := [*about, *deck_introduction(cards, words)]:
        contents["credit.txt"] = "".join(f"{text}\n" for text in about).encode()
    files = _write_into(output, contents, force)
    advice = (
        f"Each is {width} x {height} pixels at {dpi} dpi: "
        f"a card of {cut.size[0]:.4g} x {cut.size[1]:.4g} mm, with {cut.bleed:g} mm of bleed."
    )
    names = names_in(cards.clues)
    vocabulary = table.board.vocabulary if table else STANDARD_VOCABULARY
    notes = [
        *unusable_wishes(table.board.island.legend if table else ()),
        *untranslated_notes(words, names),
        *font_notes([card.face.picture() for pile in piles for card in set(pile.cards)]),
        *_leftover_notes(output, files),
    ]
    if unknown := sorted(set(names).difference(vocabulary.targets)):
        notes.append(f"The look of {quoted(unknown)} is a guess: give a --board that has them.")
    return Export(files, [advice], notes)


def _require_folder(path: str) -> None:
    note_saving()
    if (
        not path
        or os.path.isfile(path)
        or Path(path).suffix.lower() in (".json", ".csv", ".png", ".pdf")
    ):
        raise UsageError(f"this writes several files, so -o names a folder, not '{path}'")


def _web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^?#]*", text.strip(), re.IGNORECASE):
        raise UsageError(
            f"--base-url is the address of a folder, such as https://example.org/isle, not '{text}'"
        )
    return quote(text.strip(), safe=":/%@+,;=&[]")


def _write_into(folder: str, files: dict[str, bytes], force: bool) -> list[str]:
    paths = {str(Path(folder, name)): data for name, data in files.items()}
    write_outputs(paths, force)
    return [*paths]


def _leftover_notes(folder: str, files: list[str]) -> list[str]:
    """An image of a card that has left the deck could be sent to the printer by mistake."""
    others = sorted(path.name for path in Path(folder).glob("*.png") if str(path) not in files)
    return [f"Not part of this export: {listed(others, most=3)}, in {folder}."] if others else []
