"""One entry of the summary."""

from dataclasses import dataclass
from enum import StrEnum

from tobago_tools.playtest.answers.steps import Step, play_more
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES
from tobago_tools.playtest.stats.results import Results


class Verdict(StrEnum):
    """The worst first. `good` and `problem` need a whole interval on their side of a line."""

    PROBLEM = "problem"
    UNDECIDED = "undecided"
    GOOD = "good"


@dataclass(frozen=True)
class Answer:
    topic: str
    verdict: Verdict
    sentence: str
    cause: str = ""
    step: Step | None = None


def undecided(topic: str, sentence: str, results: Results, prose: Prose) -> Answer:
    return Answer(topic, Verdict.UNDECIDED, sentence, step=play_more(results, prose))


def too_few_games(topic: str, results: Results, prose: Prose) -> Answer | None:
    """The answer to any question, while too few games have finished."""
    if results.tested.finished >= FEWEST_GAMES:
        return None
    return undecided(topic, prose.say(f"{topic}_too_few"), results, prose)
