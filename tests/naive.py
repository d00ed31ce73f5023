"""A third reading of the rules, slow and plain, to hold the engine and z3 against.

It takes a clue as printed and a map as rows of letters, and calls none of the product's code for
distances, areas or meanings.
"""

import math
import re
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
        self.pinned = board.pinned
        self.ground = dict.fromkeys(
            product(range(-1, len(rows) + 1), range(-1, len(rows[0]) + 1)), "ocean"
        )
        self.ground |= {(r, c): names[it] for r, row in enumerate(rows) for c, it in enumerate(row)}
        self.spaces = sorted(at for at, name in self.ground.items() if name != "ocean")

    def areas(self, terrain):
        areas = []
        for at in (at for at, name in self.ground.items() if name == terrain):
            touching = [area for area in areas if any(distance(at, it) == 1 for it in area)]
            areas = [area for area in areas if area not in touching] + [{at}.union(*touching)]
        return areas

    def hexes(self, target):
        if target.startswith("largest "):
            areas = self.areas(target.removeprefix("largest "))
            return [at for area in areas if len(area) == max(map(len, areas)) for at in area]
        return self.pinned.get(target) or [at for at, name in self.ground.items() if name == target]

    def sites(self, clue):
        if clue.startswith("not "):
            true = self.sites(clue.removeprefix("not "))
            return [at for at in self.spaces if at not in true]
        for pattern, holds in READINGS.items():
            if match := re.fullmatch(pattern, clue):
                words = [int(it) if it.isdigit() else self.hexes(it) for it in match.groups()]
                return [at for at in self.spaces if holds(at, *words)]
        raise AssertionError(f"the naive reading does not know '{clue}'")


def d(at, hexes):
    return min((distance(at, other) for other in hexes), default=math.inf)


READINGS = {
    r"in sight of (.+)": lambda at, x: d(at, x) in (1, 2),
    r"next to (.+)": lambda at, x: d(at, x) == 1,
    r"within (\d+) of (.+)": lambda at, n, x: 1 <= d(at, x) <= n,
    r"in (.+)": lambda at, x: d(at, x) == 0,
}


def is_legal(board, rules):
    everywhere = [space for spaces in board.pinned.values() for space in spaces]
    pairs = (pair for spaces in board.pinned.values() for pair in combinations(spaces, 2))
    return (
        len(everywhere) == len(set(everywhere))
        and all(one.distance(other) >= rules.landmark_spacing for one, other in pairs)
        and board.island.coast.isdisjoint(board.pinned.get("statue", ()))
    )


def every_placement(board, rules):
    counts = board.open_landmarks(rules)
    choices = (combinations(board.island.spaces, count) for count in counts.values())
    boards = (board.with_landmarks(dict(zip(counts, at, strict=True))) for at in product(*choices))
    return [placed for placed in boards if is_legal(placed, rules)]
