"""Placing a board's open landmarks from a seed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from tobago_tools.game.geometry import Geometry, bits, geometry_of, nth_bit
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.landmarks import STATUE, LandmarkKind
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed

RANDOM_TRIES = 40
SEARCH_STEPS = 10_000_000
JOSTLES = 200_000
SHOVE_ODDS = 200
SHAKES = 4
_FACINGS = tuple(Direction)


class NoRoomError(TobagoError):
    """The open landmarks do not fit, or the search for their places gave up."""


@dataclass(frozen=True)
class _Wanted:
    """So many of a kind, on the spaces `allowed`. `too_close` is what one rules out, by space."""

    kind: LandmarkKind
    count: int
    allowed: int
    too_close: list[int] = field(compare=False)


def free_spaces(geometry: Geometry, kind: LandmarkKind, taken: int, fellows: int = 0) -> int:
    """Where one more of a kind may stand, given all landmarks' spaces and those of its kind."""
    return _ground_for(geometry, kind) & ~taken & ~geometry.near(fellows, kind.spacing - 1)


@lru_cache(maxsize=256)
def _ground_for(geometry: Geometry, kind: LandmarkKind) -> int:
    return geometry.mask(at for at in geometry.hexes if kind.may_stand(geometry.island, at))


class Placement(NamedTuple):
    """The mask of each kind of landmark, and each statue's facing, by row and then column."""

    landmarks: dict[str, int]
    facings: dict[Hex, Direction]


class Placer:
    """Places a board's open landmarks. What no seed changes is worked out once."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self._board = board
        self._geometry = geometry = geometry_of(board.island)
        self._pinned = {
            name: geometry.mask(board.pinned.get(name, ())) for name in board.landmark_kinds
        }
        taken = reduce(or_, self._pinned.values())
        counts = {board.kind(name, rules): n for name, n in board.open_landmarks(rules).items()}
        self._kinds = [
            _Wanted(kind, n, free_spaces(geometry, kind, taken), geometry.discs(kind.spacing - 1))
            for kind, n in counts.items()
        ]
        self._kinds.sort(key=lambda kind: kind.allowed.bit_count())

    def place(self, seed: int) -> Placement:
        board, kinds, stream = self._board, self._kinds, Stream(seed, "landmarks")
        for _ in range(RANDOM_TRIES):
            if (masks := _scatter(kinds, stream)) is not None:
                break
        else:
            # The tightest kind goes first.
            kinds = sorted(kinds, key=lambda kind: kind.allowed.bit_count() / kind.count)
            masks = _shake(list(_packed(self._geometry, tuple(kinds))), kinds, stream)
        landmarks = self._pinned | {it.kind.name: m for it, m in zip(kinds, masks, strict=True)}
        statues = sorted(board.pinned.get(STATUE) or self._geometry.spaces(landmarks[STATUE]))
        facings = {at: board.facings.get(at, stream.choice(_FACINGS)) for at in statues}
        return Placement(landmarks, facings)

    def board_with(self, placement: Placement) -> Board:
        places = {name: self._geometry.spaces(mask) for name, mask in placement.landmarks.items()}
        return self._board.with_landmarks(places | dict(self._board.pinned), placement.facings)


def place_landmarks(board: Board, rules: Rules, seed: int) -> Board:
    """The board with every landmark pinned, legally, and every statue facing somewhere."""
    placer = Placer(board, rules)
    return placer.board_with(placer.place(seed))


def amulet_landings(board: Board, statue: Hex, rules: Rules) -> dict[Direction, Hex]:
    """Where a statue's amulet lands for each facing; facings without land are left out."""
    geometry = geometry_of(board.island)
    start, stops = geometry.index[statue], rules.amulets_stop_at_ocean
    landings = {facing: geometry.landing(start, facing, stops) for facing in Direction}
    return {facing: geometry.hexes[at] for facing, at in landings.items() if at is not None}


def _scatter(kinds: Sequence[_Wanted], stream: Stream) -> list[int] | None:
    """Put each landmark on any space still legal, as players would. This may jam."""
    masks, taken = [], 0
    for kind in kinds:
        allowed, mask = kind.allowed & ~taken, 0
        for _ in range(kind.count):
            if not allowed:
                return None
            space = nth_bit(allowed, stream.below(allowed.bit_count()))
            mask |= 1 << space
            allowed &= ~kind.too_close[space]
        masks.append(mask)
        taken |= mask
    return masks


