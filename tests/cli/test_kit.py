"""`tobago kit`, as a user runs it."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.pdfs import page_texts
from tests.support import run, run_json


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_kit_in_another_language_on_large_paper():
    flags = (
        "--lang",
        "de",
        "--paper",
        "a3",
        "--card-mm",
        "Mini Euro",
        "--duplex",
        "--bleed-mm",
        "2",
    )
    result = run_json("kit", "cormorant", "-o", "kit.pdf", *flags)
    pages = PdfReader("kit.pdf").pages
    assert len(pages) == result["pages"] == result["parts"]["pieces"][1]
    assert float(pages[0].mediabox.width) == pytest.approx(297 / 25.4 * 72)
    assert result["printed"]["landmarks"] == {"lighthouse": 1, "wreck": 2}
    assert "Leuchtturm" in page_texts("kit.pdf")[result["parts"]["pieces"][0] - 1]


def test_all_prints_what_the_box_has_too():
    printed = run_json("kit", "pelican", "--all", "-o", "kit.pdf")["printed"]
    assert (len(printed["cards"]), len(printed["gold"]), printed["roses"]) == (52, 39, 15)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("pelican -o kit.png", 2, "a kit is a PDF"),
        ("pelican -o kit.pdf --card-mm tiny", 2, "mini-american"),
        ("pelican -o kit.pdf --bleed-mm 11", 2, "from 0 to 10 mm"),
        ("pelican -o kit.pdf --deck wreckers", 1, "unknown-target"),
    ],
)
def test_what_makes_no_kit_is_refused(arguments, status, words):
    result = run("kit", *arguments.split())
    assert (result.exit_code, words in result.output) == (status, True)
    assert not list(Path().glob("kit.*"))
