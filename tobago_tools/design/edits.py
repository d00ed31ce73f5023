"""The edits that the shell and the browser share. Each takes a board and gives a new one.

An edit that makes no sense raises UsageError. One that only leaves the island unsound is made,
since drafts pass through such states.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tobago_tools.files import limits
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Direction, Hex, parse_space
from tobago_tools.model.island import OCEAN, OCEAN_LETTER, Island
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, STATUE
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed, plural, suggestion


@dataclass(frozen=True)
class Edit:
    """The board after an edit, and plain sentences on what it did."""

    board: Board
    notes: tuple[str, ...] = ()


def spaces_named(island: Island, words: Iterable[str]) -> list[Hex]:
    """Read names such as `C4`, and blocks such as `D2:F4` as a spreadsheet does."""
    found: list[Hex] = []
    for name in (part for word in words for part in word.replace(",", " ").split()):
        try:
            corners = [parse_space(corner) for corner in name.split(":", 1)]
        except ValueError:
            raise UsageError(
                f"'{name}' is not a space: write one as C4, or a block as D2:F4"
            ) from None
        if len(corners) == 2:
            _require_on_map(island, corners)
        rows, columns = zip(*corners, strict=True)
        found += (
            Hex(row, column)
            for row in range(min(rows), max(rows) + 1)
            for column in range(min(columns), max(columns) + 1)
        )
    return list(dict.fromkeys(found))


def landmarks_by_space(board: Board) -> dict[Hex, str]:
    return {space: kind for kind, spaces in board.pinned.items() for space in spaces}


def paint(board: Board, terrain: str, spaces: Iterable[Hex]) -> Edit:
    """Give hexes a terrain, named by its word or its letter; `ocean` takes the land away."""
    island, spaces = board.island, list(spaces)
    letter, name = _terrain_named(board, terrain)
    _require_on_map(island, spaces)
    changed = {space for space in spaces if island.rows[space.row][space.column] != letter}
    standing = landmarks_by_space(board)
    if letter == OCEAN_LETTER and (sunk := sorted(changed & standing.keys())):
        raise UsageError(
            f"the {standing[sunk[0]]} on {sunk[0]} would stand in the ocean: "
            "move or remove it first"
        )
    if letter != OCEAN_LETTER and len(changed | island.letters.keys()) > limits.SPACES:
        raise UsageError(f"an island has at most {limits.SPACES:,} spaces")
    if not changed:
        return Edit(board, (f"That is {name} already.",))
    rows = tuple(
        "".join(letter if Hex(row, column) in changed else old for column, old in enumerate(line))
        for row, line in enumerate(island.rows)
    )
    return Edit(
        replace(board, island=replace(island, rows=rows)),
        (f"Painted {counted(len(changed), 'hex')} as {name}: {listed(sorted(changed), most=8)}.",),
    )


def fill(board: Board, terrain: str, starts: Iterable[Hex]) -> Edit:
    """Paint the whole area, or stretch of ocean, that each hex lies in."""
    island, flooded = board.island, list(starts)
    _require_on_map(island, flooded)
    seen = set(flooded)
    for space in flooded:
        for near in space.neighbours():
            alike = island.letters.get(near) == island.letters.get(space)
            if alike and near not in seen and island.on_map(near):
                seen.add(near)
                flooded.append(near)
    return paint(board, terrain, flooded)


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


def rename(board: Board, name: str) -> Edit:
    return Edit(replace(board, name=" ".join(name.split())))


def legal_spaces(board: Board, rules: Rules, kind: str, carried: Hex | None = None) -> list[Hex]:
    """Where the rules let one more of a kind stand, or the one that is `carried` off its space."""
    taken = landmarks_by_space(board).keys() - {carried}
    fellows = [space for space in board.pinned.get(kind, ()) if space != carried]
    return [
        space
        for space in board.island.spaces
        if space not in taken
        and not (kind == STATUE and space in board.island.coast)
        and all(space.distance(other) >= rules.landmark_spacing for other in fellows)
    ]


def kind_named(board: Board, word: str) -> str:
    kind = board.vocabulary.lookup(word)
    if kind is None or kind not in board.landmark_kinds:
        raise UsageError(
            f"'{word}' is not a kind of landmark on this board: "
            f"{suggestion(word, board.landmark_kinds)}"
        )
    return kind


def _terrain_named(board: Board, word: str) -> tuple[str, str]:
    names = {letter: terrain.name for letter, terrain in board.island.terrains.items()}
    names[OCEAN_LETTER] = OCEAN
    target = OCEAN if word == "~" else board.vocabulary.lookup(word)
    for letter, name in names.items():
        if name == target or letter in (word, word.upper()):
            return letter, name
    if target in board.landmark_kinds:
        raise UsageError(f"a {target} is a landmark, not a terrain: place it instead")
    raise UsageError(f"'{word}' is not a terrain on this board: {suggestion(word, names.values())}")


def _require_on_map(island: Island, spaces: Iterable[Hex]) -> None:
    for space in spaces:
        if not island.on_map(space):
            last = Hex(island.height - 1, island.width - 1)
            raise UsageError(f"{space} is off the map, which ends at {last}: grow the map first")


def _require_free_land(board: Board, kind: str, space: Hex) -> None:
    _require_on_map(board.island, [space])
    if space not in board.island.letters:
        raise UsageError(f"{space} is ocean, and a {kind} must stand on land")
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
