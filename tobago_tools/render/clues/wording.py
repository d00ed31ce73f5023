"""What a card says: its heading, and its meaning for someone who has not read the rules."""

from collections.abc import Container

from tobago_tools.model.clues import Clue, Form
from tobago_tools.model.island import OCEAN

WORDS = {
    **dict.fromkeys(Form, ("", "")),
    Form.IN: ("in", "on"),
    Form.NEXT_TO: ("next to", "exactly 1 step from"),
    Form.IN_SIGHT_OF: ("in sight of", "1 or 2 steps from"),
    Form.WITHIN: ("within {} of", "1 to {} steps from"),
}
"""What goes before the target: in the heading, and in the sentence."""


def heading_of(clue: Clue, negation: str = "not") -> tuple[str, str]:
    """The relation and the target, which a card shows on a line each."""
    if not WORDS[clue.form][0]:
        return str(clue), ""
    relation = WORDS[clue.form][0].format(*clue.numbers)
    return f"{negation} {relation}" if clue.negated else relation, str(clue.targets[0])


def meaning(clue: Clue, terrains: Container[str]) -> str:
    if not WORDS[clue.form][0]:
        return f"The treasure is {clue}."
    name, size = clue.targets[0]
    place = f"in the {name}" if name in terrains else f"on the {name}'s own space"
    target = "the ocean" if name == OCEAN else f"the nearest {name}"
    if size:
        target, place = (
            f"the {name} area with the {'most' if size == 'largest' else 'fewest'} spaces",
            "in that area",
        )
    elif clue.form is Form.IN and name != OCEAN:
        target = f"any {name} space" if clue.negated else f"one of the {name} spaces"
    reach = WORDS[Form.NEXT_TO if clue.numbers == (1,) else clue.form][1].format(*clue.numbers)
    sentence = f"The treasure is {'not ' * clue.negated}{reach} {target}."
    if clue.form is Form.IN or name == OCEAN:
        return sentence
    return f"{sentence} It may be {place}." if clue.negated else f"{sentence} It is not {place}."