def _shake(masks: list[int], kinds: list[_Wanted], stream: Stream) -> list[int]:
    """Move each landmark where it legally can go, so that seeds differ on a tight board too."""
    for number, kind in list(enumerate(kinds)) * SHAKES:
        for space in bits(masks[number]):
            masks[number] ^= 1 << space
            allowed = kind.allowed & ~sum(masks)
            for other in bits(masks[number]):
                allowed &= ~kind.too_close[other]
            masks[number] |= 1 << stream.choice(bits(allowed))
    return masks


@lru_cache(maxsize=64)
def _packed(_: Geometry, kinds: tuple[_Wanted, ...]) -> tuple[int, ...]:
    """One result serves every seed. Jostling finds what is too deep for the exhaustive search."""
    packer = _Packer()
    try:
        return tuple(packer.pack(list(kinds)))
    except NoRoomError:
        if packer.steps_left <= 0 and (masks := _jostle(kinds)):
            return tuple(masks)
        raise


def _jostle(kinds: Sequence[_Wanted]) -> list[int] | None:
    """Where no space is left, a landmark pushes one other out, until a gap opens somewhere."""
    masks, stream = [0] * len(kinds), Stream(0, "jostle")
    for _ in range(JOSTLES):
        short = [n for n, kind in enumerate(kinds) if masks[n].bit_count() < kind.count]
        if not short:
            return masks
        number = stream.choice(short)
        once, twice, too_close = sum(masks) - masks[number], 0, kinds[number].too_close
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

    def __init__(self) -> None:
        self.steps_left = SEARCH_STEPS
        self.hopeless: set[tuple[int, int, int]] = set()

    def pack(self, kinds: list[_Wanted]) -> list[int]:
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

    def _no_room(self, kinds: list[_Wanted]) -> NoRoomError:
        verdict = "there is no room" if self.steps_left > 0 else "a long search found no room"
        wanted = listed(
            f"{counted(it.count, it.kind.name)} at least {it.kind.spacing} apart"
            + f" and {it.kind.ground}" * bool(it.kind.ground)
            for it in kinds
        )
        return NoRoomError(f"{verdict} for {wanted}, with a space each")

    def _together(self, kinds: list[_Wanted], taken: int) -> list[int] | None:
        if not kinds:
            return []
        room = (reduce(or_, (kind.allowed for kind in kinds)) & ~taken).bit_count()
        if sum(kind.count for kind in kinds) > room:
            return None
        for mask in self._packings(kinds[0], taken):
            if (rest := self._together(kinds[1:], taken | mask)) is not None:
                return [mask, *rest]
        return None

    def _packings(self, kind: _Wanted, taken: int) -> Iterator[int]:
        """Every way to stand a kind on the spaces not `taken`, most tightly packed first."""
        found, spacing = 0, kind.kind.spacing
        # An entry that carries a count of packings comes back up when its branch is finished.
        stack: list[tuple[int, int, int, int | None]] = [
            (kind.allowed & ~taken, kind.count, 0, None)
        ]
        while stack and self.steps_left > 0:
            allowed, wanted, chosen, found_before = stack.pop()
            self.steps_left -= 1
            if found_before is not None:
                if found == found_before:
                    self.hopeless.add((allowed, wanted, spacing))
            elif not wanted:
                found += 1
                yield chosen
            elif (allowed, wanted, spacing) in self.hopeless:
                continue
            elif self._may_hold(kind, allowed, wanted):
                first = allowed & -allowed
                apart = allowed & ~kind.too_close[first.bit_length() - 1]
                stack.append((allowed, wanted, chosen, found))
                stack.append((allowed ^ first, wanted, chosen, None))
                stack.append((apart, wanted - 1, chosen | first, None))

    def _may_hold(self, kind: _Wanted, allowed: int, wanted: int) -> bool:
        """A group of spaces that are all too close to each other holds one landmark at most."""
        while allowed and wanted:
            group = allowed
            while group:
                first = group & -group
                allowed ^= first
                group = (group ^ first) & kind.too_close[first.bit_length() - 1]
                self.steps_left -= 1
            wanted -= 1
        return not wanted
