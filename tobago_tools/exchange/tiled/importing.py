"""A board from a Tiled map."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from tobago_tools.exchange.tiled.documents import MapError
from tobago_tools.exchange.tiled.grid import FLAT_TOP_TURN, Cell, Grid, laid_out
from tobago_tools.exchange.tiled.meanings import Meaning, Meanings
from tobago_tools.exchange.tiled.reading import NUMBER_BITS, MapObject, TiledMap
from tobago_tools.exchange.tiled.remainder import PROPERTY, read_remainder
from tobago_tools.files import limits
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.island import OCEAN_LETTER, Island
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.words import closest, counted, listed, quoted

_MIRRORED, _UPSIDE_DOWN, _TURNED_60, _TURNED_120 = (1 << bit for bit in (31, 30, 29, 28))
_MOST_NOTES = 10


@dataclass(frozen=True)
class Imported:
    """`allow` are the findings that the exported board silenced."""

    table: Table
    allow: tuple[str, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Landmark:
    label: str
    kind: str
    cell: Cell
    facing: Direction | None


def import_map(path: str, tiles: Iterable[str] = (), kinds: Iterable[str] = ()) -> Imported:
    """`tiles` are flags such as `3=jungle`; `kinds` are further kinds of landmark to look for."""
    try:
        return _imported(TiledMap(path), tiles, kinds)
    except MapError as error:
        raise MapError(f"{path}: {error}") from None


def _imported(tiled: TiledMap, flags: Iterable[str], kinds: Iterable[str]) -> Imported:
    base = read_remainder(tiled.path, tiled.properties.get(PROPERTY, ""))
    meanings = Meanings(base.value.board, flags, kinds)
    tiles = _tile_meanings(tiled, meanings)
    if meanings.unused_flags:
        names = {number: tiled.tile(number).names for number in tiles}
        used = (f"{it} '{names[it][0][:40]}'" if names[it] else it for it in tiles)
        raise UsageError(
            f"--tile names {quoted(sorted(meanings.unused_flags))}, which {tiled.path} does not "
            f"use: its tiles have the numbers {listed(used, most=30)}"
        )
    land, landmarks = _painted(tiled, tiles, meanings)
    landmarks += _objects(tiled, tiles, meanings)
    if not land:
        raise MapError("it has no land in any visible layer")
    if unused := sorted(meanings.flagged_kinds - {each.kind for each in landmarks}):
        called = dict.fromkeys(name[:40] for each in tiled.objects for name in each.named.names)
        advice = f"its objects are called {quoted(called, most=30)}" if called else "leave it out"
        raise UsageError(
            f"--landmark names {quoted(unused)}, which {tiled.path} does not place: {advice}"
        )
    places, corner = _places(tiled.grid, land, landmarks)
    letters = {corner: OCEAN_LETTER} | {places[cell]: letter for cell, letter in land.items()}
    island = Island.from_letters(letters, meanings.board.island.legend)
    regions = base.value.board.island.regions
    kept = (replace(it, hexes=tuple(filter(island.on_map, it.hexes))) for it in regions)
    island = replace(island, regions=tuple(region for region in kept if region.hexes))
    if not island.spaces:
        raise MapError("all its land is blocked")
    name = tiled.properties.get("name") or meanings.board.name
    board = _with_landmarks(replace(meanings.board, island=island, name=name), landmarks, places)
    left_out = _capped(tiled.tileset_faults + tiled.notes)
    notes = (*left_out, *_notes(tiled.grid, base.value.board, board))
    return Imported(replace(base.value, board=board), tuple(base.allow), notes)


def _tile_meanings(tiled: TiledMap, meanings: Meanings) -> dict[int, Meaning | None]:
    gids = {gid for layer in tiled.layers for gid in layer.values()}
    numbers = {gid & NUMBER_BITS for gid in gids | {each.gid for each in tiled.objects}} - {0}
    if len(numbers) > limits.MAP_HEXES:
        raise MapError(f"it uses more than {limits.MAP_HEXES:,} different tiles")
    tiles = {number: tiled.tile(number) for number in sorted(numbers)}
    for number, tile in tiles.items():  # any tile may bring a name that the others use
        meanings.of_tile(number, tile)
    return {number: meanings.of_tile(number, tile) for number, tile in tiles.items()}


def _painted(
    tiled: TiledMap, tiles: Mapping[int, Meaning | None], meanings: Meanings
) -> tuple[dict[Cell, str], list[_Landmark]]:
    """The letters of the land, and the landmarks painted on it. The highest terrain counts."""
    ground: dict[Cell, str] = {}
    landmarks: list[_Landmark] = []
    unknown: Counter[int] = Counter()
    for layer in reversed(tiled.layers):
        for cell, gid in layer.items():
            if cell in ground or not (number := gid & NUMBER_BITS):
                continue
            if (meaning := tiles[number]) is None:
                unknown[number] += 1
                continue
            if meaning.letter:
                ground[cell] = meaning.letter
            if meaning.kind and len(landmarks) <= limits.SPACES:
                label = f"the {meaning.kind} tile at {cell[0]}, {cell[1]}"
                turn = 60 * bool(gid & _TURNED_60) + 120 * bool(gid & _TURNED_120)
                landmarks.append(_landmark(tiled.grid, label, meaning, cell, gid, turn))
    if unknown:
        counts = {number: (tiled.tile(number), count) for number, count in unknown.items()}
        raise MapError(meanings.unknown_tiles(counts, _capped(tiled.tileset_faults)))
    return {cell: letter for cell, letter in ground.items() if letter != OCEAN_LETTER}, landmarks


def _objects(
    tiled: TiledMap, tiles: Mapping[int, Meaning | None], meanings: Meanings
) -> Iterator[_Landmark]:
    others: list[MapObject] = []
    for each in tiled.objects:
        own = meanings.of_named(each.named) or Meaning()
        drawn = tiles.get(each.gid & NUMBER_BITS) or Meaning()
        if own.kind and drawn.kind and own.kind != drawn.kind:
            raise MapError(f"{each.label} has the picture of a {drawn.kind}: rename it")
        if not (kind := own.kind or drawn.kind):
            others.append(each)
        elif facing := own.facing or each.named.properties.get("facing"):
            yield _landmark(tiled.grid, each.label, Meaning(kind=kind, facing=facing), each.cell)
        else:
            meaning = replace(drawn, kind=kind)
            yield _landmark(tiled.grid, each.label, meaning, each.cell, each.gid, each.rotation)
    if others:
        tiled.notes.insert(
            0,
            f"Left out {listed((each.label for each in others), most=5)}, named for no landmark: "
            "--landmark NAME adds a kind.",
        )


def _landmark(
    grid: Grid, label: str, meaning: Meaning, cell: Cell, gid: int = 0, turn: float = 0
) -> _Landmark:
    """A statue faces the way that its picture does on Tiled's screen."""
    if meaning.kind != STATUE or not meaning.facing.strip():
        return _Landmark(label, meaning.kind, cell, None)
    side = re.sub(r"ORTH|OUTH|AST|EST|[\s_-]", "", meaning.facing.upper())
    if side not in grid.sides:
        raise MapError(
            f"{label} faces '{meaning.facing[:20]}', but the sides of this map's hexes are "
            f"{listed(grid.sides)}"
        )
    degrees = 180 - grid.sides[side] if gid & _MIRRORED else grid.sides[side]
    facing = grid.direction((-degrees if gid & _UPSIDE_DOWN else degrees) + turn)
    if facing is None:
        raise MapError(f"{label} faces a corner of its hex: rotate it in steps of 60 degrees")
    return _Landmark(label, STATUE, cell, facing)


