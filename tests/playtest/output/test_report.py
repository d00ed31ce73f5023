import os
import re

import pytest

from tests.browser import open_page
from tests.support import ROOT, run_json

NAME = "<script>alert(1)</script> & Co"


def test_the_report_shows_the_figures_in_a_browser_with_no_other_file(tmp_path):
    odd_name = "&lt;i&gt;.yaml" if os.name == "nt" else "<i>.yaml"  # Windows allows no <
    board, report = tmp_path / odd_name, tmp_path / "report.html"
    board.write_text((ROOT / "boards" / "pelican.yaml").read_text().replace("Pelican Island", NAME))
    flags = ("--games", 24, "--seed", 1, "--jobs", 1, "--against", "heron", "--report", report)
    document = run_json("playtest", board, *flags, "--bots", "scripted,random")
    with open_page(report.as_uri(), width=360) as page:
        assert page.locator("h1").inner_text() == f"Playtest of {NAME}"
        assert page.locator("script, i, link, [src]").count() == 0
        assert page.locator("svg.chart").count() == 7
        assert page.locator("svg .heat").count() == 2
        for entry, shown in zip(
            document["summary"], page.locator(".summary li").all(), strict=True
        ):
            assert f"{entry['verdict']} {entry['sentence']}" in shown.text_content()
        assert page.locator(".opening svg .heat").count() == 1
        assert page.locator("section code").all_inner_texts() == [
            oddity["command"] for oddity in document["oddities"]
        ]
        seats = page.get_by_label("Wins by seat").locator(".bar title").all_text_contents()
        assert seats == [f"{seat['win_rate']:.1%}" for seat in document["seats"]]
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(("lang", "title"), [("sv", "Speltest av"), ("de", "Spieltest von")])
def test_the_report_is_wholly_in_the_language_asked_for(tmp_path, lang, title):
    flags = ("--games", 24, "--seed", 1, "--jobs", 1, "--require", "turns > 1", "--lang", lang)
    run_json("playtest", "sandpiper", *flags, "--report", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f'<html lang="{lang}"' in page
    assert f"--until-sure --lang {lang}" in page
    assert f"<h1>{title} Sandpiper Cay" in page
    read = re.sub(r"<(style|code)>.*?</\1>|<[^>]*>", " ", page, flags=re.DOTALL)
    assert not re.findall(r"\b(?:the|games?|seat|treasures?|jungle|to)\b", read, re.IGNORECASE)
