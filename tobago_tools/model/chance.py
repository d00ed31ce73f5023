"""Seeded chance that is the same in every process and every Python version."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """One stream of a seed; each label gives an independent one.

    Python keeps only `random()` stable across versions, so everything here is built on it.
    """

    __slots__ = ("random",)

    def __init__(self, seed: int, *labels: str | int) -> None:
        key = "/".join(str(part) for part in (seed, *labels))
        digest = hashlib.sha256(key.encode()).digest()
        self.random = random.Random(int.from_bytes(digest[:16], "big")).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile, draw = list(items), self.random
        for last in range(len(pile) - 1, 0, -1):
            other = int(draw() * (last + 1))
            pile[last], pile[other] = pile[other], pile[last]
        return pile


def fresh_seed() -> int:
    """A seed short enough to type again."""
    return random.SystemRandom().randrange(1, 1_000_000)
