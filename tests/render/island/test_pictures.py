"""Boards as SVG and PNG."""

import io
import math
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image

from tobago_tools.files.loading import load_table
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import STANDARD_TERRAINS, Island, Terrain
from tobago_tools.model.rules import STANDARD
from tobago_tools.render.canvas import palette
from tobago_tools.render.canvas.png import to_png
from tobago_tools.render.canvas.scene import Picture, Shape
from tobago_tools.render.canvas.svg import markup, to_svg
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import board_picture, board_svg, terrain_svg
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.icons import landmark_icon

SVG = "{http://www.w3.org/2000/svg}"
PELICAN = place_landmarks(load_table("pelican").value.board, STANDARD, 7)


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def placed_in(svg, layer):
    (group,) = ElementTree.fromstring(svg).iterfind(f".//*[@class='{layer}']")
    return [tuple(map(float, re.findall(r"[-\d.]+", use.get("transform"))[:2])) for use in group]


def nearest_space(point):
    return min(PELICAN.island.spaces, key=lambda space: math.dist(layout.centre(space), point))


def pixels(picture):
    """Looks up the colour at a point of the picture."""
    box = picture.box
    image = Image.open(io.BytesIO(to_png(picture))).convert("RGBA")
    zoom = image.width / box.width
    return lambda x, y: image.getpixel((int((x - box.left) * zoom), int((y - box.top) * zoom)))


def test_neighbours_share_a_side():
    for place in (Hex(2, 2), Hex(3, 2)):
        for way in Direction:
            start, end = map(pytest.approx, layout.side_ends(place, way))
            assert layout.side_ends(place.step(way), way.turned(3)) == (end, start)


@pytest.mark.parametrize("seed", range(4))
def test_an_outline_holds_exactly_its_hexes_holes_and_islets_included(seed):
    stream, grid = Stream(seed), [Hex(row, column) for row in range(7) for column in range(7)]
    group = {place for place in grid if stream.random() < 0.7}
    shape = Shape(layout.outline_path(group, 2, 6), "#000000")
    colour_at = pixels(Picture(layout.bounds(grid), (shape,)))
    assert {place for place in grid if colour_at(*layout.centre(place))[3]} == group


def test_every_space_shows_its_terrains_colour():
    colour_at = pixels(board_picture(PELICAN, Drawing()))
    looks = palette.island_looks(PELICAN.island)
    for space, terrain in PELICAN.island.terrain_at.items():
        (x, y), colour = layout.centre(space), palette.channels(looks[terrain].colour)
        ring = (math.radians(degrees) for degrees in range(0, 360, 10))
        assert colour in {colour_at(x + 22 * math.cos(a), y + 22 * math.sin(a))[:3] for a in ring}


def test_a_picture_has_its_name_coordinates_and_legend():
    words = texts(board_svg(PELICAN))
    assert {"Pelican Island", "A", "1", "jungle", "hut", "palm"} <= set(words)
    assert {str(space) for space in PELICAN.island.spaces} <= set(words)
    assert "jungle" not in texts(board_svg(PELICAN, legend=False))


def test_landmarks_and_sites_stand_on_their_spaces():
    sites = {*PELICAN.island.spaces[::9], PELICAN.pinned["hut"][0]}
    svg = board_svg(PELICAN, sites)
    assert set(map(nearest_space, placed_in(svg, "sites"))) == sites
    landmarks = {space for spaces in PELICAN.pinned.values() for space in spaces}
    assert set(map(nearest_space, placed_in(svg, "landmarks"))) == landmarks


@pytest.mark.parametrize("facing", Direction)
def test_a_statue_points_at_the_neighbour_that_it_faces(facing):
    origin, statue = Hex(0, 0), landmark_icon("statue", facing)
    colour_at = pixels(Picture(layout.bounds([origin]).grown(5), (statue,)))
    towards = {way: layout.centre(origin.step(way)) for way in Direction}
    inked = [way for way, (x, y) in towards.items() if colour_at(x * 0.43, y * 0.43)[3]]
    assert inked == [facing]


def test_heat_shows_each_number():
    first, second, third = PELICAN.island.spaces[:3]
    words = texts(board_svg(PELICAN, heat={first: 1234, second: 0.25, third: None}, legend=False))
    assert {"1234", "0.25", "-"} <= set(words)


def test_pictures_on_one_page_share_no_ids_and_refer_only_to_their_own():
    pictures = [board_svg(PELICAN), board_svg(PELICAN, PELICAN.island.spaces[:2])]
    ids = [set(re.findall(r' id="([^"]+)"', svg)) for svg in pictures]
    assert not ids[0] & ids[1]
    for svg, own in zip(pictures, ids, strict=True):
        assert set(re.findall(r'href="#([^"]+)"', svg)) == own


