"""For each error of a board, the changes that may clear it: smallest and most natural first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from tobago_tools.checks.codes import TIES
from tobago_tools.checks.roads import deciding_ferries
from tobago_tools.design.edits import painting, placing
from tobago_tools.design.edits.edit import Edit, landmarks_by_space
from tobago_tools.design.generate.polish import flaws_of
from tobago_tools.design.generate.terrain import BEACH, RIVER, suits
from tobago_tools.game.masks import Masks, narrows
from tobago_tools.game.placement import NoRoomError, Placer, place_landmarks
from tobago_tools.game.roads import roads_of
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Target
from tobago_tools.model.content import Table
from tobago_tools.model.findings import Finding
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN, OCEAN_LETTER, Island
from tobago_tools.model.words import counted, listed, plural
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.placement import OpenPlacement, Shortfall

_MOST_WEIGHED = 60
_MOST_NEW_LAND = 6
_FERRY_TRIES = 500
_DEPTHS = range(1, 6)
_Stroke = tuple[str, tuple[Hex, ...]]
"""A terrain's letter, and the hexes to paint with it."""


def _join_land(table: Table, _: Finding) -> Iterator[Edit]:
    board, roads = table.board, roads_of(table.board)
    yield from islice(_ferried(table), 2)
    islet = roads.spaces(roads.pieces()[-1])
    shore, bridge = _shortest_bridge(board.island, islet)
    why = f"to join {listed(islet, most=3)} to the rest"
    bridges = [_painted(board, (BEACH, bridge), why)]
    if (own := board.island.letters[shore]) != BEACH:
        bridges.append(_painted(board, (own, bridge), why))
    if len(islet) < len(bridge) and landmarks_by_space(board).keys().isdisjoint(islet):
        yield _painted(board, (OCEAN_LETTER, islet), "since no car could drive there")
    yield from bridges


def _ferried(table: Table) -> Iterator[Edit]:
    """Pin the open ferries where they reach all the land, or give the smallest piece a stop."""
    board, rules, roads = table.board, table.rules, roads_of(table.board)
    if kinds := deciding_ferries(board, rules):
        with suppress(NoRoomError):
            placer = Placer(board, rules)
            for placed in map(placer.board_with, map(placer.place, range(_FERRY_TRIES))):
                if not roads_of(placed).pieces()[1:]:
                    pins = {kind: placed.pinned[kind] for kind in kinds}
                    where = listed(f"the {plural(it)} on {listed(at)}" for it, at in pins.items())
                    note = f"Pinned {where}, so that cars reach all the land."
                    yield Edit(board.with_landmarks(pins), (note,))
    for kind in (kind for kind in board.ferries if board.pinned.get(kind)):
        stops, free = board.pinned[kind], placing.legal_spaces(board, rules, kind)
        unserved = sum(piece for piece in roads.pieces() if not piece & roads.mask(stops))
        shore = roads.spaces(unserved & roads.mask(free))
        for space in sorted(shore, key=lambda at: min(map(at.distance, stops))):
            note = f"Put a {kind} on {space}, so that cars can cross to it."
            yield Edit(board.with_landmarks({kind: (*stops, space)}), (note,))


def _shortest_bridge(island: Island, islet: Sequence[Hex]) -> tuple[Hex, tuple[Hex, ...]]:
    """The islet's space that is nearest to other land, and the ocean between them."""
    routes = {space: (space,) for space in islet}
    queue: list[tuple[Hex, ...]] = list(routes.values())
    for route in queue:
        for near in route[-1].neighbours():
            if near not in routes and island.on_map(near):
                if near in island.letters:
                    return route[0], route[1:]
                routes[near] = (near,)
                queue.append((*route, near))
    raise ValueError("the land is in one piece")


def _add_target(table: Table, error: Finding) -> Iterator[Edit]:
    board = table.board
    target = next(name for name in error.clues[0].names if ("kind", name) in error.about)
    if target in board.landmark_kinds:
        if target in board.pinned:
            yield placing.leave_open(board, table.rules, [target])
        return
    island = board.island
    letter = next(each for each, terrain in island.terrains.items() if terrain.name == target)
    # Two spaces, since a card that is true at just one would locate a treasure on its own.
    strokes = (
        (letter, (space, near))
        for area in sorted(island.areas, key=lambda area: -len(area.spaces))
        for space in area.spaces
        for near in island.neighbours[space]
        if near > space
    )
    yield from _weighed(table, strokes, f"to give the island a {target}")


