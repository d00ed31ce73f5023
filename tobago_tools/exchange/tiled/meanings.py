"""Which terrain or landmark a tile or an object stands for."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tobago_tools.exchange.tiled.documents import MapError
from tobago_tools.exchange.tiled.reading import NUMBER_BITS, Named
from tobago_tools.files import limits
from tobago_tools.model.board import Board, free_letter
from tobago_tools.model.clues import plain_name
from tobago_tools.model.clues.vocabulary import LONGEST_NAME, name_fault
from tobago_tools.model.findings import UsageError
from tobago_tools.model.island import OCEAN, OCEAN_LETTER, Terrain
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.words import closest, counted, listed

IGNORE = "ignore"
_BLANK = "TERRAIN"
_MOST_LISTED = 60
_FILLERS = frozenset({"hex", "tile", "terrain", "facing"})
_COMPASS = re.compile(r"[ns][ew]?|[ew]|north|south|(north|south)?(east|west)")
_LIKELY = {
    word: terrain
    for terrain, words in {
        "beach": "sand shore coast",
        "jungle": "forest wood woods tree trees",
        "lake": "pond",
        "mountain": "hill hills rock rocks stone",
        "river": "stream",
        "scrubland": "grass grassland plain plains meadow bush",
        OCEAN: "water",
    }.items()
    for word in words.split()
}
"""Only ever offered, never taken: a forest may be meant as a terrain of its own."""


@dataclass(frozen=True)
class Meaning:
    """A map letter, a kind of landmark, both, or neither for a tile that is ignored."""

    letter: str = ""
    kind: str = ""
    facing: str = ""


class Meanings:
    """Reads names in the words of `board`, which gains the terrains and kinds that they add."""

    def __init__(self, board: Board, flags: Iterable[str], kinds: Iterable[str]) -> None:
        self.board = board
        given = list(map(_flag, flags))
        self.flags = {plain_name(key): value for key, value in given}
        self._families = {
            _family(key): plain_name(key)
            for key, _ in given
            if _family(key) and not re.search(r"\d", key)
        }
        self.unused_flags = set(self.flags)
        self.flagged_kinds = set(map(self._add_kind, kinds))

    def of_tile(self, number: int, tile: Named) -> Meaning | None:
        """None where it is not clear."""
        keys = [key for key in (str(number), *map(plain_name, tile.names)) if key in self.flags]
        keys += [self._families[it] for it in map(_family, tile.names) if it in self._families]
        self.unused_flags -= set(keys)
        if keys:
            return self._flagged(self.flags[keys[0]], tile)
        if name := tile.properties.get("terrain"):
            self._add_terrain(name, tile)
        return self.of_named(tile)

    def of_named(self, named: Named) -> Meaning | None:
        if kind := named.properties.get("landmark"):
            self._add_kind(kind)
        for name in named.names:
            words = _words(name)
            bare = [word for word in words if not _COMPASS.fullmatch(word)]
            lookup = self.board.vocabulary.lookup
            if target := lookup(name) or lookup(" ".join(words)):
                return self._meaning(target, named)
            if lookup(" ".join(bare)) == STATUE:
                facing = "".join(word for word in words if word not in bare)
                return Meaning(kind=STATUE, facing=named.properties.get("facing") or facing)
        return None

    def unknown_tiles(self, tiles: Mapping[int, tuple[Named, int]], causes: list[str]) -> str:
        """The error for these tiles, each with its count, and the flags that would mend it."""
        ranked = sorted(tiles, key=lambda number: (-tiles[number][1], number))
        entries, flags = [], dict[str, None]()
        families = {
            it: _family(tile.names[0]) if tile.names else "" for it, (tile, _) in tiles.items()
        }
        variants = Counter(filter(None, families.values()))
        for number in ranked[:_MOST_LISTED]:
            tile, count = tiles[number]
            name = f" '{tile.names[0][:LONGEST_NAME]}'" if tile.names else ""
            entries.append(f"{number}{name} ({counted(count, 'hex')})")
            key = families[number] if variants[families[number]] > 1 else number
            flags[f"--tile {key}={self._guess(tile)}"] = None
        entries += [f"{len(ranked) - _MOST_LISTED:,} more"] * (len(ranked) > _MOST_LISTED)
        known = listed((*self.board.vocabulary.terrains, OCEAN), "or")
        return (
            f"it is not clear what these tiles are: {' '.join([f'{listed(entries)}.', *causes])} "
            f"Give each a terrain ({known}), "
            f"a name of your own, a landmark, or '{IGNORE}', as in: {' '.join(flags)}"
        )

    def _guess(self, tile: Named) -> str:
        terrains = {name: name for name in self.board.vocabulary.terrains} | _LIKELY
        words = (word for name in tile.names for word in reversed(_words(name)))
        match = next(filter(None, (closest(word, terrains, 0.85) for word in words)), None)
        return terrains[match] if match else _BLANK

    def _flagged(self, value: str, tile: Named) -> Meaning:
        if plain_name(value) == IGNORE:
            return Meaning()
        ground, _, piece = value.partition("+")
        meaning = self._meaning(self._add_terrain(ground, tile), tile)
        if piece and meaning.kind:
            raise UsageError(f"in '{value}', put the terrain first, as in beach+hut")
        return replace(meaning, kind=self._add_kind(piece)) if piece else meaning

    def _meaning(self, target: str, named: Named) -> Meaning:
        if target in self.board.landmark_kinds:
            return Meaning(kind=target, facing=named.properties.get("facing", ""))
        letters = [it.letter for it in self.board.island.terrains.values() if it.name == target]
        # A legend may give one terrain several letters.
        wanted = named.properties.get("letter", "")
        return Meaning(wanted if wanted in letters else letters[0] if letters else OCEAN_LETTER)

    def _add_terrain(self, word: str, tile: Named) -> str:
        """The name of what the word means, which is a new terrain unless the board knows it."""
        if known := self.board.vocabulary.lookup(word):
            return known
        island, name = self.board.island, _checked(word)
        blocked = tile.properties.get("blocked", "").lower() == "true"
        terrain = Terrain(free_letter(name, island.terrains), name, blocked=blocked)
        self.board = replace(self.board, island=replace(island, legend=(*island.legend, terrain)))
        return name

    def _add_kind(self, word: str) -> str:
        board = self.board
        if (known := board.vocabulary.lookup(word)) and known in board.landmark_kinds:
            return known
        name = _checked(known or word, board.vocabulary.targets)
        if len(board.counts) >= limits.LANDMARK_KINDS:
            raise MapError(f"there are more than {limits.LANDMARK_KINDS} kinds of landmark")
        self.board = replace(board, counts={**board.counts, name: 0})
        return name


def _flag(flag: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in flag.rpartition("="))
    if not (key and value) or value == _BLANK:
        raise UsageError(f"--tile {flag}: give a tile's number or name, then a terrain: 3=jungle")
    if re.fullmatch("[0-9]{1,10}", key):
        key = str(int(key) & NUMBER_BITS)
    return key, value


def _checked(word: str, taken: tuple[str, ...] = ()) -> str:
    if fault := name_fault(plain_name(word)[: 2 * LONGEST_NAME], taken):
        raise MapError(": ".join(fault))
    return plain_name(word)


def _family(name: str) -> str:
    """What numbered variants share: `hexDesertDunes01` and `desert dunes` are of one family."""
    return "".join(_words(name))


def _words(name: str) -> list[str]:
    """`hexPalmTree_02` has the words palm and tree."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return [word for word in re.findall(r"[^\W\d_]+", spaced.lower()) if word not in _FILLERS]
