"""A set of puzzles as files, each complete in itself."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from tobago_tools.design.puzzles.making import Made, refuse_faulty_board
from tobago_tools.design.puzzles.sets import Wishes, make_set
from tobago_tools.files.links import link_lines, relinked
from tobago_tools.files.loading import Loaded
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.files.writing import (
    allow_lines,
    board_lines,
    credit_lines,
    file_text,
    indented,
    name_lines,
    rules_lines,
    scalar,
)
from tobago_tools.model.content import Puzzle, Recipe, Table
from tobago_tools.model.rules import STANDARD

RIDDLE_KEYS = ("allow", "board", "rules", "lies", "clues", "answer")
_RULES_OF_A_PUZZLE = ("landmark_spacing", "tied_areas_all_count")


def write_new_puzzles(
    loaded: Loaded[Table], folder: Path, seed: int, wishes: Wishes, force: bool
) -> dict[Path, Made]:
    """Make a set and write all of it, or nothing."""
    check_outputs(*_paths(folder, wishes.count), force=force)
    return save_set(loaded, folder, seed, wishes, proved_set(loaded, seed, wishes), force)


def proved_set(loaded: Loaded[Table], seed: int, wishes: Wishes) -> tuple[list[Made], list[str]]:
    """The slow part, which opens no file: the puzzles, and the findings that they must allow."""
    allow = refuse_faulty_board(loaded)
    return make_set(loaded.value, seed, wishes), allow


def _paths(folder: Path, count: int) -> list[Path]:
    digits = max(len(str(count)), 2)  # so that the files sort in order
    return [folder / f"puzzle-{number:0{digits}}.yaml" for number in range(1, count + 1)]


def save_set(
    loaded: Loaded[Table],
    folder: Path,
    seed: int,
    wishes: Wishes,
    proved: tuple[list[Made], list[str]],
    force: bool = False,
) -> dict[Path, Made]:
    paths, (puzzles, allow) = _paths(folder, wishes.count), proved
    made = dict(zip(paths, puzzles, strict=True))
    deck, rules = (os.fspath(name) if name else None for name in loaded.chosen)
    is_whole = puzzles[0].puzzle.board.island == loaded.value.board.island
    spaces = None if is_whole else wishes.spaces
    recipe = Recipe(loaded.source.path, deck, rules, seed, spaces, wishes.answer, wishes.length)
    texts = {
        path: puzzle_text(replace(each.puzzle, made_from=recipe), allow, path)
        for path, each in made.items()
    }
    write_outputs(texts, force, content=paths)
    return made


def left_over(folder: Path, paths: Sequence[Path]) -> list[Path]:
    """Files of an earlier set that this one did not replace."""
    return sorted(set(folder.glob("puzzle-[0-9]*.yaml")) - set(paths))


def puzzle_text(puzzle: Puzzle, allow: Collection[str], path: Path) -> str:
    """`allow` carries over the findings that the board's own file silences."""
    lines = [*name_lines(puzzle.name), *credit_lines(puzzle.credit)]
    if recipe := puzzle.made_from:
        wishes = {"spaces": recipe.spaces, "answer": recipe.answer, "clues": recipe.length}
        more = [f"seed: {recipe.seed}", *(f"{key}: {it}" for key, it in wishes.items() if it)]
        more += link_lines(str(path), deck=recipe.deck, rules=recipe.rules)
        lines += [
            *link_lines(str(path), made_from=recipe.board),
            f"made_with: {{{', '.join(more)}}}",
        ]
    return file_text("puzzle", [*lines, *riddle_lines(puzzle, allow, path)])


def riddle_lines(puzzle: Puzzle, allow: Collection[str], path: Path) -> list[str]:
    """The keys in `RIDDLE_KEYS`, which are all that a renewal replaces."""
    bearing = {key: getattr(puzzle.rules, key) for key in _RULES_OF_A_PUZZLE}
    standard = rules_lines(STANDARD)
    rules = [line for line in rules_lines(replace(STANDARD, **bearing)) if line not in standard]
    return [
        *allow_lines(allow),
        "board:",
        *indented(board_lines(relinked(puzzle.board, path))),
        *(["rules:", *indented(rules)] if rules else []),
        *([f"lies: {puzzle.lies}"] if puzzle.lies else []),
        "clues:",
        *indented(f"- {scalar(str(clue))}" for clue in puzzle.clues),
        f"answer: {puzzle.answer}",
    ]