def _places(
    grid: Grid, land: Mapping[Cell, str], landmarks: list[_Landmark]
) -> tuple[dict[Cell, Hex], Hex]:
    """The hex of each cell in use, and the last hex of the board's map."""
    if max(len(land), len(landmarks)) > limits.SPACES:
        what = f"{len(land):,} hexes of land" if len(land) > limits.SPACES else "too many landmarks"
        raise MapError(f"it has {what}, and at most {limits.SPACES:,} are allowed")
    cells = {*land, *(each.cell for each in landmarks)}
    fits = all(0 <= x < grid.width and 0 <= y < grid.height for x, y in land)
    if grid.is_like_ours and fits and 0 < grid.width * grid.height <= limits.MAP_HEXES:
        for each in landmarks:
            if not (0 <= each.cell[0] < grid.width and 0 <= each.cell[1] < grid.height):
                raise MapError(f"{each.label} lies outside the map: move it onto a hex")
        return {(x, y): Hex(y, x) for x, y in cells}, Hex(grid.height - 1, grid.width - 1)
    places = laid_out(grid, cells)
    height, width = (max(part) + 1 for part in zip(*places.values(), strict=True))
    if height * width > limits.MAP_HEXES:
        raise MapError(
            f"its land and landmarks are spread over more than {limits.MAP_HEXES:,} hexes: "
            "erase any strays, far from the island"
        )
    return places, Hex(height - 1, width - 1)


def _with_landmarks(board: Board, landmarks: list[_Landmark], places: Mapping[Cell, Hex]) -> Board:
    pinned: dict[str, dict[Hex, _Landmark]] = {}
    for each in landmarks:
        first = pinned.setdefault(each.kind, {}).setdefault(places[each.cell], each)
        if first is not each:
            raise MapError(f"{first.label} and {each.label} are on the same hex: remove one")
    statues = pinned.get(STATUE, {}).items()
    return board.with_landmarks(
        pinned, {space: each.facing for space, each in statues if each.facing is not None}
    )


def _notes(grid: Grid, base: Board, board: Board) -> Iterator[str]:
    if grid.flat:
        yield f"Turned the map {FLAT_TOP_TURN} degrees clockwise: a board's hexes are pointy-top."
    was, now = ((it.island.width, it.island.height) for it in (base, board))
    if base.island.regions and was != now:
        names = listed(base.vocabulary.regions)
        yield f"The map has a new size, and regions do not move with it in Tiled: check {names}."
    for terrain in board.island.legend[len(base.island.legend) :]:
        alike = closest(terrain.name, base.vocabulary.terrains, 0.8)
        doubt = f" Did you mean {alike}?" if alike else ""
        yield f"Added the terrain {terrain.name}, as {terrain.letter}.{doubt}"
    for kind in board.landmark_kinds:
        if kind not in base.landmark_kinds and not board.pinned.get(kind):
            yield f"No object or tile is a {kind}, so the board has none."
    pieces = [counted(len(spaces), kind) for kind, spaces in board.pinned.items() if spaces]
    yield f"Imported {listed([counted(len(board.island.spaces), 'space'), *pieces])}."


def _capped(notes: list[str]) -> list[str]:
    more = len(notes) - _MOST_NOTES
    return notes[:_MOST_NOTES] + [f"And {counted(more, 'more such note')}."] * (more > 0)
