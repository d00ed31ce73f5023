"""New islands that look natural and pass `validate --strict` with open landmarks."""

from collections import Counter
from dataclasses import replace
from statistics import median

from tobago_tools.checks.cards import AS_SHOWN
from tobago_tools.checks.clue_names import check_doubtful, check_likely_slips
from tobago_tools.checks.components import check_deck_size, check_rules
from tobago_tools.checks.reach import LEAST_SHARE_POSSIBLE, percent
from tobago_tools.checks.table import check_table
from tobago_tools.design.decks.targets import own_targets, vocabulary_of
from tobago_tools.design.edits.inventing import USUAL_COUNT
from tobago_tools.design.edits.placing import leave_open
from tobago_tools.design.generate.outline import draw_outline
from tobago_tools.design.generate.polish import flaws_of, polish
from tobago_tools.design.generate.regions import draw_regions
from tobago_tools.design.generate.terrain import BEACH, draw_blocked, draw_terrain, steps_to_sea
from tobago_tools.files import limits
from tobago_tools.game.masks import Masks
from tobago_tools.game.placement import NoRoomError, place_landmarks
from tobago_tools.model.board import Board, free_letter
from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Form
from tobago_tools.model.clues.forms import names_in
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.findings import Finding, Severity, TobagoError, UsageError
from tobago_tools.model.island import STANDARD_TERRAINS, Island, Terrain
from tobago_tools.model.progress import stage
from tobago_tools.model.rules import Rules
from tobago_tools.model.words import counted

FEWEST_SPACES = 20
_LARGEST_PATCH = 7
_SPACES_TO_DRAW = 4_000  # over all attempts, so that a refusal takes about as long at any size
_REPAINTS = 900
_GLANCES = 5
_CARD_FLAWS = ("unplayable-card", "locates-alone")


class CannotGenerateError(TobagoError):
    """No island of that size was found that is sound with this deck and these rules."""


