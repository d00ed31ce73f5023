"""Adding and removing copies of a card, for the shell and the editor alike."""

from dataclasses import replace
from itertools import permutations

from tobago_tools.files import limits
from tobago_tools.model.clues import Clue, Vocabulary
from tobago_tools.model.content import Deck
from tobago_tools.model.findings import UsageError
from tobago_tools.model.words import closest, counted


def as_held(deck: Deck, clue: Clue, vocabulary: Vocabulary) -> Clue:
    """The clue as the deck spells it, where the deck has it, with its parts in any order."""
    spelt = {vocabulary.respell(card): card for card in reversed(deck.clues)}
    alike = (Clue.joining(clue.form, parts) for parts in permutations(clue.parts) if parts)
    return next((spelt[it] for it in (clue, *alike) if it in spelt), clue)


def with_more(deck: Deck, clue: Clue, copies: int) -> tuple[Deck, str]:
    """The deck, and what to tell the user."""
    if len(deck.cards) + copies > limits.CARDS:
        raise UsageError(f"a deck holds at most {limits.CARDS:,} cards")
    cards = (*deck.cards, *[clue] * copies)
    total = f": there are now {cards.count(clue)}" if cards.count(clue) > 1 else ""
    return replace(deck, cards=cards), f"Added '{clue}'{total}."


def with_fewer(deck: Deck, clue: Clue, copies: int | None) -> tuple[Deck, str]:
    """Without that many copies, or all."""
    have, cards = deck.cards.count(clue), list(deck.cards)
    if not have:
        guess = closest(str(clue), map(str, deck.clues), 0.8)
        hint = f": did you mean '{guess}'?" if guess else ""
        raise UsageError(f"'{clue}' is not in this deck{hint}")
    if copies and copies > have:
        raise UsageError(f"this deck has only {counted(have, 'copy')} of '{clue}'")
    gone = copies or have
    for _ in range(gone):
        cards.remove(clue)
    how_many = f"all {have}" if gone == have else f"{gone} of its {have}"
    told = f": {how_many} copies" if have > 1 else ""
    return replace(deck, cards=tuple(cards)), f"Removed '{clue}'{told}."
