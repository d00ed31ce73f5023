"""What balancing changed and why, and the figures before and after, as text and as JSON."""

from collections.abc import Iterator
from typing import NamedTuple

from tobago_tools.design.balance.gains import is_much_less_fair
from tobago_tools.design.balance.search import Balance
from tobago_tools.design.balance.tweaks import Goal
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.model.rules import HOUSE_RULES_NOT_SIMULATED
from tobago_tools.model.words import counted, listed
from tobago_tools.playtest.output.data import Json, estimate_data
from tobago_tools.playtest.output.sheets import Sheet
from tobago_tools.playtest.prose import Prose
from tobago_tools.playtest.run.plan import Role
from tobago_tools.playtest.stats.differences import MAIN_FIGURES
from tobago_tools.playtest.stats.estimates import Estimate, difference, estimate_text
from tobago_tools.playtest.stats.measures import MEASURES, Figure, Topic
from tobago_tools.playtest.stats.results import Results, Totals
from tobago_tools.playtest.stats.short_chains import ShortChains
from tobago_tools.playtest.stats.verdicts import SeatVerdict, seat_verdict

_NOTHING_FOUND = {
    Goal.SPREAD: "No hex was found whose repainting would spread the treasure more.",
    Goal.CARDS: "No card was found that clogs hands or is hardly played and could be replaced.",
    Goal.SEATS: "No starting gold or amulets were found that would make the seats fairer.",
}
_TRIED = {
    Goal.SPREAD: "repainting hexes",
    Goal.CARDS: "swapping cards",
    Goal.SEATS: "another start",
}
_FAVOURITES = 3


class Comparison(NamedTuple):
    """One figure before and after. For a swap, `figure` is the new card's."""

    label: str
    figure: Figure
    before: Estimate | None
    after: Estimate | None
    change: Estimate | None


def headline(balance: Balance) -> str:
    if balance.interrupted:
        found = "This is the best so far, and its gain was not measured."
        return f"Stopped. {found if balance.tweaks.goals else 'No change had been found yet.'}"
    if balance.tweaks.goals:
        changes = "Together, these changes" if balance.without_start else "These changes"
        return f"{changes} showed a gain in new games, and bring no new error or warning."
    return "Nothing that was tried helps beyond noise."


def story(balance: Balance) -> list[str]:
    """A paragraph for each goal: what was changed and why, or that nothing was."""
    goals = [goal for goal in balance.goals if _is_told(balance, goal)]
    return [*(" ".join(_on_goal(balance, goal)) for goal in goals), *_cautions(balance)]


def before_and_after(balance: Balance) -> Sheet | None:
    if not balance.measured:
        return None
    rows = [
        [
            each.label,
            *(estimate_text(it, each.figure.measure.is_rate) for it in (each.before, each.after)),
            estimate_text(each.change, each.figure.measure.is_rate, signed=True),
        ]
        for each in _comparisons(balance, balance.measured)
    ]
    rows.append(["verdict on the seats", *_verdicts(balance.measured), ""])
    return Sheet("Before and after", ["", "before", "after", "difference"], rows)


def how_measured(balance: Balance) -> str:
    if not balance.measured:
        return ""
    games = counted(balance.measured.tested.games, "game")
    return " ".join(
        (
            f"Each side is {games} by scripted bots, on seeds that the search never saw.",
            *map(Prose().say, ("intervals", "spread_key", "bots_are_not_people")),
            *[HOUSE_RULES_NOT_SIMULATED] * bool(balance.original.rules.house_rules),
        )
    )


def balance_document(balance: Balance) -> Json:
    tweaks, measured = balance.tweaks, balance.measured
    old, new = balance.original.board.island, balance.table.board.island
    return {
        "seed": balance.seed,
        "players": balance.players,
        "goals": [*map(str, balance.goals)],
        "changed": [*map(str, tweaks.goals)],
        "interrupted": balance.interrupted,
        "repainted": [
            {"space": str(at), "from": old.terrain_at[at], "to": new.terrain_at[at]}
            for at in tweaks.repaints
        ],
        "swapped": [
            {"from": str(card), "to": str(it), "copies": balance.original.deck.cards.count(card)}
            for card, it in tweaks.swaps.items()
        ],
        "start_gold": tweaks.start_gold,
        "start_amulets": tweaks.start_amulets,
        "map": new.drawn_rows(),
        "notes": [headline(balance), *story(balance)],
        "games": measured.tested.games if measured else 0,
        "verdicts": measured and dict(zip(("before", "after"), _verdicts(measured), strict=True)),
        "figures": {
            str(each.figure): {
                "before": estimate_data(each.before),
                "after": estimate_data(each.after),
                "difference": estimate_data(each.change),
            }
            for each in (_comparisons(balance, measured) if measured else ())
        },
    }


def _sides(measured: Results) -> tuple[Totals, Totals]:
    return measured.totals[Role.AGAINST], measured.tested


def _verdicts(measured: Results) -> list[str]:
    return [str(seat_verdict(totals.wins)) for totals in _sides(measured)]


