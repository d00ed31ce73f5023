"""Another name for a terrain, a kind of landmark or a region, in every file of a pack or none."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tobago_tools.design.changes.change import diff_lines
from tobago_tools.design.text.names import Renaming, renamed_text
from tobago_tools.files.bundled import bundled_files
from tobago_tools.files.loading import Loaded, load, load_all
from tobago_tools.files.saving.outputs import write_edits
from tobago_tools.files.source import as_if_saved
from tobago_tools.model.board import Board
from tobago_tools.model.clues import STANDARD_VOCABULARY, Clue, plain_name
from tobago_tools.model.clues.vocabulary import name_fault
from tobago_tools.model.content import Deck, Puzzle, Script, Table
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.phrasebook.bundled import in_english
from tobago_tools.model.sections import Sections
from tobago_tools.model.texts import translations
from tobago_tools.model.words import listed, suggestion
from tobago_tools.render.canvas.palette import terrain_looks
from tobago_tools.render.island.icons import has_drawing


@dataclass(frozen=True)
class Renamed:
    """`diffs` has an entry for each file that changes."""

    old: str
    new: str
    diffs: dict[str, list[str]]
    still_said_in: list[str]
    lost: list[str]
    """What came with the old word, and does not with the new."""

    def notes(self, name_of: Callable[[str], str] = str) -> list[str]:
        files = listed(map(name_of, self.still_said_in), most=3)
        notes = [f"A name or a story still says '{self.old}', in {files}."] if files else []
        if self.lost:
            notes.append(f"With the word '{self.old}' went {listed(self.lost)}.")
        return notes


def rename_everywhere(old: str, new: str, paths: Sequence[str], dry_run: bool = False) -> Renamed:
    """In these files and folders. Every file is read back before any is written."""
    files = load_all(paths)
    boards = {each.source.path: board for each in files if (board := _own_board(each))}
    renamings = _renamings(old, plain_name(new), boards)
    first = next(iter(renamings.values()))
    plan: list[tuple[Loaded[Any], Renaming | None]] = []
    for each in files:
        if _board_of(each.value):
            plan.append((each, renamings.get(each.source.path)))
        else:  # a deck is read in the words of its board
            readers = (it.source.path for it in files if each.files[0] in it.files)
            plan.append((each, next((renamings[it] for it in readers if it in renamings), first)))
    after = {each.source: renamed_text(each.source, how) for each, how in plan if how}
    changed = {before: now for before, now in after.items() if now != before}
    with as_if_saved(changed.values()):
        for each, how in plan:
            _require_same_meaning(each, how)
    if not dry_run:
        write_edits({before: now.text for before, now in changed.items()})
    diffs = {it.path: diff_lines(it.path, it.text, now.text) for it, now in changed.items()}
    prose = [each.source.path for each, how in plan if how and _tells_of(each.value, how)]
    lost = _lost(boards[next(iter(renamings))], first.old, first.new)
    return Renamed(first.old, first.new, diffs, prose, [*lost])


def _lost(board: Board, old: str, new: str) -> Iterator[str]:
    terrains = board.island.terrains.values()
    if was := terrain_looks(terrains).get(old):
        now = terrain_looks(replace(it, name=new) if it.name == old else it for it in terrains)[new]
        if was.colour != now.colour:
            yield f"its colour ({was.colour})"
        if was.symbol != now.symbol and not was.picture:
            yield f"its symbol ({was.symbol})"
    elif old in board.landmark_kinds and has_drawing(old) and not has_drawing(new):
        yield "its bundled drawing"
    if old in in_english().values() and new not in in_english().values():
        yield "its bundled translations"


def _renamings(word: str, new: str, boards: dict[str, Board]) -> dict[str, Renaming]:
    """For each file whose board has the name."""
    if old := STANDARD_VOCABULARY.lookup(word):
        raise UsageError(
            f"'{old}' is the game's own word, on the cards in the box, so it cannot be renamed: "
            "add a terrain or a kind of landmark of your own instead"
        )
    found = {}
    for path, board in boards.items():
        if old := board.vocabulary.lookup(word):
            spellings = board.vocabulary.spellings
            taken = [it for it, name in spellings.items() if name != old or it == old]
            if fault := name_fault(new, taken):
                raise UsageError(f"in {path}, {': '.join(fault)}")
            found[path] = Renaming(old, new, board.vocabulary)
    if not found:
        names = {name for board in boards.values() for name in board.vocabulary.targets}
        own = sorted(names.difference(STANDARD_VOCABULARY.targets))
        hint = suggestion(word, own) if own else "only a board's own names can be changed"
        raise UsageError(f"no board here has anything called '{word}': {hint}")
    return found


def _board_of(content: object) -> Board | None:
    if isinstance(content, Sections):
        return content.table(next(iter(content.assemblies))).board
    if isinstance(content, Script):
        return content.table.board
    return content.board if isinstance(content, Table | Puzzle) else None


def _own_board(loaded: Loaded[Any]) -> Board | None:
    """A puzzle or a game on a bundled island keeps that island's names."""
    bundled, recipe = bundled_files("board"), getattr(loaded.value, "made_from", None)
    borrowed = any(path.resolve() in loaded.files[1:] for path in bundled.values())
    return None if borrowed or (recipe and recipe.board in bundled) else _board_of(loaded.value)


def _clues_of(content: object) -> tuple[Clue, ...]:
    if isinstance(content, Script):
        return content.table.deck.cards
    if isinstance(content, Table | Sections):
        return content.deck.cards
    return content.clues if isinstance(content, Puzzle) else ()


def _require_same_meaning(before: Loaded[Any], renaming: Renaming | None) -> None:
    path, wanted = before.source.path, _clues_of(before.value)
    try:
        after = load(path).value
    except ContentError as error:
        cause = error.findings[0].message
        raise UsageError(f"nothing was renamed, since {path} would break: {cause}") from None
    board, lingers = _board_of(after), False
    if renaming and board:
        wanted = tuple(map(renaming.of_clue, wanted))
        lingers = renaming.old in board.vocabulary.targets
    if lingers or _clues_of(after) != wanted:
        raise UsageError(
            f"nothing was renamed, since {path} would no longer agree with the board or the deck "
            "that it names: rename in a folder that holds them all"
        )


def _tells_of(content: object, renaming: Renaming) -> bool:
    """Names and stories are the designer's prose, in which the word may mean anything."""
    owner = content.board if isinstance(content, Table) else content
    if not isinstance(owner, Board | Deck | Puzzle | Sections):
        return False
    texts = (owner.name, owner.credit.story)
    told = " ".join(each for text in texts for each in (text, *translations(text).values()))
    return renaming.in_prose(told) != told
