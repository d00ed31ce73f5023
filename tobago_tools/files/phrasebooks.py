"""Finds the phrasebook that `--lang` asks for."""

from collections.abc import Iterable
from pathlib import Path

from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook, bundled_phrasebook
from tobago_tools.model.words import suggestion


def load_phrasebook(lang: str | None, files: Iterable[Path] = ()) -> Phrasebook:
    """By a language's code or a file's path; English for None. `files` are the content's."""
    code = (lang or "en").lower()
    if code not in LANGUAGES:
        raise UsageError(f"there is no phrasebook for '{lang}': {suggestion(code, LANGUAGES)}")
    return bundled_phrasebook(code)
