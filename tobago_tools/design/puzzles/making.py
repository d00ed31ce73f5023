"""Makes sets of puzzles from a board and its deck, each proved by z3."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from tobago_tools.checks.clue_names import check_words
from tobago_tools.checks.difficulty import (
    Difficulty,
    Level,
    best_order,
    best_order_with_lies,
    weighed,
)
from tobago_tools.checks.land import NO_LAND
from tobago_tools.checks.report import Report
from tobago_tools.checks.table import check_board
from tobago_tools.design.puzzles.lying import lying_chains
from tobago_tools.design.puzzles.refusals import no_answer, too_few
from tobago_tools.design.puzzles.search import LONGEST, Chain, Search
from tobago_tools.files.loading import Loaded
from tobago_tools.game.masks import Masks, by_lies
from tobago_tools.game.placement import place_landmarks
from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Puzzle, Table
from tobago_tools.model.findings import ContentError, TobagoError, UsageError, errors_in
from tobago_tools.model.hexes import Hex
from tobago_tools.model.progress import stage
from tobago_tools.model.words import counted, quoted
from tobago_tools.proofs.island_model import IslandModel
from tobago_tools.proofs.lies import can_fit, is_only_fit, needless_clues


class NoPuzzleError(TobagoError):
    """The puzzles asked for cannot be made. The message says why."""


@dataclass(frozen=True)
class Made:
    """A proved puzzle, with every landmark placed. Unless some lie, its clues are in best order."""

    puzzle: Puzzle
    difficulty: Difficulty


def refuse_faulty_board(loaded: Loaded[Table]) -> list[str]:
    """Raises ContentError for errors that a puzzle would inherit. Returns the codes allowed."""
    table = loaded.value
    report = Report(check_words(table.board.vocabulary, table.deck.clues))
    if not table.board.island.spaces:
        raise ContentError([loaded.located(NO_LAND)])
    with report.deciding("whether the board is sound"):
        check_board(IslandModel(table.board, table.rules), table.deck.clues, report)
    if errors := errors_in(loaded.placed(report.findings)):
        raise ContentError(errors)
    return sorted({finding.code for finding in report.findings} & loaded.allow.keys())


@stage("Making puzzles")
def make_puzzles(
    table: Table,
    seed: int,
    count: int = 1,
    level: Level | None = None,
    answer: Hex | None = None,
    length: int | None = None,
    lies: int = 0,
    taken: Collection[Hex] | None = None,
) -> list[Made]:
    """All `count` puzzles, or NoPuzzleError. A larger count only adds to the same set.

    With `taken`, each has an answer of its own, which is none of those.
    """
    if answer is not None and answer not in table.board.island.terrain_at:
        where = (
            table.board.island.describe(answer)
            if table.board.island.on_map(answer)
            else "off the map"
        )
        raise UsageError(f"{answer} is {where}: a treasure lies on land")
    if length is not None and not 1 <= length <= LONGEST:
        raise UsageError(f"a puzzle is made of 1 to {LONGEST} clues, not {length}")
    if lies and level is Level.EASY:
        raise UsageError("a puzzle with a lie is never easy: ask for medium or hard")
    if lies and length is not None and length <= lies:
        raise UsageError(f"a puzzle needs more clues than lies, so at least {lies + 1}")
    board = place_landmarks(table.board, table.rules, seed)
    masks = Masks(board)
    wanted = masks.all if answer is None else masks.of_spaces([answer])
    wanted &= ~masks.of_spaces(taken or ())
    search = Search(weighed(board, table.deck.clues), masks.all, wanted, seed)
    search.start_at(list(Level).index(level or Level.EASY) / 3 + (1 / 6 if lies else 0))
    found = lying_chains(search, lies, level, length) if lies else search.chains(level, length)
    if taken is not None:
        found = _until_an_answer_repeats(found, masks, lies)
    chains = list(islice(found, count))
    if len(chains) < count and taken is not None:
        wish = f"{level} puzzle" if level else "puzzle"
        raise NoPuzzleError(
            f"with no answer twice, the search found {counted(len(chains), wish)} and not "
            f"{count:,}: ask for fewer puzzles, other levels or more spaces"
        )
    if len(chains) < count:
        search.gave_up |= bool(lies)  # that search is by chance, and shows nothing impossible
        reason = (
            too_few(search, len(chains), count, level, length, answer, lies)
            if search.answers
            else no_answer(search, masks, answer)
        )
        raise NoPuzzleError(reason + _about_placement(table, seed))
    model = IslandModel(board, table.rules)
    return [_proved(model, masks, chain, lies, number) for number, chain in enumerate(chains, 1)]


def _until_an_answer_repeats(chains: Iterable[Chain], masks: Masks, lies: int) -> Iterator[Chain]:
    """The searches take the answers in turn, so one that comes again means that none is left."""
    seen = set()
    for chain in chains:
        if (answer := _answer(chain, masks, lies)) in seen:
            return
        seen.add(answer)
        yield chain


def _answer(chain: Chain, masks: Masks, lies: int) -> Hex:
    (answer,) = masks.spaces(by_lies((card.sites for card in chain), masks.all, lies)[-1])
    return answer


def _about_placement(table: Table, seed: int) -> str:
    open_kinds = table.board.open_landmarks(table.rules)
    if not any(clue.names_any(open_kinds) for clue in table.deck.clues):
        return ""
    return f". Seed {seed} placed the open landmarks; another --seed moves them, which may help"


def _proved(model: IslandModel, masks: Masks, chain: Chain, lies: int, number: int) -> Made:
    answer = _answer(chain, masks, lies)
    if lies:
        difficulty = best_order_with_lies(chain, masks.all, lies)
        # In the best order the lie would tend to stand in the same place.
        clues = tuple(Stream(number, "order", str(answer)).shuffled(difficulty.order))
    else:
        difficulty = best_order(chain, masks.all)
        clues = difficulty.order
    if (
        not is_only_fit(model, clues, lies, answer)
        or needless_clues(model, clues, lies, answer)
        or (lies and can_fit(model, clues, 0))
    ):
        raise NoPuzzleError(
            f"the proof rejected {quoted(clues)} as a puzzle for {answer}: "
            "that is a bug in tobago-tools, not in your files"
        )
    return Made(Puzzle(model.board, clues, answer, rules=model.rules, lies=lies), difficulty)
