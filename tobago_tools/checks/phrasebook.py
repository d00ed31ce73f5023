"""What a phrasebook leaves untranslated. Its slots and forms are checked as it is read."""

from collections.abc import Collection, Iterator
from itertools import groupby

from tobago_tools.checks.report import Report
from tobago_tools.model.clues import STANDARD_VOCABULARY
from tobago_tools.model.findings import Finding, Severity, Subject
from tobago_tools.model.phrasebook import Phrasebook, english
from tobago_tools.model.phrasebook.book import topic_of
from tobago_tools.model.words import closest, counted, quoted

_MOST_TOLD = 20


def check_phrasebook(words: Phrasebook, written: Collection[Subject]) -> Report:
    """Find missing and unknown entries. `written` are those with a line, even an empty one."""
    keys = [str(subject[1]) for subject in written if subject[0] == "sentence"]
    names = [str(subject[1]) for subject in written if subject[0] == "name"]
    findings = [*_unknown_sentences(keys), *_missing_sentences(words, keys)]
    if lacking := words.untranslated([*STANDARD_VOCABULARY.targets, *names]):
        findings.append(
            Finding(
                "missing-name",
                f"there is no name in this language for {quoted(lacking, most=10)}",
                "give each its forms under 'names:'; until then the English word is printed",
                Severity.WARNING,
                about=(*(("name", name) for name in lacking), ("words",)),
            )
        )
    checked = "every sentence has its slots, and every name the forms that they need"
    return Report(findings, checked=[checked])


def _unknown_sentences(keys: list[str]) -> Iterator[Finding]:
    known = english().sentences
    for key in [key for key in keys if key not in known][:_MOST_TOLD]:
        guess = closest(key, known, 0.8)
        yield Finding(
            "unknown-sentence",
            f"'{key}' is not a sentence that anything prints",
            f"did you mean '{guess}'?" if guess else "take it out",
            Severity.WARNING,
            about=(("sentence", key),),
        )


def _missing_sentences(words: Phrasebook, written: list[str]) -> Iterator[Finding]:
    missing = sorted(
        (key for key in english().sentences if key not in words.sentences), key=topic_of
    )
    for topic, group in groupby(missing, topic_of):
        keys = list(group)
        stand_in = words.fallback.language if words.fallback else "en"
        yield Finding(
            "missing-sentence",
            f"'{topic}' lacks {counted(len(keys), 'sentence')}: "
            + quoted((key.partition(".")[2] for key in keys), most=4),
            f"translate each under 'sentences:'; until then it is printed in '{stand_in}'",
            Severity.WARNING,
            about=(*(("sentence", key) for key in keys if key in written), ("words",)),
        )
