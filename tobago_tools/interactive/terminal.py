"""A game in the shell: the moves of a script typed one a line, by a person or from a pipe."""

import re
import textwrap
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

import click

from tobago_tools.files.formats.moves import NotationError, parse_step, step_text
from tobago_tools.game.actions import MOVE, PASS, kind_of, space_of
from tobago_tools.game.redealing import seen_by
from tobago_tools.interactive import advice, choices
from tobago_tools.interactive.session import Session
from tobago_tools.model import moves
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.hexes import Hex, parse_space
from tobago_tools.model.rules import MAP_COLOURS
from tobago_tools.model.words import closest, printable
from tobago_tools.render.replay.story import under_turns
from tobago_tools.render.terminal.island import print_island
from tobago_tools.scripts.pins import ScriptFaultError

_WIDTH = 100
_NAMES_A_PLAYER = re.compile(r"(?:player |p)?[0-9]|bots |expect ")
_MOVES = {
    "plays next to hut on white": "clue",
    "moves to C3": "move",
    "stays": "stay",
    "exchanges": "exchange",
    "raises white": "raise",
    "takes, passes": "answer",
    "passes all": "pass_all",
    "restarts white with in jungle": "restart",
    "... with an amulet": "amulet",
    "removes C3 from white": "remove",
    "ends turn": "end",
    "places car on C3": "car",
    "places hut on C3": "landmark",
}