def _break_tie(table: Table, error: Finding) -> Iterator[Edit]:
    island, letters = table.board.island, table.board.island.drawn
    size = next(size for size, code in TIES.items() if code == error.code)
    target = Target(island.terrains[letters[error.spaces[0]]].name, size)
    borders = [
        (place, near)
        for place in error.spaces
        for near in place.neighbours()
        if near in letters and island.terrains[letters[near]].name != target.name
    ]
    growing = [(letters[place], (near,)) for place, near in borders]
    shrinking = [(letters[near], (place,)) for place, near in borders]
    # Areas of one hex cannot shrink, so a tie for the smallest may take a step for each.
    most = 1 if size == "largest" else len(island.areas_of(*target)) - 1
    strokes = dict.fromkeys(growing + shrinking)
    for edit in _weighed(table, strokes, f"to break the tie for the {target}"):
        if 1 <= len(edit.board.island.areas_of(*target)) <= most:
            yield edit


def _weighed(table: Table, strokes: Iterable[_Stroke], why: str) -> list[Edit]:
    """The strokes that look natural come first, and of those the ones that leave fewest flaws."""
    board = table.board
    cards = [clue for clue in table.deck.clues if not clue.names_any(board.landmark_kinds)]
    standing, terrains = landmarks_by_space(board).keys(), board.island.terrains
    strokes = (it for it in strokes if not terrains[it[0]].blocked or standing.isdisjoint(it[1]))
    likeliest = sorted(strokes, key=lambda stroke: _oddness(board.island, stroke))[:_MOST_WEIGHED]
    painted = [(_oddness(board.island, each), _painted(board, each, why)) for each in likeliest]
    painted.sort(key=lambda pair: 2 * pair[0] + flaws_of(pair[1].board.island, cards).weight)
    return [edit for _, edit in painted]


def _oddness(island: Island, stroke: _Stroke) -> int:
    letter, spaces = stroke
    odd = sum(
        (not suits(island.terrains[letter], space in island.coast)) + (island.drawn[space] == RIVER)
        for space in spaces
    )
    no_mouth = letter == RIVER and len(spaces) > 1 and len(island.coast & set(spaces)) != 1
    return odd + no_mouth


def _painted(board: Board, stroke: _Stroke, why: str) -> Edit:
    letter, spaces = stroke
    terrain = board.island.terrains.get(letter)
    after = painting.paint(board, terrain.name if terrain else letter, spaces).board
    name = terrain.name if terrain else "ocean"
    return Edit(after, (f"Turned {listed(sorted(spaces), most=8)} into {name}, {why}.",))


def _make_room(table: Table, error: Finding) -> Iterator[Edit]:
    """Fill in a nook of the coast; failing that, ask for as many as fit."""
    board = table.board
    shortfalls = _shortfalls(table, board)
    short = next(each for each in shortfalls if ("kind", each.kind) in error.about)
    if board.kind(short.kind, table.rules).terrains:
        yield from _give_ground(table, short)
    if short.would_fit + 1 == board.landmark_count(short.kind, table.rules):
        for nook in _nooks(board.island, 1):
            edit = _painted(board, (BEACH, nook), f"to make room for the {plural(short.kind)}")
            if len(_shortfalls(table, edit.board)) < len(shortfalls):
                yield edit
    fewer = replace(board, counts={**board.counts, short.kind: short.would_fit})
    yield Edit(fewer, (f"Asked for only {counted(short.would_fit, short.kind)}: no more fit.",))


def _give_ground(table: Table, short: Shortfall) -> Iterator[Edit]:
    """Place as many as fit, and paint the kind's terrain for the rest, near to where it lies."""
    board, rules, name = table.board, table.rules, short.kind
    island, habits = board.island, board.habits[name]
    letter = next(it.letter for it in island.terrains.values() if it.name == habits.terrains[0])
    own_ground = island.hexes_of(habits.terrains[0])
    fitting = replace(board, counts={**board.counts, name: short.would_fit})
    strokes: dict[_Stroke, None] = {}
    for seed in range(_MOST_WEIGHED):
        try:
            placed = place_landmarks(fitting, rules, seed)
        except NoRoomError:
            return
        placed = replace(placed, habits={**board.habits, name: replace(habits, terrains=())})
        added: list[Hex] = []
        for _ in range(board.landmark_count(name, rules) - short.would_fit):
            if not (free := placing.legal_spaces(placed, rules, name)):
                break
            free = Stream(seed, "ground").shuffled(free)
            added.append(min(free, key=lambda at: min(map(at.distance, own_ground), default=0)))
            placed = placed.with_landmarks({name: [*placed.pinned[name], added[-1]]})
        else:
            strokes[letter, tuple(sorted(added))] = None
    yield from _weighed(table, strokes, f"to make room for the {plural(name)}")


