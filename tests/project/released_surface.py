"""Lists what a program can depend on: names, flags, exit codes, JSON fields and CSV columns.

It uses only what the latest release has. Run with that release's Python, it prints its list.
"""

import json
import os
import shlex
import tempfile
from inspect import signature
from pathlib import Path

import click
from click.testing import CliRunner

import tobago_tools as tobago
from tobago_tools.cli.main import tobago as root
from tobago_tools.game import actions, phases

# In order, in one folder: later lines use the files of earlier ones.
RUNS = """
board new a.yaml --from pelican
board new a.yaml
board new sea.yaml
board generate --seed 1 --spaces 60
board generate --seed 1 --spaces 60 -o made.yaml
board assemble frigate --list
board assemble frigate --seed 1
board assemble frigate --seed 1 -o laid.yaml
board place a.yaml --random --seed 1
board place a.yaml --best
board place a.yaml hut D4 --dry-run
board remove a.yaml --open huts --dry-run
board paint a.yaml lake A1 --dry-run
board grow a.yaml --dry-run
board crop a.yaml --dry-run
board fix a.yaml
board fix sea.yaml
deck new d.yaml
deck add d.yaml 'within 3 of hut'
deck remove d.yaml 'within 3 of hut'
deck fit a.yaml
deck fit a.yaml -o fitted.yaml
validate a.yaml
validate sea.yaml
validate missing.yaml
analyze a.yaml
analyze sea.yaml
solve a.yaml 'in jungle'
solve a.yaml 'in jungle' 'in lake'
solve a.yaml 'by the way'
puzzle new a.yaml --seed 1
solve puzzles/puzzle-01.yaml
solve puzzles/puzzle-01.yaml --hint
render a.yaml --clue 'in jungle' -o a.svg
render d.yaml
render frigate
simulate a.yaml --seed 1 --record game.yaml
simulate --script game.yaml
playtest a.yaml --games 4 --seed 1 --jobs 1 --csv games.csv --require 'unfinished > 99%'
playtest a.yaml --games 4 --seed 1 --jobs 1 --no-baseline --against simple --bots scripted,random
explain
explain tie-for-largest
init pack
board terrain a.yaml reef --dry-run
board landmark a.yaml wreck --count 1 --dry-run
export tiled sandpiper -o a.tmx
board import a.tmx -o imported.yaml
export cards few.yaml --dpi 72 -o cards
export tts sandpiper -o table
kit sandpiper -o kit.pdf
words new words/fr.yaml
balance a.yaml --for seats --games 50 --seed 1 --jobs 1
"""
# The keys under these are spaces, clues and landmarks, not fields; so are a histogram's numbers.
_KEYED_BY_CONTENT = {"cards", "strength", "shortest", "landmarks", "facings", "spaces"}
# The attributes that the manual lists; the rest of these objects may change.
_PROMISED = {
    "load": "value",
    "table": "board deck rules",
    "validate": "ok findings files skipped",
    "finding": "code severity message mend spaces clues paste location",
    "location": "path line column",
    "solve": "ok steps sites conflict findings board seed",
    "step": "clue verdict sites",
    "analyze": "cards strength contradictions shortest dead_ends board",
    "dead end": "spaces chain",
    "play": "seed turns reason scores winners events record",
    "new_game": "player phase over scores events seed players legal_actions describe details apply "
    "suggest view copy record",
}


class Spy:
    """A bot that keeps the view that it is given."""

    view = None

    def choose(self, view, actions):
        Spy.view = view
        return actions[0]


def flags(command=root, words="tobago"):
    found = {}
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            found |= flags(command.get_command(None, name), f"{words} {name}")
    own = []
    for number, each in enumerate(command.params):
        own += each.opts if isinstance(each, click.Option) else [f"argument-{number + 1}"]
        own += [f"{each.opts[-1]}={choice}" for choice in getattr(each.type, "choices", ())]
    return {words: own, **found}


def outputs():
    """Runs in the current folder."""
    found = {}
    for line in RUNS.strip().splitlines():
        result = CliRunner().invoke(root, [*shlex.split(line), "--format", "json"])
        document = json.loads(result.stdout or "{}")
        fields = dict.fromkeys(_fields(document))
        if not line.startswith("validate"):  # a finding has the same fields everywhere
            fields = [field for field in fields if not field.startswith(".diagnostics[]")]
        found[line] = [f"exit-{result.exit_code}", *fields]
    heading = Path("games.csv").read_text(encoding="utf-8-sig").splitlines()[0]
    return {**found, "games.csv": heading.split(",")}


def _fields(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _fields(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            is_content = key.isdigit() or path.split(".")[-1] in _KEYED_BY_CONTENT
            field = f"{path}.{'*' if is_content else key}"
            yield field
            yield from _fields(item, field)


def python_names():
    Path("empty.yaml").write_text("map: '.'\n")
    Path("few.yaml").write_text("cards: [in jungle]\n")
    validation, solution = tobago.validate("empty.yaml"), tobago.solve("pelican", ["in jungle"])
    analysis = tobago.analyze("pelican", deck="few.yaml")
    results = {
        "load": tobago.load("pelican"),
        "table": tobago.load("pelican").value,
        "validate": validation,
        "finding": validation.findings[0],
        "location": validation.findings[0].location,
        "solve": solution,
        "step": solution.steps[0],
        "analyze": analysis,
        "dead end": analysis.dead_ends[0],
        "play": tobago.play(seed=1, players=2, bots=f"{__name__}:Spy,scripted"),
        "new_game": tobago.new_game(seed=1),
    }
    found = {
        f"attributes of {name}": [each for each in _PROMISED[name].split() if hasattr(value, each)]
        for name, value in results.items()
    }
    for name in ("load", "validate", "solve", "analyze", "play", "new_game"):
        parameters = signature(getattr(tobago, name)).parameters.values()
        found[f"{name}()"] = [f"{each.name}:{each.kind.name.lower()}" for each in parameters]
    for name, value in {"view": Spy.view, "actions": actions, "phases": phases}.items():
        found[name] = [each for each in dir(value) if each[0] != "_" and each != "Final"]
    imagined = Spy.view.imagine(Spy.view.chance)
    for name, value, promised in (
        ("view.chance", Spy.view.chance, "random below choice shuffled"),
        ("view.geometry", Spy.view.geometry, "reach route spaces"),
        ("view.imagine()", imagined, "legal_actions apply copy player scores winners"),
    ):
        found[name] = [each for each in promised.split() if hasattr(value, each)]
    return {"tobago_tools": [name for name in tobago.__all__ if hasattr(tobago, name)], **found}


def surface():
    return {**python_names(), **flags(), **outputs()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(json.dumps({key: " ".join(each) for key, each in surface().items()}, indent=2))
