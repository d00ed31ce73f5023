"""A whole playtest: its games, and then the further rounds that its questions call for."""

from collections.abc import Callable
from dataclasses import replace

from tobago_tools.model.clues import Clue
from tobago_tools.model.progress import note_longest_wait, tracked
from tobago_tools.playtest.run.dispatch import play_on, play_plan
from tobago_tools.playtest.run.plan import FIRST_LOOK, Plan, Role, Variant
from tobago_tools.playtest.run.workers import Workers
from tobago_tools.playtest.stats.differences import suspected, suspected_of_card
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES
from tobago_tools.playtest.stats.results import Recheck, Results, Totals
from tobago_tools.playtest.stats.verdicts import SeatVerdict
from tobago_tools.workers.pool import WorkersLostError

STRONGER_BOT, USUAL_BOT = "search", "scripted"
SKILL_EVERY = 10
"""The stronger bot is slow, so it plays one game for each ten of the playtest."""


def run_playtest(
    plan: Plan, workers: Workers, write_rows: Callable[[str], object] | None = None
) -> Results:
    """Play all that the plan asks for. If stopped early, return the results so far."""
    results = Results.before_any_game(plan)
    try:
        play_on(results, plan.games, workers, write_rows)
        if plan.until_sure:
            _play_until_sure(results, workers, write_rows)
        for role in (Role.AGAINST, Role.BASELINE):
            if role in plan.variants:
                _recheck(results, role, workers)
        if plan.skill:
            _measure_skill(results, workers)
        if plan.card_worth:
            _measure_card_worth(results, workers)
    except KeyboardInterrupt as interrupt:
        note_longest_wait(interrupt, workers.waits())
        results.interrupted = True
        results.held_up_by = " ".join(getattr(interrupt, "__notes__", ()))
    except WorkersLostError as error:
        results.lost = str(error)
    return results


def _play_until_sure(
    results: Results, workers: Workers, write_rows: Callable[[str], object] | None
) -> None:
    """Double the games between looks. If they finish, the last look is certain to settle it."""
    first = max(results.plan.games, FIRST_LOOK)
    for look in range(results.plan.looks):
        play_on(results, first << look, workers, write_rows, "Playing until sure")
        if results.verdict is not SeatVerdict.UNDECIDED or results.tested.finished < FEWEST_GAMES:
            return


def _recheck(results: Results, role: Role, workers: Workers) -> None:
    if figures := suspected(results, role):
        plan = results.plan
        pair = {Role.TESTED: plan.variants[Role.TESTED], Role.AGAINST: plan.variants[role]}
        games = min(results.tested.games, 2 * results.totals[role].games)
        fresh = Plan(pair, plan.bots, games, plan.seed, seed_set=1)
        results.rechecks[role] = Recheck(figures, play_plan(fresh, workers, "Checking differences"))


def _measure_skill(results: Results, workers: Workers) -> None:
    plan, players = results.plan, len(results.plan.bots)
    games = max(FEWEST_GAMES, plan.games // SKILL_EVERY)
    games += -games % players  # it sits in every seat equally often
    bots = (STRONGER_BOT, *[USUAL_BOT] * (players - 1))
    duel = Plan({Role.TESTED: plan.variants[Role.TESTED]}, bots, games, plan.seed)
    results.skill = Results.before_any_game(duel)
    play_on(results.skill, games, workers, doing="Playing a stronger bot")


def _measure_card_worth(results: Results, workers: Workers) -> None:
    variant = results.plan.variants[Role.TESTED]
    plan = Plan({Role.TESTED: variant}, results.plan.bots, results.plan.games, results.plan.seed)
    deck, needed = variant.content.deck, variant.content.rules.clue_cards_needed(len(plan.bots))
    spare = [card for card in deck.clues if len(deck.cards) - deck.cards.count(card) >= needed]
    worth = results.card_worth = {}
    for card in tracked(spare, "Leaving out each card"):
        worth[card] = _without(card, plan, results.tested, workers)
    suspects = {card: suspected_of_card(worth[card], len(spare)) for card in spare}
    if cards := [card for card in spare if suspects[card]]:
        fresh = replace(plan, seed_set=1)
        whole = play_plan(fresh, workers, "Checking differences").tested
        for card in tracked(cards, "Checking cards"):
            again = _without(card, fresh, whole, workers)
            worth[card].rechecks[Role.AGAINST] = Recheck(suspects[card], again)


def _without(card: Clue, plan: Plan, whole: Totals, workers: Workers) -> Results:
    """The games without a card, set against those with the `whole` deck."""
    content = plan.variants[Role.TESTED].content
    cards = tuple(each for each in content.deck.cards if each != card)
    variant = Variant(replace(content, deck=replace(content.deck, cards=cards)))
    results = play_plan(replace(plan, variants={Role.TESTED: variant}), workers)
    results.totals[Role.AGAINST] = whole
    return results
