"""Seeded random islands and clues, for property tests."""

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Form, Target
from tobago_tools.model.island import Island

TERRAINS = ("beach", "jungle", "lake", "mountain")
KINDS = ("hut", "palm", "statue")


def random_island(chance, height, width, letters="BBJJLM."):
    rows = ["".join(chance.choices(letters, k=width)) for _ in range(height)]
    return Island(("B" + rows[0][1:], *rows[1:]))


def random_clues(chance, count, targets=(*TERRAINS, *KINDS, "ocean", "river")):
    def clue():
        form, name = chance.choice(list(Form)), chance.choice(targets)
        numbers = (chance.choice([1, 3, 4, 8]),) if form is Form.WITHIN else ()
        size = "largest" if name in TERRAINS and chance.random() < 0.4 else ""
        return Clue(form, (Target(name, size),), numbers, chance.random() < 0.4)

    return list(dict.fromkeys(clue() for _ in range(count)))


def random_pinned(chance):
    island = random_island(chance, chance.randint(2, 7), chance.randint(3, 11))
    places = {kind: set(chance.choices(island.spaces, k=chance.randint(0, 3))) for kind in KINDS}
    return Board(island).with_landmarks(places)
