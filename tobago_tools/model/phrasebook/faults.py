"""What would make a phrasebook print nonsense: wrong slots, and names that lack a form."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from tobago_tools.model.findings import Finding
from tobago_tools.model.phrasebook.book import OTHER, SIZES, SLOT, Phrasebook, slots_of
from tobago_tools.model.phrasebook.bundled import english
from tobago_tools.model.words import closest, listed, quoted, suggestion

LONGEST_FORM = 200
_MOST_USES = 5


def faults_of(words: Phrasebook) -> Iterator[Finding]:
    """Each is `about` a ("sentence", key) or a ("name", name)."""
    defined = {"name", "plural", *words.forms}
    defined.update(*words.articles.values(), *words.names.values())
    needed = {"name", "plural"}
    for key in words.sentences:
        if fault := _slot_fault(words, key, defined):
            yield Finding("wrong-slot", f"'{key}' {fault[0]}", fault[1], about=(("sentence", key),))
        else:
            slots = (slot for text in words.sentences[key].values() for slot in SLOT.finditer(text))
            needed |= {slot[2].lower() for slot in slots if slot[2]}
            if key.startswith(("heading.", "meaning.")):
                needed.update(SIZES)
    for name in (*words.names, ""):
        if fault := _form_fault(words, name, needed):
            what = f"'{name}'" if name else "a name that this phrasebook lacks"
            yield Finding("missing-form", f"{what} {fault[0]}", fault[1], about=(("name", name),))


def _slot_fault(words: Phrasebook, key: str, forms: set[str]) -> tuple[str, str] | None:
    model = english().sentences[key]
    known = slots_of(model)
    take_names = {slot[1] for text in model.values() for slot in SLOT.finditer(text) if slot[2]}
    like = f'in English it is "{model[OTHER]}"'
    for count, text in words.sentences[key].items():
        if _has_stray_brace(text):
            return "has a brace that belongs to no slot", f"a slot has no spaces in it; {like}"
        for slot in SLOT.finditer(text):
            name, form = slot.groups()
            if name not in known:
                return f"has no slot {{{name}}}", f"slots keep their English names; {like}"
            if name in take_names and not form:
                return f"needs a form of the name in {slot[0]}", f"write {{{name}.name}}, say"
            if form and name not in take_names:
                return f"has {slot[0]}, but only a name has forms", f"write {{{name}}}"
            if form and form.lower() not in forms:
                return f"has {slot[0]}, but no name has that form", suggestion(form, sorted(forms))
        uses = Counter(slot[1] for slot in SLOT.finditer(text))
        if max(uses.values(), default=0) > _MOST_USES:
            return f"has one slot more than {_MOST_USES} times", like
        # `one: a card` has no use for {count}.
        required = slots_of({count: model.get(count, model[OTHER])})
        if left_out := sorted(required - {*uses} - ({"count"} if count != OTHER else set())):
            return f"leaves out {listed(f'{{{name}}}' for name in left_out)}", like
    return None


def _has_stray_brace(text: str) -> bool:
    return bool({*"{}"} & {*SLOT.sub("", text)})


def _form_fault(words: Phrasebook, name: str, needed: set[str]) -> tuple[str, str] | None:
    forms, own = words.forms_of(name), words.names.get(name, {})
    articles = sorted({*words.articles} - {"untranslated", "region"})
    if "article" in own and own["article"] not in articles:
        mend = suggestion(own["article"], articles) if articles else "add it under 'articles:'"
        return f"has the unknown article '{own['article']}'", mend
    if braced := [form for form, text in forms.items() if _has_stray_brace(text)]:
        return f"has a brace in its form '{braced[0]}' that belongs to no slot", "take it out"
    used = {"article", *needed, *words.forms, *words.articles.get(own.get("article", ""), ())}
    used.update(inner for text in forms.values() for inner, _ in SLOT.findall(text))
    for form in sorted(own.keys() - used):
        if not form.startswith(SIZES) and (guess := closest(form, used - own.keys(), 0.85)):
            return f"has a form '{form}' that nothing uses", f"did you mean '{guess}'?"
    missing: set[str] = set()
    entered: set[str] = set()

    @cache
    def length(form: str) -> int:
        if form not in forms:
            missing.add(form)
            return 1
        if form in entered:
            return LONGEST_FORM + 1
        entered.add(form)
        slots = SLOT.findall(forms[form])
        return len(SLOT.sub("", forms[form])) + sum(length(inner) for inner, _ in slots)

    for form in sorted({*needed, *forms}):
        if length(form) > LONGEST_FORM:
            return (
                f"has a form '{form}' that holds itself, or is over {LONGEST_FORM} letters long",
                "write it out, or build it only from simpler forms",
            )
    if words.is_english:
        missing.discard("plural")
    if not (name and missing):
        return None
    if articles and "article" not in own:
        return "has no article", f"add 'article:' with {listed(articles, 'or')}"
    if missing <= {*SIZES}:
        return f"lacks {quoted(sorted(missing))}", (
            """cards can name an area by its size: add such forms as 'largest: "the largest """
            """{name}"' under its article, or under 'forms:' for all names"""
        )
    like = words.names.get("hut") if name != "hut" else None
    example = f", as in 'hut: {{{', '.join(map(': '.join, like.items()))}}}'" if like else ""
    return f"lacks {quoted(sorted(missing), most=6)}", f"add what it lacks{example}"