def _deepen(table: Table, error: Finding) -> Iterator[Edit]:
    """On a thin island, a card such as `in sight of ocean` is true everywhere."""
    board = table.board
    ocean_cards = [clue for clue in error.clues if OCEAN in clue.names]
    for reach in _DEPTHS if ocean_cards else ():
        for nook in _nooks(board.island, reach):
            edit = _painted(
                board, (BEACH, nook), "so that some land lies far enough from the ocean"
            )
            masks = Masks(edit.board)
            if all(narrows(masks.of_clue(clue), masks.all) for clue in ocean_cards):
                yield edit


def _nooks(island: Island, reach: int) -> list[tuple[Hex, ...]]:
    """The bits of ocean that, as land, would leave a space with none in reach; smallest first."""
    nooks = dict.fromkeys(
        tuple(near for near in space.within(reach) if near not in island.drawn)
        for space in island.spaces
    )
    small = (nook for nook in nooks if 0 < len(nook) <= _MOST_NEW_LAND)
    return sorted((nook for nook in small if all(map(island.on_map, nook))), key=len)[
        :_MOST_WEIGHED
    ]


def _shortfalls(table: Table, board: Board) -> list[Shortfall]:
    return OpenPlacement(IslandModel(board, table.rules)).shortfalls()


def _move_landmark(table: Table, error: Finding) -> Iterator[Edit]:
    board, rules = table.board, table.rules
    kinds = [kind for kind, places in board.pinned.items() if error.spaces[-1] in places]
    if error.code != "shared-space":
        kinds = [kind for kind in kinds if ("landmark", kind, error.spaces[-1]) in error.about]
    moves = [
        (kind, start, end)
        for kind in kinds
        for start in reversed(error.spaces)
        for end in placing.legal_spaces(board, rules, kind, start)
        if end != start
    ]
    for kind, start, end in sorted(moves, key=lambda move: move[1].distance(move[2])):
        yield _moved(board, kind, {start: end})
    for kind in kinds:
        yield from _rearranged(table, kind)


def _rearranged(table: Table, kind: str) -> Iterator[Edit]:
    """Where no single move will do, the nearest of some legal placements of the whole kind."""
    board, before = table.board, table.board.pinned[kind]
    others = {other: places for other, places in board.pinned.items() if other != kind}
    lifted = replace(board, pinned=others, counts={**board.counts, kind: len(before)})
    plans = []
    for seed in range(_MOST_WEIGHED):
        try:
            free = list(place_landmarks(lifted, table.rules, seed).pinned[kind])
        except NoRoomError:
            return
        plan = {}
        for start in sorted(before, key=lambda space: space not in free):
            plan[start] = min(free, key=start.distance)
            free.remove(plan[start])
        plans.append({start: end for start, end in plan.items() if start != end})
    yield _moved(
        board, kind, min(plans, key=lambda plan: sum(map(Hex.distance, plan, plan.values())))
    )


def _moved(board: Board, kind: str, moves: dict[Hex, Hex]) -> Edit:
    places = [moves.get(space, space) for space in board.pinned[kind]]
    facings = {end: board.facings[start] for start, end in moves.items() if start in board.facings}
    notes = tuple(f"Moved the {kind} from {start} to {end}." for start, end in moves.items())
    return Edit(board.with_landmarks({kind: places}, facings), notes, moves=moves)


MENDS: dict[str, Callable[[Table, Finding], Iterator[Edit]]] = {
    "split-island": _join_land,
    "missing-target": _add_target,
    "no-room": _make_room,
    "unplayable-card": _deepen,
    **dict.fromkeys(TIES.values(), _break_tie),
    "landmark-in-ocean": _move_landmark,
    "landmark-on-blocked": _move_landmark,
    "wrong-ground": _move_landmark,
    "shared-space": _move_landmark,
    "statue-on-coast": _move_landmark,
    "landmarks-too-close": _move_landmark,
}
"""By finding code, in the order of mending: a mend may cause errors only of kinds further down."""
