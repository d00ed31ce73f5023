"""Formulas as SMT-LIB text, which z3 takes in far faster than it builds expression objects."""

from collections.abc import Iterable

Term = str
TRUE: Term = "true"
FALSE: Term = "false"


def negation(term: Term) -> Term:
    if term in (TRUE, FALSE):
        return FALSE if term == TRUE else TRUE
    return term[5:-1] if term.startswith("(not ") else f"(not {term})"


def all_of(terms: Iterable[Term]) -> Term:
    return _joined("and", terms, neutral=TRUE, decisive=FALSE)


def any_of(terms: Iterable[Term]) -> Term:
    return _joined("or", terms, neutral=FALSE, decisive=TRUE)


def none_of(terms: Iterable[Term]) -> Term:
    return negation(any_of(terms))


def implies(condition: Term, consequence: Term) -> Term:
    return any_of((negation(condition), consequence))


def same(one: Term, other: Term) -> Term:
    return f"(= {one} {other})"


def at_most(count: int, terms: Iterable[Term]) -> Term:
    kept = [term for term in terms if term != FALSE]
    if count < 0 or count >= len(kept):
        return FALSE if count < 0 else TRUE
    return f"((_ at-most {count}) {' '.join(kept)})" if count else none_of(kept)


def at_least(count: int, terms: Iterable[Term]) -> Term:
    kept = [term for term in terms if term != FALSE]
    if count <= 0 or count > len(kept):
        return TRUE if count <= 0 else FALSE
    return f"((_ at-least {count}) {' '.join(kept)})" if count > 1 else any_of(kept)


def exactly(count: int, terms: Iterable[Term]) -> Term:
    kept = list(terms)
    return all_of((at_least(count, kept), at_most(count, kept)))


def _joined(operator: str, terms: Iterable[Term], neutral: Term, decisive: Term) -> Term:
    kept = [term for term in terms if term != neutral]
    if decisive in kept:
        return decisive
    if len(kept) < 2:
        return kept[0] if kept else neutral
    return f"({operator} {' '.join(kept)})"
