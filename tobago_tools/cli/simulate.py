"""`tobago simulate`: one game, told turn by turn."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tobago_tools.cli.shared.options import deck_option, force_option, rules_option, seed_option
from tobago_tools.cli.shared.output import format_option, print_json, say
from tobago_tools.model.findings import UsageError

if TYPE_CHECKING:
    from tobago_tools.scripts.playing import Played

_STANDARD_OUTPUT = ("-", "/dev/stdout")


@click.command("simulate")
@click.argument("board", required=False)
@seed_option
@click.option(
    "--players", type=int, metavar="N", help="2 to 4, or as the rules allow. [default: 4]"
)
@click.option(
    "--bots",
    metavar="NAMES",
    help="Who plays: scripted, random, search or module:Class. One name, or a,b,c for the seats.",
)
@deck_option
@rules_option
@click.option("--script", metavar="FILE", help="Play the moves of a game file.")
@click.option("--record", metavar="FILE", help="Write a game file that replays this very game.")
@click.option("--events", metavar="FILE", help="Write every event as JSON Lines; - prints them.")
@force_option
@format_option()
def command(
    board: str | None,
    seed: int | None,
    players: int | None,
    bots: str | None,
    deck: str | None,
    rules: str | None,
    script: str | None,
    record: str | None,
    events: str | None,
    force: bool,
    output_format: str,
) -> None:
    """Play one whole game and tell it turn by turn.

    BOARD is a bundled name, a board file or a sections file, whose island the seed draws.
    Without it, the game is played on the default island.

    \b
    tobago simulate --seed 7
    tobago simulate my-island.yaml --players 2 --rules simple --record game.yaml
    tobago simulate --script game.yaml
    """
    from tobago_tools.api.playing import play
    from tobago_tools.files.loading import load, load_table
    from tobago_tools.game.events import json_lines
    from tobago_tools.scripts.playing import ScriptError
    from tobago_tools.scripts.saving import save_game

    if record and events and Path(record).resolve() == Path(events).resolve():
        raise UsageError("--record and --events name the same file")
    prints_events = events in _STANDARD_OUTPUT
    if prints_events and output_format == "json":
        raise UsageError("--events - and --format json both print: name a file for the events")
    try:
        if script:
            loaded = load(script, deck, rules, ("game",))
            if board and load_table(board).value.board.island != loaded.value.table.board.island:
                raise UsageError(f"{script} is played on another island: leave out {board}")
            played = play(loaded, seed=seed, players=players, bots=bots)
        else:
            played = play(board, seed=seed, players=players, bots=bots, deck=deck, rules=rules)
    except ScriptError as error:
        if error.played and output_format == "text" and not prints_events:
            _tell(error.played)
        raise
    for path in save_game(played, record, None if prints_events else events, force):
        say(f"Wrote {path}", err=True)
    if prints_events:
        click.echo(f"Seed {played.seed}", err=True)
        click.echo(json_lines(played.events), nl=False)
    elif output_format == "json":
        print_json(_summary(played))
    else:
        _tell(played)
        _tell_scores(played)


def _summary(played: "Played") -> dict[str, object]:
    return {
        "seed": played.seed,
        "turns": played.turns,
        "reason": played.reason,
        "scores": played.scores,
        "winners": played.winners,
        "board": played.table.board.name,
        "deck": played.table.deck.name,
        "rules": played.table.rules.name,
        "bots": played.bots,
        "house_rules_not_simulated": played.table.rules.house_rules,
    }


def _tell(played: "Played") -> None:
    from tobago_tools.render.replay.story import heading, placed_landmarks, story_lines
    from tobago_tools.render.terminal.island import print_island

    table = played.table
    _print(played.name, heading(table, played.seed, len(played.scores), played.bots))
    print_island(table.board)
    click.echo()
    _print(placed_landmarks(played.board_as_given, table.board))
    _print(*story_lines(played.events, played.positions, table))


def _tell_scores(played: "Played") -> None:
    from tobago_tools.render.replay.story import ending, score_lines

    _print(ending(played.reason, played.winners))
    say(*score_lines(played.turns, played.scores, played.winners, played.bots))


def _print(*lines: str) -> None:
    """A paragraph, if there is anything to say."""
    if any(lines):
        say(*filter(None, lines), "")
