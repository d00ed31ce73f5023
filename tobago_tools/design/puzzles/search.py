"""Finds sets of cards that leave one space and of which none can be dropped.

This search works on bit masks and only proposes; z3 proves each puzzle afterwards.
"""

from collections.abc import Iterator, Sequence

from tobago_tools.checks.difficulty import Level, WeighedClue, has_level
from tobago_tools.game.geometry import bits
from tobago_tools.game.masks import narrows, single_out
from tobago_tools.model.chance import Stream

Chain = tuple[WeighedClue, ...]

# Steps rather than a clock, so that a seed gives the same puzzles on every machine.
SEARCH_STEPS = 6_000_000
STEPS_EARNED_BY_A_PUZZLE = 20_000
STEPS_FOR_ONE_ANSWER = 500_000
LONGEST = 30
_USUAL_LONGEST = {None: 5, Level.EASY: 4, Level.MEDIUM: 5, Level.HARD: 7}


class _OutOfStepsError(Exception):
    pass


class Search:
    """A search for chains. `gave_up` says whether it ran out of steps for some answer."""

    def __init__(
        self, cards: Sequence[WeighedClue], everywhere: int, answers: int, seed: int
    ) -> None:
        self.cards = [card for card in cards if narrows(card.sites, everywhere)]
        self.everywhere = everywhere
        self.seed = seed
        self.possible = single_out((card.sites for card in self.cards), everywhere).possible
        self.answers = Stream(seed, "puzzle answers").shuffled(bits(self.possible & answers))
        self.gave_up = False
        self._steps_left = 0
        self._stop_at = 0

    def start_at(self, share: float) -> None:
        """Begin so far along the answers, so that one seed can serve several sets."""
        first = int(share * len(self.answers))
        self.answers = self.answers[first:] + self.answers[:first]

    def chains(self, level: Level | None, length: int | None) -> Iterator[Chain]:
        """Yield each chain of this level and length once, taking the answers in turn."""
        self._begin()
        walks = [self._chains_to(answer, level, length) for answer in self.answers]
        while walks:
            fruitful = []
            for walk in walks:
                self._stop_at = self._next_stop()
                if chain := next(walk, None):
                    self._steps_left += STEPS_EARNED_BY_A_PUZZLE
                    fruitful.append(walk)
                    yield chain
            walks = fruitful

    def lengths(self) -> list[int]:
        """The lengths that chains can have, or an empty list if there are too many to search."""
        self._begin()
        self._stop_at = SEARCH_STEPS // 2
        walks = (self._walk(at, self._true_at(at), 1, LONGEST) for at in self.answers)
        try:
            return sorted({len(chain) for walk in walks for chain in walk})
        except _OutOfStepsError:
            return []

    def _begin(self) -> None:
        self._steps_left, self.gave_up = SEARCH_STEPS, False

    def _next_stop(self) -> int:
        alone = len(self.answers) == 1
        return 0 if alone else max(self._steps_left - STEPS_FOR_ONE_ANSWER, 0)

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < self._stop_at:
            raise _OutOfStepsError

    def _true_at(self, answer: int) -> list[WeighedClue]:
        self._spend(len(self.cards))
        return [card for card in self.cards if card.sites >> answer & 1]

    def _chains_to(self, answer: int, level: Level | None, length: int | None) -> Iterator[Chain]:
        """Yield the chains to one answer, usual lengths first: most are long, and so dull."""
        usual = _USUAL_LONGEST[level]
        spans = [(length, length)] if length else [(1, usual), (usual + 1, LONGEST)]
        try:
            for shortest, longest in spans:
                yield from self._varied(answer, level, shortest, longest)
        except _OutOfStepsError:
            self.gave_up = True

    def _varied(
        self, answer: int, level: Level | None, shortest: int, longest: int
    ) -> Iterator[Chain]:
        """Yield unlike chains, by reshuffling the cards after each until chains begin to repeat."""
        cards = self._true_at(answer)
        stream = Stream(self.seed, "puzzle clues", answer, shortest)
        fits: dict[frozenset[WeighedClue], bool] = {}
        repeating = False
        while True:
            for chain in self._walk(answer, self._mixed(cards, level, stream), shortest, longest):
                if (key := frozenset(chain)) in fits:
                    repeating |= fits[key]
                    continue
                fits[key] = level is None or self._has_level(chain, level)
                if fits[key]:
                    yield chain
                    if not repeating:
                        break
            else:
                return

    def _mixed(
        self, cards: list[WeighedClue], level: Level | None, stream: Stream
    ) -> list[WeighedClue]:
        """Shuffle the cards. Below hard, quick ones tend to lead, so their chains are found."""
        if level in (None, Level.HARD):
            return stream.shuffled(cards)
        whole = self.everywhere
        return sorted(cards, key=lambda card: card.work(whole, whole) * (0.5 + stream.random()))

    def _has_level(self, chain: Chain, level: Level) -> bool:
        self._spend(2 * len(chain) ** 2)
        return has_level(chain, self.everywhere, level)

    def _walk(
        self, answer: int, cards: list[WeighedClue], shortest: int, longest: int
    ) -> Iterator[Chain]:
        """Yield each chain once, branching on the cards that rule out one other space."""

        def extend(
            chain: Chain, rivals: int, only_by: list[int], unused: list[WeighedClue]
        ) -> Iterator[Chain]:
            # only_by[i] holds the rivals that only chain[i] rules out. With none, it is needless.
            if not rivals:
                if len(chain) >= shortest:
                    yield chain
                return
            self._spend(len(unused) + 1)
            if len(chain) == longest or len(chain) + len(unused) < shortest:
                return
            rival = rivals & -rivals
            unused = [card for card in unused if rivals & ~card.sites]
            for card in [card for card in unused if not card.sites & rival]:
                unused.remove(card)
                if all(still := [alone & card.sites for alone in only_by]):
                    still.append(rivals & ~card.sites)
                    yield from extend((*chain, card), rivals & card.sites, still, unused)

        return extend((), self.everywhere ^ (1 << answer), [], cards)
