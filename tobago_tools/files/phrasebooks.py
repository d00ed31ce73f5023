"""Finds the phrasebook that `--lang` asks for."""

import os
from collections.abc import Iterable
from pathlib import Path

from tobago_tools.files.links import relative_if_possible
from tobago_tools.files.loading import load
from tobago_tools.files.ownership import read_if_ours
from tobago_tools.files.packs import WORDS_FOLDER, pack_root
from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook, bundled_phrasebook
from tobago_tools.model.phrasebook.book import language_code, main_language
from tobago_tools.model.words import listed, quoted


def load_phrasebook(lang: str | None, files: Iterable[Path] = ()) -> Phrasebook:
    """By a file's path or a language's code; English for None.

    For a code, `words/CODE.yaml` in the pack of one of the content's `files` comes before the
    bundled phrasebook. One in a file's own folder, or in the folder above, comes first of all.
    """
    code = language_code(lang or "en")
    if lang and (os.path.isfile(lang) or (code is None and Path(lang).suffix)):
        return _load(lang)
    if code and (path := in_the_pack(code, files)) and (lang or read_if_ours(path)):
        return _load(relative_if_possible(path))
    if code and main_language(code) in LANGUAGES:
        return bundled_phrasebook(main_language(code))
    raise UsageError(
        f"there is no phrasebook for '{lang}': choose {listed(LANGUAGES, 'or')}, name a file, "
        f"or start one with `tobago words new {WORDS_FOLDER}/{code or 'CODE'}.yaml`"
    )


def lasting_name(lang: str, files: Iterable[Path]) -> str:
    """What finds the same phrasebook from content that lies outside the pack."""
    code = None if os.path.isfile(lang) else language_code(lang)
    path = code and in_the_pack(code, files)
    return relative_if_possible(path) if path else lang


def untranslated_notes(words: Phrasebook, names: Iterable[str]) -> list[str]:
    """What to tell the user of the terrains and landmarks that will stay in English."""
    if not (lacking := words.untranslated(names)):
        return []
    file = f"{WORDS_FOLDER}/{words.language}.yaml"
    return [
        f"The phrasebook has no name for {quoted(lacking, most=8)}, so the board's own word "
        f"stands there. Add it under 'names:' in {file}; "
        f"`tobago words new {file} --board BOARD` starts that file."
    ]


def in_the_pack(code: str, files: Iterable[Path]) -> Path | None:
    folders = dict.fromkeys(it for file in files for it in (*file.parents[:2], pack_root(file)))
    for wanted in (code, main_language(code)):
        for folder in folders:
            for path in sorted((folder / WORDS_FOLDER).glob("*.y*ml")):
                if language_code(path.stem) == wanted:
                    return path
    return None


def _load(path: str) -> Phrasebook:
    words: Phrasebook = load(path, kinds=("words",)).value
    return words
