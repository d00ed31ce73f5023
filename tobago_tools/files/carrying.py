"""Taking a board's deck and rules along to a new file."""

from collections.abc import Callable

from tobago_tools.files.bundled import STANDARD_DECK, bundled_files
from tobago_tools.files.links import relinked_rules
from tobago_tools.files.loading import load_deck
from tobago_tools.files.writing import deck_lines, indented, rules_lines, scalar
from tobago_tools.model.content import Deck
from tobago_tools.model.rules import PRESETS, STANDARD, Rules


def carried_keys(
    deck: Deck | None,
    rules: Rules | None,
    path: str | None,
    lines_of: Callable[[Deck], list[str]] = deck_lines,
) -> list[str]:
    """The lines that give a new board this deck and these rules, without naming another file.

    Pictures are linked from its `path`, if that is given.
    """
    keys, rules = [], relinked_rules(rules, path) if rules and path else rules
    bundled = next((name for name in bundled_files("deck") if deck == load_deck(name).value), None)
    if deck and not bundled:
        keys += ["deck:", *indented(lines_of(deck))]
    elif bundled and bundled != STANDARD_DECK:
        keys.append(f"deck: {bundled}")
    if rules and rules != PRESETS.get(rules.name):
        keys += ["rules:", *indented(rules_lines(rules))]
    elif rules and rules != STANDARD:
        keys.append(f"rules: {scalar(rules.name)}")
    return keys
