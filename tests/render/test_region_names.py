import pytest

from tests.pdfs import page_texts
from tests.support import run, write

PUZZLE = """
    board:
      map: |
        B J J .
         B S M .
      regions: {bay: [D1, D2]}
    clues: [next to bay, in jungle]
"""


@pytest.mark.parametrize("command", ["kit", "render"])
def test_every_map_on_paper_names_a_region_in_the_readers_language(tmp_path, command):
    source = "tern" if command == "kit" else write(tmp_path, "a.yaml", PUZZLE)
    run(command, source, "--lang", "de", "-o", tmp_path / "a.pdf")
    printed = " ".join(page_texts(tmp_path / "a.pdf"))
    assert "Bucht" in printed
    assert "Bay" not in printed


def test_a_playtest_words_a_card_about_a_region_as_it_is_printed(tmp_path):
    flags = ("--games", 2, "--seed", 1, "--jobs", 1, "--no-baseline", "--lang", "de")
    run("playtest", "tern", *flags, "--report", tmp_path / "a.html")
    assert "neben der Bucht" in (tmp_path / "a.html").read_text("utf-8")
