"""The results as one JSON document."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from tobago_tools.playtest.answers import answers
from tobago_tools.playtest.answers.answer import Answer
from tobago_tools.playtest.answers.seats import games_needed
from tobago_tools.playtest.answers.spread import favoured_spaces
from tobago_tools.playtest.output.sheets import games_to_watch
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.differences import MAIN_FIGURES, confirmed
from tobago_tools.playtest.stats.estimates import Estimate
from tobago_tools.playtest.stats.measures import MEASURES, SUBJECT_NOUNS, Figure, Topic
from tobago_tools.playtest.stats.requirements import RequirementResult
from tobago_tools.playtest.stats.results import Results, Totals

Json = dict[str, Any]
DECIMALS = 10
_PLAYERS = (Topic.SEAT, Topic.BOT)


def passed(results: Results, judged: Sequence[RequirementResult]) -> bool:
    return not (results.stopped or results.bots_failed) and all(each.ok for each in judged)


def results_document(results: Results, judged: Sequence[RequirementResult] = ()) -> Json:
    plan, prose = results.plan, Prose()
    summary = answers(results, prose)
    return {
        "ok": passed(results, judged),
        "summary": [*map(answer_data, summary)],
        "note": prose.say("bots_are_not_people"),
        "seed": plan.seed,
        "players": len(plan.bots),
        "games_asked": plan.games,
        "interrupted": results.stopped,
        **_variant(results, Role.TESTED),
        "verdicts": {"seats": str(results.verdict), "games_to_settle": games_needed(results)},
        "remarks": [f"{each.sentence} {each.cause}".strip() for each in summary],
        "favoured": [
            {"space": each.figure.subject, "chains": [[*map(str, chain)] for chain in each.chains]}
            for each in favoured_spaces(results)
        ],
        "skill": _skill(results),
        "card_worth": _card_worth(results),
        "oddities": [
            {
                "setup": str(role),
                "kind": oddity.kind,
                "message": message,
                "game": oddity.deal.number + 1,
                "seed": oddity.deal.seed,
                "command": command,
            }
            for role, oddity, message, command in games_to_watch(results, prose)
        ],
        "requirements": [
            {
                "requirement": each.requirement,
                "ok": each.ok,
                "figure": str(each.figure),
                **estimate_data(each.found),
            }
            for each in judged
        ],
        **{str(role): _other(results, role) for role in (Role.AGAINST, Role.BASELINE)},
    }


def answer_data(answer: Answer) -> Json:
    return {
        "topic": answer.topic,
        "verdict": str(answer.verdict),
        "sentence": answer.sentence,
        "cause": answer.cause or None,
        "next_step": answer.step and answer.step.advice,
        "command": answer.step and answer.step.command,
    }


def _variant(results: Results, role: Role) -> Json:
    totals = results.totals[role]
    topics = _by_topic(totals, lambda figure: estimate_data(totals.estimate(figure)))
    for topic in _PLAYERS:
        topics[topic] = [_player(entry) for entry in topics[topic]]
    return {
        "name": results.plan.variants[role].name,
        "house_rules_not_simulated": list(results.plan.variants[role].content.rules.house_rules),
        "games": totals.games,
        "decisions": totals.decisions,
        "unfinished": totals.unfinished,
        "failed": totals.failed,
        "endings": dict(sorted(totals.endings.items())),
        **topics,
        "spreads": {
            name: {str(value): count for value, count in sorted(counts.items())}
            for name, counts in totals.distributions.items()
        },
    }


def _other(results: Results, role: Role) -> Json | None:
    if role not in results.totals:
        return None
    differences = _by_topic(results.tested, _differences(results, role))
    other = _variant(results, role)
    if role is Role.BASELINE:  # another island's C4 has nothing to do with this one's
        del other[Topic.SPACE], differences[Topic.SPACE]
    recheck = results.rechecks.get(role)
    fresh_games = recheck.fresh.tested.games if recheck else 0
    return {**other, "fresh_games": fresh_games, "differences": differences}


def _differences(results: Results, role: Role) -> Callable[[Figure], Json]:
    clear = set(confirmed(results, role))

    def difference(figure: Figure) -> Json:
        entry = {**estimate_data(results.difference(figure, role)), "beyond_noise": figure in clear}
        if figure in clear:
            fresh = results.rechecks[role].fresh
            entry["fresh"] = estimate_data(fresh.difference(figure, Role.AGAINST))
        return entry

    return difference


def _skill(results: Results) -> Json | None:
    if not results.skill:
        return None
    played = _variant(results.skill, Role.TESTED)
    return {"games": played["games"], "bots": played[Topic.BOT]}


def _card_worth(results: Results) -> list[Json] | None:
    if results.card_worth is None:
        return None
    changes = {card: _differences(each, Role.AGAINST) for card, each in results.card_worth.items()}
    return [
        {"card": str(card), **{figure.name: change(figure) for figure in MAIN_FIGURES}}
        for card, change in changes.items()
    ]


def _by_topic(totals: Totals, entry: Callable[[Figure], Json]) -> Json:
    topics: Json = {
        str(Topic.GAME): {figure.name: entry(figure) for figure in totals.figures(Topic.GAME)}
    }
    for topic, noun in SUBJECT_NOUNS.items():
        topics[str(topic)] = [
            {
                noun: int(subject) if topic is Topic.SEAT else subject,
                **{name: entry(Figure(topic, name, subject)) for name in MEASURES[topic]},
            }
            for subject in totals.subjects(topic)
        ]
    return topics


def _player(entry: Json) -> Json:
    """The JSON entry of a seat or bot. With no finished game its win rate is 0, from 0 to 1."""
    wins, score = entry["win_rate"], entry["mean_score"]
    return {
        **entry,
        "win_rate": wins["value"] or 0.0,
        "mean_score": score["value"],
        "interval": wins["interval"] or [0.0, 1.0],
        "score_interval": score["interval"],
    }


def estimate_data(found: Estimate | None) -> Json:
    if not found:
        return {"value": None, "interval": None}
    value, low, high = (round(each, DECIMALS) for each in (found.value, found.low, found.high))
    return {"value": value, "interval": None if math.isinf(high) else [low, high]}
