"""Placing, moving and removing landmarks."""

from collections.abc import Iterable
from dataclasses import replace

from tobago_tools.design.edits.edit import Edit, landmarks_by_space, require_on_map
from tobago_tools.game.geometry import geometry_of
from tobago_tools.game.placement import free_spaces, place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, Hex
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, STATUE
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed, plural, suggestion


def place(
    board: Board, rules: Rules, kind: str, spaces: Iterable[Hex], facing: Direction | None = None
) -> Edit:
    """Add landmarks of one kind. A facing also turns a statue that stands there already."""
    kind, spaces = kind_named(board, kind), list(spaces)
    if facing is not None and kind != STATUE:
        raise UsageError(f"only a statue faces a direction, not a {kind}")
    before = board.pinned.get(kind, ())
    added = [space for space in spaces if space not in before]
    for space in added:
        _require_free_land(board, kind, space)
    facings = {} if facing is None else dict.fromkeys(spaces, facing)
    after = board.with_landmarks({kind: {*before, *added}}, facings)
    looking = "" if facing is None else f", facing {facing.name}"
    if not added:
        said = "" if facing is None else f"The {kind} on {listed(spaces)} now faces {facing.name}."
        return Edit(after, (said or f"A {kind} stands on {listed(spaces)} already.",))
    what = f"a {kind}" if len(added) == 1 else plural(kind)
    placed = f"Placed {what} on {listed(added, most=8)}{looking}."
    return Edit(after, (placed, *_count_notes(board, after, rules, [kind])))


def remove(board: Board, rules: Rules, spaces: Iterable[Hex]) -> Edit:
    """Take away the landmarks on these spaces."""
    standing, spaces = landmarks_by_space(board), list(spaces)
    gone = [space for space in spaces if space in standing]
    if not gone:
        raise UsageError(
            f"no landmark stands on {listed(spaces, 'or', most=8)}; "
            "to take away land, paint it as ocean"
        )
    kinds = [kind for kind, at in board.pinned.items() if not set(at).isdisjoint(gone)]
    after = board.with_landmarks({kind: set(board.pinned[kind]) - set(gone) for kind in kinds})
    names = listed((f"the {standing[space]} on {space}" for space in gone), most=8)
    return Edit(after, (f"Removed {names}.", *_count_notes(board, after, rules, kinds)))


def move(board: Board, start: Hex, end: Hex) -> Edit:
    """Carry a landmark to another space; a statue keeps its facing."""
    kind = landmarks_by_space(board).get(start)
    if kind is None:
        raise UsageError(f"no landmark stands on {start}")
    if start == end:
        return Edit(board)
    _require_free_land(board, kind, end)
    spaces = [end if space == start else space for space in board.pinned[kind]]
    facings = {end: board.facings[start]} if start in board.facings else {}
    after = board.with_landmarks({kind: spaces}, facings)
    return Edit(after, (f"Moved the {kind} from {start} to {end}.",))


def turn(board: Board, space: Hex, sixths: int = 1) -> Edit:
    """Turn a statue clockwise. One without a facing starts by facing east."""
    if space not in board.pinned.get(STATUE, ()):
        raise UsageError(f"no statue stands on {space}")
    facing = board.facings[space].turned(sixths) if space in board.facings else Direction.E
    after = board.with_landmarks({}, {space: facing})
    return Edit(after, (f"The statue on {space} now faces {facing.name}.",))


def leave_open(board: Board, rules: Rules, kinds: Iterable[str]) -> Edit:
    """Unpin whole kinds of landmark, so that the players place them at set-up."""
    opened = [kind for word in kinds if (kind := kind_named(board, word)) in board.pinned]
    own = {kind: len(board.pinned[kind]) or 1 for kind in opened if kind not in STANDARD_LANDMARKS}
    pinned = {kind: spaces for kind, spaces in board.pinned.items() if kind not in opened}
    after = replace(board, pinned=pinned, counts={**board.counts, **own}).with_landmarks({})
    if not opened:
        return Edit(after, ("Those landmarks are open already.",))
    names = listed(counted(after.landmark_count(kind, rules), kind) for kind in opened)
    return Edit(after, (f"The players will place {names} at set-up.",))


def lifted(board: Board) -> Board:
    """The board with as many landmarks as before, but all of them open, to be placed anew."""
    counts = {kind: len(spaces) for kind, spaces in board.pinned.items() if spaces}
    none = {kind: spaces for kind, spaces in board.pinned.items() if not spaces}
    return replace(board, pinned=none, facings={}, counts={**board.counts, **counts})


def scatter(board: Board, rules: Rules, seed: int) -> Edit:
    """Pin the open landmarks where a game with this seed would put them."""
    after = place_landmarks(board, rules, seed)
    if after == board:
        return Edit(board, ("Every landmark has its place already.",))
    what = listed(counted(count, kind) for kind, count in board.open_landmarks(rules).items())
    done = f"Placed {what}" if what else "Turned the statues"
    return Edit(after, (f"{done} at random, from seed {seed}.",))


def legal_spaces(board: Board, rules: Rules, kind: str, carried: Hex | None = None) -> list[Hex]:
    """Where the rules let one more of a kind stand, or the one that is `carried` off its space."""
    geometry = geometry_of(board.island)
    taken = geometry.mask(landmarks_by_space(board).keys() - {carried})
    fellows = geometry.mask(space for space in board.pinned.get(kind, ()) if space != carried)
    return list(geometry.spaces(free_spaces(geometry, board.kind(kind, rules), taken, fellows)))


def kind_named(board: Board, word: str) -> str:
    kind = board.vocabulary.lookup(word)
    if kind is None or kind not in board.landmark_kinds:
        raise UsageError(
            f"'{word}' is not a kind of landmark on this board: "
            f"{suggestion(word, board.landmark_kinds)}"
        )
    return kind


def _require_free_land(board: Board, kind: str, space: Hex) -> None:
    require_on_map(board.island, [space])
    if space not in board.island.letters:
        raise UsageError(
            f"{space} is {board.island.describe(space)}, and a {kind} must stand on land"
        )
    if other := landmarks_by_space(board).get(space):
        raise UsageError(f"a {other} stands on {space} already, and a space holds one landmark")


def _count_notes(before: Board, after: Board, rules: Rules, kinds: Iterable[str]) -> list[str]:
    """Say so where a board ends up with another number of landmarks than one would expect."""
    notes = []
    for kind in kinds:
        count = len(after.pinned[kind])
        was_open = kind not in before.pinned
        usual = before.landmark_count(kind, rules) if was_open else rules.landmarks.get(kind)
        if usual and count != usual:
            why = f": once {plural(kind)} are listed, no more are placed at set-up" * was_open
            notes.append(f"The board now has {counted(count, kind)}, not {usual}{why}.")
    return notes
