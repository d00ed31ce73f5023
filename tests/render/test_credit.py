import pytest

from tests.pdfs import page_texts
from tests.support import run
from tobago_tools import new_game
from tobago_tools.web.play.pictures import setting

CREDIT = """author: Ann [b]
version: 1.10
licence: CC BY 4.0
story: {en: Rum runs low., sv: Rommen tryter.}
deck: {extends: standard, author: Bo, version: 3, cards: [north of huts]}
"""


@pytest.fixture
def signed(cove):
    cove.write_text(cove.read_text("utf-8") + CREDIT)
    return cove


def test_every_sheet_of_a_kit_tells_its_edition_and_none_names_a_flag(signed, tmp_path):
    run("kit", signed, "--lang", "sv", "-o", tmp_path / "kit.pdf")
    *sheets, cards = page_texts(tmp_path / "kit.pdf")
    assert "Rommen tryter. Av Ann [b] · Version 1.10 · CC BY 4.0" in sheets[0]
    assert "Ledtrådskorten: Av Bo · Version 3" in sheets[0]
    assert all("Version 1.10" in text and "--" not in text for text in sheets)
    assert "Version 3" in cards


def test_a_booklet_has_todays_credit_and_stories_and_says_what_is_amiss(signed, tmp_path):
    folder, booklet = tmp_path / "puzzles", tmp_path / "booklet.pdf"
    run(
        "puzzle",
        "new",
        signed,
        "--seed",
        1,
        "--count",
        2,
        "--answer",
        "F7",
        "--story",
        "Dig, matey.",
        "-o",
        folder,
    )
    signed.write_text(signed.read_text("utf-8").replace("1.10", "2"))
    assert "puzzle-02.yaml have the same answer." in run("render", folder, "-o", booklet).stderr
    pages = page_texts(booklet)
    assert "Rum runs low. By Ann [b] · Version 2 · CC BY 4.0" in pages[0]
    assert all("Version 2" in text for text in pages)
    assert sum("Dig, matey." in text for text in pages) == 2
    run("board", "grow", signed)
    assert "puzzle renew" in run("render", folder, "-o", booklet).stderr


def test_pictures_and_exports_carry_the_credit(signed, tmp_path):
    run("render", signed, "-o", tmp_path / "isle.svg")
    assert "By Ann [b] · Version 1.10" in (tmp_path / "isle.svg").read_text("utf-8")
    run("export", "tiled", signed, "-o", tmp_path / "isle.tmx")
    assert "author: " in (tmp_path / "isle.tmx").read_text("utf-8")
    run("export", "cards", signed, "--only-new", "--dpi", 72, "-o", tmp_path / "cards")
    assert (tmp_path / "cards/credit.txt").read_text("utf-8").splitlines() == [
        "Rum runs low.",
        "By Ann [b] · Version 1.10 · CC BY 4.0",
        "The clue cards: By Bo · Version 3",
    ]


def test_the_play_page_and_the_replay_carry_it_too(signed, tmp_path):
    heading, paragraphs = setting(new_game(signed, seed=1))["welcome"][0]
    assert (heading, paragraphs[0]) == ("Pelican Island", "Rum runs low.")
    run("simulate", signed, "--seed", 1, "--record", tmp_path / "game.yaml")
    run("render", tmp_path / "game.yaml", "-o", tmp_path / "game.html")
    replay = (tmp_path / "game.html").read_text("utf-8")
    assert "By Ann [b] · Version 1.10" in replay
    assert "<p>Rum runs low.</p>" in replay
