"""From the names on the command line to the content that is played."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tobago_tools.checks.table import check_setup, require_playable
from tobago_tools.files.bundled import DEFAULT_BOARD, bundled_files
from tobago_tools.files.loading import Loaded, island_of, load, load_table
from tobago_tools.game.setup import check_players
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import UsageError, errors_in
from tobago_tools.model.rules import PRESETS, Rules
from tobago_tools.model.sections import Sections
from tobago_tools.playtest.run.plan import Role, Variant

_BOARDS = ("board", "sections")
_PARTS = ("board", "deck", "rules")


@dataclass(frozen=True)
class Choice:
    """A board, deck and rules by bundled name or path. None takes the usual one."""

    board: str | None = None
    deck: str | None = None
    rules: str | None = None

    def load(self) -> Loaded[Any]:
        return load(self.board or DEFAULT_BOARD, self.deck, self.rules, _BOARDS)

    @property
    def arguments(self) -> tuple[str, ...]:
        board = self.board or DEFAULT_BOARD
        return (
            f"./{board}" if board.startswith("-") else board,
            *(("--deck", self.deck) if self.deck else ()),
            *(("--rules", self.rules) if self.rules else ()),
        )


def load_variants(
    choice: Choice, players: int, against: str | None = None, baseline: bool = True
) -> dict[Role, Variant]:
    """Load the variants to play. Raises ContentError if one that was asked for has errors."""
    tested = _playable(choice, players, choice.board or DEFAULT_BOARD)
    variants = {Role.TESTED: tested}
    if against is not None:
        part, name = _part_named(against, tested.content)
        label = name if part == "board" else f"{part} {name}"
        other = _playable(replace(choice, **{part: name}), players, label)
        variants[Role.AGAINST] = replace(other, named_by=against)
    if baseline and (default := _default_island(choice, tested.content, players)):
        variants[Role.BASELINE] = default
    return variants


def _playable(choice: Choice, players: int, name: str) -> Variant:
    loaded = choice.load()
    check_players(players, loaded.value.rules)
    if isinstance(loaded.value, Sections):
        for assembly in loaded.value.assemblies:
            island = island_of(loaded, assembly)
            require_playable(island.value, players, island, f"on island {assembly}, ")
    else:
        require_playable(loaded.value, players, loaded)
    return Variant(loaded.value, choice.arguments, name)


def _part_named(against: str, tested: Table | Sections) -> tuple[str, str]:
    """Whether `--against` names a board, a deck or rules, and the name itself."""
    part, colon, name = against.partition(":")
    if colon and name and part in _PARTS and not Path(against).exists():
        return part, name
    word = against.lower()
    if word in PRESETS and word in bundled_files("deck") and not Path(against).is_file():
        other_rules = tested.rules != PRESETS[word]
        if other_rules and tested.deck.cards != load(word, kinds=("deck",)).value.cards:
            raise UsageError(
                f"--against {against} could mean the deck or the rules:"
                f" write deck:{against} or rules:{against}"
            )
        return "rules" if other_rules else "deck", against
    value = load(against, kinds=(*_BOARDS, "deck", "rules")).value
    return {Deck: "deck", Rules: "rules"}.get(type(value), "board"), against


def _default_island(choice: Choice, tested: Table | Sections, players: int) -> Variant | None:
    """The default island and deck under the tested rules, unless that is what is being tested."""
    table = replace(load_table().value, rules=tested.rules)
    if isinstance(tested, Table) and (replace(tested.board, name=""), tested.deck.cards) == (
        replace(table.board, name=""),
        table.deck.cards,
    ):
        return None
    if errors_in(check_setup(table, players)):  # rules made for a much larger island
        return None
    preset = tested.rules.name if PRESETS.get(tested.rules.name) == tested.rules else None
    rules = choice.rules or preset
    # Rules written into the tested board have no name by which `simulate` could take them.
    arguments = Choice(rules=rules).arguments if rules else ()
    return Variant(table, arguments, "the default island")
