"""Adding, changing and taking away a board's own terrains and kinds of landmark."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import Any, Literal

from tobago_tools.design.edits.edit import Edit, landmarks_by_space
from tobago_tools.files import limits
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.board import Board, free_letter
from tobago_tools.model.clues import plain_name
from tobago_tools.model.clues.vocabulary import name_fault
from tobago_tools.model.findings import UsageError
from tobago_tools.model.island import OCEAN, STANDARD_TERRAINS, Terrain
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, Habits
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed, plural, suggestion

USUAL_COUNT = 2


def set_terrain(board: Board, word: str, letter: str | None = None, **fields: Any) -> Edit:
    """Add a terrain, or change one. `fields` are those of `Terrain`; None leaves one as it is."""
    island, name = (
        board.island,
        _name(board, word, (*board.landmark_kinds, *board.vocabulary.regions, OCEAN)),
    )
    old = next((it for it in island.terrains.values() if it.name == name), None)
    letter = letter.upper() if letter else old.letter if old else free_letter(name, island.terrains)
    if old and letter != old.letter:
        raise UsageError(f"{name} has the letter {old.letter} already")
    if len(letter) != 1 or not letter.isalnum():
        raise UsageError(f"'{letter}' cannot stand for a terrain: use one letter or digit")
    if not old and letter in island.terrains:
        raise UsageError(
            f"{letter} stands for {island.terrains[letter].name}: choose another letter"
        )
    given = {key: value for key, value in fields.items() if value is not None}
    if given.get("plural"):
        given["plural"] = plain_name(given["plural"])
    given |= {key: None for key, value in given.items() if value == ""}
    terrain = replace(old or Terrain(letter, name), **given)
    if terrain == old:
        return Edit(board, (f"The board has {name} already, as {letter}.",))
    if terrain.blocked:
        _require_unused(board, name, "be blocked")
        if given.get("legs", 1) > 1:
            raise UsageError(f"no leg ends on {name}, which is blocked")
        terrain = replace(terrain, legs=1)
    letters = (it for it in island.legend if it.name == name)
    twins = (replace(it, legs=terrain.legs, blocks_view=terrain.blocks_view) for it in letters)
    legend = {it.letter: it for it in (*island.legend, *twins, terrain)}
    after = replace(board, island=replace(island, legend=tuple(legend.values())))
    what = f"the {'blocked ' * terrain.blocked}terrain {name}"
    if old:
        return Edit(after, (f"Changed {what}.",))
    card = f"{'next to' if terrain.blocked else 'in'} {name}"
    hint = f"Paint some, and give the deck cards such as '{card}'."
    return Edit(after, (f"Added {what}, with the letter {letter}.", hint))


def remove_terrain(board: Board, word: str) -> Edit:
    """Take a terrain that is not on the map out of the legend."""
    island, name = board.island, board.vocabulary.lookup(word)
    own = [terrain.name for terrain in island.legend]
    if name not in own:
        raise UsageError(f"'{word}' is not in this board's legend" + _hint(word, own))
    if name not in (terrain.name for terrain in STANDARD_TERRAINS):
        if hexes := island.hexes_of(name):
            raise UsageError(
                f"{name} is on the map, at {listed(hexes, most=4)}: paint over it first"
            )
        _require_unused(board, name, "be removed")
    legend = tuple(terrain for terrain in island.legend if terrain.name != name)
    after = replace(board, island=replace(island, legend=legend))
    return Edit(after, (f"Took {name} out of the legend.",))


def set_kind(
    board: Board,
    rules: Rules,
    word: str,
    count: int | None = None,
    terrains: Iterable[str] | None = None,
    picture: Artwork | Literal[""] | None = None,
    **fields: Any,
) -> Edit:
    """Add a kind of landmark, or change one. `fields` are those of `Habits`; None leaves one be.

    A `count` leaves the kind open. No `terrains` at all, or `any`, means any terrain.
    """
    name = _name(board, word, (*board.vocabulary.terrains, *board.vocabulary.regions, OCEAN))
    is_new = name not in board.landmark_kinds
    if is_new and len(board.landmark_kinds) >= limits.LANDMARK_KINDS:
        raise UsageError(f"a board has at most {limits.LANDMARK_KINDS} kinds of landmark")
    given = {key: value for key, value in fields.items() if value is not None}
    if terrains is not None:
        named = (_terrain_to_stand_on(board, it) for it in terrains if it.lower() != "any")
        given["terrains"] = tuple(dict.fromkeys(named))
    habits = {**board.habits, name: replace(board.habits.get(name, Habits()), **given)}
    after = replace(board, habits={kind: it for kind, it in habits.items() if it != Habits()})
    if picture is not None:
        pictures = {**board.pictures, name: picture}
        after = replace(after, pictures={kind: it for kind, it in pictures.items() if it})
    if is_new or count is not None:
        pinned = {kind: spaces for kind, spaces in board.pinned.items() if kind != name}
        counts = {**board.counts, name: USUAL_COUNT if count is None else count}
        after = replace(after, pinned=pinned, counts=counts).with_landmarks({})
    kind = after.kind(name, rules)
    ground = f", {kind.ground}" * bool(kind.ground)
    who = "The board has" if name in after.pinned else "The players will place"
    how_many = after.landmark_count(name, rules)
    apart = f", at least {kind.spacing} apart" * (how_many != 1)
    notes = [f"{who} {counted(how_many, name)}{ground}{apart}."]
    notes += ["One leg leads from each to any other."] if name in after.ferries else []
    return Edit(after, (*notes, *[f"Give the deck cards such as 'next to {name}'."] * is_new))


def remove_kind(board: Board, word: str) -> Edit:
    """Take away one of the board's own kinds, with all its landmarks."""
    name, own = board.vocabulary.lookup(word), board.landmark_kinds[len(STANDARD_LANDMARKS) :]
    if name in STANDARD_LANDMARKS:
        raise UsageError(f"{plural(name)} are in the box: to play without them, make their count 0")
    if name is None or name not in own:
        raise UsageError(f"'{word}' is not a kind of this board's own" + _hint(word, own))
    kept: dict[str, Any] = {
        key: {kind: value for kind, value in getattr(board, key).items() if kind != name}
        for key in ("pinned", "counts", "habits", "pictures")
    }
    return Edit(replace(board, **kept), (f"Removed the {plural(name)}.",))


def _name(board: Board, word: str, taken: Container[str]) -> str:
    name = board.vocabulary.lookup(word) or plain_name(word)
    if fault := name_fault(name, taken):
        raise UsageError(": ".join(fault))
    return name


def _terrain_to_stand_on(board: Board, word: str) -> str:
    usable = [terrain.name for terrain in board.island.terrains.values() if not terrain.blocked]
    if (name := board.vocabulary.lookup(word)) is None or name not in usable:
        raise UsageError(f"'{word}' is not a terrain with spaces" + _hint(word, usable))
    return name


def _require_unused(board: Board, terrain: str, change: str) -> None:
    """A terrain on which landmarks stand, or may stand, must keep its spaces."""
    for space, kind in landmarks_by_space(board).items():
        if board.island.terrain_at.get(space) == terrain:
            raise UsageError(f"{terrain} cannot {change} while the {kind} on {space} stands there")
    for kind, habits in board.habits.items():
        if terrain in habits.terrains:
            raise UsageError(f"{terrain} cannot {change} while {plural(kind)} are tied to it")


def _hint(word: str, choices: Iterable[str]) -> str:
    names = list(choices)
    return f": {suggestion(word, names)}" if names else ""
