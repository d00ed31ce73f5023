"""What a designer writes for players, in one language or several, and who made it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tobago_tools.model.phrasebook.book import Phrasebook, main_language


class Translated(str):
    """A text given by language. As a `str` it is the first of them; `told` picks another."""

    __slots__ = ("by_language",)
    by_language: dict[str, str]

    def __new__(cls, by_language: Mapping[str, str]) -> "Translated":
        text = super().__new__(cls, next(iter(by_language.values())))
        text.by_language = dict(by_language)
        return text

    def __getnewargs__(self) -> tuple[dict[str, str]]:  # type: ignore[override]
        return (self.by_language,)

    def __eq__(self, other: object) -> bool:
        same = super().__eq__(other) is True
        return same and (not isinstance(other, Translated) or self.by_language == other.by_language)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class TextList(tuple[str, ...]):
    """Texts that differ from others once one has gained a language, as a tuple's would not."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple) or super().__ne__(other):
            return False
        return list(map(translations, self)) == list(map(translations, other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


def told(text: str, words: Phrasebook) -> str:
    """A name, story, house rule or title in the phrasebook's language, or else in its first."""
    texts = translations(text)
    related = (code for code in texts if main_language(code) == main_language(words.language))
    for code in (words.language, main_language(words.language), *related):
        if code in texts:
            return texts[code]
    return str(text)


def translations(text: str) -> dict[str, str]:
    """The text by language code; empty for a plain one."""
    return text.by_language if isinstance(text, Translated) else {}


def on_one_line(text: str) -> str:
    """In each language, however it was wrapped in the file."""
    if texts := translations(text):
        return Translated({code: on_one_line(each) for code, each in texts.items()})
    return " ".join(text.split())


def longest(text: str) -> int:
    """Its length in the language that needs most."""
    return max(map(len, (text, *translations(text).values())))


@dataclass(frozen=True)
class Credit:
    """Each field is a key of a board, sections, deck or puzzle."""

    author: str = ""
    version: str = ""
    licence: str = ""
    story: str = ""
