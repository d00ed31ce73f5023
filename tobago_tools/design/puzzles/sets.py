"""A set of puzzles for one evening: rising in difficulty, on a small island, with stories."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from tobago_tools.checks.difficulty import Level
from tobago_tools.design.puzzles.making import Made, NoPuzzleError, make_puzzles
from tobago_tools.design.puzzles.parts import parts_of
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.texts import Credit, Translated, translations


@dataclass(frozen=True)
class Wishes:
    """What is asked of a set. Without `levels`, any will do."""

    count: int = 1
    levels: Collection[Level] = ()
    answer: Hex | None = None
    length: int | None = None
    lies: int = 0
    spaces: int | None = None
    story: str = ""


def make_set(table: Table, seed: int, wishes: Wishes) -> list[Made]:
    """With several levels, the work rises from each puzzle to the next, and no answer repeats."""
    levels = [level for level in Level if level in wishes.levels]
    if wishes.answer is not None and (wishes.spaces or levels[1:]):
        why = "a part's spaces get new names" if wishes.spaces else "no answer may come twice"
        raise UsageError(f"--answer cannot be chosen here, since {why}")
    if wishes.count < len(levels):
        raise UsageError(f"{len(levels)} levels need at least {len(levels)} puzzles")
    reasons = []
    for ground in grounds(table, seed, wishes.spaces):
        try:
            return _introduced(_made_on(ground, seed, levels, wishes), wishes)
        except NoPuzzleError as error:
            reasons.append(str(error))
    where = f"on {wishes.spaces} spaces, " if wishes.spaces else ""
    raise NoPuzzleError(where + reasons[0])


def grounds(table: Table, seed: int, spaces: int | None) -> list[Table]:
    """Where a set may lie: on the whole island, or on one of these parts."""
    if not spaces or spaces >= len(table.board.island.spaces):
        return [table]
    placed = replace(table, board=place_landmarks(table.board, table.rules, seed))
    return parts_of(placed, spaces, seed)


def rising_set(
    table: Table,
    seed: int,
    counts: Mapping[tuple[Level, int], int],
    taken: Iterable[Hex] | None = (),
    length: int | None = None,
    answer: Hex | None = None,
) -> list[Made]:
    """So many of each level and number of lies, each batch by its work.

    No answer comes twice or is one of those `taken`, unless that is None.
    """
    made, answers = [], set(taken or ())
    for (level, lies), count in counts.items():
        avoided = None if taken is None else answers
        batch = make_puzzles(table, seed, count, level, answer, length, lies, avoided)
        answers.update(filter(None, (each.puzzle.answer for each in batch)))
        made += sorted(batch, key=lambda each: each.difficulty.work)
    return made


def _made_on(table: Table, seed: int, levels: Sequence[Level], wishes: Wishes) -> list[Made]:
    if len(levels) < 2:
        level = levels[0] if levels else None
        return make_puzzles(
            table, seed, wishes.count, level, wishes.answer, wishes.length, wishes.lies
        )
    counts = {
        (level, wishes.lies): len(range(place, wishes.count, len(levels)))
        for place, level in enumerate(levels)
    }
    return rising_set(table, seed, counts, length=wishes.length)


def _introduced(made: Sequence[Made], wishes: Wishes) -> list[Made]:
    """Each with its name and story. A part of an island is for a child, who gets one unasked."""
    stories = [wishes.story]
    if wishes.spaces and not wishes.story:
        tales = Path(__file__).with_name("tales.yaml").read_text(encoding="utf-8")
        stories = [Translated(tale) for tale in yaml.safe_load(tales)]
    introduced = []
    for index, each in enumerate(made):
        name = _numbered(each.puzzle.board.name or "Puzzle", index + 1)
        credit = Credit(story=stories[index % len(stories)])
        introduced.append(replace(each, puzzle=replace(each.puzzle, name=name, credit=credit)))
    return introduced


def _numbered(name: str, number: int) -> str:
    names = {code: f"{text} {number}" for code, text in translations(name).items()}
    return Translated(names) if names else f"{name} {number}"
