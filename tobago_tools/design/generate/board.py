"""New islands that look natural and pass `validate --strict` with open landmarks."""

import string
from collections import Counter
from dataclasses import replace
from statistics import median

from tobago_tools.checks.clue_names import check_likely_slips
from tobago_tools.checks.components import check_deck_size, check_rules
from tobago_tools.checks.reach import LEAST_SHARE_POSSIBLE, percent
from tobago_tools.checks.table import check_table
from tobago_tools.design.decks.targets import own_targets, vocabulary_of
from tobago_tools.design.generate.outline import draw_outline
from tobago_tools.design.generate.polish import flaws_of, polish
from tobago_tools.design.generate.terrain import BEACH, draw_terrain, steps_to_sea
from tobago_tools.files import limits
from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import NoRoomError, place_landmarks
from tobago_tools.model.board import Board
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Form
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import Finding, Severity, TobagoError, UsageError
from tobago_tools.model.island import STANDARD_TERRAINS, Island, Terrain
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted

FEWEST_SPACES = 20
OWN_LANDMARKS = 2
_SPACES_TO_DRAW = 4_000  # over all attempts, so that a refusal takes about as long at any size
_REPAINTS = 900
_GLANCES = 5


class CannotGenerateError(TobagoError):
    """No island of that size was found that is sound with this deck and these rules."""


def generate_board(seed: int, spaces: int, deck: Deck, rules: Rules) -> Board:
    """An island of exactly that many spaces, with any terrains and landmarks that the deck adds."""
    if not FEWEST_SPACES <= spaces <= limits.SPACES:
        raise UsageError(
            f"an island can be generated with {FEWEST_SPACES} to {limits.SPACES:,} spaces, "
            f"not {spaces:,}; the standard deck and rules suit 60 to 150"
        )
    deck = deck.respelt(vocabulary_of(deck))
    blank = Table(_blank_board(f"Island {seed}", deck, rules), deck, rules)
    hopeless = [*check_deck_size(blank), *check_rules(rules), *check_likely_slips(deck.clues)]
    if faults := _faults(hopeless):
        raise CannotGenerateError(f"no island can mend this: {faults[0].message}; {faults[0].mend}")
    attempts = max(2, _SPACES_TO_DRAW // spaces)
    rejected: list[Finding] = []
    for attempt in range(attempts):
        stream = Stream(seed, "generate", attempt)
        table = _on(blank, _draw(spaces, blank.board.island.legend, stream))
        if fault := _fault_at_a_glance(table):
            rejected.append(fault)
            continue
        cards = [clue for clue in deck.clues if not clue.names_any(table.board.landmark_kinds)]
        island = polish(table.board.island, cards, min(4 * spaces, _REPAINTS), stream)
        # Flaws left over nearly always fail the proof, so only a few such islands get one.
        if flaws_of(island, cards).weight and (attempts - 1 - attempt) % 4:
            continue
        table = _on(blank, island)
        if not (faults := _faults(check_table(table).findings)):
            return table.board
        rejected.append(faults[0])
    raise CannotGenerateError(_refusal(spaces, attempts, rejected))


def _blank_board(name: str, deck: Deck, rules: Rules) -> Board:
    """Something is a terrain if a card puts the treasure in it, and otherwise a landmark."""
    terrains = {
        name for it in deck.clues for name, size in it.targets if size or it.form is Form.IN
    }
    free = sorted(set(string.ascii_uppercase) - {terrain.letter for terrain in STANDARD_TERRAINS})
    legend, counts = [], {}
    for target in own_targets(deck):
        if target in rules.landmarks or target not in terrains:
            counts[target] = rules.landmarks.get(target, OWN_LANDMARKS)
        elif free:
            letter = next(each for each in (*target.upper(), *free) if each in free)
            free.remove(letter)
            legend.append(Terrain(letter, target))
    if not free or len(counts) > limits.LANDMARK_KINDS:
        raise CannotGenerateError("the deck names too many terrains or landmarks of its own")
    return Board(Island((), tuple(legend)), name, counts=counts)


def _draw(spaces: int, legend: tuple[Terrain, ...], stream: Stream) -> Island:
    land = Island.from_letters(dict.fromkeys(draw_outline(spaces, stream), BEACH))
    letters = draw_terrain(steps_to_sea(land), [terrain.letter for terrain in legend], stream)
    return Island.from_letters(letters, legend)


def _on(table: Table, island: Island) -> Table:
    return replace(table, board=replace(table.board, island=island))


def _faults(findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is not Severity.NOTE]


def _fault_at_a_glance(table: Table) -> Finding | None:
    """A few placements spare the work on an island that is far from sound."""
    try:
        placed = [place_landmarks(table.board, table.rules, seed) for seed in range(_GLANCES)]
    except NoRoomError as error:
        return Finding("no-room", str(error))
    share = median(
        masks.endings(table.deck.clues).possible.bit_count() for masks in map(Masks, placed)
    ) / len(table.board.island.spaces)
    if share >= LEAST_SHARE_POSSIBLE - 0.05:
        return None
    return Finding(
        "few-possible-spaces",
        f"clues could locate treasure at only about {percent(share)} of the spaces, "
        f"and {percent(LEAST_SHARE_POSSIBLE)} are needed",
    )


def _refusal(spaces: int, attempts: int, rejected: list[Finding]) -> str:
    [(code, _)] = Counter(finding.code for finding in rejected).most_common(1)
    typical = next(finding for finding in rejected if finding.code == code)
    mend = "change the cards concerned, or the number of spaces"
    if code == "no-room":
        mend = "ask for more spaces, or use --rules with fewer landmarks"
    elif code in ("few-possible-spaces", "large-dead-end"):
        mend = (
            "ask for fewer spaces, or use a --deck with more cards or --rules with more landmarks"
        )
    return (
        f"none of {attempts} islands of {counted(spaces, 'space')} was sound with this deck and "
        f"these rules. Typically, {typical.message}. To get one, {mend}"
    )
