"""The pack that a draft belongs to: its phrasebooks, and the puzzles made from its board."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from tobago_tools.design.changes.names import save_names
from tobago_tools.design.changes.renaming import Renamed, rename_everywhere
from tobago_tools.files.discovery import yaml_files
from tobago_tools.files.loading import Loaded, load_if_ours
from tobago_tools.files.ownership import read_if_ours
from tobago_tools.files.packs import PACK_FOLDERS, WORDS_FOLDER, is_in_pack, pack_root
from tobago_tools.files.phrasebooks import in_the_pack, load_phrasebook
from tobago_tools.files.saving.replacing import writing
from tobago_tools.model.content import Puzzle
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook
from tobago_tools.model.phrasebook.book import Forms, language_code


class Pack:
    def __init__(self, board_path: str) -> None:
        self._board = Path(os.path.realpath(board_path))
        self.stem = self._board.stem

    @property
    def root(self) -> Path:
        return pack_root(self._board)

    def name_of(self, path: str | Path) -> str:
        """As the designer would look for it."""
        return Path(os.path.relpath(path, self.root)).as_posix()

    def languages(self) -> list[str]:
        own = (language_code(it.stem) for it in sorted(self.root.glob(f"{WORDS_FOLDER}/*.y*ml")))
        return list(dict.fromkeys([*LANGUAGES, *filter(None, own)]))

    def words(self, language: str) -> Phrasebook:
        return load_phrasebook(language, [self._board])

    def save_names(self, language: str, names: Mapping[str, Forms]) -> str:
        """Returns the file's name."""
        path = in_the_pack(language, [self._board]) or self.root / WORDS_FOLDER / f"{language}.yaml"
        save_names(path, language, names)
        return self.name_of(path)

    def rename(self, old: str, new: str, linked: Sequence[Path]) -> Renamed:
        """Not in any other folder: a board may lie among all that somebody has downloaded."""
        usual = [self.root / name for name in PACK_FOLDERS]
        beside = [*self.root.glob("*.y*ml"), *self._board.parent.glob("*.y*ml")]
        paths = [self._board, *(it for it in linked if is_in_pack(it, self._board)), *usual]
        found = [str(it) for it in paths if it.exists()]
        return rename_everywhere(old, new, [*found, *map(str, filter(read_if_ours, beside))])

    def puzzle_sets(self) -> dict[str, list[Loaded[Puzzle]]]:
        """By the name of their folder."""
        sets: dict[str, list[Loaded[Puzzle]]] = {}
        for each in self._puzzles():
            sets.setdefault(self.name_of(Path(each.source.path).parent), []).append(each)
        return sets

    def folder_for_a_set(self) -> Path:
        folders = (self.root / "puzzles" / f"{self.stem}-{number}" for number in count(1))
        return next(folder for folder in folders if not os.path.lexists(folder))

    def delete(self, puzzles: Sequence[Loaded[Puzzle]]) -> None:
        for path in (Path(each.source.path) for each in puzzles):
            with writing(str(path)):
                path.unlink()
            with suppress(OSError):
                path.parent.rmdir()

    def _puzzles(self) -> Iterator[Loaded[Puzzle]]:
        for path in yaml_files(str(self.root / "puzzles")):
            with suppress(TobagoError):
                loaded = load_if_ours(path)
                recipe = loaded and isinstance(loaded.value, Puzzle) and loaded.value.made_from
                if loaded and recipe and Path(os.path.realpath(recipe.board)) == self._board:
                    yield loaded
