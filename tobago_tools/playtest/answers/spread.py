"""Whether treasure lies all over the island, and why it favours some spaces."""

from typing import NamedTuple

from tobago_tools.model.content import Table
from tobago_tools.model.hexes import Hex, parse_space
from tobago_tools.model.sections import Sections
from tobago_tools.playtest.answers import steps
from tobago_tools.playtest.answers.answer import Answer, Verdict, too_few_games, undecided
from tobago_tools.playtest.answers.reach import unused_spaces
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.stats.estimates import FEWEST_GAMES, confidence_among
from tobago_tools.playtest.stats.measures import SPREAD, Figure, Topic
from tobago_tools.playtest.stats.results import Results
from tobago_tools.playtest.stats.short_chains import Chain, ShortChains

BUNCHED = 0.4
"""A spread below this is a problem. The published islands have 0.38 to 0.50."""
HOT = 3
"""A space is favoured with more than this many times an even share of the treasures."""
TOO_HOT = 0.1
"""Players soon learn of a favoured space that gets more than this share."""
_MOSTLY_UNUSED = 0.25
_PLENTY = 1000
"""A spread that so many games leave on the line is better mended than measured again."""


class Favoured(NamedTuple):
    """A space's figure, and the shortest chains of cards that single it out."""

    figure: Figure
    chains: list[Chain]


def on_spread(results: Results, prose: Prose) -> Answer:
    if early := too_few_games("spread", results, prose):
        return early
    tested, shares = results.tested, results.tested.measured(Topic.SPACE)
    if not (spread := tested.estimate(SPREAD)):
        return Answer("spread", Verdict.UNDECIDED, prose.say("spread_too_few"))
    top, limit = max(shares, key=tested.exactly), max(TOO_HOT, HOT * tested.even_share)
    strict = tested.estimate(top, confidence_among(min(len(shares), round(1 / TOO_HOT))))
    scale = prose.say(
        "spread_scale", spread=prose.value(tested, SPREAD), line=prose.number(BUNCHED, "g")
    )
    verdict, cause = Verdict.PROBLEM, ""
    if spread.high < BUNCHED:
        sentence = prose.say("spread_problem", scale=scale)
        if len(unused := unused_spaces(tested)) >= _MOSTLY_UNUSED * len(shares):
            cause = prose.say("spread_unused", unused=len(unused), spaces=len(shares))
    elif strict and strict.low > limit:
        sentence = prose.say("spread_one_space", space=top.subject)
    elif spread.low >= BUNCHED and all(found.high <= limit for found in shares.values()):
        return Answer("spread", Verdict.GOOD, prose.say("spread_good", scale=scale))
    else:
        verdict, sentence = Verdict.UNDECIDED, prose.say("spread_undecided", scale=scale)
        if tested.games < _PLENTY:
            return undecided("spread", sentence, results, prose)
    cause = cause or why_favoured(_favoured(results, top), results, prose)
    step = steps.balance("spread", prose.say("repaint", space=top.subject), results, prose)
    return Answer("spread", verdict, sentence, cause, step)


def favoured_spaces(results: Results) -> list[Favoured]:
    """The spaces that get far more than an even share beyond noise, most favoured first."""
    tested = results.tested
    if tested.finished < FEWEST_GAMES:
        return []
    limit, spaces = HOT * tested.even_share, len(tested.figures(Topic.SPACE))
    strict = tested.measured(Topic.SPACE, confidence=confidence_among(spaces))
    hot = sorted((it for it in strict if strict[it].low > limit), key=tested.exactly, reverse=True)
    return [_favoured(results, figure) for figure in hot]


def why_favoured(favoured: Favoured, results: Results, prose: Prose) -> str:
    space, share = favoured.figure.subject, prose.value(results.tested, favoured.figure)
    if not favoured.chains:
        return prose.say("favourite", space=space, share=share)
    cards = prose.some(map(prose.quoted, favoured.chains[0]))
    return prose.say("favourite_by_cards", space=space, share=share, cards=cards)


def _favoured(results: Results, figure: Figure) -> Favoured:
    table, space = _laid_out(results.plan.tested.content, figure.subject)
    return Favoured(figure, ShortChains(table).shortest(space))


def _laid_out(content: Table | Sections, subject: str) -> tuple[Table, Hex]:
    """The table of an island that has the space, and its hex there."""
    side, _, name = subject.rpartition(":")
    if isinstance(content, Table):
        return content, parse_space(name)
    origin = (side, parse_space(name))
    return next(
        (content.table(island), space)
        for island, laid in content.assemblies.items()
        for space in laid.origins
        if laid.origins[space] == origin
    )
