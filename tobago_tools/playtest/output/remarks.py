"""A few plain sentences on what stands out beyond noise.

Among a hundred figures, five stray outside their 95% intervals by luck. So each kind of remark
is held to a confidence that allows for the number of figures it looks at.
"""

from collections.abc import Iterator

from tobago_tools.model.words import counted, listed, quoted
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.estimates import confidence_among, estimate_text, value_text
from tobago_tools.playtest.stats.measures import GAME_MEASURES, Figure, Topic
from tobago_tools.playtest.stats.oddities import UNFINISHED
from tobago_tools.playtest.stats.results import Results, Totals

BOTS_ARE_NOT_PEOPLE = "These are bots' figures, not people's: a guide to what to try at the table."
FEWEST_GAMES = 20
MOST_DIFFERENCES = 5
MOST_NAMED = 5
WORTH_SAYING = 0.05
"""A huge run finds every tiny difference. From the default island, smaller ones are not said."""
CLOGGING = 0.1
"""A card clogs hands if it is playable on this many fewer of the turns than the deck's cards."""
MUCH_HARDER = 0.25
HOT = 3
"""A space is hot with more than this many times an even share of the treasures."""
MISSED = 10
"""A space is barren if it had no treasure where an even share would have been this many."""


def remarks(results: Results) -> list[str]:
    """The remarks in order: faults, then imbalances, then differences from other variants."""
    tested = results.tested
    said = list(_faults(results))
    if not tested.finished:
        return [*said, "No game finished, so most figures cannot be given."]
    if tested.finished < FEWEST_GAMES:
        games = counted(tested.finished, "finished game")
        return [*said, f"With only {games}, nothing can be told from noise: raise --games."]
    said += [*_seats(results), *_bots(results), *_cards(tested), *_spaces(results)]
    for role in results.totals:
        if role is not Role.TESTED:
            said += _differences(results, role)
    return said


def clear_differences(results: Results, role: Role, topic: Topic) -> list[Figure]:
    """The topic's figures that differ from the other variant's by more than noise."""
    if min(results.tested.games, results.totals[role].games) < FEWEST_GAMES:
        return []
    figures = results.tested.figures(topic)
    confidence = confidence_among(len(figures))
    return [
        figure
        for figure in figures
        if (found := results.difference(figure, role, confidence)) and found.excludes(0)
    ]


def _where(results: Results, role: Role) -> str:
    if role is Role.BASELINE:
        return "on the default island"
    return f"with {results.plan.variants[role].name}"


def _faults(results: Results) -> Iterator[str]:
    for role, totals in results.totals.items():
        where = "" if role is Role.TESTED else f" {_where(results, role)}"
        games = counted(totals.games, "game")
        if totals.failed:
            yield f"A bot broke off {totals.failed:,} of {games}{where}; no figure counts those."
        if totals.unfinished and role is not Role.BASELINE:
            how = listed(
                f"{count:,} {words}"
                for reason, words in UNFINISHED.items()
                if (count := totals.endings[reason])
            )
            yield f"{totals.unfinished:,} of {games}{where} never finished: {how}."


def _seats(results: Results) -> Iterator[str]:
    tested, players = results.tested, len(results.plan.bots)
    strict = tested.measured(Topic.SEAT, "win_rate", confidence_among(players))
    uneven = [figure for figure, found in strict.items() if found.excludes(1 / players)]
    if not uneven:
        yield "No seat wins more or less than its fair share, beyond noise."
        return
    best, worst = (pick(strict, key=lambda seat: strict[seat].value) for pick in (max, min))
    sentence = (
        f"The seat matters: seat {best.subject} wins {value_text(tested.estimate(best), True)}"
        f" and seat {worst.subject} {value_text(tested.estimate(worst), True)},"
        f" where {1 / players:.0%} is fair"
    )
    if (default := results.totals.get(Role.BASELINE)) and default.finished:
        there = listed(estimate_text(default.estimate(seat), True) for seat in (best, worst))
        sentence += f"; on the default island they win {there}"
    yield sentence + "."


def _bots(results: Results) -> Iterator[str]:
    plan, tested = results.plan, results.tested
    fair = 1 / len(plan.bots)
    strict = tested.measured(Topic.BOT, "win_rate", confidence_among(len(plan.bot_names)))
    for figure, found in strict.items():
        if found.excludes(fair) and found.value > fair:
            yield (
                f"The bot {figure.subject} wins {value_text(tested.estimate(figure), True)} of the"
                f" seats that it plays, where chance is {fair:.0%}."
            )


