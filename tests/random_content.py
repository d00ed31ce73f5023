"""Seeded random islands and clues, for property tests."""

from dataclasses import replace

from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue, Form, Target
from tobago_tools.model.clues.forms import COMPASS, CONNECTIVES
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import Island, Region, Terrain
from tobago_tools.model.landmarks import Habits

TERRAINS = ("beach", "jungle", "lake", "mountain")
KINDS = ("hut", "palm", "statue")


VOLCANO = Terrain("V", "volcano", blocked=True, blocks_view=True)
MOUNTAIN = Terrain("M", "mountain", blocks_view=True)
TARGETS = (*TERRAINS, *KINDS, "ocean", "river", "volcano", "bay")


def random_island(chance, height, width, letters="BBBJJJLLMV."):
    rows = ["".join(chance.choices(letters, k=width)) for _ in range(height)]
    return Island(("B" + rows[0][1:], *rows[1:]), (VOLCANO, MOUNTAIN))


def random_habits(chance):
    terrains = tuple(chance.sample(TERRAINS[:3], chance.choice([0, 0, 1, 2])))
    coast = chance.choice([None, None, "only", "never", "any"])
    return Habits(terrains, coast, chance.choice([None, 1, 2, 3]))


def random_clue(chance, targets, forms=tuple(Form)):
    form = chance.choice(forms)
    if form in CONNECTIVES:
        simple = [each for each in Form if each not in CONNECTIVES]
        parts = {random_clue(chance, targets, simple): None for _ in range(chance.randint(2, 3))}
        return Clue.joining(form, parts) if len(parts) > 1 else next(iter(parts))
    names = [name for name in targets if name != "ocean" or form not in (*COMPASS, Form.IN_LINE)]
    first = chance.choice(names)
    chosen = [first, chance.choice([name for name in names if name != first])]
    sizes = ("", "", "", "largest", "smallest")
    sized = [Target(it, chance.choice(sizes) * (it in (*TERRAINS, "volcano"))) for it in chosen]
    numbers = {
        Form.WITHIN: [chance.choice([1, 3, 4, 8])],
        Form.EXACTLY: [chance.choice([0, 1, 2, 3, 7])],
        Form.BETWEEN: sorted(chance.sample([0, 1, 2, 3, 4, 8], 2)),
        Form.AT_LEAST: [chance.choice([1, 2, 3, 8])],
        Form.NEXT_TO_SEVERAL: [chance.choice([1, 2, 2, 3])],
        Form.MEETING: [chance.choice([2, 3, 4])],
        Form.LARGE_AREA: [chance.choice([2, 3, 5])],
        Form.SMALL_AREA: [chance.choice([1, 2, 4])],
    }.get(form, [])
    named = tuple(sized[: form.target_count])
    return Clue(form, named, tuple(numbers), chance.random() < 0.4)


def random_clues(chance, count, targets=TARGETS):
    return list(dict.fromkeys(random_clue(chance, targets) for _ in range(count)))


def random_pinned(chance):
    island = random_island(chance, chance.randint(2, 7), chance.randint(3, 11))
    places = {kind: set(chance.choices(island.spaces, k=chance.randint(0, 3))) for kind in KINDS}
    bay = {Hex(chance.randrange(island.height), chance.randrange(island.width)) for _ in range(4)}
    island = replace(island, regions=(Region("bay", tuple(sorted(bay))),))
    return Board(island).with_landmarks(places)