def _comparisons(balance: Balance, measured: Results) -> Iterator[Comparison]:
    before, after = _sides(measured)
    for figure in (*after.figures(Topic.SEAT, "win_rate"), *MAIN_FIGURES):
        label = f"seat {figure.subject} " * bool(figure.subject) + Prose().label(figure.name)
        change = measured.difference(figure, Role.AGAINST)
        yield Comparison(label, figure, before.estimate(figure), after.estimate(figure), change)
    for number, (old, new) in enumerate(balance.tweaks.swaps.items(), 1):
        for name in MEASURES[Topic.CARD]:
            figure = Figure(Topic.CARD, name, str(new))
            was, now = before.estimate(figure._replace(subject=str(old))), after.estimate(figure)
            change = difference(now, was) if now and was else None
            yield Comparison(f"swap {number}: {Prose().label(name)}", figure, was, now, change)


def _cautions(balance: Balance) -> Iterator[str]:
    if not balance.measured:
        return
    if is_much_less_fair(balance.measured):
        mend = "allow fewer changes" if Goal.SEATS in balance.goals else "balance the seats too"
        yield f"Beware: the seats are less fair than they were. To mend that, {mend}."
    elif Goal.SEATS in balance.goals and balance.measured.verdict is SeatVerdict.UNFAIR:
        yield "The seats are still unfair: no start that was tried evens them out fully."


def _is_told(balance: Balance, goal: Goal) -> bool:
    return not balance.interrupted or goal in balance.tweaks.goals


def _on_goal(balance: Balance, goal: Goal) -> Iterator[str]:
    if goal in balance.in_vain:
        yield f"The search tried {_TRIED[goal]}, but new games showed no gain beyond noise."
    elif goal in balance.tweaks.goals:
        tellers = {Goal.SPREAD: _on_repaints, Goal.CARDS: _on_swaps, Goal.SEATS: _on_start}
        yield from tellers[goal](balance)
    elif goal is not Goal.CARDS or not balance.tweaks.too_many:
        yield _NOTHING_FOUND[goal]
    if goal is Goal.CARDS and balance.tweaks.too_many:
        left = listed((_with_copies(balance, card) for card in balance.tweaks.too_many), most=4)
        yield f"Of little use, but too many for the limit on changes: {left}."


def _on_repaints(balance: Balance) -> Iterator[str]:
    old, new = balance.original.board.island, balance.table.board.island
    hexes = [f"{at} {old.terrain_at[at]} to {new.terrain_at[at]}" for at in balance.tweaks.repaints]
    order = ", in the order found" * (len(hexes) > 1)
    yield f"Repainted {counted(len(hexes), 'hex')}{order}: {listed(hexes)}."
    if not balance.measured:
        return
    before, after = _sides(balance.measured)
    favourites = sorted(before.figures(Topic.SPACE), key=before.exactly, reverse=True)[:_FAVOURITES]
    was, now = (float(sum(map(totals.exactly, favourites))) for totals in (before, after))
    names = [figure.subject for figure in favourites]
    yield f"Why: {listed(names)} had {was:.0%} of the treasures, and now have {now:.0%}."
    were, are = (_pairs(table) for table in (balance.original, balance.table))
    if (old_pairs := sum(were[name] for name in names)) > (left := sum(are[n] for n in names)):
        yield f"The pairs of cards that single one of them out fell from {old_pairs} to {left}."
    if (few := sum(map(bool, were.values()))) < (more := sum(map(bool, are.values()))):
        yield f"The spaces that some pair of cards singles out rose from {few} to {more}."


def _pairs(table: Table) -> dict[str, int]:
    chains = ShortChains(table)
    return {str(space): len(chains.of_length(space, 2)) for space in table.board.island.spaces}


def _with_copies(balance: Balance, card: Clue) -> str:
    copies = balance.original.deck.cards.count(card)
    return f"{copies} copies of '{card}'" if copies > 1 else f"'{card}'"


def _on_swaps(balance: Balance) -> Iterator[str]:
    swaps = [
        f"({number}) {_with_copies(balance, old)} for '{new}'"
        for number, (old, new) in enumerate(balance.tweaks.swaps.items(), 1)
    ]
    cards = balance.tweaks.cards_swapped(balance.original)
    yield f"Swapped {counted(cards, 'card')}: {listed(swaps)}."
    which = "they" if cards > 1 else "it"
    yield f"Why: {which} lay in hands, fitting no map or narrowing one too little to be played."


def _on_start(balance: Balance) -> Iterator[str]:
    tweaks, players = balance.tweaks, balance.players
    starts = {"gold": tweaks.start_gold, "amulets": tweaks.start_amulets}
    given = [f"{listed(numbers)} {what}" for what, numbers in starts.items() if numbers]
    yield f"Seats {listed(range(1, players + 1))} start with {', and with '.join(given)}."
    if balance.without_start:
        alone = balance.without_start.tested
        best = max(alone.figures(Topic.SEAT, "win_rate"), key=alone.exactly)
        yield (
            "That is no fairer than the original, but makes up for the other changes: with those"
            f" alone, seat {best.subject} won {estimate_text(alone.estimate(best), True)}."
        )
    elif balance.measured:
        before, _ = _sides(balance.measured)
        last, *_, first = sorted(before.figures(Topic.SEAT, "mean_score"), key=before.exactly)
        gap = float(before.exactly(first) - before.exactly(last))
        yield f"Why: seat {first.subject} averaged {gap:.1f} gold more than seat {last.subject}."
    if others := listed((n for n in balance.original.rules.player_counts if n != players), "or"):
        yield f"That is for {players} players; {others} may need another start."
