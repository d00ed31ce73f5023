"""Paths from one file to another: following them, writing them, and guessing at a misspelt one."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from tobago_tools.files.writing import scalar
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.board import Board
from tobago_tools.model.content import Table
from tobago_tools.model.rules import Rules
from tobago_tools.model.treasures import NamedTreasure
from tobago_tools.model.words import closest


def linked_path(holder: str, name: str) -> str:
    """Without any `..`, unless a link to a folder makes that another file."""
    path = str(_folder_of(holder) / name.replace("\\", "/"))
    short = os.path.normpath(path)
    return short if "\0" in path or os.path.realpath(short) == os.path.realpath(path) else path


def link_lines(path: str, **links: str | os.PathLike[str] | None) -> list[str]:
    """Keys such as `deck:` for a new file at `path`, from the names or paths that flags gave."""
    given = {key: os.fspath(link) for key, link in links.items() if link}
    return [
        f"{key}: {scalar(link_to(link, path) if Path(link).is_file() else link)}"
        for key, link in given.items()
    ]


def link_to(file: str, holder: str) -> str:
    """The path that leads from the file `holder` to `file`."""
    # `..` leads out of the folder that a symbolic link points to, not out of the link's own.
    folder, start = map(os.path.realpath, (Path(file).parent, _folder_of(holder)))
    return Path(relative_if_possible(Path(folder, Path(file).name), start)).as_posix()


def relative_if_possible(path: Path, start: str = os.curdir) -> str:
    try:
        return os.path.relpath(path, start)
    except ValueError:  # on Windows, no relative path leads to another drive
        return str(path)


def relinked(board: Board, holder: str | os.PathLike[str]) -> Board:
    """The board with the paths that its pictures need in a new file, `holder`."""
    return with_pictures(board, partial(_linked_from, holder))


def relinked_rules(rules: Rules, holder: str | os.PathLike[str]) -> Rules:
    return with_rule_pictures(rules, partial(_linked_from, holder))


def relinked_table(table: Table, holder: str | os.PathLike[str]) -> Table:
    return Table(relinked(table.board, holder), table.deck, relinked_rules(table.rules, holder))


def _linked_from(holder: str | os.PathLike[str], picture: Artwork) -> Artwork:
    return replace(picture, link=link_to(picture.path, os.fspath(holder)))


def pictures_of(board: Board, rules: Rules) -> list[Artwork]:
    others = [it.picture for it in board.island.legend] + [it.picture for it in rules.treasures]
    return [*board.pictures.values(), *filter(None, others)]


def with_rule_pictures(rules: Rules, moved: Callable[[Artwork], Artwork | None]) -> Rules:
    """The rules with each treasure card's picture passed through a function."""
    cards = {
        NamedTreasure(**{**card.parts, "picture": card.picture and moved(card.picture)}): copies
        for card, copies in rules.treasures.items()
    }
    return replace(rules, treasures=cards)


def with_pictures(board: Board, moved: Callable[[Artwork], Artwork | None]) -> Board:
    """The board with each of its pictures passed through a function."""
    legend = (replace(it, picture=it.picture and moved(it.picture)) for it in board.island.legend)
    return replace(
        board,
        island=replace(board.island, legend=tuple(legend)),
        pictures={kind: new for kind, old in board.pictures.items() if (new := moved(old))},
    )


def likely_meant(
    name: str, path: str, bundled: Iterable[str], holder: str = "", pattern: str = "*.y*ml"
) -> str | None:
    """A bundled name, or a file beside the missing `path`, to write in place of `name`."""
    typed = Path(name.replace("\\", "/"))
    try:
        beside = sorted(file for file in Path(path).parent.glob(pattern) if file != Path(holder))
    except (OSError, ValueError):
        beside = []
    # Only stems are compared: the same folder and `.yaml` would make any two names look alike.
    names = {each: each for each in bundled}
    names |= {file.stem.lower(): (typed.parent / file.name).as_posix() for file in beside}
    match = closest(typed.stem, names, 0.7)
    return names[match] if match and names[match] != name else None


def _folder_of(file: str) -> Path:
    """A file means the same when it is reached through a symbolic link from another folder."""
    return Path(os.path.realpath(file) if Path(file).is_symlink() else file).parent
