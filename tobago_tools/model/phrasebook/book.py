"""A phrasebook: whole sentences with named slots, and names in the forms that they need."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tobago_tools.model.clues.forms import Target
from tobago_tools.model.clues.vocabulary import STANDARD_VOCABULARY
from tobago_tools.model.phrasebook.locales import PLURAL_CATEGORIES, capitalised, plural_category
from tobago_tools.model.words import plural

SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
"""`{player}` takes a text or a number; `{kind.plural}` takes a name, in that form."""

OTHER = "other"
Sentence = Mapping[str, str]
"""A wording for each `count` that has its own, by its digits or its plural category, or `other`."""

Forms = Mapping[str, str]
"""Such as {"plural": "huts", "a": "a {name}"}: a slot in a form stands for another form."""

SIZES = ("largest", "smallest")
"""Forms for an area. Where `largest_in` is missing, `largest` stands for `in`, and so on."""

UNTRANSLATED = "untranslated"
"""The article of a name that the phrasebook lacks."""


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """What players read, in one language. A sentence that it lacks is said by `fallback`.

    A name's forms are its own, then those of its article, then the language's `forms`.

    >>> from tobago_tools.model.phrasebook import bundled_phrasebook
    >>> bundled_phrasebook("sv").say("common.landmarks", count=2, kind="hut")
    '2 hyddor'
    """

    language: str
    sentences: Mapping[str, Sentence] = field(default_factory=dict, repr=False)
    names: Mapping[str, Forms] = field(default_factory=dict, repr=False)
    articles: Mapping[str, Forms] = field(default_factory=dict, repr=False)
    forms: Forms = field(default_factory=dict, repr=False)
    fallback: "Phrasebook | None" = field(default=None, repr=False)
    direction: str = field(default="ltr", repr=False)

    def say(self, key: str, /, **slots: object) -> str:
        """The sentence `topic.key` with its slots filled. `count` also picks the plural."""
        if key not in self.sentences and self.fallback:
            return self.fallback.say(key, **slots)
        sentence = self.sentences[key]

        def filled(slot: re.Match[str]) -> str:
            value = slots[slot[1]]
            if not slot[2]:
                return str(value)
            return self.name(value if isinstance(value, Target) else str(value), slot[2])

        count = slots.get("count")
        wording = sentence.get(str(count))
        if wording is None and isinstance(count, int) and sentence.keys() & PLURAL_CATEGORIES:
            wording = sentence.get(plural_category(self.language, count))
        return SLOT.sub(filled, wording or sentence[OTHER])

    def name(self, name: str | Target, form: str = "name") -> str:
        """A terrain, a kind of landmark or the ocean. A form with a capital letter gives one."""
        target = name if isinstance(name, Target) else Target(name)
        forms, wanted = self.forms_of(target.name), form.lower()
        if target.size:
            wanted = sized if (sized := f"{target.size}_{wanted}") in forms else target.size

        def spelt(form: str) -> str:
            if form in forms:
                return SLOT.sub(lambda slot: spelt(slot[1]), forms[form])
            # Only here is the designer's own text put in, so that braces in it are no slots.
            bare = spelt("name") if "name" in forms else target.name
            return f"{form} {bare}" if form in SIZES else plural(bare) if form == "plural" else bare

        text = spelt(wanted)
        return capitalised(text, self.language) if form[0].isupper() else text

    def entry(self, name: str) -> Forms:
        """By its key, or as this language spells it: a board may call its lighthouse `fyr`.

        Not so for the box's names, or two different cards would read the same.
        """
        spelt_so = (
            forms
            for key, forms in self.names.items()
            if forms.get("name", "").lower() == name and key not in STANDARD_VOCABULARY.targets
        )
        return self.names[name] if name in self.names else next(spelt_so, {})

    def forms_of(self, name: str) -> dict[str, str]:
        """Every form of a name, with the slots unfilled."""
        own = self.entry(name)
        article = own.get("article", "") if own else UNTRANSLATED
        if self.is_english and article not in self.articles:
            article = "an" if own.get("name", name).startswith(tuple("aeiou")) else "a"
        return {**self.forms, **self.articles.get(article, {}), **own}

    def forms_of_region(self, name: str) -> dict[str, str]:
        """With the article `region` laid over them, but not where a form would then hold itself."""
        forms = self.forms_of(name)

        def holds(text: str, form: str) -> bool:
            return any(it == form or holds(forms.get(it, ""), form) for it, _ in SLOT.findall(text))

        for form, text in self.articles.get("region", {}).items():
            if form not in self.entry(name) and not holds(text, form):
                forms[form] = text
        return forms

    def untranslated(self, names: Iterable[str]) -> list[str]:
        """Those that will be printed as the files spell them, though the language is another."""
        lacking = [name for name in dict.fromkeys(names) if not self.entry(name)]
        return [] if self.is_english else lacking

    @property
    def is_english(self) -> bool:
        """Files name things in English, so there a name needs no entry."""
        return main_language(self.language) == "en"

    def listed(self, items: Iterable[object], joiner: str = "and") -> str:
        """`A1, B2 and C3`, or with `or`."""
        *others, last = [str(item) for item in items] or [""]
        first = self.say("common.comma").join(others)
        return self.say(f"common.{joiner}", first=first, last=last) if others else last

    def for_page(self, *topics: str) -> dict[str, Any]:
        """These topics' sentences as JSON, for a script to fill slots that take no name."""
        inherited = self.fallback.for_page(*topics)["sentences"] if self.fallback else {}
        own = {key: dict(it) for key, it in self.sentences.items() if topic_of(key) in topics}
        return {
            "language": self.language,
            "direction": self.direction,
            "sentences": inherited | own,
        }

    def extended(self, other: "Phrasebook") -> "Phrasebook":
        """With what `other`, in the same language, adds or says differently."""
        articles = {
            article: {**self.articles.get(article, {}), **other.articles.get(article, {})}
            for article in (*self.articles, *other.articles)
        }
        return replace(
            self,
            language=other.language,
            direction=other.direction,
            sentences={**self.sentences, **other.sentences},
            names={**self.names, **other.names},
            articles=articles,
            forms={**self.forms, **other.forms},
        )


def language_code(text: str) -> str | None:
    """`de-ch` for `de_CH`; None for what is no code."""
    code = text.strip().lower().replace("_", "-")
    return code if re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", code) else None


def main_language(code: str) -> str:
    """`de` for `de-ch`."""
    return code.partition("-")[0]


def topic_of(key: str) -> str:
    return key.partition(".")[0]


def sentence_of(written: str | Mapping[str, str]) -> Sentence:
    """From a text, or from wordings by count as a file has them. Here `one` is just 1."""
    if isinstance(written, str):
        return {OTHER: written}
    return {"1" if count == "one" else count: text for count, text in written.items()}


def slots_of(sentence: Sentence) -> set[str]:
    return {slot[1] for text in sentence.values() for slot in SLOT.finditer(text)}
