"""The phrasebooks that come with the package.

They are read here, and not in `files/`, since the engine and the pictures need English too.
"""

from functools import cache, reduce
from pathlib import Path

from tobago_tools.model.phrasebook.book import Phrasebook, sentence_of

LANGUAGES = ("en", "sv", "de")


def topic_files(language: str) -> list[Path]:
    return sorted((Path(__file__).parent / language).glob("*.yaml"))


@cache
def bundled_phrasebook(language: str) -> Phrasebook:
    """One of `LANGUAGES`."""
    return reduce(Phrasebook.extended, map(_read, topic_files(language)))


def english() -> Phrasebook:
    return bundled_phrasebook("en")


def _read(path: Path) -> Phrasebook:
    import yaml

    # The base loaders make nothing but texts, lists and mappings.
    file = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    sentences = {
        f"{topic}.{key}": sentence_of(written)
        for topic, entries in file.get("sentences", {}).items()
        for key, written in entries.items()
    }
    parts = (file.get(part, {}) for part in ("names", "articles", "forms"))
    return Phrasebook(file["language"], sentences, *parts)


@cache
def in_english() -> dict[str, str]:
    """The English for the bundled languages' names of fans' terrains and landmarks."""
    books = (_read(Path(__file__).parent / it / "fan_names.yaml") for it in LANGUAGES[1:])
    return {forms["name"].lower(): name for book in books for name, forms in book.names.items()}
