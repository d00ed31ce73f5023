"""A set of puzzles as files, each complete in itself."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tobago_tools.design.puzzles.making import Made, make_puzzles, refuse_faulty_board
from tobago_tools.files.links import relinked
from tobago_tools.files.loading import Loaded
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.files.writing import (
    allow_lines,
    board_lines,
    file_text,
    indented,
    name_lines,
    rules_lines,
    scalar,
)
from tobago_tools.model.content import Table
from tobago_tools.model.rules import STANDARD

_RULES_OF_A_PUZZLE = ("landmark_spacing", "tied_areas_all_count")


def write_new_puzzles(
    loaded: Loaded[Table], folder: Path, seed: int, count: int, force: bool, **wishes: Any
) -> dict[Path, Made]:
    """Make a set and write all of it, or nothing. `wishes` are those of `make_puzzles`."""
    digits = max(len(str(count)), 2)  # so that the files sort in order
    paths = [folder / f"puzzle-{number:0{digits}}.yaml" for number in range(1, count + 1)]
    check_outputs(*paths, force=force)
    allow = refuse_faulty_board(loaded)
    made = dict(zip(paths, make_puzzles(loaded.value, seed, count, **wishes), strict=True))
    texts = {path: puzzle_text(each, allow, path) for path, each in made.items()}
    write_outputs(texts, force, content=paths)
    return made


def left_over(folder: Path, paths: Sequence[Path]) -> list[Path]:
    """Files of an earlier set that this one did not replace."""
    return sorted(set(folder.glob("puzzle-[0-9]*.yaml")) - set(paths))


def puzzle_text(made: Made, allow: Iterable[str] = (), path: Path = Path()) -> str:
    """`allow` carries over the findings that the board's own file silences."""
    puzzle, allowed = made.puzzle, list(allow)
    bearing = {key: getattr(puzzle.rules, key) for key in _RULES_OF_A_PUZZLE}
    standard = rules_lines(STANDARD)
    rules = [line for line in rules_lines(replace(STANDARD, **bearing)) if line not in standard]
    lines = [
        *name_lines(puzzle.name),
        *allow_lines(allowed),
        "board:",
        *indented(board_lines(relinked(puzzle.board, path))),
        *(["rules:", *indented(rules)] if rules else []),
        *([f"lies: {puzzle.lies}"] if puzzle.lies else []),
        "clues:",
        *indented(f"- {scalar(str(clue))}" for clue in puzzle.clues),
        f"answer: {puzzle.answer}",
    ]
    return file_text("puzzle", lines)
