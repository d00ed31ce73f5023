"""Do the cards suffice, and do the rules make sense together?"""

from collections.abc import Iterator, Sequence

from tobago_tools.model.content import Table
from tobago_tools.model.findings import Finding, Severity, Subject
from tobago_tools.model.landmarks import STATUE
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted, listed


def _at_settings(*keys: str) -> tuple[Subject, ...]:
    return (*(("rules", key) for key in keys), ("rules",))


def check_deck_size(table: Table, player_counts: Sequence[int] = ()) -> list[Finding]:
    """For these numbers of players, or for all that the rules allow."""
    cards, rules = len(table.deck.cards), table.rules
    player_counts = player_counts or rules.player_counts
    needs = {players: rules.clue_cards_needed(players) for players in player_counts}
    short = {players: need for players, need in needs.items() if need > cards}
    if not short:
        return []
    wants = listed(f"{need} for {players} players" for players, need in short.items())
    return [
        Finding(
            "small-deck",
            f"the deck has {counted(cards, 'card')}, but the hands and opening clues take {wants}",
            f"add {counted(max(short.values()) - cards, 'card')}, or make the hands smaller",
            about=(("deck",), *_at_settings("hand_size", "hand_size_two_players")),
        )
    ]


def check_treasure_deck(rules: Rules) -> list[Finding]:
    gold = len(rules.gold_cards)
    if not gold:
        message, mend = "the treasure deck has no gold", "list some, as in 'gold: {2: 10, 3: 9}'"
    elif gold < rules.safe_cards:
        message = (
            f"{rules.safe_cards} gold cards are to lie on top of the treasure deck, "
            f"but there are only {gold}"
        )
        mend = f"add gold, or set 'safe_cards' to {gold} or less"
    else:
        return []
    return [Finding("treasure-deck", message, mend, about=_at_settings("safe_cards", "gold"))]


def check_start_amulets(rules: Rules, players: int) -> list[Finding]:
    wanted = sum(rules.start_amulets_for(players))
    if wanted <= rules.amulets:
        return []
    return [
        Finding(
            "too-few-amulets",
            f"{players} players start with {counted(wanted, 'amulet')}, "
            f"but the supply has only {rules.amulets:,}",
            f"set 'amulets' to {wanted} or more, or lower 'start_amulets'",
            about=_at_settings("start_amulets", "amulets"),
        )
    ]


def check_rules(rules: Rules) -> list[Finding]:
    return [
        *check_treasure_deck(rules),
        *check_start_amulets(rules, rules.most_players),
        *_senseless(rules),
    ]


def _senseless(rules: Rules) -> Iterator[Finding]:
    def idle(message: str, mend: str, *keys: str) -> Finding:
        return Finding("odd-rules", message, mend, Severity.NOTE, about=_at_settings(*keys))

    if rules.legs == 0:
        yield Finding(
            "cars-cannot-move",
            "with 0 legs no car can ever drive to a treasure",
            "set 'legs' to 1 or more",
            about=_at_settings("legs"),
        )
    if rules.amulets == 0 and not rules.exchange_is_action:
        yield idle(
            "only an amulet buys a new hand, and there are none: useless cards stay for ever",
            "add amulets, or set 'exchange_is_action: true'",
            "amulets",
            "exchange_is_action",
        )
    if rules.amulets and rules.marker_limit < 2:
        yield idle(
            "no map can show two markers, so an amulet can never remove one",
            "set 'marker_limit' to 2 or more",
            "marker_limit",
        )
    if rules.roses == 1:
        yield idle(
            "with one rose each, the opening clues use them all up and no clue can follow",
            "give the players more roses",
            "roses",
        )
    if rules.curses and rules.curses >= len(rules.gold_cards) > 0:
        yield idle(
            "the treasure deck has at least as many curses as gold cards",
            "add gold, or take out curses",
            "curses",
            "gold",
        )


def check_amulets_surface(table: Table) -> list[Finding]:
    if not table.rules.amulets or table.board.landmark_count(STATUE, table.rules):
        return []
    about = (("kind", STATUE), *_at_settings("landmarks"))
    message = "there are no statues, so no amulet will ever surface"
    return [Finding("odd-rules", message, "add a statue", Severity.NOTE, about=about)]
