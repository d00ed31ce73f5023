"""A new phrasebook, with an empty line for all that is to be translated."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from tobago_tools.files.loading import load
from tobago_tools.files.saving.outputs import write_outputs
from tobago_tools.files.writing import file_text, scalar
from tobago_tools.model.clues import STANDARD_VOCABULARY
from tobago_tools.model.content import Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook, bundled_phrasebook
from tobago_tools.model.phrasebook.book import OTHER, language_code, main_language, topic_of

_EXAMPLE = "beach"


def write_phrasebook(
    path: str, language: str | None, boards: Iterable[str], like: str, force: bool
) -> list[str]:
    """Returns the names to translate. A language that is not bundled is modelled on `like`."""
    code = language_code(language or Path(path).stem)
    if code is None:
        raise UsageError("give the code of the language, as in `--lang fr` or words/fr.yaml")
    if Path(path).suffix.lower() == ".json":
        raise UsageError(f"JSON has no comments, which hold the examples: name it {code}.yaml")
    names = [name for board in boards for name in _names_on(board)]
    if main_language(code) in LANGUAGES:
        model = bundled_phrasebook(main_language(code))
        names = [name for name in dict.fromkeys(names) if name not in model.names]
        lines = _name_lines(model, names)
    else:
        model = bundled_phrasebook(like)
        names = list(dict.fromkeys([*STANDARD_VOCABULARY.targets, *names]))
        lines = [*_name_lines(model, names), *_form_lines(model), *_sentence_lines(model)]
    head = [f"language: {scalar(code)}", f"extends: {model.language}"]
    write_outputs({path: file_text("words", [*head, *lines])}, force, content=[path])
    return names


def _names_on(board: str) -> tuple[str, ...]:
    value = load(board, kinds=("board", "sections")).value
    table: Table = value if isinstance(value, Table) else value.table(next(iter(value.assemblies)))
    return table.board.vocabulary.targets


def _blanks(examples: Mapping[str, str], indent: int) -> Iterator[str]:
    for key, text in examples.items():
        yield f"{' ' * indent}{scalar(key)}:  # {json.dumps(text, ensure_ascii=False)}"


def _name_lines(model: Phrasebook, names: list[str]) -> list[str]:
    """Each has blanks for the forms that the model gives its own beach."""
    forms = dict.fromkeys(["name", "plural", *model.names[_EXAMPLE]])
    forms.pop("article", None)
    lines = ["", "# Fill in the blanks. Beside each stands an example.", "names:"]
    for name in names:
        like = _EXAMPLE if model.untranslated([name]) else name
        example = {"article": model.forms_of(like).get("article", "a")}
        example |= {form: model.name(like, form) for form in forms}
        lines += [f"  {scalar(name)}:", *_blanks(example, 4)]
    return lines


def _form_lines(model: Phrasebook) -> Iterator[str]:
    yield ""
    yield "# How the other forms of a name are made. Add, rename and drop forms and articles as"
    yield "# your language needs: a sentence asks for a form with a slot such as {x.in}."
    yield "forms:"
    yield from _blanks(model.forms, 2)
    yield "articles:"
    for article, forms in model.articles.items():
        yield f"  {scalar(article)}:"
        yield from _blanks(forms, 4)


def _sentence_lines(model: Phrasebook) -> Iterator[str]:
    yield ""
    yield "# Put each sentence in quotes, and keep its {slots} in English. In a heading, | starts"
    yield f"# a new line. What you leave empty is printed in '{model.language}'."
    yield "sentences:"
    for topic, keys in groupby(sorted(model.sentences, key=topic_of), topic_of):
        yield f"  {topic}:"
        for key in keys:
            name, sentence = key.partition(".")[2], model.sentences[key]
            if len(sentence) == 1:
                yield from _blanks({name: sentence[OTHER]}, 4)
            else:
                yield f"    {scalar(name)}:"
                yield from _blanks({"one" if n == "1" else n: it for n, it in sentence.items()}, 6)
