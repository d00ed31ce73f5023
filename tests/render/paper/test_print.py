"""Pages and PDFs."""

import io
import math
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from tests.render.paper.pages import assert_tidy, labels
from tests.support import outside_tool
from tobago_tools.files.loading import load_deck, load_table
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Form, parse_clue
from tobago_tools.model.content import Deck, Puzzle
from tobago_tools.model.island import Island, Terrain
from tobago_tools.model.phrasebook import LANGUAGES, bundled_phrasebook
from tobago_tools.model.rules import STANDARD
from tobago_tools.render.canvas import typesetting
from tobago_tools.render.canvas.lettering import text_width, wrapped
from tobago_tools.render.canvas.palette import terrain_looks
from tobago_tools.render.canvas.pdf import to_pdf
from tobago_tools.render.canvas.png import to_png
from tobago_tools.render.canvas.scene import Box, Group, Label, Stamp
from tobago_tools.render.canvas.svg import markup
from tobago_tools.render.clues.pictograms import pictogram
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.clues.wording import Wording
from tobago_tools.render.island import layout
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.icons import landmark_icon
from tobago_tools.render.paper.board_pages import board_pages, playing_board
from tobago_tools.render.paper.booklet import booklet_pages
from tobago_tools.render.paper.cards.clues import card_sheets, clue_card
from tobago_tools.render.paper.hints import hints
from tobago_tools.render.paper.lessons import EXAMPLES
from tobago_tools.render.paper.pages import PAPERS, Printing, paragraph
from tobago_tools.render.paper.tiling import OVERLAP, tiling

HERON = place_landmarks(load_table("heron").value.board, STANDARD, 1)
DECK = load_deck("swamp").value
STYLE = ClueStyle.of(HERON)
EVERY_FORM = (
    *map(parse_clue, EXAMPLES.values()),
    parse_clue("not closer to largest scrubland than smallest mountain"),
    parse_clue("not 3 to 12 from hut and not in line with palm and next to at least 6 swamp"),
)


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("size", [(100, 80), (186, 273), (187, 274), (640, 470), (90, 1500)])
def test_tiles_cover_the_drawing_overlap_and_fit_the_paper(paper, size):
    whole = Box(0, 0, *size)
    plan = tiling(whole, [whole], Printing(paper))
    room = plan.paper.grown(-6.35)
    assert all(part.width <= room.width and part.height <= room.height for part in plan.parts)
    across = sorted({(part.left, part.right) for part in plan.parts})
    down = sorted({(part.top, part.bottom) for part in plan.parts})
    assert len(plan.parts) == len(across) * len(down)
    for spans, length in zip((across, down), size, strict=True):
        starts, ends = zip(*spans, strict=True)
        assert starts == pytest.approx((0, *(end - OVERLAP for end in ends[:-1])))
        assert ends[-1] == pytest.approx(length)


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("hex_mm", [22, 40, 75])
def test_all_the_land_is_printed_and_no_sheet_is_only_sea(paper, hex_mm):
    size, _ = playing_board(HERON, Drawing(), hex_mm, Printing(paper))
    parts = [part.scaled(1 / size.scale) for part in size.parts]
    corners = [corner for space in HERON.island.spaces for corner in layout.corners(space)]
    assert all(any(part.holds(corner) for part in parts) for corner in corners)
    assert all(any(map(part.holds, corners)) for part in parts)
    room = size.paper.grown(-6.35)
    assert all(part.width <= room.width and part.height <= room.height for part in size.parts)


def test_an_island_like_an_l_needs_no_sheet_in_its_bay():
    arms = [Box(0, 0, 180, 520), Box(0, 400, 520, 120)]
    assert len(tiling(Box(0, 0, 520, 520), arms, Printing()).parts) == 4


def test_hexes_are_printed_at_the_size_asked_for():
    sheet = list(board_pages(HERON, Drawing(), Printing(hex_mm=37)))[1]
    names, space = dict(labels(sheet.items)), HERON.island.spaces[20]
    for near in HERON.island.neighbours[space]:
        assert math.dist(names[str(space)].middle, names[str(near)].middle) == pytest.approx(37)


@pytest.mark.parametrize("paper", [PAPERS["a4"], PAPERS["letter"]])
def test_nine_cards_go_on_a_sheet_and_every_copy_is_printed(paper):
    deck = Deck(DECK.cards[:9] * 2 + DECK.cards[:1])
    sheets = list(card_sheets(deck, STYLE, Printing(paper)))
    cards = [[item for item in sheet.items if isinstance(item, Group)] for sheet in sheets]
    assert list(map(len, cards)) == [9, 9, 1]
    assert (cards[0][1].x - cards[0][0].x, cards[0][3].y - cards[0][0].y) == pytest.approx((63, 88))


