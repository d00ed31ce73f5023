"""What a kit holds, and what its set-up sheet says."""

from dataclasses import fields, replace

import pytest

from tests.render.paper.pages import assert_tidy, labels
from tobago_tools.files.loading import load, load_table
from tobago_tools.model.content import Deck
from tobago_tools.model.island import Island, Terrain
from tobago_tools.model.phrasebook import LANGUAGES, bundled_phrasebook, english
from tobago_tools.model.rules import STANDARD, Rules
from tobago_tools.model.treasures import NamedTreasure, TreasureCard
from tobago_tools.render.canvas.lettering import wrapped
from tobago_tools.render.clues.style import ClueStyle
from tobago_tools.render.paper.cards.clues import clue_card
from tobago_tools.render.paper.cards.treasures import treasure_card
from tobago_tools.render.paper.kit.changed_rules import changed_rules
from tobago_tools.render.paper.kit.components import Components
from tobago_tools.render.paper.kit.document import make_kit
from tobago_tools.render.paper.pages import PAPERS, Printing

PELICAN, CORMORANT = (load_table(name).value for name in ("pelican", "cormorant"))
BOX = Components.of(PELICAN)
RULES = Rules(
    gold={2: 6, 3: 9, 4: 11, 5: 6, 6: 4, 8: 2},
    curses=3,
    amulets=22,
    landmarks={"hut": 3, "palm": 3, "statue": 4},
    start_gold=(0, 2),
    house_rules=("Say boom. " * 99,),
)
EXPANSION = replace(CORMORANT, rules=RULES, deck=Deck(CORMORANT.deck.cards[1:]))


def text(pages):
    return " ".join(words for page in pages for words, _ in labels(page.items))


def test_an_island_that_needs_nothing_new_gets_only_its_board():
    kit = make_kit(PELICAN, BOX, Printing(duplex="long"))
    assert {part: len(pages) for part, pages in kit.parts.items()} == {"setup": 2, "board": 6}
    assert "Rules that differ" not in text(kit.pages)


def test_a_kit_holds_what_the_box_lacks_and_nothing_that_it_has():
    kit = make_kit(EXPANSION, BOX, Printing())
    assert set(kit.printed.clues) == set(CORMORANT.deck.cards) - set(PELICAN.deck.cards)
    assert text(kit.parts["treasure_cards"]) == "6 Gold 6 6 8 Gold 8 8 8 Gold 8 8 Curse ! !"
    assert text(kit.parts["pieces"]).split() == ["lighthouse"] * 2 + ["wreck"] * 4
    assert kit.printed.landmarks["statue"] == 1
    assert kit.printed.others == {"curses": 1, "amulets": 2}


def test_the_setup_sheet_tells_all_that_differs():
    sheet = text(make_kit(EXPANSION, BOX, Printing()).parts["setup"])
    for words in (
        "Take out of the box 51 clue cards",
        "the clue card “on the beach” 4 gold cards: 4 worth 2 1 hut Add from this kit",
        "1 statue, 1 lighthouse and 2 wrecks",
        "2 wrecks Only on the reef. Only on the coast. At least 3 steps apart.",
        "Blocked, inside a striped border: volcano.",
        "The treasure deck has 3 curses instead of 2.",
        "Player 2 starts with 2 gold",
        english().say("lesson.in_line"),
        "A hex is printed 40 mm wide",
    ):
        assert words in sheet
    assert sheet.count("boom") == 99
    assert "Player 1" not in sheet
    assert english().say("lesson.next_to") not in sheet


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_setting_has_a_sentence_of_its_own(language):
    others = {"gold": {9: 40}, "start_gold": (1,), "start_amulets": (1,)}
    others["treasures"] = {NamedTreasure(7, "crown"): 1}
    names = {field.name for field in fields(Rules)} - {"name", "landmarks", "house_rules"}
    told = set()
    for name in names:
        usual = getattr(STANDARD, name)
        value = others.get(name) or (not usual if isinstance(usual, bool) else usual + 1)
        table = replace(PELICAN, rules=Rules(**{name: value}))
        (sentence,) = changed_rules(table, bundled_phrasebook(language))
        told.add(sentence)
    assert len(told) == len(names)


@pytest.mark.parametrize(("language", "paper"), list(zip(LANGUAGES, PAPERS.values(), strict=True)))
def test_all_words_fit_where_a_printer_reaches(language, paper):
    printing = Printing(paper, card_mm=(41, 63), words=bundled_phrasebook(language))
    kit = make_kit(EXPANSION, Components(), printing)
    for page in (*kit.parts["setup"], *kit.parts["clue_cards"]):
        # On the plan of the board, the sheets' numbers lie over the island.
        assert_tidy(page.items, page.box.grown(-6.35), set(map(str, CORMORANT.board.island.spaces)))


@pytest.mark.parametrize("duplex", ["long", "short"])
def test_on_both_sides_nothing_that_is_cut_out_has_anything_else_behind_it(duplex):
    kit = make_kit(EXPANSION, BOX, Printing(duplex=duplex))
    assert all(len(pages) % 2 == 0 for pages in kit.parts.values())
    for part in ("board", "pieces"):
        assert all(page.items for page in kit.parts[part][::2])
        assert not any(page.items for page in kit.parts[part][1::2])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_smallest_cards_keep_their_sentences(language):
    style = ClueStyle.of(CORMORANT.board, CORMORANT.deck.clues, bundled_phrasebook(language))
    for clue in CORMORANT.deck.clues:
        assert style.wording.meaning(clue) in text([clue_card(clue, style, (41, 63)).art])


def test_no_line_ends_at_a_no_break_space():
    assert wrapped("Le trésor\u00a0!", 1, 4.7) == ["Le", "trésor\u00a0!"]


def test_a_large_value_of_gold_is_printed_whole():
    assert (
        text([treasure_card(TreasureCard(1000), (63, 88), english()).picture()])
        == "1000 Gold 1000 1000"
    )


def test_the_sheet_for_sections_tells_of_a_terrain_on_any_side():
    frigate = load("frigate").value

    def changed(side):
        rows = (row.replace("L", "W") if side.name == "C" else row for row in side.island.rows)
        return replace(side, island=Island(tuple(rows), (Terrain("W", "swamp"),)))

    sections = replace(frigate, sections=tuple(tuple(map(changed, it)) for it in frigate.sections))
    kit = make_kit(
        sections.table(next(iter(sections.assemblies))), BOX, Printing(), sections=sections
    )
    assert "New terrain: swamp." in text(kit.parts["setup"])
    assert "Section 3, side C, sheet 1 of" in text(kit.parts["board"])
