"""Seeded chance that is the same in every process and every Python version."""

import hashlib
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import tee
from math import floor
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """One stream of a seed; each label gives an independent one.

    Python keeps only `random()` stable across versions, so everything here is built on it.
    """

    __slots__ = ("random",)

    def __init__(self, seed: int, *labels: str | int) -> None:
        key = "/".join(map(str, (seed, *labels)))
        digest = hashlib.sha256(key.encode()).digest()
        self.random: Callable[[], float] = random.Random(int.from_bytes(digest[:16], "big")).random

    @classmethod
    def several(cls, count: int, seed: int) -> Iterator["Stream"]:
        """Streams that each equal `Stream(seed)`. Seeding is slow, so they share it."""

        def numbers() -> Iterator[float]:
            yield from iter(cls(seed).random, None)

        for same in tee(numbers(), count):
            stream = cls.__new__(cls)
            stream.random = same.__next__
            yield stream

    def below(self, limit: int) -> int:
        return floor(self.random() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[floor(self.random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile, draw = list(items), self.random
        for last in range(len(pile) - 1, 0, -1):
            other = floor(draw() * (last + 1))
            pile[last], pile[other] = pile[other], pile[last]
        return pile


def fresh_seed() -> int:
    """A seed short enough to type again."""
    return random.SystemRandom().randrange(1, 1_000_000)
