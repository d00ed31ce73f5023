"""Placing a board's open landmarks from a seed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tobago_tools.game.geometry import Geometry, bits, geometry_of, nth_bit
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed

RANDOM_TRIES = 40
SEARCH_STEPS = 10_000_000
JOSTLES = 200_000
SHOVE_ODDS = 200
SHAKES = 4


class NoRoomError(TobagoError):
    """The open landmarks do not fit, or the search for their places gave up."""


class _Kind(NamedTuple):
    name: str
    wanted: int
    allowed: int


def place_landmarks(board: Board, rules: Rules, seed: int) -> Board:
    """The board with every landmark pinned, legally, and every statue facing somewhere."""
    geometry = geometry_of(board.island)
    free = geometry.all & ~geometry.mask(at for places in board.pinned.values() for at in places)
    kinds = [
        _Kind(name, count, free & ~geometry.coast if name == STATUE else free)
        for name, count in board.open_landmarks(rules).items()
    ]
    kinds.sort(key=lambda kind: kind.allowed.bit_count())
    too_close = geometry.discs(rules.landmark_spacing - 1)
    stream = Stream(seed, "landmarks")
    for _ in range(RANDOM_TRIES):
        if (masks := _scatter(kinds, too_close, stream)) is not None:
            break
    else:
        kinds.sort(key=lambda kind: kind.allowed.bit_count() / kind.wanted)  # the tightest first
        packed = _packed(geometry, rules.landmark_spacing, tuple(kinds))
        masks = _shake(list(packed), kinds, too_close, stream)
    places = {name: board.pinned.get(name, ()) for name in board.landmark_kinds}
    places |= {kind.name: geometry.spaces(mask) for kind, mask in zip(kinds, masks, strict=True)}
    facings = {at: Direction(stream.below(6)) for at in sorted(places[STATUE])}
    return board.with_landmarks(places, facings | dict(board.facings))


def amulet_landings(board: Board, statue: Hex, rules: Rules) -> dict[Direction, Hex]:
    """Where a statue's amulet lands for each facing; facings without land are left out."""
    geometry = geometry_of(board.island)
    start, stops = geometry.index[statue], rules.amulets_stop_at_ocean
    landings = {facing: geometry.landing(start, facing, stops) for facing in Direction}
    return {facing: geometry.hexes[at] for facing, at in landings.items() if at is not None}


def _scatter(kinds: Sequence[_Kind], too_close: list[int], stream: Stream) -> list[int] | None:
    """Put each landmark on any space still legal, as players would. This may jam."""
    masks, taken = [], 0
    for kind in kinds:
        allowed, mask = kind.allowed & ~taken, 0
        for _ in range(kind.wanted):
            if not allowed:
                return None
            space = nth_bit(allowed, stream.below(allowed.bit_count()))
            mask |= 1 << space
            allowed &= ~too_close[space]
        masks.append(mask)
        taken |= mask
    return masks


def _shake(masks: list[int], kinds: list[_Kind], too_close: list[int], stream: Stream) -> list[int]:
    """Move each landmark where it legally can go, so that seeds differ on a tight board too."""
    for number, kind in list(enumerate(kinds)) * SHAKES:
        for space in bits(masks[number]):
            masks[number] ^= 1 << space
            allowed = kind.allowed & ~sum(masks)
            for other in bits(masks[number]):
                allowed &= ~too_close[other]
            masks[number] |= 1 << stream.choice(bits(allowed))
    return masks


@lru_cache(maxsize=64)
def _packed(geometry: Geometry, spacing: int, kinds: tuple[_Kind, ...]) -> tuple[int, ...]:
    """One result serves every seed. Jostling finds what is too deep for the exhaustive search."""
    packer = _Packer(geometry, spacing)
    try:
        return tuple(packer.pack(list(kinds)))
    except NoRoomError:
        if packer.steps_left <= 0 and (masks := _jostle(kinds, packer.too_close)):
            return tuple(masks)
        raise


