"""What Unicode knows of a language. This is the only use of Babel; no bundled language needs it."""

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many")
"""Besides `other`, which every language has."""


def plural_categories(language: str) -> list[str]:
    return [it for it in PLURAL_CATEGORIES if it in _locale(language).plural_form.tags]


def plural_category(language: str, count: int) -> str:
    return _locale(language).plural_form(count)


def text_direction(language: str) -> str:
    """`ltr` or `rtl`."""
    return _locale(language).text_direction


def own_name(language: str) -> str:
    """What its speakers call it; its code, if Unicode does not list it."""
    known = _locale(language)
    is_listed = known.language == language.partition("-")[0]
    return capitalised((is_listed and known.display_name) or language, language)


def capitalised(text: str, language: str) -> str:
    """With the first letter a capital. Babel has no rules of case, so these two are ours."""
    main = language.partition("-")[0]
    if main in ("tr", "az") and text.startswith("i"):
        return "İ" + text[1:]
    if main == "nl" and text.startswith("ij"):
        return "IJ" + text[2:]
    return text[:1].title() + text[1:]


@cache
def _locale(language: str) -> "Locale":
    """A language that Unicode does not list is treated as English."""
    from babel import Locale, UnknownLocaleError

    for code in (language, language.partition("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(code, sep="-")
    return Locale("en")
