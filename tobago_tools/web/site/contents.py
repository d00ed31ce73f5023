"""What a site is made of: the islands and puzzles of its source, and the files that they need."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from tobago_tools.api.rendering.request import RenderRequest
from tobago_tools.api.rendering.sources import load_drawable
from tobago_tools.files.bundled import DEFAULT_BOARD, bundled_files
from tobago_tools.files.discovery import yaml_files
from tobago_tools.files.links import pictures_of
from tobago_tools.files.loading import Loaded, as_table, load
from tobago_tools.files.ownership import read_if_ours
from tobago_tools.files.packs import WORDS_FOLDER, pack_root
from tobago_tools.files.phrasebooks import load_phrasebook
from tobago_tools.files.saving.replacing import writing
from tobago_tools.model.board import Board
from tobago_tools.model.content import Puzzle, Table
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.sections import Sections
from tobago_tools.model.texts import told

_ABOUT_A_PACK = ("README*", "LICEN[CS]E*")


@dataclass(frozen=True)
class Island:
    """`id` names it in addresses, and `path` in the pack. Sections show one of their islands."""

    id: str
    path: str
    loaded: Loaded[Any]

    @property
    def board(self) -> Board:
        return as_table(self.loaded, 0).value.board

    def name(self, words: Phrasebook) -> str:
        content = self.loaded.value
        name = content.name if isinstance(content, Sections) else content.board.name
        return told(name, words) or Path(self.path).stem


@dataclass(frozen=True)
class Contents:
    """`languages` are by what the page gives to `load_phrasebook`. `files` are the pack's."""

    islands: list[Island]
    puzzles: list[str]
    languages: dict[str, Phrasebook]
    files: dict[str, bytes]
    is_workbench: bool

    @property
    def first_words(self) -> Phrasebook:
        return next(iter(self.languages.values()))


def gather_contents(source: str | None, langs: Sequence[str]) -> Contents:
    """Only what our files name goes in, with a pack's README and licence: no other file of it."""
    found = _found(source)
    islands = [each for each in found if isinstance(each.value, Table | Sections)]
    if not islands:
        raise UsageError(f"there is no island in {source}: name a board, or a pack that has one")
    read = [path for each in found for path in each.files]
    books = {lang: load_phrasebook(lang, read) for lang in langs or ["en"]}
    named = [Path(lang) for lang in books if os.path.isfile(lang)]
    tops = [each.files[0] for each in islands]
    paths = {*tops, *(it for it in (*read, *_beside(source, named)) if not _is_bundled(it))}
    files = {path.resolve(): path.read_bytes() for path in paths}
    # A small copy is all that is ever drawn, and does not tell where a photo was taken.
    for each in found:
        files |= _pictures(each)
    for path in paths:  # rules that no island uses as they are still need their pictures
        with suppress(ContentError):
            cards = load(path, kinds=("rules",)).value.treasures
            files |= {
                Path(it.picture.path).resolve(): it.picture.data for it in cards if it.picture
            }
    root = Path(os.path.commonpath([path.parent for path in files]))

    def inner(path: Path) -> str:
        return path.resolve().relative_to(root).as_posix()

    ids = _ids(tops)
    contents = Contents(
        [Island(ids[top], inner(top), each) for top, each in zip(tops, islands, strict=True)],
        [each.source.path for each in found if isinstance(each.value, Puzzle)],
        {inner(Path(it)) if Path(it) in named else it: words for it, words in books.items()},
        {inner(path): files[path] for path in sorted(files)},
        is_workbench=source is None,
    )
    _require_whole(contents)
    return contents


def _pictures(loaded: Loaded[Any]) -> dict[Path, bytes]:
    drawn = as_table(loaded, 0).value if isinstance(loaded.value, Sections) else loaded.value
    pictures = pictures_of(drawn.board, drawn.rules) if isinstance(drawn, Table | Puzzle) else []
    return {Path(it.path).resolve(): it.data for it in pictures}


def _require_whole(contents: Contents) -> None:
    """Reads each island as a visitor's browser will: from the site's files, in another place."""
    with writing(tempfile.gettempdir()), tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for path, data in contents.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        for island in contents.islands:
            try:
                moved = load(folder / island.path)
                needed = (it for it in (*moved.files, *_pictures(moved)) if not _is_bundled(it))
                faults = [f"it needs {it}" for it in needed if not it.is_relative_to(folder)]
            except ContentError as error:
                faults = [error.findings[0].message.replace(f"{folder}{os.sep}", "")]
            if faults:
                raise UsageError(
                    f"{island.loaded.source.path} would not open on the site: {faults[0]}. Name "
                    "each file by the shortest path from the one that names it, such as "
                    "../clues/deck.yaml, and not through a symbolic link"
                )


def _found(source: str | None) -> list[Loaded[Any]]:
    if source is None:
        names = sorted(bundled_files("board"), key=lambda name: name != DEFAULT_BOARD)
        return [load(bundled_files("board")[name]) for name in names]
    if os.path.isdir(source):
        return load_drawable(source, RenderRequest("html"))
    bundled = None if os.path.isfile(source) else bundled_files("board").get(source.lower())
    return [load(bundled or source, kinds=("board", "sections"))]


def _beside(source: str | None, phrasebooks: list[Path]) -> Iterator[Path]:
    """The files of the source's pack that no island or puzzle names."""
    if source and os.path.isdir(source):
        yield from (Path(path) for path in yaml_files(source) if read_if_ours(path, linked=True))
        about = (file for pattern in _ABOUT_A_PACK for file in Path(source).glob(pattern))
        yield from (file for file in about if file.is_file() and not file.is_symlink())
    if source and os.path.lexists(source):
        in_pack = yaml_files(str(pack_root(source) / WORDS_FOLDER))
        phrasebooks = [*phrasebooks, *(Path(path) for path in in_pack if read_if_ours(path))]
    for path in phrasebooks:
        yield from load(path, kinds=("words",)).files


def _is_bundled(path: Path) -> bool:
    bundled = (*bundled_files("board").values(), *bundled_files("deck").values())
    return path.resolve() in map(Path.resolve, bundled)


def _ids(paths: Sequence[Path]) -> dict[Path, str]:
    """In ASCII, which every host and every unzipping program keeps as it is."""
    ids: dict[Path, str] = {}
    for path in paths:
        plain = unicodedata.normalize("NFKD", path.stem).encode("ascii", "ignore").decode()
        stem = "-".join(re.findall("[a-z0-9]+", plain.lower())) or "island"
        tries = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        ids[path] = next(it for it in tries if it not in ids.values())
    return ids