class Terminal:
    """Reads lines until the game or the input ends. Only a keyboard is asked to hand over."""

    def __init__(self, session: Session, lines: TextIO) -> None:
        self._session, self._lines, self._say = session, lines, session.game.words.say
        self._told = len(session.game.log.events)
        self._reader: int | None = None  # whose hand is on the screen
        self._trouble = ""
        self._commands: dict[str, Callable[[str], None]] = {
            "look": lambda _: self._show_table(),
            "map": self._show_island,
            "moves": lambda _: self._list_moves(),
            "hint": lambda _: self._hint(),
            "undo": lambda _: self._take_back(),
            "chance": lambda _: session.move(choices.LEAVE_TO_SEED),
            "rules": lambda _: self._show_rules(),
            "help": lambda _: self._help(),
        }

    def run(self) -> None:
        session, asked = self._session, None
        _print(self._say("terminal.welcome"))
        self._show_rules("house")
        with suppress(EOFError):
            while self._let_bots_play():
                if session.game is not asked:
                    self._ask(with_island=asked is None or asked.placing is not None)
                    asked = session.game
                self._obey(self._read(f"{session.game.player + 1}> "))
            self._show_players()

    def _let_bots_play(self) -> bool:
        """Whether a person is then to decide."""
        session = self._session
        self._tell()
        while session.waits_for_bot:
            action = session.suggestion(session.game)
            if session.game.phase in ("landmarks", "cars"):
                _print(f"{session.name(session.game.player)}: {self._step_text(action)}")
            session.move(action)
            self._tell()
        return not session.game.over

    def _read(self, prompt: str) -> str:
        """Raises EOFError when the input ends or says to stop, at a hand-over too."""
        click.echo(prompt, nl=False)
        line = self._lines.readline()
        if not (line and self._lines.isatty()):
            _print(line.strip())
        if not line or line.strip().lower() in ("quit", "exit", "q"):
            raise EOFError
        return line.strip()

    def _obey(self, line: str) -> None:
        line = line.partition("#")[0].strip().removeprefix("- ")
        word, _, rest = line.lower().replace("?", "help").partition(" ")
        try:
            if word in ("pass", "passes") and rest == "all":
                self._session.move(PASS, always=True)
            elif word in self._commands and (word == "map" or not rest):
                self._commands[word](rest.strip())
            elif line:
                self._play(line)
        except NotationError as error:
            self._refuse(self._not_understood(line, error))
        except ScriptFaultError as fault:
            self._refuse(fault.finding.message)
        except TobagoError as error:
            self._refuse(str(error))

    def _not_understood(self, line: str, error: NotationError) -> str:
        """A script's mends speak of players' numbers, which nobody needs to type here."""
        if not str(error).endswith("is not a move"):
            return f"{error}; {error.mend}"
        mend = error.mend.replace("'1 ", "'") if "like '1 " in error.mend else "try 'help'"
        if guess := closest(line.lower(), [*self._commands, "quit"], 0.7):
            mend = f"did you mean '{guess}'?"
        return f"'{line}' is not a move; {mend}"

    def _play(self, line: str) -> None:
        session, game = self._session, self._session.game
        whole = line if _NAMES_A_PLAYER.match(line.lower()) else f"{game.player + 1} {line}"
        step = parse_step(whole, game.table.board.vocabulary, game.table.rules.treasure_names)
        if isinstance(step, moves.HandOver | moves.Expect):
            raise TobagoError("that line belongs in a game file, and is not a move")
        if step.player <= game.players and step.player - 1 not in session.people:
            raise TobagoError(f"player {step.player} is a bot")
        if isinstance(step, moves.PlayClue) and game.phase == "restarting" and not step.by_amulet:
            step = moves.Restart(step.player, step.clue, step.map)
        if isinstance(step, moves.EndTurn) and game.phase == "acting" and game.state.turns > 1:
            _print(self._say("terminal.ends_by_itself"))
        else:
            session.move(step)

    def _refuse(self, reason: str) -> None:
        _print(self._say("terminal.refused", reason=reason))

    def _tell(self) -> None:
        game, trouble = self._session.game, self._session.file.trouble
        lines = game.narrator.lines(game.log.events, game.log.positions, self._told)
        for line in under_turns(lines, game.words):
            _print(line, indent=10)
        self._told = len(game.log.events)
        if trouble != self._trouble:
            _print(trouble)
            self._trouble = trouble

    def _ask(self, with_island: bool) -> None:
        session, game = self._session, self._session.game
        if game.log.events and len(session.people) > 1 and game.player != self._reader:
            if self._lines.isatty():
                click.clear()
                # Enter alone, pressed once too often, would show the cards to the last player.
                number = str(game.player + 1)
                while self._read(self._say("terminal.hand_over", player=number)) != number:
                    pass
                self._told, with_island = self._last_go(game.player), True
                self._tell()
            self._reader = game.player
        if with_island:
            self._show_island("")
        self._show_table()

    def _last_go(self, seat: int) -> int:
        """The number of the last event of this seat's before the present turn."""
        events = self._session.game.log.events
        own = (n for n, it in enumerate(events) if it.get("player") == seat + 1 and "by" in it)
        return max(own, default=0)

    def _show_table(self) -> None:
        game, say = self._session.game, self._say
        view = game.view(game.player)
        _print("")
        if treasure := view["treasure"]:
            seen = map(game.narrator.treasure_card, seen_by(game.state.treasure, game.player))
            _print(say("terminal.seen", cards=game.words.listed(seen), count=treasure["size"]))
        elif game.log.events:
            self._show_players()
            for colour, its in view["maps"].items():
                sites, name = its["sites"], game.narrator.colour(colour)
                title = say("table.map", colour=name, count=len(sites), space="".join(sites[:1]))
                listing = f" ({' '.join(sites)})" * (its["has_markers"] and len(sites) > 1)
                clues = "; ".join(clue["clue"] for clue in its["clues"])
                _print(f"  {title}{listing}{clues and '  - '}{clues}", indent=6)
            if view["amulets"]:
                _print("  " + say("terminal.amulets", spaces=game.words.listed(view["amulets"])))
            self._show_hand()
        _print(f"{self._session.name(game.player)}: {advice.prompt(game)}")
        if game.phase in ("landmarks", "cars"):
            _print(say("terminal.example", move=self._step_text(game.suggest("scripted"))))

    def _show_players(self) -> None:
        session, say = self._session, self._say
        view = session.game.view(None)
        for seat, player in enumerate(view["players"]):
            counts = {"gold": "score", "amulets": "amulets", "roses": "roses"}
            goods = (say(f"table.{key}", count=player[field]) for key, field in counts.items())
            _print(f"  {session.name(seat)}: {player['car']}, {', '.join(goods)}")
        _print("  " + say("table.treasure_left", count=view["treasure_cards_left"]))

    def _show_hand(self) -> None:
        """Cards are named as they are typed, whatever the language."""
        game = self._session.game
        _print(self._say("terminal.hand"))
        for card in advice.hand_of(game, game.player):
            left = [f"{c} {len(it['sites'])}" for c, it in card["maps"].items() if it["sites"]]
            clue = str(game.table.deck.clues[card["card"]])
            own_words = f" ({card['clue']})" * (card["clue"] != clue)
            _print(f"  {clue + own_words:<30} {', '.join(left) or '-'}")

    def _show_island(self, what: str) -> None:
        game, colour = self._session.game, what.replace("gray", "grey")
        marked: list[Hex] | None = None
        if colour in MAP_COLOURS:
            marked = list(map(parse_space, game.view(None)["maps"][colour]["sites"]))
        elif what == "moves":
            spaces = game.table.board.island.spaces
            marked = [spaces[space_of(it)] for it in game.legal_actions() if kind_of(it) == MOVE]
        elif what:
            raise TobagoError(f"write 'map', 'map moves' or 'map {MAP_COLOURS[0]}'")
        elif game.placing:
            marked = list(game.state.setup.geometry.spaces(game.placing.options))
        print_island(game.table.board, marked, words=game.words)

    def _list_moves(self) -> None:
        """Moves that differ only in their space share a line."""
        game, spaces_of = self._session.game, dict[str, list[str]]()
        for action in game.legal_actions():
            text, space = self._step_text(action), game.details(action).get("space")
            text = re.sub(r"(?<= )[A-Z]+[0-9]+(, [A-Z]+[0-9]+)*", "...", text) if space else text
            spaces_of.setdefault(text, []).extend([space] if space else [])
        for text, spaces in spaces_of.items():
            _print(f"  {text}{': ' * bool(spaces)}{' '.join(spaces)}", indent=6)

    def _step_text(self, action: int) -> str:
        game = self._session.game
        if action == choices.LEAVE_TO_SEED:
            return "chance"
        if game.placing:
            return step_text(choices.landmark_step(action, game.placing)).partition(" ")[2]
        return step_text(choices.step_of(action, game.state)).partition(" ")[2]

    def _hint(self) -> None:
        action = self._session.suggestion(self._session.game)
        _print(self._say("terminal.hint", move=self._step_text(action)))

    def _take_back(self) -> None:
        self._session.take_back()
        self._told = len(self._session.game.log.events)
        _print(self._say("play.taken_back"))

    def _show_rules(self, *only: str) -> None:
        for heading, sentences in advice.rules_in_brief(self._session.game, *only):
            _print(heading)
            for sentence in sentences:
                _print(f"  - {sentence}", indent=4)

    def _help(self) -> None:
        for typed, key in {
            **_MOVES,
            **{it: f"do_{it}" for it in (*self._commands, "quit")},
        }.items():
            _print(f"  {typed:<31}{self._say(f'terminal.help_{key}')}", indent=33)


def _print(text: str, indent: int = 0) -> None:
    wrapped = textwrap.fill(printable(text), _WIDTH, subsequent_indent=" " * indent)
    click.echo(wrapped)
