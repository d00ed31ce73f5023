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
        key = f"{seed}"
        for label in labels:
            key += f"/{label}"
        digest = hashlib.sha256(key.encode()).digest()
        self.random: Callable[[], float] = random.Random(int.from_bytes(digest[:16], "big")).random

    @classmethod
    def several(cls, count: int, seed: int) -> list["Stream"]:
        """Streams that each equal `Stream(seed)`. Seeding is slow, so they share it."""

        def numbers() -> Iterator[float]:
            yield from iter(cls(seed).random, None)

        streams = []
        for same in tee(numbers(), count):
            stream = object.__new__(Stream)
            stream.random = same.__next__
            streams.append(stream)
        return streams

    def below(self, limit: int) -> int:
        return floor(self.random() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[floor(self.random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile, draw = [*items], self.random
        left = len(pile)
        while left > 1:
            other = floor(draw() * left)
            left -= 1
            pile[left], pile[other] = pile[other], pile[left]
        return pile


def fresh_seed() -> int:
    """A seed short enough to type again."""
    return random.SystemRandom().randrange(1, 1_000_000)


def secret_seed() -> int:
    """One of too many for a player to try them all against the cards that they have seen."""
    return random.SystemRandom().randrange(10**14, 10**15)
