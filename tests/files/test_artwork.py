"""A designer's own pictures: reading them, keeping their paths right, and drawing them."""

import io
import json
import shutil
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms
from pypdf import PdfReader

from tests.support import ROOT, run
from tobago_tools.files import limits
from tobago_tools.files.loading import load
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.findings import ContentError
from tobago_tools.render.island.board import board_picture
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.layout import centre

TEAL, PINK = (0, 150, 140), (255, 0, 200)
OWN = """
legend: {B: {name: beach, picture: art/sand.png}}
landmarks: {gate: {count: 1, picture: 'art\\gate.jpg'}}
"""


@pytest.fixture(autouse=True)
def _pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pack/art").mkdir(parents=True)
    Image.new("RGB", (40, 30), TEAL).save("pack/art/sand.png")
    Image.new("RGB", (30, 40), PINK).save("pack/art/gate.jpg")
    Path("pack/isle.yaml").write_text((ROOT / "boards/pelican.yaml").read_text() + OWN)


def sand(name="pack/isle.yaml"):
    content = load(name).value
    return getattr(content, "table", content).board.island.terrains["B"].picture


def saved(image, kind, **options):
    image.save("pack/art/sand.png", kind, **options)
    return Image.open(io.BytesIO(sand().data))


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("RGB", (8, 8), TEAL).quantize(), "PNG", TEAL),
        (Image.new("I;16", (8, 8), 100 * 257), "PNG", (100, 100, 100)),
        (Image.new("1", (8, 8), 1), "PNG", (255, 255, 255)),
        (Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "JPEG", (0, 255, 255)),
    ],
)
def test_a_picture_keeps_its_colour_however_it_was_saved(image, kind, colour):
    assert saved(image, kind).getpixel((4, 4)) == pytest.approx(colour, abs=2)


def test_a_photograph_is_turned_upright_made_small_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "the photographer"
    copy = saved(Image.new("RGB", (2000, 1000)), "JPEG", exif=exif, comment="the photographer")
    assert copy.size == (360, 720)
    assert b"photographer" not in sand().data


def test_a_tag_of_the_wrong_type_does_not_stop_the_turning():
    tags = struct.pack(">HHIH2x", 0x0112, 3, 1, 6) + struct.pack(">HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x02" + tags + bytes(4)
    assert saved(Image.new("RGB", (20, 10)), "JPEG", exif=exif).size == (10, 20)
    assert saved(Image.new("RGB", (20, 10)), "PNG", exif=b"Exif\0\0nonsense").size == (20, 10)


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "JPEG"), ("RGBA", "PNG")])
def test_a_colour_profile_is_converted(mode, kind):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    image = Image.new(mode, (8, 8), (200, 100, 0, 128)[: len(mode)])
    for profile, colour in ((swapped, (0, 100, 200, 128)), (b"damaged", (200, 100, 0, 128))):
        pixel = saved(image, kind, icc_profile=profile).getpixel((4, 4))
        assert pixel == pytest.approx(colour[: len(mode)], abs=3)


def test_a_large_picture_is_shrunk_without_seams():
    image = Image.linear_gradient("L").resize((100, 4500))
    column = saved(image, "PNG").convert("L").resize((1, 720)).tobytes()
    assert list(column) == pytest.approx([row * 255 / 719 for row in range(720)], abs=2)


def test_a_picture_from_outside_the_pack_is_remarked():
    assert "outside-picture" not in run("validate", "pack/isle.yaml").output
    shutil.copy("pack/art/sand.png", "private.png")
    board = Path("pack/isle.yaml")
    board.write_text(board.read_text().replace("art/sand.png", "../private.png"))
    exported = run("export", "tiled", board, "-o", "isle.tmx")
    assert exported.exit_code == 0
    assert "'../private.png' lies outside" in exported.stderr


