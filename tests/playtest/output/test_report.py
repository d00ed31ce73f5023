from tests.browser import open_page
from tests.support import ROOT, run_json

NAME = "<script>alert(1)</script> & Co"


def test_the_report_shows_the_figures_in_a_browser_with_no_other_file(tmp_path):
    board, report = tmp_path / "<i>.yaml", tmp_path / "report.html"
    board.write_text((ROOT / "boards" / "pelican.yaml").read_text().replace("Pelican Island", NAME))
    flags = ("--games", 24, "--seed", 1, "--jobs", 1, "--against", "heron", "--report", report)
    document = run_json("playtest", board, *flags, "--bots", "scripted,random")
    with open_page(report.as_uri(), width=420) as page:
        assert page.locator("h1").inner_text() == f"Playtest of {NAME}"
        assert page.locator("script, i, link, [src]").count() == 0
        assert page.locator("svg.chart").count() == 8
        assert page.locator("svg .heat").count() == 2
        assert page.locator("section li").first.inner_text() == document["remarks"][0]
        assert page.locator("code").all_inner_texts() == [
            oddity["command"] for oddity in document["oddities"]
        ]
        seats = page.get_by_label("Wins by seat").locator(".bar title").all_text_contents()
        assert seats == [f"{seat['win_rate']:.1%}" for seat in document["seats"]]
        assert page.evaluate("document.documentElement.scrollWidth") <= 420
