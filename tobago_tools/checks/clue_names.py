"""Whether clues name things that exist. This needs no proof, so it does not import z3."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tobago_tools.model.clues import STANDARD_VOCABULARY, Clue, ClueError, Vocabulary, parse_clue
from tobago_tools.model.clues.forms import Target
from tobago_tools.model.findings import Finding, Severity, Subject, UsageError
from tobago_tools.model.words import closest, suggestion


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
            message = f"'{target}' is not a terrain or a landmark of this board"
            mend = suggestion(target, vocabulary.targets)
            if not closest(target, vocabulary.targets):
                mend += "; or add it under the board's 'legend:' or 'landmarks:'"
        elif target in vocabulary.terrains:
            continue
        elif cards := tuple(c for c in cards if Target(target, "largest") in c.targets):
            message = f"'{target}' is not a terrain, so it has no largest area"
            mend = f"did you mean '{replace(cards[0], targets=(Target(target),))}'?"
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
    if of_a_board and (faults := check_words(vocabulary, [clue])):
        raise UsageError(f"{faults[0].message}; {faults[0].mend}")
    return clue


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
        for target, cards in by_target(clues).items()
        if (guess := closest(target, STANDARD_VOCABULARY.targets, 0.8)) and guess != target
    ]
