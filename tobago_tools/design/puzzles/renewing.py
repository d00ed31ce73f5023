"""Makes stale puzzles afresh, in their own files."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from tobago_tools.checks.clue_names import check_words
from tobago_tools.checks.difficulty import Level, difficulty_of
from tobago_tools.checks.staleness import origin_of, why_stale
from tobago_tools.design.puzzles.making import Made, NoPuzzleError, refuse_faulty_board
from tobago_tools.design.puzzles.saving import RIDDLE_KEYS, puzzle_text, riddle_lines
from tobago_tools.design.puzzles.sets import grounds, rising_set
from tobago_tools.files.loading import Loaded, load_all
from tobago_tools.files.saving.outputs import write_edits
from tobago_tools.files.source import Source
from tobago_tools.files.yaml.json_form import as_named
from tobago_tools.files.yaml.nodes import Mapping, key_name
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Listing, spliced
from tobago_tools.model.content import Puzzle, Recipe, Table
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.hexes import Hex
from tobago_tools.model.words import listed, quoted

Successor = tuple[Loaded[Puzzle], Made, list[str]]
"""A stale puzzle, the one to take its place, and the findings that this must allow."""


@dataclass(frozen=True)
class Survey:
    """Puzzles beside their boards. The `fresh` still fit, and the `unlinked` name no board."""

    origins: dict[Recipe, Loaded[Table]] = field(default_factory=dict)
    stale: list[Loaded[Puzzle]] = field(default_factory=list)
    fresh: list[Loaded[Puzzle]] = field(default_factory=list)
    unlinked: list[Loaded[Puzzle]] = field(default_factory=list)


def survey_puzzles(paths: Sequence[str]) -> Survey:
    """Those in these files and folders."""
    puzzles = [each for each in load_all(paths) if isinstance(each.value, Puzzle)]
    if not puzzles:
        raise UsageError(f"there is no puzzle in {listed(paths, 'or', most=4)}")
    survey = Survey()
    for each in puzzles:
        if not (recipe := each.value.made_from):
            survey.unlinked.append(each)
            continue
        if recipe not in survey.origins:
            survey.origins[recipe] = origin_of(recipe)
        is_stale = why_stale(each.value, survey.origins[recipe].value)
        (survey.stale if is_stale else survey.fresh).append(each)
    return survey


def made_afresh(survey: Survey) -> list[Successor]:
    """The slow part, which opens no file."""
    successors: list[Successor] = []
    for recipe, origin in survey.origins.items():
        if stale := [each for each in survey.stale if each.value.made_from == recipe]:
            others = [*(it.value for it in survey.fresh), *(it.puzzle for _, it, _ in successors)]
            rows = origin.value.board.island.rows
            taken = [it.answer for it in others if it.answer and it.board.island.rows == rows]
            allow = refuse_faulty_board(origin)
            pairs = _successors(stale, origin.value, recipe, [] if recipe.spaces else taken)
            successors += ((old, made, allow) for old, made in pairs)
    return successors


def write_renewed(successors: Iterable[Successor]) -> None:
    """All of them, or none."""
    write_edits({old.source: _renewed_text(old, it.puzzle, allow) for old, it, allow in successors})


def _successors(
    stale: list[Loaded[Puzzle]], table: Table, recipe: Recipe, taken: Sequence[Hex]
) -> Iterable[tuple[Loaded[Puzzle], Made]]:
    """A set that rose in difficulty still does. Answers repeat only where they must."""
    ranked = sorted(zip(_ranks(stale), stale, strict=True), key=lambda pair: pair[0])
    counts = Counter((list(Level)[level], lies) for (level, lies, _), _ in ranked)
    tables = grounds(table, recipe.seed, recipe.spaces)
    for avoided in (None,) if recipe.answer else (taken, None):
        for ground in tables:
            with suppress(NoPuzzleError, UsageError):  # a chosen answer may now lie in the sea
                made = rising_set(
                    ground, recipe.seed, counts, avoided, recipe.length, recipe.answer
                )
                return zip((old for _, old in ranked), made, strict=True)
    chosen = [key for key, it in (("answer", recipe.answer), ("clues", recipe.length)) if it]
    other_way = f", or change {quoted(chosen, 'or')} in 'made_with'" if chosen else ""
    raise NoPuzzleError(
        f"{recipe.board} as it is now gave too few puzzles of the same levels to renew "
        f"{listed((each.source.path for each in stale), most=3)}: make a new set instead{other_way}"
    )


def _ranks(stale: Iterable[Loaded[Puzzle]]) -> Iterator[tuple[int, int, int]]:
    for each in stale:
        puzzle = each.value
        if faults := check_words(puzzle.board.vocabulary, puzzle.clues):
            raise ContentError(map(each.located, faults))
        yield difficulty_of(puzzle).rank


def _renewed_text(old: Loaded[Puzzle], new: Puzzle, allow: list[str]) -> str:
    """The file keeps its other keys, and its comments."""
    source, root, path = old.source, parse_tree(old.source), Path(old.source.path)
    assert isinstance(root, Mapping)
    allow = sorted({*allow, *old.allow})
    if root.flow:
        kept = replace(
            old.value, board=new.board, rules=new.rules, clues=new.clues, answer=new.answer
        )
        return as_named(Source("any.json", puzzle_text(kept, allow, path))).text
    keys = [key_name(key.text) for key, _ in root.entries]
    gone = [index for index, key in enumerate(keys) if key in RIDDLE_KEYS]
    last_kept, listing = max(set(range(len(keys))) - set(gone)), Listing.of(source, root)
    added = listing.insert_after(last_kept, riddle_lines(new, allow, path))
    return spliced(source, [*listing.drop(gone), *added]).text
