"""A new phrasebook, with an empty line for all that is to be translated."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tobago_tools.files.loading import load, load_source
from tobago_tools.files.saving.outputs import write_edit, write_outputs
from tobago_tools.files.source import Source
from tobago_tools.files.writing import file_text, indented, scalar
from tobago_tools.files.yaml.nodes import Mapping, key_name
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import Listing, Splice, set_value, spliced
from tobago_tools.model.clues import STANDARD_VOCABULARY
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook, bundled_phrasebook
from tobago_tools.model.phrasebook.book import OTHER, language_code, main_language, topic_of
from tobago_tools.model.phrasebook.locales import plural_category

Blanks = dict[str, "str | Blanks"]
"""The keys to fill in, each with its example."""

_EXAMPLE = "beach"
_ADVICE = {
    "names": ["Fill in the blanks. Beside each stands an example."],
    "forms": [
        "How the other forms of a name are made. Add, rename and drop forms and articles as",
        "your language needs: a sentence asks for a form with a slot such as {x.in}.",
    ],
    "sentences": [
        "Put each sentence in quotes, and keep its {slots} in English. In a heading, | starts",
        "a new line. What you leave empty is printed in the language that this file extends.",
    ],
}


class Started(NamedTuple):
    """`names` are still to be translated. `outcome` is `wrote`, `added` or `unchanged`."""

    names: list[str]
    outcome: str


def write_phrasebook(
    path: str, language: str | None, boards: Iterable[str], like: str, force: bool
) -> Started:
    """A file that exists gains what it lacks. A language not bundled is modelled on `like`."""
    if Path(path).suffix.lower() == ".json":
        raise UsageError("JSON has no comments, which hold the examples: end its name in .yaml")
    exists = not force and os.path.isfile(path) and Path(path).stat().st_size
    old = load(Path(path), kinds=("words",)) if exists else None
    code = language_code(language or (old.value.language if old else Path(path).stem))
    if code is None:
        raise UsageError("give the code of the language, as in `--lang fr` or words/fr.yaml")
    if old and main_language(code) != main_language(old.value.language):
        raise UsageError(f"{path} is in '{old.value.language}': choose another name for '{code}'")
    bundled = main_language(code) in LANGUAGES
    model = bundled_phrasebook(main_language(code) if bundled else like)
    known: Phrasebook = old.value if old else model if bundled else Phrasebook(code)
    on_boards = (name for board in boards for name in _names_on(board))
    wanted = dict.fromkeys([*(() if bundled else STANDARD_VOCABULARY.targets), *on_boards])
    names = [name for name in wanted if not known.entry(name)]
    blanks: Blanks = {"names": {name: _name_blanks(model, name) for name in names}}
    if not (bundled or old):
        blanks["forms"] = {**model.forms}
        blanks["articles"] = {article: {**forms} for article, forms in model.articles.items()}
    if not bundled:
        blanks["sentences"] = _sentence_blanks(model, known)
    if old:
        return Started(names, "added" if _add_to(old.source, blanks) else "unchanged")
    lines = [f"language: {scalar(code)}", f"extends: {model.language}"]
    for key, part in blanks.items():
        lines += ["", *(f"# {line}" for line in _ADVICE.get(key, ())), *_lines({key: part})]
    write_outputs({path: file_text("words", lines)}, force, content=[path])
    return Started(names, "wrote")


def _names_on(board: str) -> tuple[str, ...]:
    value = load(board, kinds=("board", "sections")).value
    table: Table = value if isinstance(value, Table) else value.table(next(iter(value.assemblies)))
    return table.board.vocabulary.targets


def _name_blanks(model: Phrasebook, name: str) -> Blanks:
    """The forms that the model gives its own beach."""
    like = _EXAMPLE if model.untranslated([name]) else name
    forms = ("name", "plural", *(form for form in model.names[_EXAMPLE] if form != "article"))
    article = model.forms_of(like).get("article", "a")
    return {"article": article, **{form: model.name(like, form) for form in forms}}


def _sentence_blanks(model: Phrasebook, known: Phrasebook) -> Blanks:
    topics: dict[str, Blanks] = {}
    plurals = dict.fromkeys(plural_category(known.language, count) for count in range(2, 200))
    for key in sorted((key for key in model.sentences if key not in known.sentences), key=topic_of):
        sentence = model.sentences[key]
        only_1 = "1" if "one" in plurals else "one"  # in Russian, `one` is 21 too
        counts: Blanks = {only_1 if n == "1" else n: it for n, it in sentence.items() if n != OTHER}
        if "{count}" in sentence[OTHER]:
            counts |= {plural: sentence[OTHER] for plural in plurals if plural != OTHER}
        topics.setdefault(topic_of(key), {})[key.partition(".")[2]] = (
            {**counts, OTHER: sentence[OTHER]} if counts else sentence[OTHER]
        )
    return {**topics}


def _lines(blanks: Blanks) -> Iterator[str]:
    for key, part in blanks.items():
        if isinstance(part, str):
            yield f"{scalar(key)}:  # {json.dumps(part, ensure_ascii=False)}"
        else:
            yield from (f"{scalar(key)}:", *indented(list(_lines(part))))


def _on_one_line(blanks: Blanks) -> Iterator[str]:
    for key, part in blanks.items():
        value = '""' if isinstance(part, str) else f"{{{', '.join(_on_one_line(part))}}}"
        yield f"{scalar(key)}: {value}"


def _add_to(source: Source, blanks: Blanks) -> bool:
    root = parse_tree(source)
    assert isinstance(root, Mapping)
    edited = spliced(source, _additions(source, root, {k: v for k, v in blanks.items() if v}))
    if edited.text != source.text:
        load_source(edited, kinds=("words",))
        write_edit(source, edited.text)
    return edited.text != source.text


def _additions(source: Source, node: Mapping, blanks: Blanks) -> Iterator[Splice]:
    missing: Blanks = {}
    for name, part in blanks.items():
        if not (entry := node.entry(key_name(name))):
            missing[name] = part
        elif isinstance(part, dict) and isinstance(entry[1], Mapping) and entry[1].entries:
            yield from _additions(source, entry[1], part)
        elif isinstance(part, dict) and (node.flow or isinstance(entry[1], Mapping)):
            yield from set_value(source, *entry, f"{{{', '.join(_on_one_line(part))}}}")
        elif isinstance(part, dict):
            key_alone = Listing(source, [entry[0]], inline=False)
            yield from key_alone.insert_after(0, indented(list(_lines(part))))
    lines = _on_one_line(missing) if node.flow else _lines(missing)
    yield from Listing.of(source, node).insert_after(len(node.entries) - 1, lines)
