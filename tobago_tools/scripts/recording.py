"""Records a played game as a self-contained game file, which needs neither bots nor a seed."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from tobago_tools.files import limits
from tobago_tools.files.formats.moves import step_text
from tobago_tools.files.writing import (
    allow_lines,
    board_lines,
    deck_lines,
    file_text,
    flow_list,
    indented,
    name_lines,
    rules_lines,
    scalar,
    setting_value,
)
from tobago_tools.game.events import Event
from tobago_tools.model import moves
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Script, Table
from tobago_tools.model.findings import UsageError
from tobago_tools.model.hexes import parse_space
from tobago_tools.model.treasures import CardWord

_PLAIN_LINE = re.compile(r"[\w ,'-]+")


def recorded(
    table: Table, events: Sequence[Event], piles: Sequence[tuple[Clue, ...]], name: str
) -> Script:
    """The game as a script. `piles` are the clue pile after the deal and after each reshuffle."""
    setup, cards = events[0], {str(clue): clue for clue in table.deck.clues}
    return Script(
        table,
        setup["players"],
        steps=tuple(_steps(events, cards)),
        name=name,
        cars=tuple(map(parse_space, setup["cars"])),
        hands=tuple(tuple(cards[card] for card in hand) for hand in setup["hands"]),
        clue_pile=piles[0],
        treasure_deck=_words(setup["treasure_deck"], setup.get("treasure_names")),
        reshuffles=tuple(piles[1:]),
    )


def _words(faces: list[CardWord], names: list[str | None] | None) -> tuple[CardWord, ...]:
    return tuple(name or face for face, name in zip_longest(faces, names or ()))


def _steps(events: Sequence[Event], cards: dict[str, Clue]) -> Iterator[moves.Step]:
    mover = 0
    for event in events:
        player, by = event.get("player", 0), event.get("by")
        match event["event"]:
            case "turn":
                if mover:
                    yield moves.EndTurn(mover)
                mover = player
            case "clue" if by == "restart":
                yield moves.Restart(player, cards[event["clue"]], event["map"])
            case "clue" if by != "opening":
                yield moves.PlayClue(player, cards[event["clue"]], event["map"], by == "amulet")
            case "move":
                yield moves.Move(player, tuple(map(parse_space, event["path"])), by == "amulet")
            case "exchange":
                yield moves.Exchange(player, by == "amulet")
            case "remove":
                yield moves.RemoveMarker(player, event["map"], parse_space(event["space"]))
            case "raise":
                yield moves.Raise(player, event["map"], _words(event["cards"], event.get("names")))
            case "take" | "pass":
                card = event.get("name", event["card"])
                yield moves.Answer(player, event["event"] == "take", card)
            case "end":
                yield moves.Expect(moves.Fact.ENDING, (event["reason"],))
                yield moves.Expect(moves.Fact.SCORES, tuple(map(str, event["scores"])))


def script_text(script: Script) -> str:
    """The text of a game file. Reshuffles use card numbers if names would pass the size limit."""
    numbers = {clue: str(number) for number, clue in enumerate(script.table.deck.clues, 1)}
    text = file_text("game", _lines(script, flow_list))
    if not _fits(text, sum(map(len, script.reshuffles))):
        text = file_text("game", _lines(script, lambda pile: " ".join(numbers[c] for c in pile)))
    if not _fits(text, 0):
        raise UsageError(
            "this game is too long to record, as its file could not be read again: "
            "lower turn_limit in the rules, or keep it with --events"
        )
    return text


def _fits(text: str, listed_cards: int) -> bool:
    rest = 5 * limits.CARDS + 2 * limits.SPACES  # the most that deck, hands and landmarks can add
    nodes = text.count("\n") + listed_cards + rest
    return len(text.encode()) <= limits.FILE_BYTES and nodes <= limits.NODES


def _lines(script: Script, pile_text: Callable[[Sequence[Clue]], str]) -> Iterator[str]:
    table = script.table
    yield from name_lines(script.name)
    yield from allow_lines(script.allow)
    yield f"players: {script.players}"
    if script.seed is not None:
        yield f"seed: {script.seed}"
    if script.bots:
        yield f"bots: {flow_list(script.bots)}"
    if script.seats:
        yield f"seats: {flow_list(script.seats)}"
    yield from _block("board", board_lines(table.board))
    yield from _block("rules", rules_lines(table.rules))
    yield from _block("deck", deck_lines(table.deck))
    yield f"cars: {flow_list(script.cars)}"
    yield from _block("hands", [f"- {flow_list(hand)}" for hand in script.hands])
    yield from _block("clue_pile", [f"- {scalar(str(clue))}" for clue in script.clue_pile])
    yield f"treasure_deck: {setting_value(script.treasure_deck)}"
    yield from _block("reshuffles", [f"- {pile_text(pile)}" for pile in script.reshuffles])
    yield from _block("moves", list(_moves(script)))


def _block(key: str, lines: list[str]) -> list[str]:
    return [f"{key}:", *indented(lines)] if lines else []


def _moves(script: Script) -> Iterator[str]:
    """The lines of `moves:`. A turn's end is left out where the next step implies it."""
    steps, turn, begins = script.steps, 0, bool(script.cars)  # no car yet: still the set-up
    for step, following in zip(steps, (*steps[1:], None), strict=False):
        if begins:
            turn += 1
            yield f"# turn {turn}"
        begins = isinstance(step, moves.EndTurn)
        if not (begins and isinstance(following, moves.TurnStep)):
            text = step_text(step)
            yield f"- {text if _PLAIN_LINE.fullmatch(text) else scalar(text)}"