def _jostle(kinds: Sequence[_Kind], too_close: list[int]) -> list[int] | None:
    """Where no space is left, a landmark pushes one other out, until a gap opens somewhere."""
    masks, stream = [0] * len(kinds), Stream(0, "jostle")
    for _ in range(JOSTLES):
        short = [n for n, kind in enumerate(kinds) if masks[n].bit_count() < kind.wanted]
        if not short:
            return masks
        number = stream.choice(short)
        once, twice = sum(masks) - masks[number], 0
        for space in bits(masks[number]):
            twice |= once & too_close[space]
            once |= too_close[space]
        allowed = kinds[number].allowed & ~masks[number]
        # A rare shove of several gets the search out of a corner.
        gentle = allowed & ~twice if stream.below(SHOVE_ODDS) else 0
        if not (choices := allowed & ~once or gentle or allowed):
            return None
        space = nth_bit(choices, stream.below(choices.bit_count()))
        masks = [mask & ~(1 << space) for mask in masks]
        masks[number] = masks[number] & ~too_close[space] | 1 << space
    return None


class _Packer:
    """An exhaustive search, bounded by steps, for boards on which scattering jams."""

    def __init__(self, geometry: Geometry, spacing: int) -> None:
        self.too_close = geometry.discs(spacing - 1)
        self.spacing = spacing
        self.steps_left = SEARCH_STEPS
        self.hopeless: set[tuple[int, int]] = set()

    def pack(self, kinds: list[_Kind]) -> list[int]:
        for kind in kinds:
            if self._together([kind], 0) is None:
                raise self._no_room([kind])
        # A bad early choice can cost every step, so each kind gets a turn at going first.
        share = 3 * SEARCH_STEPS // max(len(kinds), 3)
        for first in range(len(kinds)):
            self.steps_left = share
            if (masks := self._together(kinds[first:] + kinds[:first], 0)) is not None:
                return masks[-first:] + masks[:-first]
            if self.steps_left > 0:
                break
        raise self._no_room(kinds)

    def _no_room(self, kinds: list[_Kind]) -> NoRoomError:
        verdict = "there is no room" if self.steps_left > 0 else "a long search found no room"
        wanted = listed(counted(kind.wanted, kind.name) for kind in kinds)
        return NoRoomError(
            f"{verdict} for {wanted}: landmarks need a space each, two of a kind stand at least "
            f"{self.spacing} apart, and no statue stands on the coast"
        )

    def _together(self, kinds: list[_Kind], taken: int) -> list[int] | None:
        if not kinds:
            return []
        room = max((kind.allowed & ~taken).bit_count() for kind in kinds)
        if sum(kind.wanted for kind in kinds) > room:
            return None
        for mask in self._packings(kinds[0].allowed & ~taken, kinds[0].wanted):
            if (rest := self._together(kinds[1:], taken | mask)) is not None:
                return [mask, *rest]
        return None

    def _packings(self, allowed: int, wanted: int) -> Iterator[int]:
        """Every way to stand `wanted` of a kind on `allowed`, most tightly packed first."""
        found = 0
        # An entry that carries a count of packings comes back up when its branch is finished.
        stack: list[tuple[int, int, int, int | None]] = [(allowed, wanted, 0, None)]
        while stack and self.steps_left > 0:
            allowed, wanted, chosen, found_before = stack.pop()
            self.steps_left -= 1
            if found_before is not None:
                if found == found_before:
                    self.hopeless.add((allowed, wanted))
            elif not wanted:
                found += 1
                yield chosen
            elif (allowed, wanted) not in self.hopeless and self._may_hold(allowed, wanted):
                first = allowed & -allowed
                apart = allowed & ~self.too_close[first.bit_length() - 1]
                stack.append((allowed, wanted, chosen, found))
                stack.append((allowed ^ first, wanted, chosen, None))
                stack.append((apart, wanted - 1, chosen | first, None))

    def _may_hold(self, allowed: int, wanted: int) -> bool:
        """A group of spaces that are all too close to each other holds one landmark at most."""
        while allowed and wanted:
            group = allowed
            while group:
                first = group & -group
                allowed ^= first
                group = (group ^ first) & self.too_close[first.bit_length() - 1]
                self.steps_left -= 1
            wanted -= 1
        return not wanted
