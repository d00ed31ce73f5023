"""The summary of a playtest: an answer to each question that a designer has, the worst first."""

from tobago_tools.playtest.answers import cards, comparisons, length, reach, seats, spread
from tobago_tools.playtest.answers.answer import Answer, Verdict
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.stats.results import Results


def answers(results: Results, prose: Prose) -> list[Answer]:
    # Among equals, what may be the cause of the others goes first.
    questions = (
        *(seats.on_failures, reach.on_reach, length.on_length, comparisons.on_change),
        *(seats.on_seats, cards.on_cards, spread.on_spread),
        *(comparisons.on_card_worth, seats.on_bots, seats.on_skill),
    )
    found = [answer for question in questions if (answer := question(results, prose))]
    return sorted(found, key=lambda answer: list(Verdict).index(answer.verdict))