def test_users_text_stays_text():
    nasty = '"><script>x</script>&\0\x1b\uffff'
    island = Island.from_rows(["W W"], [Terrain("W", nasty, colour=nasty, symbol="<&")])
    svg = board_svg(Board(island, nasty, {nasty: (Hex(0, 0),)}), captions=(nasty,))
    tags = {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(svg).iter()}
    assert tags == {"svg", "g", "defs", "path", "use", "text"}
    assert any("<script>" in text for text in texts(svg))


@pytest.mark.parametrize("rows", [(), ("...", "..."), ("R",), ("RRR", "RRR", "RRR")])
def test_drafts_can_be_drawn(rows):
    board = Board(Island(rows), "Draft", {"hut": (Hex(0, 0), Hex(40, 40))})
    for grid in (False, True):
        assert "Draft" in texts(board_svg(board, sites=(), heat={}, grid=grid))


@pytest.mark.parametrize(
    ("text", "colour"),
    [
        ("olive", "#808000"),
        ("Hot Pink", "#ff69b4"),
        ("#ABC", "#aabbcc"),
        ("#12ab34", "#12ab34"),
        ("url(#x)", None),
        ("swampy", None),
        ("", None),
    ],
)
def test_colours(text, colour):
    assert palette.parse_colour(text) == colour


def test_the_standard_terrains_differ_in_grey():
    looks = palette.terrain_looks(STANDARD_TERRAINS).values()
    greys = sorted(palette.lightness(look.colour) for look in looks)
    assert min(lighter - darker for darker, lighter in pairwise(greys)) > 0.07


def test_a_full_legend_gets_looks_that_all_differ():
    own = [Terrain(letter, f"land {letter}") for letter in "ACDEFGHIKNOPQTUVWX"]
    wishes = [Terrain("Y", "bog", colour="olive"), Terrain("Z", "glade", symbol="flower")]
    looks = palette.terrain_looks([*STANDARD_TERRAINS, *own, *wishes])
    assert len({look.colour for look in looks.values()}) == len(looks) == 26
    assert len({look.symbol for look in looks.values()}) == 26
    assert (looks["bog"].colour, looks["glade"].symbol) == ("#808000", "flowers")


def test_every_texture_is_a_drawing_of_its_own():
    drawings = {terrain_svg(palette.Look("#808080", name)) for name in palette.TEXTURES}
    assert len(drawings) == len(palette.TEXTURES)
    assert not any(map(texts, drawings))


def test_landmarks_with_like_names_or_drawings_differ():
    kinds = ("bridge", "brook", "brunn", "lighthouse", "tower", "well", "x")
    assert len({markup([landmark_icon(kind, None, kinds)]) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize(
    ("rows", "space", "way"),
    [
        (["JJJJ", "JRR.", "JJJJ"], Hex(1, 2), Direction.E),
        (["JJJJ", "JRRL", "JJJJ"], Hex(1, 2), Direction.E),
        (["JJLJ", "JRRJ", "JJJJ"], Hex(1, 2), Direction.NW),
        (["JJJJJJJ", "JRRRRRJ", "JJJLJJJ"], Hex(1, 2), Direction.SE),
    ],
)
def test_a_river_runs_out_into_water_and_stops_short_of_land(rows, space, way):
    colour_at = pixels(board_picture(Board(Island.from_rows(rows)), Drawing(space_names=False)))

    def is_water(point):
        red, _, blue, _ = colour_at(*point)
        return blue > red + 50

    assert is_water(layout.side_middle(space, way))
    assert not is_water(layout.side_middle(Hex(1, 1), Direction.W))


@pytest.mark.parametrize(
    "drawing", [Drawing(), Drawing(for_print=True, heat={Hex(0, 0): 1}, title="")]
)
def test_a_blocked_hex_has_stripes_in_grey_too_and_no_name(drawing):
    board = Board(
        Island.from_rows(["WV."], [Terrain("W", "fen"), Terrain("V", "ice", blocked=True)])
    )
    picture = board_picture(board, drawing)
    colour_at = pixels(picture)

    def changes_along_its_left_side(place):
        x, y = layout.centre(place)
        dark = [sum(colour_at(x - 24, y + down)[:3]) < 200 for down in range(-13, 14)]
        return sum(one != other for one, other in pairwise(dark))

    assert [changes_along_its_left_side(Hex(0, n)) > 2 for n in range(3)] == [False, True, False]
    assert {"A1", "B1", "ice (blocked)"} & set(texts(to_svg(picture))) == {"A1", "ice (blocked)"}
