"""The public API. The commands call these same functions."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from tobago_tools.files import loading
from tobago_tools.files.loading import Loaded, Name
from tobago_tools.model.clues import Clue
from tobago_tools.model.findings import UsageError, Validation
from tobago_tools.model.sections import Sections
from tobago_tools.model.table import Puzzle, Table

# Each function imports its own part, so that no command pays for another's.
if TYPE_CHECKING:
    from tobago_tools.api.solving import Solution
    from tobago_tools.proofs.analysis import Analysis
    from tobago_tools.scripts.playing import Played

DEFAULT_SEED = 1


def load(source: Name, *, deck: Name | None = None, rules: Name | None = None) -> Loaded[Any]:
    """Read a file of any kind, by path or bundled name. Its content is the result's `value`.

    Raises ContentError with every fault of form, or CannotOpenError.
    """
    return loading.load(source, deck, rules)


def validate(
    *paths: Name,
    deck: Name | None = None,
    rules: Name | None = None,
    strict: bool = False,
    ignore: Iterable[str] = (),
    jobs: int = 1,
) -> Validation:
    """Check files and folders, in `jobs` processes. Faults are returned, not raised."""
    from tobago_tools.api.validation import validate_paths

    return validate_paths(paths, deck, rules, strict, ignore, jobs)


def solve(
    source: Name | Loaded[Any],
    clues: Sequence[Clue | str] = (),
    *,
    seed: int | None = None,
    rules: Name | None = None,
) -> "Solution":
    """Follow clues on a board, or a puzzle's own. `seed` places open landmarks that they name."""
    from tobago_tools.api.solving import solve_chain, solve_puzzle

    seed = DEFAULT_SEED if seed is None else seed
    if not isinstance(source, Loaded):
        source = loading.load(source, None, rules, ("board", "puzzle", "sections"))
    if not isinstance(source.value, Puzzle):
        return solve_chain(_table(source, seed), clues, seed)
    if clues:
        raise UsageError(f"{source.source.path} is a puzzle, and has its own clues")
    return solve_puzzle(source)


def analyze(
    source: Name | Loaded[Any],
    *,
    deck: Name | None = None,
    rules: Name | None = None,
    seed: int | None = None,
) -> "Analysis":
    """What a deck can and cannot do on a board. `seed` places the open landmarks."""
    from tobago_tools.api.solving import analyse_table

    seed = DEFAULT_SEED if seed is None else seed
    if not isinstance(source, Loaded):
        source = loading.load_table(source, deck, rules, seed)
    return analyse_table(_table(source, seed), seed)


def play(
    source: Name | Loaded[Any] | None = None,
    *,
    seed: int | None = None,
    players: int | None = None,
    bots: str | None = None,
    deck: Name | None = None,
    rules: Name | None = None,
) -> "Played":
    """Play one game on a board (by default the bundled one), or play out a game file."""
    from tobago_tools.api import playing

    return playing.play(source, seed=seed, players=players, bots=bots, deck=deck, rules=rules)


def _table(loaded: Loaded[Any], seed: int) -> Loaded[Table]:
    if isinstance(loaded.value, Sections):
        return loading.island_of(loaded, loaded.value.island_for(seed))
    if not isinstance(loaded.value, Table):
        raise UsageError(f"{loaded.source.path} is not a board")
    return loaded
