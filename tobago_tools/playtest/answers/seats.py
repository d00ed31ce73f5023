"""Who wins: the seats, the bots, and how much skill counts."""

from dataclasses import replace

from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.playtest.answers import steps
from tobago_tools.playtest.answers.answer import Answer, Verdict, too_few_games, undecided
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES, confidence_among
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.oddities import FAILED
from tobago_tools.playtest.stats.results import Results
from tobago_tools.playtest.stats.verdicts import TOLERANCE, SeatVerdict, games_to_settle


def games_needed(results: Results) -> int | None:
    """About how many games in all would settle an undecided verdict, if any game finished."""
    tested = results.tested
    if results.verdict is not SeatVerdict.UNDECIDED or not tested.finished:
        return None
    games = games_to_settle(tested.wins, results.plan.looks) * tested.games / tested.finished
    return int(round(games, -2))


def on_seats(results: Results, prose: Prose) -> Answer:
    if early := too_few_games("seats", results, prose):
        return early
    tested, share = results.tested, f"{1 / len(results.plan.bots):.0%}"
    if results.verdict is SeatVerdict.FAIR:
        points = round(100 * TOLERANCE)
        return Answer("seats", Verdict.GOOD, prose.say("seats_good", points=points, share=share))
    worst, *_, best = sorted(tested.figures(Topic.SEAT, "win_rate"), key=tested.exactly)
    rates = {"most": prose.value(tested, best), "least": prose.value(tested, worst), "share": share}
    seats = {"best": best.subject, "worst": worst.subject}
    if results.verdict is SeatVerdict.UNDECIDED:
        answer = undecided("seats", prose.say("seats_undecided", **seats, **rates), results, prose)
        return replace(answer, cause=prose.say("seats_luck", count=games_needed(results)))
    by_hand = prose.say("start_gold", gold=", ".join(map(str, _evening_gold(results))))
    return Answer(
        "seats",
        Verdict.PROBLEM,
        prose.say("seats_problem", **seats, **rates),
        _cause(results, int(best.subject) - 1, int(worst.subject) - 1, prose),
        steps.balance("seats", by_hand, results, prose),
    )


def _gold_won(results: Results) -> list[float]:
    """What each seat wins in a game, beyond the gold that it starts with."""
    scores = results.tested.measured(Topic.SEAT, "mean_score").values()
    start = results.plan.tested.content.rules.start_gold_for(len(scores))
    return [score.value - gold for score, gold in zip(scores, start, strict=True)]


def _evening_gold(results: Results) -> list[int]:
    won = _gold_won(results)
    return [round(max(won) - gold) for gold in won]


def _cause(results: Results, best: int, worst: int, prose: Prose) -> str:
    """The largest part of the best seat's lead on the worst. Seats count from 0."""
    rules, players = results.plan.tested.content.rules, len(results.plan.bots)
    gold, amulets = rules.start_gold_for(players), rules.start_amulets_for(players)
    won, seats = _gold_won(results), {"best": best + 1, "worst": worst + 1}
    given = gold[best] - gold[worst]
    if given > 0 and 2 * given >= won[best] - won[worst]:
        return prose.say("seats_gold", **seats, gold=given)
    if amulets[best] > amulets[worst]:
        return prose.say("seats_amulets", **seats)
    if best > worst:
        return prose.say("seats_later", **seats)
    is_helped = given < 0 or amulets[best] < amulets[worst]
    cause = prose.say("seats_too_little" if is_helped else "seats_order", worst=worst + 1)
    return f"{cause} {prose.say('seats_no_map')}" if worst >= len(MAP_COLOURS) else cause


def on_failures(results: Results, prose: Prose) -> Answer | None:
    for role, totals in results.totals.items():
        if first := next((game for game in totals.oddities if game.kind == FAILED), None):
            sentence = prose.say(
                "bots_failed",
                failed=totals.failed,
                games=totals.games,
                where=prose.variant(results.plan, role),
            )
            step = steps.watch(first, results, prose, role)
            return Answer("failures", Verdict.PROBLEM, sentence, first.message, step)
    return None


def on_bots(results: Results, prose: Prose) -> Answer | None:
    names, tested = results.plan.bot_names, results.tested
    if len(names) < 2 or tested.finished < FEWEST_GAMES:
        return None
    best = max(tested.measured(Topic.BOT, "win_rate"), key=tested.exactly)
    return _edge("bots", best.subject, results, prose, len(names) * results.plan.looks)


def on_skill(results: Results, prose: Prose) -> Answer | None:
    if not results.skill or not results.skill.tested.finished:
        return None
    return _edge("skill", results.skill.plan.bot_names[0], results.skill, prose, 1)


def _edge(topic: str, bot: str, results: Results, prose: Prose, among: int) -> Answer:
    """Whether a bot wins more than its share, allowing for looking at `among` figures."""
    tested, share = results.tested, 1 / len(results.plan.bots)
    wins = Figure(Topic.BOT, "win_rate", bot)
    found = tested.estimate(wins, confidence_among(among))
    verdict = Verdict.GOOD if found and found.low > share else Verdict.UNDECIDED
    figures = {"bot": bot, "rate": prose.value(tested, wins), "share": f"{share:.0%}"}
    return Answer(topic, verdict, prose.say(f"edge_{verdict}", **figures))
