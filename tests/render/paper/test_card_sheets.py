"""Where fronts, backs and cut marks lie on the paper."""

import cmath
import math
import re

import pytest

from tobago_tools.model.findings import UsageError
from tobago_tools.render.canvas.scene import Group, Shape, Stamp
from tobago_tools.render.paper.cards.sheets import Face, cutting_sheets
from tobago_tools.render.paper.pages import PAPERS, Printing

QUARTER_INCH = 6.35


def placed(items, stamp, origin=0j, unit=1 + 0j):
    """For each use of a stamp, the function from its own points to those of the page."""
    for item in items:
        if item is stamp:
            yield lambda point: origin + unit * point
        elif isinstance(item, Group):
            turned = unit * cmath.rect(item.scale, math.radians(item.turn))
            yield from placed(item.items, stamp, origin + unit * complex(item.x, item.y), turned)


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("duplex", ["long", "short", "fold"])
@pytest.mark.parametrize(("size", "bleed"), [((63, 88), 0), ((63, 88), 3), ((41, 63), 0)])
def test_each_back_lies_upright_behind_its_front(paper, duplex, size, bleed):
    front, back = Face(Stamp(()), size), Face(Stamp(()), size)
    pages = cutting_sheets([front] * 23, back, Printing(paper, duplex=duplex, bleed_mm=bleed))
    sides = (pages, pages) if duplex == "fold" else (pages[::2], pages[1::2])
    cards = 0
    for recto, verso in zip(*sides, strict=True):
        box = recto.box
        assert verso.box == box
        assert duplex == "fold" or box == paper
        pairs = zip(placed(recto.items, front.art), placed(verso.items, back.art), strict=True)
        for on_front, on_back in pairs:
            cards += 1
            for x, y in ((0, 0), (size[0], 0), size):
                here, behind = on_front(complex(x, y)), on_back(complex(size[0] - x, y))
                turned = here.conjugate() + box.height * 1j
                flipped = box.width - here.conjugate()
                assert behind == pytest.approx(turned if duplex == "short" else flipped)
                assert box.grown(-QUARTER_INCH - bleed).holds((here.real, here.imag))
    assert cards == 23


def test_bleed_keeps_the_cards_their_size_and_sets_them_apart():
    face = Face(Stamp(()), (63, 88), "#123456")
    (page,) = cutting_sheets([face] * 2, None, Printing(bleed_mm=3))
    first, second = (place(0) for place in placed(page.items, face.art))
    assert second - first == pytest.approx(63 + 2 * 3)
    ground, _ = face.picture(3).items
    assert (ground.path, ground.fill) == ("M-3 -3L66 -3 66 91 -3 91Z", "#123456")


@pytest.mark.parametrize("paper", PAPERS.values())
def test_every_cut_has_marks_that_a_printer_reaches(paper):
    face = Face(Stamp(()), (63, 88))
    page = cutting_sheets([face] * 20, None, Printing(paper))[0]
    (marks,) = (item for item in page.items if isinstance(item, Shape))
    lines = [
        (complex(*map(float, numbers[:2])), complex(*map(float, numbers[2:])))
        for numbers in re.findall(r"M(\S+) (\S+)L(\S+) ([\d.]+)", marks.path)
    ]
    room = page.box.grown(-QUARTER_INCH)
    assert all(room.holds((end.real, end.imag)) for ends in lines for end in ends)
    for place in placed(page.items, face.art):
        for corner in map(place, (0, 63, 88j, 63 + 88j)):
            through = [
                abs(b - a)
                for a, b in lines
                if abs(a - corner) + abs(corner - b) < abs(b - a) + 0.02
            ]
            assert len(through) == 2
            assert min(through) > 3


def test_a_card_too_large_to_fold_is_refused():
    face = Face(Stamp(()), (150, 150))
    assert len(cutting_sheets([face], face, Printing())) == 1
    with pytest.raises(UsageError, match="150 x 150 mm does not fit"):
        cutting_sheets([face], face, Printing(duplex="fold"))
