import csv

import pytest
from PIL import Image

from tests.support import run, write


def rows_in(folder):
    with (folder / "cards.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_each_different_card_is_one_image_with_its_copies_listed(tmp_path, islet):
    flags = ("--treasures", "--lang", "de", "--dpi", 100, "--bleed-mm", 2, "--card-mm", "mini-euro")
    assert run("export", "cards", islet, "-o", tmp_path, *flags).exit_code == 0
    rows = rows_in(tmp_path)
    assert [int(row["copies"]) for row in rows] == [5, 4, 1, 3, 2, 1]
    assert [rows[index]["heading"] for index in (1, 4, 5)] == [
        "neben einer Hütte",
        "7 Gold",
        "Fluch",
    ]
    named = {row[column] for row in rows for column in ("image", "back")}
    assert named == {path.name for path in tmp_path.glob("*.png")}
    assert len({(tmp_path / name).read_bytes() for name in named}) == 8
    with Image.open(tmp_path / "clue-back.png") as back:
        assert (back.mode, back.size, round(back.info["dpi"][0])) == ("RGB", (189, 283), 100)
        assert back.getpixel((0, 0)) == back.getpixel((188, 282)) == back.getpixel((12, 12))


@pytest.mark.parametrize(
    ("preset", "size", "bleed"),
    [("the-game-crafter", (825, 1125), 37.5), ("makeplayingcards", (816, 1110), 36)],
)
def test_a_preset_has_the_shop_s_pixels_and_keeps_clear_of_the_cut(tmp_path, preset, size, bleed):
    deck = write(tmp_path, "deck.yaml", "cards: [not in lake]")
    run("export", "cards", deck, "--preset", preset, "-o", tmp_path)
    with Image.open(tmp_path / rows_in(tmp_path)[0]["image"]) as card:
        assert card.size == size
        left, top, right, bottom = card.convert("L").point(lambda grey: grey < 128).getbbox()
    margins = [(it - bleed) * 25.4 / 300 for it in (left, top, size[0] - right, size[1] - bottom)]
    assert 3.2 <= min(margins) <= max(margins) < 3.4


def test_no_cell_starts_a_formula(tmp_path, islet):
    words = """
        format: tobago-words/1
        extends: en
        sentences: {kit: {curse: " =1+1"}, table: {gold: "@{count}"}}
    """
    lang = write(tmp_path, "words.yaml", words)
    run("export", "cards", islet, "--treasures", "--lang", lang, "--dpi", 30, "-o", tmp_path)
    cells = [cell for row in rows_in(tmp_path) for cell in row.values()]
    assert "'@7" in cells
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]


def test_a_deck_alone_guesses_at_looks_and_names_what_an_earlier_export_left(tmp_path):
    deck = write(tmp_path, "deck.yaml", "extends: standard\ncards: [in swamp]")
    write(tmp_path, "out/002-in-bog.png", "")
    result = run("export", "cards", deck, "--only-new", "--dpi", 30, "-o", tmp_path / "out")
    assert [row["card"] for row in rows_in(tmp_path / "out")] == ["in swamp"]
    assert "'swamp' is a guess" in result.stderr
    assert "Not part of this export: 002-in-bog.png" in result.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--only-new", "-o", "out"], "no cards that the box lacks"),
        (["--preset", "makeplayingcards", "--bleed-mm", "0", "-o", "out"], "leave out"),
        (["-o", "cards.csv"], "names a folder"),
        (["--dpi", "1200", "--card-mm", "200x280", "-o", "out"], "lower --dpi"),
    ],
)
def test_a_request_that_cannot_be_met_writes_nothing(tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    result = run("export", "cards", "standard", *flags)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.stderr
