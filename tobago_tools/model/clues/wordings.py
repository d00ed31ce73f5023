"""The ordinary ways to word each form of clue, as patterns."""

import re
from collections.abc import Callable

from tobago_tools.model.clues.forms import COMPASS, CONNECTIVES, Form

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_NUMBER = f"-?[0-9]{{1,9}}|{'|'.join(_NUMBER_WORDS)}"
_NEXT_TO = "(?:next[ -]to|adjacent to|beside|bordering|touching|by)"
_STEPS = "(?: (?:spaces?|hex(?:es)?|steps?))?"
_FROM = f"{_STEPS}(?: away)? from (?:the nearest )?"
# Only where it changes nothing: "exactly 2 from every hut" is not about the nearest one.
_ALL = "(?:all (?:of )?|every |each )?"
_AREA = "(?:in|inside) an area (?:of|with) "
_OWN_AND = " and\n"
"""The `and` of `between X and Y`, marked so that it joins no clues."""

WORDINGS = {
    Form.IN_SIGHT_OF: "(?:with)?in[ -](?:sight|view)[ -]of {X}",
    Form.IN_CLEAR_LINE: "(?:in|on) (?:a )?clear (?:straight )?line (?:with|from|to) {X}",
    Form.BETWEEN_TWO: "(?:in )?between (?:two|2)(?: (?:spaces|hexes) of)? {X}",
    Form.FLANKED: "(?:in )?between {X}(?: and |" + _OWN_AND + "){Y}",
    Form.MEETING: "where (?:at least )?{N} (?:different )?terrains meet",
    Form.LARGE_AREA: _AREA + "at least {N}" + _STEPS,
    Form.SMALL_AREA: _AREA + "(?:at most|0 to) {N}" + _STEPS,
    Form.IN_LINE: "(?:in|on) (?:a )?(?:straight )?line (?:with|from) {X}",
    Form.NEXT_TO_SEVERAL: _NEXT_TO + " at least {N}(?: (?:spaces?|hex(?:es)?) of)? {X}",
    Form.NEXT_TO: _NEXT_TO + " {X}",
    Form.WITHIN: "within {N}" + _STEPS + " (?:of|from) {X}",
    Form.EXACTLY: "exactly {N}" + _FROM + "{X}",
    Form.BETWEEN: "{N} to {M}" + _FROM + "{X}",
    Form.AT_LEAST: "at least {N}" + _FROM + _ALL + "{X}",
    **{
        form: f"(?:to the |further |farther )?{form.name.lower()} (?:of|than) {_ALL}{{X}}"
        for form in COMPASS
    },
    Form.CLOSER: "(?:closer|nearer)(?: to)? {X} than (?:to )?{Y}",
    Form.IN: "(?:in|inside|on|at) {X}",
    Form.OR: "or",
    Form.AND: "and|but",
}
"""What may follow `not`, or for `or` and `and` what stands between the parts.

A wording comes before any other that would also fit it.
"""

OPENING = re.compile("(?:the )?treasure (?:is|lies) |it is |it's ")
_SLOTS = {slot: f"(?P<{slot}>{'.+?' if slot in 'XY' else _NUMBER})" for slot in "XYNM"}
PATTERNS = {
    form: re.compile("(?P<negated>not[ -])?" + wording.format(**_SLOTS))
    for form, wording in WORDINGS.items()
    if form not in CONNECTIVES
}
COAST = re.compile(
    "(?P<negated>not )?(?:(?:on|at|along|by) (?:the )?coast(?:line)?|coastal|(?P<inland>inland))"
)

_RANGES: dict[str, Callable[..., str]] = {
    rf"\bbetween ({_NUMBER}) and ({_NUMBER})\b": lambda n, m: f"{n} to {m}",
    r"\b([0-9]{1,9}) ?[-\u2013] ?([0-9]{1,9})\b": lambda n, m: f"{n} to {m}",
    rf"\b({_NUMBER}) or ({_NUMBER})\b": lambda n, m: f"{n} {'to' if m == n + 1 else 'or'} {m}",
    rf"\b({_NUMBER})(?:{_STEPS} or more\b|\+)": lambda n: f"at least {n}",
    rf"\b({_NUMBER}){_STEPS} or (?:fewer|less)\b": lambda n: f"0 to {n}",
    rf"\b(?:at most|no more than|up to) ({_NUMBER})\b": lambda n: f"0 to {n}",
    rf"\b(?:more|f[au]rther) than ({_NUMBER})\b": lambda n: f"at least {n + 1}",
    rf"\b(?:less|fewer) than ({_NUMBER})\b": lambda n: f"0 to {n - 1}",
}
_GRAMMAR_WORDS = (
    "all and another any as at between both but by closer coast coastline each either every "
    "exactly except from if in largest least line most near nearer nearest neither next no nor not "
    "of on only or plus same smallest than to unless with within north south east west"
)
PLACE_WORD = re.compile(" (?:area|region|space|hex|tile)(?:s|es)?$")
"""What may follow a name, as in `a wreck space`."""
_GRAMMAR = re.compile(
    rf"""[0-9,;:/&+()<>=?"]|(?<!\S)(?:-|{_NUMBER}|{"|".join(_GRAMMAR_WORDS.split())})(?!\S)"""
    f"|{PLACE_WORD.pattern}"
)


def number_in(word: str) -> int:
    return _NUMBER_WORDS.index(word) if word in _NUMBER_WORDS else int(word)


def numbers_in(words: str) -> list[int]:
    return [number_in(word) for word in re.findall(rf"\b(?:{_NUMBER})\b", words)]


def in_usual_words(words: str) -> str:
    """Rewrite `between 2 and 3`, `3 or more` and the like as `2 to 3` and `at least 3`."""
    words = re.sub(
        r"f[au]rther from ([^,]+?) than (?:from )?(.+?)(?=,| or | and |$)",
        r"closer to \2 than \1",
        words,
    )
    for pattern, plain in _RANGES.items():
        while (match := re.search(pattern, words)) and (
            text := plain(*map(number_in, match.groups()))
        ) != match[0]:
            words = words[: match.start()] + text + words[match.end() :]
    return re.sub(r"((?<!\S)(?:not-)?between (?!two |2 )[^,]+?) and ", rf"\1{_OWN_AND}", words)


def looks_like_grammar(name: str) -> bool:
    """Whether a name, such as `sea of fire`, might be a clue that we failed to understand."""
    return bool(_GRAMMAR.search(name))