def test_a_picture_with_nothing_in_it_can_be_read():
    assert saved(Image.new("RGBA", (3, 3)), "PNG").getpixel((1, 1))[3] == 0


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.rename(path.with_name("Sands.PNG")), "did you mean 'art/Sands.PNG'?"),
        (lambda path: path.unlink() or path.mkdir(), "is not a file"),
        (lambda path: path.write_text("<svg/>"), "is not a PNG or JPEG"),
        (lambda path: Image.new("P", (2, 2)).save(path, "GIF"), "is not a PNG or JPEG"),
        (lambda path: path.write_bytes(path.read_bytes()[:60]), "is damaged"),
        (lambda path: Image.new("1", (8000, 7000)).save(path), "more than 50,000,000 pixels"),
        (lambda path: path.write_bytes(bytes(limits.PICTURE_BYTES + 1)), "larger than 20 MiB"),
    ],
)
def test_a_picture_that_cannot_be_used_is_an_error_at_its_path(spoil, words):
    spoil(Path("pack/art/sand.png"))
    with pytest.raises(ContentError) as caught:
        sand()
    (finding,) = caught.value.findings
    assert finding.code == "bad-picture"
    assert words in f"{finding.message} {finding.mend}"
    assert finding.location.column == OWN.index("art/sand")


@pytest.mark.parametrize(
    ("command", "made"),
    [
        ("board new far/off/copy.yaml --from pack/isle.yaml", "far/off/copy.yaml"),
        ("puzzle new pack/isle.yaml --seed 1 -o far/off", "far/off/puzzle-01.yaml"),
        ("simulate pack/isle.yaml --seed 1 --record far/off/game.yaml", "far/off/game.yaml"),
    ],
)
def test_a_file_made_elsewhere_still_finds_the_pictures(command, made):
    assert run(*command.split()).exit_code == 0
    assert sand(made) == sand()
    assert '"../../pack/art/gate.jpg"' in Path(made).read_text()


def test_a_record_replays_without_its_pictures():
    assert run("simulate", "pack/isle.yaml", "--seed", "1", "--record", "game.yaml").exit_code == 0
    told = run("simulate", "game.yaml").output
    shutil.rmtree("pack")
    assert sand("game.yaml") is None
    assert run("simulate", "game.yaml").output == told


def test_the_pictures_show_on_their_spaces():
    assert run("render", "pack/isle.yaml", "--seed", "1", "-o", "isle.png").exit_code == 0
    table, image = load("pack/isle.yaml").value, Image.open("isle.png").convert("RGB")
    board = place_landmarks(table.board, table.rules, 1)
    box = board_picture(board, Drawing()).box

    def colour(space):
        x, y = centre(space)
        return image.getpixel((round(2 * (x - box.left)), round(2 * (y - box.top))))

    taken = {space for spaces in board.pinned.values() for space in spaces}
    assert {colour(space) for space in set(board.island.hexes_of("beach")) - taken} == {TEAL}
    assert colour(board.pinned["gate"][0]) == pytest.approx(PINK, abs=3)


@pytest.mark.parametrize("kind", ["svg", "html", "pdf"])
def test_an_output_holds_each_picture_once(kind):
    assert run("render", "pack/isle.yaml", "--seed", "1", "-o", f"isle.{kind}").exit_code == 0
    if kind == "pdf":
        sizes = [each.image.size for each in PdfReader("isle.pdf").pages[0].images]
        assert set(sizes) == {(40, 30), (30, 40)}
    mark = b"/Subtype /Image" if kind == "pdf" else b'href="data:image/'
    assert Path(f"isle.{kind}").read_bytes().count(mark) == 2


def test_no_output_replaces_a_picture():
    assert run("render", "pack/isle.yaml", "-o", "pack/art/sand.png", "--force").exit_code == 2
    assert sand().colour == "#00968c"


def test_the_board_commands_give_keep_and_take_away_pictures():
    def board_after(*command):
        result = run("board", command[0], "pack/isle.yaml", *command[1:])
        assert result.exit_code == 0, result.output
        return load("pack/isle.yaml").value.board

    board_after("terrain", "reef", "--picture", "pack/art/gate.jpg")
    board_after("landmark", "hut", "--picture", "pack/art/sand.png")
    board = board_after("place", "--random", "--seed", "1")
    assert board.island.legend[-1].picture.link == "art/gate.jpg"
    assert board.pictures["hut"].link == "art/sand.png"
    assert set(board_after("landmark", "hut", "--picture", "").pictures) == {"gate"}
    assert not board_after("landmark", "gate", "--remove").pictures
    refused = run("board", "terrain", "pack/isle.yaml", "reef", "--picture", "art/gate.jpg")
    assert "'art/gate.jpg' does not exist" in refused.output


def test_the_events_of_a_game_leave_the_pictures_out():
    played = run("simulate", "pack/isle.yaml", "--seed", 1, "--events", "-")
    assert json.loads(played.stdout.splitlines()[0])["legend"] == {"B": "beach"}
