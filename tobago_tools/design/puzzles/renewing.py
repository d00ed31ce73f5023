"""Makes stale puzzles afresh, in their own files."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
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
from tobago_tools.model.words import listed


@dataclass(frozen=True)
class Renewal:
    """`fresh` still fit their boards, and the `unlinked` name none."""

    renewed: dict[Path, Made]
    fresh: list[str]
    unlinked: list[str]


def renew_puzzles(paths: Sequence[str], dry_run: bool = False) -> Renewal:
    """Rewrites all the stale puzzles in these files and folders, or none."""
    puzzles = [each for each in load_all(paths) if isinstance(each.value, Puzzle)]
    if not puzzles:
        raise UsageError(f"there is no puzzle in {listed(paths, 'or', most=4)}")
    sets: dict[Recipe | None, list[Loaded[Puzzle]]] = defaultdict(list)
    for each in puzzles:
        sets[each.value.made_from].append(each)
    renewal, texts = Renewal({}, [], [each.source.path for each in sets.pop(None, [])]), {}
    taken: dict[tuple[str, int | None], list[Hex]] = defaultdict(list)
    for recipe, members in sets.items():
        assert recipe
        origin, stale, answers = origin_of(recipe), [], taken[recipe.board, recipe.spaces]
        for each in members:
            if why_stale(each.value, origin.value):
                stale.append(each)
            else:
                renewal.fresh.append(each.source.path)
                answers += filter(None, [each.value.answer])
        allow = refuse_faulty_board(origin) if stale else []
        for old, made in _successors(stale, origin.value, recipe, answers):
            answers += filter(None, [made.puzzle.answer])
            renewal.renewed[Path(old.source.path)] = made
            texts[old.source] = _renewed_text(old, made.puzzle, allow)
    if not dry_run:
        write_edits(texts)
    return renewal


def _successors(
    stale: list[Loaded[Puzzle]], table: Table, recipe: Recipe, taken: Sequence[Hex]
) -> Iterable[tuple[Loaded[Puzzle], Made]]:
    """A set that rose in difficulty still does. Answers repeat only where they must."""
    ranked = sorted(zip(_ranks(stale), stale, strict=True), key=lambda pair: pair[0])
    counts = Counter((list(Level)[level], lies) for (level, lies, _), _ in ranked)
    tables = grounds(table, recipe.seed, recipe.spaces)
    for avoided in (taken, None):
        for ground in tables:
            with suppress(NoPuzzleError):
                made = rising_set(ground, recipe.seed, counts, avoided)
                return zip((old for _, old in ranked), made, strict=True)
    raise NoPuzzleError(
        f"{recipe.board} as it is now gave too few puzzles of the same levels to renew "
        f"{listed((each.source.path for each in stale), most=3)}: make a new set instead"
    )


def _ranks(stale: Iterable[Loaded[Puzzle]]) -> Iterator[tuple[int, int, int]]:
    for each in stale:
        puzzle = each.value
        if faults := check_words(puzzle.board.vocabulary, puzzle.clues):
            raise ContentError(map(each.located, faults))
        difficulty = difficulty_of(puzzle)
        yield list(Level).index(difficulty.level), puzzle.lies, difficulty.work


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
