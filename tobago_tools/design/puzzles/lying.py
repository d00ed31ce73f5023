"""Finds sets of cards of which some are false at the answer, and only there exactly that many.

The search tries at random on bit masks and only proposes; z3 proves each puzzle afterwards.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle

from tobago_tools.checks.difficulty import Level, WeighedClue, best_order_with_lies
from tobago_tools.design.puzzles.search import Chain, Search
from tobago_tools.game.masks import by_lies
from tobago_tools.model.chance import Stream

_TRIES_FOR_AN_ANSWER = 150
_TRIES_FOR_A_PUZZLE = 12_000
_MOST_WEIGHED = 12


def lying_chains(
    search: Search, lies: int, level: Level | None, length: int | None
) -> Iterator[Chain]:
    """Yield different chains, taking the answers in turn, until a long search finds no more."""
    stream, seen, tries = Stream(search.seed, "lies"), set[frozenset[WeighedClue]](), 0
    for answer in cycle(search.answers):
        for _ in range(_TRIES_FOR_AN_ANSWER):
            if (tries := tries + 1) > _TRIES_FOR_A_PUZZLE:
                return
            chain = _attempt(search.cards, search.everywhere, 1 << answer, lies, stream)
            # Most chains are long, and so dull: they are taken only when short ones run out.
            longest = 4 + 3 * lies if 2 * tries < _TRIES_FOR_A_PUZZLE else len(chain)
            if (
                not chain
                or frozenset(chain) in seen
                or len(chain) != (length or min(len(chain), longest))
            ):
                continue
            seen.add(frozenset(chain))
            if level in (None, best_order_with_lies(chain, search.everywhere, lies).level):
                tries = 0
                yield chain
                break


def _attempt(
    cards: Sequence[WeighedClue], everywhere: int, answer: int, lies: int, stream: Stream
) -> Chain:
    """Take lies, add true cards until every other space has too many against it, then thin out."""

    def rivals(chain: Sequence[WeighedClue]) -> int:
        return sum(by_lies((card.sites for card in chain), everywhere, lies)) & ~answer

    def is_only_fit(chain: Sequence[WeighedClue]) -> bool:
        return by_lies((card.sites for card in chain), everywhere, lies)[-1] == answer

    false = [card for card in cards if not card.sites & answer]
    chain = stream.shuffled(false)[:lies]
    # A card beside its own opposite would give the lie away.
    opposites = {everywhere ^ card.sites for card in chain}
    true = [card for card in cards if card.sites & answer and card.sites not in opposites]
    keenness = 1 + stream.below(_MOST_WEIGHED)
    while left := rivals(chain):
        if len(chain) < lies or not (true := [card for card in true if left & ~card.sites]):
            return ()
        some = (stream.choice(true) for _ in range(keenness))
        chain.append(min(some, key=lambda card: (left & card.sites).bit_count()))
        true.remove(chain[-1])
    for card in stream.shuffled(chain[lies:]):
        if not rivals(fewer := [other for other in chain if other is not card]):
            chain = fewer
    spare = any(is_only_fit([it for it in chain if it is not card]) for card in chain)
    return tuple(chain) if is_only_fit(chain) and not spare else ()
