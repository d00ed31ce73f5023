"""Whether every card earns its place."""

from tobago_tools.playtest.answers import steps
from tobago_tools.playtest.answers.answer import Answer, Verdict, too_few_games, undecided
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.stats.results import Results
from tobago_tools.playtest.stats.weak_cards import USELESS


def on_cards(results: Results, prose: Prose) -> Answer:
    if early := too_few_games("cards", results, prose):
        return early
    tested, variant = results.tested, results.plan.tested
    deck = variant.content.deck
    if useless := USELESS.shown_by(tested, deck):
        cards, worst = [variant.card_named[figure.subject] for figure in useless], useless[0]
        # `balance` swaps these first, and counts every copy.
        copies = sum(card in cards for card in deck.cards)
        cause = f"cards_{worst.name}"
        return Answer(
            "cards",
            Verdict.PROBLEM,
            prose.say(
                "cards_problem", count=len(cards), cards=prose.some(map(prose.quoted, cards), 2)
            ),
            prose.say(cause, card=prose.quoted(cards[0]), figure=prose.value(tested, worst)),
            steps.balance("cards", prose.say("replace_cards"), results, prose, copies),
        )
    limits = USELESS.limits(tested, deck).items()
    if all((found := tested.estimate(figure)) and found.low >= limit for figure, limit in limits):
        return Answer("cards", Verdict.GOOD, prose.say("cards_good"))
    return undecided("cards", prose.say("cards_undecided"), results, prose)
