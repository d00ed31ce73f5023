"""A third reading of the rules, slow and plain, to hold the engine and z3 against.

It takes a clue as printed and a map as rows of letters, and calls none of the product's code for
distances, areas or meanings.
"""

import cmath
import math
import re
from dataclasses import astuple
from functools import cache
from itertools import combinations, product

NAMES = {"B": "beach", "J": "jungle", "L": "lake", "M": "mountain", "R": "river", "S": "scrubland"}


def distance(one, other):
    """In cube coordinates."""
    (x1, z1), (x2, z2) = ((column - (row - row % 2) // 2, row) for row, column in (one, other))
    return max(abs(x1 - x2), abs(z1 - z2), abs(x1 + z1 - x2 - z2))


class NaiveBoard:
    def __init__(self, board):
        rows = board.island.rows
        names = {**NAMES, ".": "ocean", **{it.letter: it.name for it in board.island.legend}}
        self.pinned = {**board.pinned, **{it.name: it.hexes for it in board.island.regions}}
        self.opaque = {it.name for it in board.island.legend if it.blocks_view}
        self.ground = dict.fromkeys(
            product(range(-1, len(rows) + 1), range(-1, len(rows[0]) + 1)), "ocean"
        )
        self.ground |= {(r, c): names[it] for r, row in enumerate(rows) for c, it in enumerate(row)}
        closed = {"ocean", *(it.name for it in board.island.legend if it.blocked)}
        self.spaces = sorted(at for at, name in self.ground.items() if name not in closed)

    def areas(self, terrain):
        areas = []
        for at in (at for at, name in self.ground.items() if name == terrain):
            touching = [area for area in areas if any(distance(at, it) == 1 for it in area)]
            areas = [area for area in areas if area not in touching] + [{at}.union(*touching)]
        return areas

    def hexes(self, target):
        size, _, terrain = target.partition(" ")
        if pick := {"largest": max, "smallest": min}.get(size):
            areas = self.areas(terrain)
            return [at for area in areas if len(area) == pick(map(len, areas)) for at in area]
        return self.pinned.get(target) or [at for at, name in self.ground.items() if name == target]

    def readings_of_the_ground(self):
        def in_clear_line(at, x):
            walls = [it for it, name in self.ground.items() if name in self.opaque]
            lined = (it for it in x if on_a_line(at, it))
            return at not in x and any(
                not any(lies_between(w, at, it) for w in walls) for it in lined
            )

        def terrains(at):
            return {name for it, name in self.ground.items() if distance(at, it) <= 1} - {"ocean"}

        areas = cache(self.areas)

        def size(at):
            return next(len(area) for area in areas(self.ground[at]) if at in area)

        return {
            r"in clear line with (.+)": in_clear_line,
            r"where (\d+) terrains meet": lambda at, n: len(terrains(at)) >= n,
            r"in an area of at least (\d+)": lambda at, n: size(at) >= n,
            r"in an area of at most (\d+)": lambda at, n: size(at) <= n,
        }

    def sites(self, clue):
        clue = re.sub(r"between (?!two )(.+?) and ", r"between \1 & ", clue)
        for word, holds in ((" or ", any), (" and ", all)):
            if word in clue:
                parts = [self.sites(part) for part in clue.split(word)]
                return [at for at in self.spaces if holds(at in part for part in parts)]
        if clue.startswith("not "):
            true = self.sites(clue.removeprefix("not "))
            return [at for at in self.spaces if at not in true]
        for pattern, holds in {**self.readings_of_the_ground(), **READINGS}.items():
            if match := re.fullmatch(pattern, clue):
                words = [int(it) if it.isdigit() else self.hexes(it) for it in match.groups()]
                return [at for at in self.spaces if holds(at, *words)]
        raise AssertionError(f"the naive reading does not know '{clue}'")


def d(at, hexes):
    return min((distance(at, other) for other in hexes), default=math.inf)


def centre(at):
    row, column = at
    return complex(column + row % 2 / 2, -row * math.sqrt(3) / 2)


def beyond(way):
    return lambda at, x: x and all(((centre(at) - centre(it)) / way).real > 1e-9 for it in x)


def on_a_line(at, other):
    sixths = math.degrees(cmath.phase(centre(other) - centre(at))) / 60
    return abs(sixths - round(sixths)) < 1e-9


def lies_between(at, one, other):
    there, back = centre(one) - centre(at), centre(other) - centre(at)
    return there and back and abs(there / abs(there) + back / abs(back)) < 1e-9


def flanked(at, x, y):
    pairs = product((it for it in x if on_a_line(at, it)), y)
    return at not in (*x, *y) and any(lies_between(at, *pair) for pair in pairs)


READINGS = {
    r"between two (.+)": lambda at, x: flanked(at, x, x),
    r"between (.+) & (.+)": flanked,
    r"exactly (\d+) from (.+)": lambda at, n, x: d(at, x) == n,
    r"(\d+) to (\d+) from (.+)": lambda at, n, m, x: n <= d(at, x) <= m,
    r"at least (\d+) from (.+)": lambda at, n, x: d(at, x) >= n,
    r"north of (.+)": beyond(1j),
    r"south of (.+)": beyond(-1j),
    r"east of (.+)": beyond(1),
    r"west of (.+)": beyond(-1),
    r"in line with (.+)": lambda at, x: d(at, x) >= 1 and any(on_a_line(at, it) for it in x),
    r"closer to (.+) than (.+)": lambda at, x, y: d(at, x) < d(at, y),
    r"next to at least (\d+) (.+)": lambda at, n, x: (
        d(at, x) == 1 and sum(distance(at, it) == 1 for it in x) >= n
    ),
    r"in sight of (.+)": lambda at, x: d(at, x) in (1, 2),
    r"next to (.+)": lambda at, x: d(at, x) == 1,
    r"within (\d+) of (.+)": lambda at, n, x: 1 <= d(at, x) <= n,
    r"in (.+)": lambda at, x: d(at, x) == 0,
}


def legs_from(board, start):
    """The fewest legs that a car needs to each space that it can reach."""
    naive = NaiveBoard(board)
    cost = {it.name: it.legs for it in board.island.legend}
    ferries = [board.pinned.get(kind, ()) for kind, it in board.habits.items() if it.ferry]
    groups = [
        *ferries,
        *(area for name in {*naive.ground.values()} - {"ocean"} for area in naive.areas(name)),
    ]
    legs, todo = {start: 0}, [start]
    for here in todo:
        for there in naive.spaces:
            is_leg = distance(here, there) == 1 or any(here in it and there in it for it in groups)
            total = legs[here] + cost.get(naive.ground[there], 1)
            if is_leg and total < legs.get(there, math.inf):
                legs[there] = total
                todo.append(there)
    return legs


def may_stand(board, rules, kind, places):
    naive, habits = NaiveBoard(board), board.habits.get(kind)
    terrains, coast, spacing = astuple(habits)[:3] if habits else ((), None, None)
    coast, ocean = coast or ("never" if kind == "statue" else "any"), naive.hexes("ocean")
    return all(
        at in naive.spaces
        and (not terrains or naive.ground[at] in terrains)
        and coast in ("any", "only" if d(at, ocean) == 1 else "never")
        for at in places
    ) and all(
        distance(*pair) >= (spacing or rules.landmark_spacing) for pair in combinations(places, 2)
    )


def has_a_space_each(board):
    everywhere = [space for spaces in board.pinned.values() for space in spaces]
    return len(everywhere) == len(set(everywhere))


def is_legal(board, rules):
    kinds = board.pinned.items()
    return has_a_space_each(board) and all(may_stand(board, rules, *kind) for kind in kinds)


def every_placement(board, rules):
    """For a board whose pinned landmarks stand legally."""
    counts, choices = board.open_landmarks(rules), []
    for kind, count in counts.items():
        ground = [at for at in board.island.spaces if may_stand(board, rules, kind, [at])]
        choices.append(
            [it for it in combinations(ground, count) if may_stand(board, rules, kind, it)]
        )
    boards = (board.with_landmarks(dict(zip(counts, at, strict=True))) for at in product(*choices))
    return list(filter(has_a_space_each, boards))