@pytest.mark.parametrize("size", [(63, 88), (25, 25), (44, 68), (120, 40)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_fit_on_a_card(size, language):
    long_one = parse_clue("not within 12 of largest " + "wandering dune " * 6 + "x" * 60)
    clues = (*DECK.clues, long_one, *EVERY_FORM)
    targets = ClueStyle.of(HERON, clues, bundled_phrasebook(language))
    for clue in clues:
        assert_tidy(clue_card(clue, targets, size, "a deck").art.items, Box(0, 0, *size))


def test_different_clues_have_different_pictograms():
    more = ("within 4 of hut", "exactly 9 from hut", "4 to 9 from hut", "in lake and in beach")
    clues = {*DECK.clues, *EVERY_FORM, *map(parse_clue, more)}
    clues |= {clue.opposite for clue in clues}
    style, room = ClueStyle.of(HERON, clues), Box(0, 0, 50, 30)
    assert len({markup([pictogram(clue, style, room, 20)]) for clue in clues}) == len(clues)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_booklet_teaches_just_the_forms_that_it_uses(language):
    words = bundled_phrasebook(language)

    def taught(clues):
        pages = list(booklet_pages([Puzzle(HERON, clues)], ["easy"], Printing(words=words)))
        for page in pages:
            assert_tidy(page.items, page.box.grown(-6.35))
        text = " ".join(text for page in pages for text, _ in labels(page.items))
        return {subject for subject in EXAMPLES if words.say(f"lesson.{subject}") in text}

    clues = tuple(clue for clue in EVERY_FORM if "volcano" not in clue.names)
    assert taught(clues) >= {form.name.lower() for form in Form}
    assert taught((parse_clue("in smallest lake or not next to hut"),)) == {
        *("or", "in", "smallest", "not", "next_to")
    }


def test_hints_give_away_more_and_more():
    board = Board(Island.from_rows(["BBBBJJJ", "BBBBJJL"]))
    clues = tuple(map(parse_clue, ["in jungle", "next to lake", "north of lake"]))
    puzzle = Puzzle(board, clues)
    assert hints(puzzle, Wording()) == (
        "Start with “next to a lake”. It leaves 2 spaces.",
        "The treasure is at G1 or F2.",
        "The treasure is in row 1.",
    )
    assert (
        hints(Puzzle(board, (parse_clue("in lake"),)), Wording())[1] == "The treasure is in a lake."
    )


@pytest.mark.parametrize("paper", PAPERS.values())
def test_a_booklet_has_room_for_any_number_of_clues(paper):
    lengths = (1, 6, 7, 12, 13)
    clues = (parse_clue("not within 3 of largest scrubland"), *DECK.clues[::-1])
    puzzles = [Puzzle(HERON, clues[:length], name="A long name " * 20) for length in lengths]
    pages = list(booklet_pages(puzzles, ["hard"] * 5, Printing(paper)))
    assert len(pages) == 1 + 6 + 1 + 1
    for page in pages:
        assert_tidy(page.items, paper.grown(-5))
    assert Wording().heading(clues[12]) in dict(labels(pages[6].items))


def test_wrapping_loses_nothing():
    text = "short words and averyveryverylongwordthatfitsnoline 宝島宝島宝島宝島宝島"
    lines = wrapped(text, 1, 8)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(text_width(line, 1) for line in lines) <= 8


def test_names_are_real_text_in_embedded_fonts():
    name = "Skattön Łąka Остров Νησί"
    pages = list(board_pages(HERON, Drawing(title=name), Printing()))
    data = to_pdf(pages, name)
    (page,) = PdfReader(io.BytesIO(data)).pages
    assert name in page.extract_text()
    assert not page.images
    assert data.count(b"/FontFile2") == data.count(b"/BaseFont") == 2
    assert data == to_pdf(pages, name)


def outlines(text):
    return [glyph.items[0].path for glyph in typesetting.outlined(Label(text, 0, 0, 10)).items]


def test_right_to_left_words_are_turned_and_their_numbers_are_not():
    assert outlines("a אב 12 ג z") == [outlines(each)[0] for each in "a ג 12 בא z"]


def test_a_line_that_begins_in_hebrew_runs_from_the_right_with_its_brackets_turned():
    assert outlines("א (ב-C4) ג!") == [outlines(each)[0] for each in "!ג (C4-ב) א"]


def test_every_line_of_a_hebrew_paragraph_runs_from_the_right():
    first, second = paragraph("אבגדהוזח C4 אב", Box(0, 0, 20, 20), 4)
    assert (first.anchor, second.text, second.right_to_left) == ("end", "C4 אב", True)


@pytest.mark.parametrize("room", range(3, 9))
def test_no_japanese_line_begins_with_a_comma_or_ends_with_an_opening_bracket(room):
    text = "火山のとなりは、次の「手番」の最初に、捨てる。ただし"
    lines = wrapped(text, 1, room)
    assert "".join(lines) == text
    assert not [it for it in lines if it[0] in "、。」" or it[-1] == "「" or len(it) > room]


def test_a_name_in_a_bundled_language_gets_our_drawing():
    assert landmark_icon("fyr").items == landmark_icon("lighthouse").items
    looks = (terrain_looks([Terrain("X", name)])[name] for name in ("vulkan", "volcano"))
    assert len(set(looks)) == 1


def test_arabic_letters_join_even_beside_hebrew():
    joined = outlines("كنز")
    assert not set(joined) & {outlines(letter)[0] for letter in "كنز"}
    assert outlines("אב كنز")[:3] == joined


def test_a_character_that_no_font_has_is_reported():
    items = [Group((Stamp((Label("Skattön \U0010fffd", 0, 0, 1),)),))]
    assert typesetting.missing_characters(items) == ["\U0010fffd"]


def test_the_pdf_shows_what_the_png_shows():
    pdftoppm = outside_tool(shutil.which("pdftoppm"), "pdftoppm")
    drawing = Drawing(HERON.island.spaces[:30], title="Skattön אב")
    (page,) = board_pages(HERON, drawing, Printing())
    command = [pdftoppm, "-png", "-scale-to-x", "840", "-scale-to-y", "1188"]
    drawn = subprocess.run(command, input=to_pdf([page]), capture_output=True, check=True)
    assert drawn.stderr == b""
    screen = Image.open(io.BytesIO(to_png(page, 840))).convert("RGBA")
    screen = Image.alpha_composite(Image.new("RGBA", screen.size, "white"), screen)
    paper = Image.open(io.BytesIO(drawn.stdout))
    blurred = [each.convert("L").filter(ImageFilter.GaussianBlur(3)) for each in (screen, paper)]
    assert ImageChops.difference(*blurred).getextrema()[1] < 40
