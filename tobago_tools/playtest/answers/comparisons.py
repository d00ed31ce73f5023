"""What another board, deck or rules changes, and what changes without a card.

Only differences that fresh games confirmed are told. The figures are those of the tables.
"""

from tobago_tools.playtest.answers.answer import Answer, Verdict, undecided
from tobago_tools.playtest.answers.steps import Step
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.differences import confirmed, suspected
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.results import Results

WORTH_SAYING = 0.05
"""A huge run finds every tiny difference. One below this share of its figure is harmless."""
_MORE_IS_BETTER = {"spread": 1, "unfinished": -1, "blocked_turns": -1, "stuck_maps": -1}
_LEAST_SHARE = 0.02


def on_change(results: Results, prose: Prose) -> Answer | None:
    if Role.AGAINST not in results.totals:
        return None
    other = prose.variant(results.plan, Role.AGAINST)
    if Role.AGAINST not in results.rechecks and suspected(results, Role.AGAINST):
        return undecided("change", prose.say("change_stopped", other=other), results, prose)
    gains = _gains(results)
    if not gains:
        return undecided("change", prose.say("change_none", other=other), results, prose)
    verdict = _verdict(gains)
    telling = [figure for figure in gains if gains[figure]] or gains
    told = prose.some((_both(results, figure, prose) for figure in telling), 2)
    cause = prose.say("change_figures", figures=told)
    step = Step(prose.say("go_back", other=other)) if verdict is Verdict.PROBLEM else None
    return Answer("change", verdict, prose.say(f"change_{verdict}", other=other), cause, step)


def on_card_worth(results: Results, prose: Prose) -> Answer | None:
    if results.card_worth is None or results.stopped:
        return None
    if not results.card_worth:
        return Answer("card_worth", Verdict.UNDECIDED, prose.say("worth_small_deck"))
    # A card without which the game is better is a problem, and the other way round.
    for without, verdict in ((Verdict.GOOD, Verdict.PROBLEM), (Verdict.PROBLEM, Verdict.GOOD)):
        cards = {
            card: _both(played, next(iter(gains)), prose)
            for card, played in results.card_worth.items()
            if _verdict(gains := _gains(played)) is without
        }
        if cards:
            first = next(iter(cards))
            sentence = prose.say(f"worth_{verdict}", cards=prose.some(map(prose.quoted, cards), 2))
            cause = prose.say("worth_figures", card=prose.quoted(first), figures=cards[first])
            step = Step(prose.say("replace_cards")) if verdict is Verdict.PROBLEM else None
            return Answer("card_worth", verdict, sentence, cause, step)
    return Answer("card_worth", Verdict.UNDECIDED, prose.say("worth_none"))


def _gains(results: Results) -> dict[Figure, int]:
    """The differences worth telling: -1 for worse, which go first, 1 for better, 0 for neither."""
    tested, other, gains = results.tested, results.totals[Role.AGAINST], {}
    share = 1 / len(results.plan.bots)
    for figure in confirmed(results, Role.AGAINST):
        is_seat = (figure.topic, figure.name) == (Topic.SEAT, "win_rate")
        ours, theirs = float(tested.exactly(figure)), float(other.exactly(figure))
        least = _LEAST_SHARE if figure.measure.is_rate else WORTH_SAYING * max(ours, theirs)
        if (is_seat or figure.topic is Topic.GAME) and abs(ours - theirs) >= least:
            gain = _MORE_IS_BETTER.get(figure.name, 0) * (ours - theirs)
            if is_seat:
                gain = abs(theirs - share) - abs(ours - share)
            gains[figure] = (gain > 0) - (gain < 0)
    return dict(sorted(gains.items(), key=lambda each: (not each[1], each[1])))


def _verdict(gains: dict[Figure, int]) -> Verdict:
    if -1 in gains.values():
        return Verdict.UNDECIDED if 1 in gains.values() else Verdict.PROBLEM
    return Verdict.GOOD if 1 in gains.values() else Verdict.UNDECIDED


def _both(results: Results, figure: Figure, prose: Prose) -> str:
    label = prose.label(figure.name)
    if figure.topic is Topic.SEAT:
        label = prose.say("seat_wins", seat=figure.subject)
    ours, theirs = (prose.value(results.totals[it], figure) for it in (Role.TESTED, Role.AGAINST))
    return prose.say("against", label=label, ours=ours, theirs=theirs)
