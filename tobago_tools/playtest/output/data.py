"""The results as one JSON document."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tobago_tools.playtest.output.remarks import BOTS_ARE_NOT_PEOPLE, clear_differences, remarks
from tobago_tools.playtest.output.sheets import games_to_watch
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.estimates import Estimate
from tobago_tools.playtest.stats.measures import MEASURES, SUBJECT_NOUNS, Figure, Topic
from tobago_tools.playtest.stats.requirements import RequirementResult
from tobago_tools.playtest.stats.results import Results, Totals

Json = dict[str, Any]
DECIMALS = 10
_PLAYERS = (Topic.SEAT, Topic.BOT)


def passed(results: Results, verdicts: Sequence[RequirementResult]) -> bool:
    complete = not (results.interrupted or results.lost)
    return complete and not results.bots_failed and all(verdict.ok for verdict in verdicts)


def results_document(results: Results, verdicts: Sequence[RequirementResult] = ()) -> Json:
    plan = results.plan
    return {
        "ok": passed(results, verdicts),
        "note": BOTS_ARE_NOT_PEOPLE,
        "seed": plan.seed,
        "players": len(plan.bots),
        "games_asked": plan.games,
        "interrupted": results.interrupted or bool(results.lost),
        **_variant(results, Role.TESTED),
        "remarks": remarks(results),
        "oddities": [
            {
                "setup": str(role),
                "kind": oddity.kind,
                "message": oddity.message,
                "game": oddity.deal.number + 1,
                "seed": oddity.deal.seed,
                "command": command,
            }
            for role, oddity, command in games_to_watch(results)
        ],
        "requirements": [
            {
                "requirement": verdict.requirement,
                "ok": verdict.ok,
                "figure": str(verdict.figure),
                **_estimate(verdict.found),
            }
            for verdict in verdicts
        ],
        **{str(role): _other(results, role) for role in (Role.AGAINST, Role.BASELINE)},
    }


def _variant(results: Results, role: Role) -> Json:
    totals = results.totals[role]
    topics = _by_topic(totals, lambda figure: _estimate(totals.estimate(figure)))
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
    clear = {figure for topic in Topic for figure in clear_differences(results, role, topic)}
    differences = _by_topic(results.tested, partial(_difference, results, role, clear))
    other = _variant(results, role)
    if role is Role.BASELINE:  # another island's C4 has nothing to do with this one's
        del other[Topic.SPACE], differences[Topic.SPACE]
    return {**other, "differences": differences}


def _difference(results: Results, role: Role, clear: set[Figure], figure: Figure) -> Json:
    return {**_estimate(results.difference(figure, role)), "beyond_noise": figure in clear}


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


def _estimate(found: Estimate | None) -> Json:
    if not found:
        return {"value": None, "interval": None}
    value, low, high = (round(each, DECIMALS) for each in (found.value, found.low, found.high))
    return {"value": value, "interval": None if math.isinf(high) else [low, high]}