@stage("Making an island")
def generate_board(
    seed: int, spaces: int, deck: Deck, rules: Rules, like: Board | None = None
) -> Board:
    """An island of exactly that many spaces, with any terrains and landmarks that the deck adds.

    It takes the legend, the regions and the kinds of landmark from `like`. Those are left open,
    but for a kind that `like` pins and whose cards need that, as `west of lighthouse` does.
    """
    if not FEWEST_SPACES <= spaces <= limits.SPACES:
        raise UsageError(
            f"an island can be generated with {FEWEST_SPACES} to {limits.SPACES:,} spaces, "
            f"not {spaces:,}; the standard deck and rules suit 60 to 150"
        )
    may_pin = list(like.pinned) if like else []
    like = leave_open(like, rules, like.pinned).board if like else Board(Island(()))
    deck = deck.respelt(vocabulary_of(deck)).respelt(like.vocabulary)
    blank = Table(_blank_board(replace(like, name=f"Island {seed}"), deck, rules), deck, rules)
    strange = [clue for clue in deck.clues if {*clue.names} - {*like.vocabulary.targets}]
    if faults := check_doubtful(strange):
        raise UsageError(f"{faults[0].message}; {faults[0].mend}")
    hopeless = [*check_deck_size(blank), *check_rules(rules), *check_likely_slips(strange)]
    if faults := _faults(hopeless):
        raise CannotGenerateError(f"no island can mend this: {faults[0].message}; {faults[0].mend}")
    attempts = max(2, _SPACES_TO_DRAW // spaces)
    rejected: list[Finding] = []
    for attempt in range(attempts):
        stream = Stream(seed, "generate", attempt)
        island = _draw(spaces, blank.board, stream)
        regions = tuple(draw_regions(like.island, island, stream))
        table = _on(blank, replace(island, regions=regions))
        if fault := _fault_at_a_glance(table):
            rejected.append(fault)
            continue
        cards = [clue for clue in deck.clues if not clue.names_any(table.board.landmark_kinds)]
        island = polish(table.board.island, cards, min(4 * spaces, _REPAINTS), stream)
        # Flaws left over nearly always fail the proof, so only a few such islands get one.
        if flaws_of(island, cards).weight and (attempts - 1 - attempt) % 4:
            continue
        table = _on(blank, island)
        faults = _faults(check_table(table).findings)
        flawed = (clue for it in faults if it.code in _CARD_FLAWS for clue in it.clues)
        if kinds := [name for name in names_in(flawed) if name in may_pin]:
            table = _with_pinned(table, kinds, attempt)
            faults = _faults(check_table(table).findings)
        if not faults:
            return table.board
        rejected.append(faults[0])
    raise CannotGenerateError(_refusal(spaces, attempts, rejected))


def _blank_board(like: Board, deck: Deck, rules: Rules) -> Board:
    """Something is a terrain if a card treats it as one, and otherwise a landmark."""
    terrains = {
        name
        for card in deck.clues
        for clue in card.parts or [card]
        for name, size in clue.targets
        if size or clue.form in (Form.IN, Form.NEXT_TO_SEVERAL)
    }
    legend, counts = list(like.island.legend), dict(like.counts)
    for target in (name for name in own_targets(deck) if name not in like.vocabulary.targets):
        if target in rules.landmarks or target not in terrains:
            counts[target] = rules.landmarks.get(target, USUAL_COUNT)
        else:
            taken = {terrain.letter for terrain in (*STANDARD_TERRAINS, *legend)}
            legend.append(Terrain(free_letter(target, taken), target))
    if len(counts) > limits.LANDMARK_KINDS:
        raise CannotGenerateError("the deck names too many landmarks of its own")
    return replace(like, island=Island((), tuple(legend)), counts=counts)


def _draw(spaces: int, blank: Board, stream: Stream) -> Island:
    legend, standard = blank.island.legend, {terrain.letter for terrain in STANDARD_TERRAINS}
    own = [terrain for terrain in legend if terrain.letter not in standard]
    if any(terrain.blocked for terrain in legend if terrain not in own):
        raise CannotGenerateError(
            "an island can be generated only if its blocked terrains are its own"
        )
    blocked, patch = [it for it in own if it.blocked], min(1 + spaces // 40, _LARGEST_PATCH)
    outline = draw_outline(spaces + patch * len(blocked), stream)
    land = Island.from_letters(dict.fromkeys(outline, BEACH))
    patches = draw_blocked(land, blocked, patch, stream)
    depth = {space: steps for space, steps in steps_to_sea(land).items() if space not in patches}
    leanings = {it: _leaning(it, blank) for it in own if not it.blocked}
    return Island.from_letters({**draw_terrain(depth, leanings, stream), **patches}, legend)


def _leaning(terrain: Terrain, board: Board) -> int:
    """1 if the landmarks tied to this terrain stand inland, -1 if on the coast, else 0."""
    wishes = {it.coast for it in board.habits.values() if terrain.name in it.terrains}
    return ("never" in wishes) - ("only" in wishes)


def _on(table: Table, island: Island) -> Table:
    return replace(table, board=replace(table.board, island=island))


def _with_pinned(table: Table, kinds: list[str], seed: int) -> Table:
    placed = place_landmarks(table.board, table.rules, seed).pinned
    return replace(table, board=table.board.with_landmarks({kind: placed[kind] for kind in kinds}))


def _faults(findings: list[Finding]) -> list[Finding]:
    """A terrain that no card names yet is the deck's fault, whatever the island."""
    serious = (finding for finding in findings if finding.severity is not Severity.NOTE)
    return [finding for finding in serious if finding.code != "unnamed-terrain"]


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
        mend = "ask for more spaces, or for fewer landmarks"
    elif code in ("few-possible-spaces", "large-dead-end"):
        mend = "ask for fewer spaces, or give it more cards or more landmarks"
    fault = typical.message.replace(AS_SHOWN, "with the landmarks in some places, ")
    return (
        f"none of {attempts} islands of {counted(spaces, 'space')} was sound with this deck and "
        f"these rules. Typically, {fault}. To get one, {mend}"
    )
