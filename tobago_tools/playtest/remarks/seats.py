"""Remarks on who wins: the seats, the bots, and how much skill counts."""

from collections.abc import Iterator

from tobago_tools.model.words import counted, listed
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.differences import confirmed
from tobago_tools.playtest.stats.estimates import confidence_among, estimate_text, value_text
from tobago_tools.playtest.stats.measures import Figure, Topic
from tobago_tools.playtest.stats.results import Results
from tobago_tools.playtest.stats.verdicts import TOLERANCE, SeatVerdict, games_to_settle


def games_needed(results: Results) -> int | None:
    """About how many games in all would settle an undecided verdict, if any game finished."""
    tested = results.tested
    if results.verdict is not SeatVerdict.UNDECIDED or not tested.finished:
        return None
    games = games_to_settle(tested.wins, results.plan.looks) * tested.games / tested.finished
    return int(round(games, -2))


def on_seats(results: Results) -> Iterator[str]:
    tested, share = results.tested, 1 / len(results.plan.bots)
    worst, *_, best = sorted(tested.figures(Topic.SEAT, "win_rate"), key=tested.exactly)
    rates = (
        f"seat {best.subject} wins {estimate_text(tested.estimate(best), True)}"
        f" and seat {worst.subject} {estimate_text(tested.estimate(worst), True)}"
    )
    if results.verdict is SeatVerdict.FAIR:
        yield (
            f"The seats are fair: each wins within {100 * TOLERANCE:.0f} points of its {share:.0%}."
            f" At the extremes, {rates}."
        )
    elif results.verdict is SeatVerdict.UNDECIDED:
        flag = "" if results.plan.until_sure else "; --until-sure plays on until it is settled"
        yield (
            f"Whether the seats are fair is undecided: {rates}, where {share:.0%} is fair."
            f" It would take about {counted(games_needed(results) or 0, 'game')} to tell{flag}."
        )
    else:
        yield f"The seat matters: {rates}. That is unfair, since a fair share is {share:.0%}."
        yield " ".join(_whose_edge(results, best, worst))


def _whose_edge(results: Results, best: Figure, worst: Figure) -> Iterator[str]:
    rules = results.plan.variants[Role.TESTED].content.rules
    if any((*rules.start_gold, *rules.start_amulets)):
        yield "The rules' starting gold or amulets do not even that out."
    elif best.subject == "1":
        yield "An edge for whoever begins is the game's own, and no fault of one island."
    if (default := results.totals.get(Role.BASELINE)) and default.finished:
        if {best, worst} & set(confirmed(results, Role.BASELINE)):
            yield "Its size is this island's or deck's own: it differs on the default island."
        else:
            there = listed(estimate_text(default.estimate(seat), True) for seat in (best, worst))
            yield f"On the default island those seats win {there}: no difference was shown."
    yield "`tobago balance --for seats` looks for a fair start."


def on_bots(results: Results) -> Iterator[str]:
    plan, tested = results.plan, results.tested
    fair = 1 / len(plan.bots)
    confidence = confidence_among(len(plan.bot_names) * plan.looks)
    for figure, found in tested.measured(Topic.BOT, "win_rate", confidence).items():
        if found.low > fair:
            yield (
                f"The bot {figure.subject} wins {estimate_text(tested.estimate(figure), True)} of"
                f" the seats that it plays, where chance is {fair:.0%}."
            )


def on_skill(results: Results) -> Iterator[str]:
    if not results.skill or not results.skill.tested.finished:
        return
    totals, (stronger, usual) = results.skill.tested, results.skill.plan.bot_names
    fair = 1 / len(results.plan.bots)
    wins = totals.estimate(Figure(Topic.BOT, "win_rate", stronger))
    its_gold, their_gold = (
        totals.estimate(Figure(Topic.BOT, "mean_score", bot)) for bot in (stronger, usual)
    )
    shown = "Skill counts" if wins and wins.low > fair else "No edge for skill was shown"
    yield (
        f"{shown}: in {counted(totals.games, 'game')} among {usual} bots, the stronger {stronger}"
        f" bot wins {estimate_text(wins, True)}, where chance is {fair:.0%}. It scores"
        f" {estimate_text(its_gold, False)} to their {value_text(their_gold, False)}."
    )