def _cards(tested: Totals) -> Iterator[str]:
    figures = tested.figures(Topic.CARD, "playable")
    held = sum(tested.sums[figure].base for figure in figures)
    usual = sum(tested.sums[figure].amount for figure in figures) / max(held, 1)
    strict = tested.measured(Topic.CARD, "playable", confidence_among(len(figures)))
    clogging = [figure for figure, found in strict.items() if found.high < usual - CLOGGING]
    if clogging:
        clogging.sort(key=lambda figure: strict[figure].value)
        cards = (f"'{card.subject}' ({strict[card].value:.0%})" for card in clogging)
        yield (
            f"A card in hand is playable on {usual:.0%} of turns, but hands are clogged by"
            f" {listed(cards, most=MOST_NAMED)}."
        )


def _spaces(results: Results) -> Iterator[str]:
    tested, default = results.tested, results.totals.get(Role.BASELINE)
    figures = tested.figures(Topic.SPACE)
    treasures = tested.sums[Figure(Topic.GAME, "treasures")].amount
    even = treasures / max(1, sum(tested.sums[figure].base for figure in figures))
    strict = tested.measured(Topic.SPACE, confidence=confidence_among(len(figures)))
    hot = [figure for figure, found in strict.items() if found.low > HOT * even]
    if hot:
        hot.sort(key=lambda figure: -strict[figure].value)
        spaces = (f"{space.subject} ({strict[space].value:.1%})" for space in hot)
        there = ""
        if default and (shares := default.measured(Topic.SPACE).values()):
            most = max(found.value for found in shares)
            there = f", and the default island's favourite space has {most:.1%}"
        yield (
            f"Treasure favours {listed(spaces, most=MOST_NAMED)};"
            f" an even share of the treasures is {even:.1%}{there}."
        )
    barren = [
        figure.subject
        for figure in figures
        if not tested.sums[figure].amount and tested.sums[figure].base * even >= MISSED
    ]
    if barren:
        spaces_named = listed(barren, most=2 * MOST_NAMED)
        yield (
            f"None of {counted(treasures, 'treasure')} lay on {spaces_named}."
            " `tobago analyze` tells which spaces of an island can ever hold one."
        )


def _differences(results: Results, role: Role) -> list[str]:
    tested, other, where = results.tested, results.totals[role], _where(results, role)

    def change(figure: Figure) -> float:
        ours, theirs = tested.exactly(figure), other.exactly(figure)
        return float((ours - theirs) / max(ours, theirs))

    def notable(topic: Topic) -> list[Figure]:
        least = WORTH_SAYING if role is Role.BASELINE else 0
        sizes = {figure: abs(change(figure)) for figure in clear_differences(results, role, topic)}
        return sorted((f for f in sizes if sizes[f] >= least), key=lambda figure: -sizes[figure])

    def both(figure: Figure) -> str:
        ours, theirs = (
            value_text(t.estimate(figure), figure.measure.is_rate) for t in (tested, other)
        )
        return f"{ours} against {theirs}"

    # The measures are listed with those that a designer asks about first.
    differing = notable(Topic.GAME)
    leading = [figure for figure in tested.figures(Topic.GAME) if figure in differing]
    said = []
    for figure in leading[:MOST_DIFFERENCES]:
        measure = GAME_MEASURES[figure.name]
        words = measure.more if change(figure) > 0 else measure.less
        said.append(f"{words} than {where}: {both(figure)}.")
    if rest := leading[MOST_DIFFERENCES:]:
        said.append(f"Also different from there: {listed(f.measure.label for f in rest)}.")
    for figure in notable(Topic.SEAT):
        if figure.name == "win_rate":
            words = "more" if change(figure) > 0 else "less"
            said.append(f"Seat {figure.subject} wins {words} than {where}: {both(figure)}.")
    if worse := [
        f for f in notable(Topic.CARD) if f.name == "playable" and change(f) < -MUCH_HARDER
    ]:
        cards = quoted((figure.subject for figure in worse), most=MOST_NAMED)
        said.append(f"Much harder to play than {where}: {cards}.")
    if said:
        return said
    if small := clear_differences(results, role, Topic.GAME):
        labels = listed((figure.measure.label for figure in small), most=MOST_NAMED)
        return [f"The game plays much as it does {where}, with small differences in {labels}."]
    return [f"Beyond noise, the game plays much as it does {where}."]
