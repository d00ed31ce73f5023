"""Turns a played game into a script that needs neither bots nor a seed."""

from collections.abc import Iterator, Sequence

from tobago_tools.game.events import Event
from tobago_tools.model.clues import Clue
from tobago_tools.model.hexes import parse_space
from tobago_tools.model.script import (
    Answer,
    EndTurn,
    Exchange,
    Expect,
    Fact,
    Move,
    PlayClue,
    Raise,
    RemoveMarker,
    Restart,
    Script,
    Step,
)
from tobago_tools.model.table import Table


def recorded(
    table: Table, events: Sequence[Event], piles: Sequence[tuple[Clue, ...]], name: str
) -> Script:
    """`piles` are the clue pile after the deal and after each reshuffle, which no event shows."""
    setup, cards = events[0], {str(clue): clue for clue in table.deck.clues}
    return Script(
        table,
        setup["players"],
        steps=tuple(_steps(events, cards)),
        name=name,
        cars=tuple(map(parse_space, setup["cars"])),
        hands=tuple(tuple(cards[card] for card in hand) for hand in setup["hands"]),
        clue_pile=piles[0],
        treasure_deck=tuple(setup["treasure_deck"]),
        reshuffles=tuple(piles[1:]),
    )


def _steps(events: Sequence[Event], cards: dict[str, Clue]) -> Iterator[Step]:
    mover = 0
    for event in events:
        player, by = event.get("player", 0), event.get("by")
        match event["event"]:
            case "turn":
                if mover:
                    yield EndTurn(mover)
                mover = player
            case "clue" if by == "restart":
                yield Restart(player, cards[event["clue"]], event["map"])
            case "clue" if by != "opening":
                yield PlayClue(player, cards[event["clue"]], event["map"], by == "amulet")
            case "move":
                yield Move(player, tuple(map(parse_space, event["path"])), by == "amulet")
            case "exchange":
                yield Exchange(player, by == "amulet")
            case "remove":
                yield RemoveMarker(player, event["map"], parse_space(event["space"]))
            case "raise":
                yield Raise(player, event["map"], tuple(event["cards"]))
            case "take" | "pass":
                yield Answer(player, event["event"] == "take", event["card"])
            case "end":
                yield Expect(Fact.ENDING, (event["reason"],))
                yield Expect(Fact.SCORES, tuple(map(str, event["scores"])))
