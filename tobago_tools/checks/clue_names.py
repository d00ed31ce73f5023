"""Whether clues name things that exist. This needs no proof, so it does not import z3."""

from collections.abc import Iterable, Sequence

from tobago_tools.model.clues import STANDARD_VOCABULARY, Clue, ClueError, Vocabulary, parse_clue
from tobago_tools.model.clues.forms import Target, targets_of
from tobago_tools.model.clues.grammar import nearest_form, with_quotes
from tobago_tools.model.clues.wordings import looks_like_grammar
from tobago_tools.model.findings import Finding, Severity, Subject, UsageError
from tobago_tools.model.words import closest, quoted, suggestion

SLIP_LIKENESS = 0.7
"""Any lower, and a volcano that has left the board is taken for a misspelt ocean."""


def at_cards(clues: Iterable[Clue]) -> tuple[Subject, ...]:
    return tuple(("card", clue) for clue in clues)


def by_target(clues: Iterable[Clue]) -> dict[str, tuple[Clue, ...]]:
    groups: dict[str, list[Clue]] = {}
    for clue in clues:
        for name in clue.names:
            groups.setdefault(name, []).append(clue)
    return {name: tuple(cards) for name, cards in groups.items()}


def check_words(vocabulary: Vocabulary, clues: Sequence[Clue]) -> list[Finding]:
    """Clues that name something of which the board has never heard."""
    findings = []
    for target, cards in by_target(clues).items():
        if target not in vocabulary.targets:
            last = ", a landmark or a region" if vocabulary.regions else " or a landmark"
            message = f"'{target}' is not a terrain{last} of this board"
            mend = suggestion(target, vocabulary.targets, SLIP_LIKENESS)
            if looks_like_grammar(target):
                mend = (
                    "if it is a name, add it under the board's 'legend:' or 'landmarks:'; if not, "
                )
                mend += nearest_form(str(cards[0]), vocabulary)
            elif not closest(target, vocabulary.targets, SLIP_LIKENESS):
                mend += "; or add it under the board's 'legend:', 'landmarks:' or 'regions:'"
        elif target in vocabulary.terrains:
            continue
        elif sized := [it for it in targets_of(cards) if it.name == target and it.size]:
            cards = tuple(card for card in cards if sized[0] in card.targets)
            message = f"'{target}' is not a terrain, so it has no {sized[0].size} area"
            mend = f"did you mean '{cards[0].retargeted(lambda it: Target(it.name))}'?"
        else:
            continue
        findings.append(
            Finding("unknown-target", message, mend, clues=cards, about=at_cards(cards))
        )
    return findings


def typed_clue(given: Clue | str, vocabulary: Vocabulary, of_a_board: bool = True) -> Clue:
    """Read a clue from a command or a call. Only a board's vocabulary rules out other names."""
    try:
        clue = parse_clue(given, vocabulary) if isinstance(given, str) else given
    except ClueError as error:
        hint = "; put each clue in quotes" * (" " not in str(given).strip())
        raise UsageError(f"{error}; {error.mend}{hint}") from None
    if faults := check_words(vocabulary, [clue]) if of_a_board else check_doubtful([clue]):
        raise UsageError(f"{faults[0].message}; {faults[0].mend}")
    return clue


def check_doubtful(clues: Sequence[Clue], severity: Severity = Severity.ERROR) -> list[Finding]:
    """Without a board: names that may be a clue that we failed to understand."""
    unseen = [clue for clue in clues if not all(name.isprintable() for name in clue.names)]
    message, mend = "holds a character that no name can have", "type the clue again"
    return [
        Finding("bad-clue", f"'{clue}' {message}", mend, clues=(clue,), about=at_cards([clue]))
        for clue in unseen
    ] + [
        Finding(
            "doubtful-name",
            f"'{clue}' is no form of clue, unless {quoted(_odd_names(clue))} "
            "is the name of a terrain or a landmark",
            f"if it is, write it in quotes: {with_quotes(clue)}; if not, "
            + nearest_form(str(clue), STANDARD_VOCABULARY),
            severity,
            clues=(clue,),
            about=at_cards([clue]),
        )
        for clue in clues
        if clue.doubtful and clue not in unseen
    ]


def _odd_names(clue: Clue) -> list[str]:
    return [name for name in clue.names if looks_like_grammar(name)]


def check_likely_slips(clues: Sequence[Clue]) -> list[Finding]:
    """Without a board, a strange word may be somebody's own terrain, so only near misses count."""
    return [
        Finding(
            "unknown-target",
            f"'{target}' is not one of the game's own terrains or landmarks",
            f"did you mean '{guess}'? If it is your own, validate this deck with its board",
            Severity.WARNING,
            clues=cards,
            about=at_cards(cards),
        )
        for target, cards in by_target(clue for clue in clues if not clue.doubtful).items()
        if target.isprintable()
        and (guess := closest(target, STANDARD_VOCABULARY.targets, 0.8))
        and guess != target
    ]
