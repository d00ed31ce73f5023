"""How long a game is, and whether it ends."""

from collections.abc import Iterator
from dataclasses import replace

from tobago_tools.game.rules.ending import STALLED, TURN_LIMIT
from tobago_tools.playtest.answers import reach, steps
from tobago_tools.playtest.answers.answer import Answer, Verdict, too_few_games, undecided
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.results import Results
from tobago_tools.playtest.stats.weak_cards import USELESS

OFTEN_UNFINISHED = 0.02
DRAGS = 5
"""Turns for each treasure. By the box's rules the bots take three or four."""
_PURPOSEFUL_BOTS = {"scripted", "search"}
_MANY_CLUES, _OFTEN_BLOCKED, _OFTEN_STUCK = 4.5, 0.2, 0.25
_MOSTLY_STUCK = 3  # of the four maps

TURNS, UNFINISHED, STUCK = (Figure(Topic.GAME, it) for it in ("turns", "unfinished", "stuck_maps"))
PACE, CLUES, BLOCKED = (
    Figure(Topic.GAME, it) for it in ("turns_per_treasure", "clues_per_treasure", "blocked_turns")
)


def on_length(results: Results, prose: Prose) -> Answer:
    tested = results.tested
    unfinished, pace = tested.estimate(UNFINISHED), tested.estimate(PACE)
    if unfinished and unfinished.low > OFTEN_UNFINISHED:
        return _never_ending(results, prose)
    if early := too_few_games("length", results, prose):
        return early
    assert unfinished
    turns = prose.value(tested, TURNS)
    # Bots that wander about say nothing of the island's pace.
    pace = pace if {*results.plan.bots} <= _PURPOSEFUL_BOTS else None
    # Where a raised map is not started again for free, that takes a turn of its own.
    limit = DRAGS if results.plan.tested.content.rules.restart_raised_map else DRAGS + 1
    if pace and pace.low > limit:
        sentence = prose.say("length_drags", turns=turns, pace=prose.value(tested, PACE))
        return Answer("length", Verdict.PROBLEM, sentence, *_why_slow(results, prose))
    if unfinished.high > OFTEN_UNFINISHED or (pace and pace.high > limit):
        doubt = "length_may_stall" if unfinished.high > OFTEN_UNFINISHED else "length_may_drag"
        answer = undecided("length", prose.say(doubt, turns=turns), results, prose)
    else:
        answer = Answer("length", Verdict.GOOD, prose.say("length_good", turns=turns))
    return replace(answer, cause=" ".join(_context(results, prose)))


def _context(results: Results, prose: Prose) -> Iterator[str]:
    tested = results.tested
    if tested.unfinished:
        yield prose.say("length_unfinished", unfinished=tested.unfinished, games=tested.games)
    if (default := results.totals.get(Role.BASELINE)) and default.finished:
        island = prose.variant(results.plan, Role.BASELINE)
        yield prose.say("length_elsewhere", island=island, turns=prose.value(default, TURNS))


def _never_ending(results: Results, prose: Prose) -> Answer:
    tested, content = results.tested, results.plan.tested.content
    reason = max((STALLED, TURN_LIMIT), key=tested.endings.__getitem__)
    if reason == STALLED and tested.sums[STUCK].amount >= _MOSTLY_STUCK * tested.endings[STALLED]:
        cause = prose.say("length_stalled")
    elif reason == STALLED:
        # With a free exchange, any card that fits comes to hand in the end.
        cause = prose.say("length_roses" if content.rules.exchange_is_action else "length_hands")
    elif reach.cut_off(content):
        cause = prose.say("length_cut_off")
    else:
        cause = prose.say("length_turn_limit", limit=content.rules.turn_limit)
    return Answer(
        "length",
        Verdict.PROBLEM,
        prose.say("length_unfinished", unfinished=tested.unfinished, games=tested.games),
        cause,
        steps.watch(next(game for game in tested.oddities if game.kind == reason), results, prose),
    )


def _why_slow(results: Results, prose: Prose) -> tuple[str, steps.Step]:
    tested = results.tested
    # Hands seem clogged, too, while every map waits for a car: so some card must stand out.
    useless = USELESS.shown_by(tested, results.plan.tested.content.deck)
    if useless and tested.exactly(BLOCKED) > _OFTEN_BLOCKED:
        cause, mend = prose.say("length_blocked", share=prose.value(tested, BLOCKED)), "add_cards"
    elif tested.exactly(STUCK) > _OFTEN_STUCK:
        cause, mend = prose.say("length_stalled"), "add_cards"
    elif tested.exactly(CLUES) > _MANY_CLUES:
        cause, mend = prose.say("length_clues", clues=prose.value(tested, CLUES)), "add_cards"
    else:
        cause, mend = prose.say("length_driving"), "ease_driving"
    return cause, steps.Step(prose.say(mend))
