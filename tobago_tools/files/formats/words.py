"""Reads a phrasebook. What is left empty is still to be translated, and counts as absent."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from tobago_tools.files.document import Document
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, key_name
from tobago_tools.files.yaml.shapes import FileShape, Link, expecting
from tobago_tools.model.clues import plain_name
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook, bundled_phrasebook, english
from tobago_tools.model.phrasebook.book import (
    OTHER,
    Forms,
    Sentence,
    language_code,
    main_language,
    sentence_of,
    slots_of,
)
from tobago_tools.model.phrasebook.faults import LONGEST_FORM, faults_of
from tobago_tools.model.phrasebook.locales import (
    PLURAL_CATEGORIES,
    plural_categories,
    text_direction,
)
from tobago_tools.model.words import listed

_COUNTS = re.compile(r"([0-9]{1,2})(?: ?- ?([0-9]{1,2}))?")

_Forms = Annotated[
    dict[str, Annotated[str, Field(max_length=LONGEST_FORM)] | None], Field(max_length=60)
]
_Text = Annotated[str, Field(max_length=1000)]
_Sentence = Annotated[
    _Text | dict[str, _Text | None] | None,
    expecting("a sentence of up to 1,000 letters, or {one: ..., other: ...}"),
]


class WordsShape(FileShape):
    language: str | None = Field(None, description="Its code, such as fr or de-CH.")
    extends: Link | None = Field(
        None, description=f"{', '.join(LANGUAGES)}, or the path of a phrasebook."
    )
    names: dict[str, _Forms | None] = Field(
        {},
        max_length=500,
        description="The forms of each terrain and landmark, under the name that boards use.",
    )
    articles: dict[str, _Forms | None] = Field(
        {}, max_length=30, description="Forms shared by the names that have an article."
    )
    forms: _Forms = Field({}, description="Forms shared by all names.")
    sentences: dict[str, dict[str, _Sentence] | None] = Field(
        {}, description="By topic and key. Slots such as {count} keep their English names."
    )


def read_words(document: Document, node: Mapping) -> Phrasebook | None:
    before = len(document.reading.findings)
    if document.shape(WordsShape, node) is None:
        return None
    link = node.get("extends")
    base = _base(document, link) if link else None
    language = None if link and not base else _language(document, node, base)
    if language is None:
        return None
    document.mark(("words",), node)
    main = main_language(language)
    bundled = main in LANGUAGES
    own = Phrasebook(
        language,
        _sentences(document, node, [] if bundled else plural_categories(language)),
        _forms_by(document, node, "name", plain_name),
        _forms_by(document, node, "article", plain_name),
        _forms(document, node.get("forms")),
        direction="ltr" if bundled else text_direction(language),
    )
    base = base or (bundled_phrasebook(main) if bundled else english())
    # One language's names do not fit another's sentences.
    same = main_language(base.language) == main
    words = base.extended(own) if same else replace(own, fallback=base)
    if len(document.reading.findings) == before:  # else a gap would be told twice
        for fault in faults_of(words):
            place = document.reading.places.get(fault.about[0], document.location(node))
            document.reading.findings.append(replace(fault, location=place))
    return words


def _base(document: Document, link: Node) -> Phrasebook | None:
    if not isinstance(link, Scalar) or Path(link.text).suffix:
        base: Phrasebook | None = document.follow(link, "words")
        return base
    if (code := link.text.strip().lower()) in LANGUAGES:
        return bundled_phrasebook(code)
    mend = f"write {listed(LANGUAGES, 'or')}, or the path of a .yaml file"
    document.report("bad-link", f"no phrasebook '{link.text}' is bundled", mend, link)
    return None


def _language(document: Document, node: Mapping, base: Phrasebook | None) -> str | None:
    stated = node.scalar("language")
    if not stated and base:
        return base.language
    if not stated:
        mend = "add 'extends: sv' (or en, de), or for another language its code: 'language: fr'"
        document.report("missing-key", "this phrasebook does not say its language", mend, node)
        return None
    code = language_code(stated.text)
    if code is None:
        message = f"'{stated.text}' is not the code of a language"
        document.report("wrong-value", message, "write it like fr, nl or pt-BR", stated)
    return code


def _entries(
    document: Document, node: Node | None, spelling: Callable[[str], str] = key_name
) -> list[tuple[str, Scalar, Node]]:
    if not isinstance(node, Mapping):
        return []
    document.shaper.drop_repeats(node, spelling)
    return [(spelling(key.text), key, value) for key, value in node.entries]


def _text(node: Node) -> str:
    """On one line. Spaces at the ends stay, since `comma` is `, `."""
    text = node.text if isinstance(node, Scalar) else ""
    return " ".join(unicodedata.normalize("NFC", text).splitlines()) if text.strip() else ""


def _forms(document: Document, node: Node | None) -> Forms:
    texts = {form: _text(value).strip() for form, _, value in _entries(document, node)}
    return {
        form: text.lower() if form == "article" else text for form, text in texts.items() if text
    }


def _forms_by(
    document: Document, node: Mapping, what: str, spelling: Callable[[str], str]
) -> dict[str, Forms]:
    found = {}
    for name, key, value in _entries(document, node.get(f"{what}s"), spelling):
        document.mark((what, name), key)
        if forms := _forms(document, value):
            found[name] = forms
    return found


def _sentences(document: Document, node: Mapping, categories: list[str]) -> dict[str, Sentence]:
    """One that this version never says is only marked, for `validate` to mention."""
    found = {}
    for topic, _, entries in _entries(document, node.get("sentences")):
        for name, key, value in _entries(document, entries):
            document.mark(("sentence", f"{topic}.{name}"), key)
            known = f"{topic}.{name}" in english().sentences
            if known and (said := _sentence(document, value, categories)):
                found[f"{topic}.{name}"] = said
    return found


def _sentence(document: Document, node: Node, categories: list[str]) -> Sentence:
    if not isinstance(node, Mapping):
        return sentence_of(text) if (text := _text(node)) else {}
    wordings: dict[str, str] = {}
    for count, key, value in _entries(document, node, plain_name):
        if not (counts := _counts(count, categories)):
            named = ", ".join(f"'{it}'" for it in dict.fromkeys(("one", *categories, OTHER)))
            message = f"'{key.text}' is not {named}, a number below 100 or a range like 2-4"
            mend = "a sentence that starts with a slot needs quotes round it"
            if count in PLURAL_CATEGORIES:
                mend = "this language has no such plural: take it out"
            document.report("wrong-value", message, mend, key)
            return {}
        wordings |= dict.fromkeys(counts if _text(value) else (), _text(value))
    if wordings and OTHER not in wordings:
        mend = "add 'other:' with the wording for any other count"
        document.report("missing-key", "'other' is missing or empty", mend, node)
        return {}
    # "A card" in words must not be said of 21, which in Russian counts as `one`.
    one, other = ({"": wordings.get(count, "")} for count in ("one", OTHER))
    is_category = "one" in categories and (slots_of(one) == slots_of(other) or "1" in wordings)
    return wordings if is_category else sentence_of(wordings)


def _counts(key: str, categories: list[str]) -> list[str]:
    if match := _COUNTS.fullmatch(key):
        return [*map(str, range(int(match[1]), int(match[2] or match[1]) + 1))]
    return [key] if key in ("one", *categories, OTHER) else []
